"""A pulled record that was edited replaces its game."""

import base64
import json
import shutil
import zlib

import pytest

from orrery.backup.images import read_images
from orrery.records import read_record
from orrery.sim.flash import Flash
from orrery_box.storage.ring import delete_finished, insert_step
from orrery_rules import anomalia
from support.commands import fails, succeeds
from support.long_games import play
from support.storage_model import mend
from support.used_saves import contents_of, held, used_save

PAST, RUNNING = "anomalia-past-01.txt", "anomalia-running.txt"


def edit(file, change):
    lines = file.read_text().splitlines(True)
    file.write_text("".join(change(lines)))


def with_points(amount):
    """Before the first step after the set-up, and in place of an earlier such edit."""

    def change(lines):
        lines = [line for line in lines if not line.endswith(" 77\n") and not line.endswith(" 78\n")]
        seats = [at for at, line in enumerate(lines) if line.startswith("seat")]
        at = next(at for at in range(seats[-1] + 1, len(lines)) if lines[at].startswith("points"))
        return [*lines[:at], f"points {lines[seats[0]].split()[1]} {amount}\n", *lines[at:]]

    return change


def shortened(steps):
    def change(lines):
        starts = [at for at, line in enumerate(lines) if not line.startswith("&")]
        return lines[: starts[-steps]]

    return change


def game_id(record):
    return record.origin.id


def texts(folder):
    return [game.text for game in held(folder).games]


def stored(file):
    return "".join(line for line in file.read_text().splitlines(True) if not line.startswith("origin "))


def as_release_1_1_pulled(backup):
    index = json.loads((backup / "backup.json").read_text())
    for entry in index["records"]:
        (backup / entry[0]).write_text(stored(backup / entry[0]))
        entry[1] = base64.b64encode(zlib.compress((backup / entry[0]).read_bytes())).decode()
    (backup / "backup.json").write_text(json.dumps(index))


def as_first_pulled(backup):
    as_release_1_1_pulled(backup)
    index = json.loads((backup / "backup.json").read_text())
    del index["records"]
    (backup / "backup.json").write_text(json.dumps(index))


def without_images(backup):
    shutil.rmtree(backup / "flash")


def records_alone(backup):
    without_images(backup)
    (backup / "backup.json").unlink()
    (backup / "deck.csv").unlink()


@pytest.mark.parametrize(
    "leave", [lambda _: None, as_release_1_1_pulled, as_first_pulled, without_images, records_alone]
)
def test_a_past_game_is_replaced_in_its_place_again_and_again(backup, data, copies, leave):
    before = texts(data)
    leave(backup)
    for amount in (77, 78):
        edit(backup / PAST, with_points(amount))
        assert f"{PAST} was edited, and replaces its past game" in succeeds("restore", backup, "--data", data)
        assert texts(data) == [stored(backup / PAST), *before[1:]]
    assert before[0] in [stored(file) for file in copies.glob(f"*/{PAST}")]
    assert "Restored 0 games" in succeeds("restore", backup, "--data", data)


@pytest.mark.parametrize("name", [PAST, "mended past game.txt"])
def test_one_record_alone_replaces_its_game(backup, data, name):
    (backup / PAST).rename(backup / name)
    edit(backup / name, with_points(77))
    assert "replaces its past game" in succeeds("restore", backup / name, "--data", data)
    assert len(texts(data)) == 4


@pytest.mark.parametrize("changes", [(shortened(5), shortened(20)), (with_points(77), with_points(78))])
def test_the_running_game_is_replaced(backup, data, changes):
    for change in changes:
        edit(backup / RUNNING, change)
        assert "replaces the running game of anomalia" in succeeds("restore", backup, "--data", data)
        assert held(data).running("anomalia").text == stored(backup / RUNNING)


@pytest.mark.parametrize("change", [shortened(5), with_points(77)])
@pytest.mark.parametrize("has_ended", [False, True])
def test_a_game_that_was_played_on_is_still_protected(backup, data, change, has_ended):
    store = Flash(data).store()
    store.running(anomalia).redo()
    if has_ended:
        store.retire(anomalia)
    before = read_images(data)
    edit(backup / RUNNING, change)
    output = succeeds("restore", backup, "--data", data)
    assert "played on since" in output and "is not applied" in output
    assert read_images(data) == before


@pytest.mark.parametrize("change", [shortened(5), with_points(77)])
def test_so_is_one_that_was_played_on_after_its_edit(backup, data, change):
    edit(backup / RUNNING, change)
    succeeds("restore", backup, "--data", data)
    colour = (backup / RUNNING).read_text().split("seat ")[1].split()[0]
    Flash(data).store().running(anomalia).append([(("points", colour, 0), [])])
    before = read_images(data)
    assert "played on since" in succeeds("restore", backup, "--data", data)
    assert read_images(data) == before


def test_so_is_one_that_was_taken_back_and_played_otherwise(backup, data):
    journal = Flash(data).store().running(anomalia)
    journal.undo()
    journal.append([(("points", "red", 0), [])])
    edit(backup / RUNNING, with_points(77))
    before = read_images(data)
    assert "is not applied" in succeeds("restore", backup, "--data", data)
    assert read_images(data) == before


def mended_and_retired(data):
    store = Flash(data).store()
    mend(store, store.running(anomalia), 1, [[(("end",), [])]])
    store.retire(anomalia)


def test_an_earlier_backup_does_not_double_a_game_that_was_mended_since(backup, data):
    mended_and_retired(data)
    before = read_images(data)
    assert "played on since the backup, or changed" in succeeds("restore", backup, "--data", data)
    assert read_images(data) == before


def test_a_running_game_that_was_mended_on_another_box_is_not_replaced(backup, data, empty, tmp_path):
    succeeds("restore", backup, "--data", empty)
    store = Flash(data).store()
    mend(store, store.running(anomalia), 1, [[(("end",), [])]])
    succeeds("pull", tmp_path / "later", "--data", data)
    assert "is running there" in fails("restore", tmp_path / "later", "--data", empty)


def test_a_later_backup_brings_what_was_played_and_named_since(backup, data, empty, tmp_path):
    succeeds("restore", backup, "--data", empty)
    store = Flash(data).store()
    store.running(anomalia).redo()
    set_up, cursor = store.past(anomalia)[0].step_after(0)
    assert insert_step(store, anomalia, 0, cursor, [(("name", set_up[0][0][1], "Host"), [])])
    succeeds("pull", tmp_path / "later", "--data", data)
    assert succeeds("restore", tmp_path / "later", "--data", empty).count("has come further") == 2
    assert texts(empty) == texts(data)


def test_a_running_game_that_has_become_a_past_one_is_replaced_there(backup, data):
    store = Flash(data).store()
    store.retire(anomalia)
    play(store, anomalia, 5, seed=99)
    edit(backup / RUNNING, with_points(77))
    succeeds("restore", backup, "--data", data)
    assert [game.text for game in held(data).past("anomalia")][2:] == [stored(backup / RUNNING)]
    assert held(data).running("anomalia").length == 5


@pytest.mark.parametrize("leave", [lambda _: None, as_release_1_1_pulled])
def test_another_game_under_a_pulled_name_replaces_nothing(backup, data, leave):
    leave(backup)
    (backup / PAST).write_text(contents_of(used_save(seed=1)).games[0].text)
    assert "replaces" not in succeeds("restore", backup, "--data", data)
    assert set(texts(data)) > {game.text for game in contents_of(used_save()).games}


def test_an_edited_copy_beside_its_original_is_a_new_game(backup, data):
    shutil.copy(backup / PAST, backup / "anomalia-past-03.txt")
    edit(backup / "anomalia-past-03.txt", with_points(77))
    succeeds("restore", backup, "--data", data)
    assert len(held(data).past("anomalia")) == 3


def test_a_record_is_known_anywhere_by_any_name_however_much_is_changed(backup, data, tmp_path):
    before = texts(data)
    moved = (backup / PAST).rename(tmp_path / "a past friday.txt")
    edit(moved, lambda lines: [line for line in lines if line.startswith(("anomalia", "origin", "seat"))])
    assert "replaces its past game" in succeeds("restore", moved, "--data", data)
    assert held(data).games[0].length == 1 and texts(data)[1:] == before[1:]


def test_without_its_origin_an_edited_record_is_another_game(backup, data):
    edit(backup / PAST, with_points(77))
    (backup / PAST).write_text(stored(backup / PAST))
    succeeds("restore", backup, "--data", data)
    assert len(held(data).past("anomalia")) == 3


def test_a_game_keeps_its_id_through_an_edit_and_onto_another_box(backup, data, empty, tmp_path):
    first = game_id(read_record(backup / PAST))
    edit(backup / PAST, with_points(77))
    for box in (data, empty):
        succeeds("restore", backup, "--data", box)
        succeeds("pull", tmp_path / f"from {box.name}", "--data", box)
        assert game_id(read_record(tmp_path / f"from {box.name}" / PAST)) == first
    assert len({game_id(read_record(file)) for file in backup.glob("*.txt")}) == 4


def test_an_earlier_backup_neither_doubles_an_edited_game_nor_takes_the_edit_back(backup, data, tmp_path):
    shutil.copytree(backup, tmp_path / "earlier")
    edit(backup / PAST, with_points(77))
    succeeds("restore", backup, "--data", data)
    before = read_images(data)
    assert "changed since the backup" in succeeds("restore", tmp_path / "earlier", "--data", data)
    assert read_images(data) == before


def test_an_origin_outlasts_naming_its_game_and_deleting_another_on_the_box(backup, data, tmp_path):
    second = backup / "anomalia-past-02.txt"
    store = Flash(data).store()
    delete_finished(store, 1)
    (game,) = store.past(anomalia)
    set_up, cursor = game.step_after(0)
    assert insert_step(store, anomalia, 0, cursor, [(("name", set_up[0][0][1], "Host"), [])])
    succeeds("pull", tmp_path / "later", "--data", data)
    assert game_id(read_record(tmp_path / "later" / PAST)) == game_id(read_record(second))

    edit(second, with_points(77))
    assert "is not applied" in succeeds("restore", backup, "--data", data)
    assert ['"Host"' in game.text for game in held(data).past("anomalia")] == [False, True]
    edit(tmp_path / "later" / PAST, lambda lines: [line.replace("Host", "Guest") for line in lines])
    assert "replaces its past game" in succeeds("restore", tmp_path / "later", "--data", data)
    assert ['"Guest"' in game.text for game in held(data).past("anomalia")] == [False, True]


@pytest.mark.parametrize("line", ["origin", "origin 12", "origin 3 1 01234567"])
def test_a_broken_or_second_origin_is_refused(backup, empty, line):
    edit(backup / PAST, lambda lines: [*lines[:3], f"{line}\n", *lines[3:]])
    assert f"{PAST}, line 4: a record has one origin" in fails("restore", backup, "--data", empty)


def test_an_index_whose_record_has_lost_its_lines_stops_nothing(backup, empty):
    index = json.loads((backup / "backup.json").read_text())
    index["records"][0] = [PAST, base64.b64encode(zlib.compress(b"anomalia\n")).decode()]
    (backup / "backup.json").write_text(json.dumps(index))
    assert "Restored 4 games" in succeeds("restore", backup, "--data", empty)
