"""`pull` and `restore` on the simulator's data folder."""

import json
import shutil
from pathlib import Path

import pytest

from orrery.backup.images import Images, read_images, write_images
from orrery.records import read_record, replay
from orrery.sim.flash import Flash
from orrery_box.storage.file.blocks import BLOCK, CATALOG, POOL, SHADOW, sealed
from orrery_rules import anomalia
from orrery_rules.spacecorp.deck_format import unpack_deck
from support.commands import fails, succeeds
from support.long_games import play
from support.used_saves import contents_of, held, records_of, used_save

SAMPLE = Path(__file__).parents[2] / "data/backups/version-1"
TYPED = "anomalia\nseat purple anomaly\nseat red sto\nseat blue sts\npoints red 5\n"


def test_pull_writes_records_that_replay_with_the_deck_and_settings(backup, data):
    records = sorted(path.name for path in backup.glob("*.txt"))
    assert records == [f"anomalia-{end}.txt" for end in ("past-01", "past-02", "running")] + [
        "spacecorp-running.txt"
    ]
    running = Flash(data).store().running(anomalia)
    assert replay(read_record(backup / "anomalia-running.txt")).cells() == running.cells
    assert json.loads((backup / "settings.json").read_text())["language"] == "de"
    assert "Ægir" in (backup / "deck.csv").read_text(encoding="utf-8")
    assert "ValueError" in (backup / "crash.log").read_text(encoding="utf-8")


def test_pull_replaces_nothing(backup, data, tmp_path, monkeypatch):
    assert "name a new folder" in fails("pull", backup, "--data", data)
    monkeypatch.chdir(tmp_path)
    succeeds("pull", "--data", data)
    succeeds("pull", "--data", data)
    assert len(list(tmp_path.glob("orrery-backup-*/backup.json"))) == 2


def test_pull_from_a_folder_without_a_save_creates_nothing(empty, tmp_path):
    assert "no orrery.sav here" in fails("pull", tmp_path / "backup", "--data", empty)
    assert list(tmp_path.iterdir()) == []


def test_everything_comes_back_even_the_step_to_redo(backup, empty):
    assert "Restored 4 games" in succeeds("restore", backup, "--data", empty)
    assert held(empty) == contents_of(used_save())
    assert Flash(empty).store().running(anomalia).can_redo


def test_the_records_alone_bring_the_games_back(backup, empty):
    shutil.rmtree(backup / "flash")
    succeeds("restore", backup, "--data", empty)
    assert records_of(read_images(empty)) == records_of(used_save())
    assert held(empty).values == contents_of(used_save()).values


def test_a_backup_of_the_first_version_restores(empty):
    succeeds("restore", SAMPLE, "--data", empty)
    assert [(game.name, game.running, game.length) for game in held(empty).games] == [
        ("anomalia", False, 6),
        ("anomalia", False, 6),
        ("anomalia", True, 5),
        ("spacecorp", True, 6),
    ]
    assert held(empty).values["printed"] == bytes(range(256))


def test_restoring_twice_changes_nothing(backup, data, copies):
    assert "Restored 0 games" in succeeds("restore", backup, "--data", data)
    assert read_images(data) == used_save()
    assert not copies.exists()


def test_two_past_games_with_the_same_record_stay_two(backup, empty):
    shutil.copy(backup / "anomalia-past-02.txt", backup / "anomalia-past-03.txt")
    for _ in range(2):
        succeeds("restore", backup, "--data", empty)
        assert len(held(empty).past("anomalia")) == 3


def test_edits_count_and_a_deleted_file_stays_out(backup, empty):
    with (backup / "anomalia-running.txt").open("a") as record:
        record.write("points red 7\r\n")
    (backup / "deck.csv").write_text("era,card\n1,Mars\n")
    (backup / "settings.json").unlink()
    succeeds("restore", backup, "--data", empty)
    assert held(empty).running("anomalia").text.endswith("points red 7\n")
    assert [card["text"] for card in unpack_deck(held(empty).values["deck"])["mariners"]] == ["Mars"]
    assert "settings" not in held(empty).values


def test_edited_settings_arrive_as_their_text(backup, empty):
    settings = {"version": 1, "note": 'a "b" \\ c\nd é'}
    (backup / "settings.json").write_text(json.dumps(settings, indent=2), encoding="utf-16")
    succeeds("restore", backup, "--data", empty)
    assert json.loads(held(empty).values["settings"]) == settings


def test_a_typed_record_restores_by_itself(empty, tmp_path):
    (tmp_path / "game.txt").write_text(TYPED)
    succeeds("restore", tmp_path / "game.txt", "--data", empty)
    assert held(empty).running("anomalia").length == 2


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("anomalia-past-01.txt", TYPED + "buy red\n", "anomalia-past-01.txt, line 6"),
        ("another.txt", TYPED, "runs one game of anomalia"),
        ("settings.json", '{\n"version": 1,,}', "settings.json, line 2: this is not JSON"),
        ("settings.json", "[]", '"version"'),
        ("backup.json", '{"version": 2}', "newer Orrery"),
        ("backup.json", '{"version": 1}', "damaged"),
        ("backup.json", '{"version": 1, "values": {"deck": "AQ=="}, "as_written": {}}', "damaged"),
    ],
)
def test_a_bad_backup_is_refused_whole(backup, empty, file, text, cause):
    (backup / file).write_text(text)
    assert cause in fails("restore", backup, "--data", empty)
    assert not empty.exists()


def test_a_folder_that_is_no_backup(empty, tmp_path):
    assert "no record, deck or setting here" in fails("restore", tmp_path, "--data", empty)
    assert "no such file" in fails("restore", tmp_path / "missing", "--data", empty)


def test_another_running_game_is_never_replaced_unasked(backup, empty, copies):
    other = used_save(seed=1)
    write_images(empty, other)
    message = fails("restore", backup, "--data", empty)
    assert "another game of anomalia is running" in message and "--replace" in message
    assert read_images(empty) == other

    assert str(copies) in succeeds("restore", backup, "--data", empty, "--replace")
    assert held(empty) == contents_of(used_save())
    succeeds("restore", next(copies.iterdir()), "--data", empty, "--replace")
    assert held(empty) == contents_of(other)


def test_a_game_that_went_on_since_the_backup_is_not_wound_back(backup, data):
    Flash(data).store().running(anomalia).redo()
    assert "played on since" in succeeds("restore", backup, "--data", data)
    assert held(data).running("anomalia").length == 30
    Flash(data).store().retire(anomalia)
    succeeds("restore", backup, "--data", data)
    assert held(data).running("anomalia") is None


def test_an_earlier_stage_of_the_same_game_is_brought_up_to_date(backup, data):
    Flash(data).store().running(anomalia).undo()
    succeeds("restore", backup, "--data", data)
    assert held(data).running("anomalia").length == 29


def test_past_games_are_not_pushed_out_of_a_full_ring(backup, empty):
    store = Flash(empty, seed=1).store()  # Another box draws other ids.
    for seed in range(100, 139):
        play(store, anomalia, 3, seed=seed)
        store.retire(anomalia)
    before = read_images(empty)
    assert "no room for all the games (1 too many)" in fails("restore", backup, "--data", empty)
    assert read_images(empty) == before


def test_a_running_game_that_began_like_a_past_one_of_the_backup_still_comes_back(backup, empty):
    running = backup / "anomalia-running.txt"
    running.unlink()
    succeeds("restore", backup, "--data", empty)
    running.write_text("".join(held(empty).games[0].text.splitlines(True)[:12]))
    succeeds("restore", backup, "--data", empty)
    assert held(empty).running("anomalia").text == running.read_text()


def test_a_ruined_save_is_replaced_only_on_request(backup, empty):
    write_images(empty, Images(bytes(len(used_save().save)), used_save().nvm))
    assert "--replace" in fails("restore", backup, "--data", empty)
    succeeds("restore", backup, "--data", empty, "--replace")
    assert held(empty) == contents_of(used_save())
    write_images(empty, Images(b"", used_save().nvm))
    assert "cut short" in fails("restore", backup, "--data", empty, "--replace")


def test_replaced_settings_are_kept(backup, empty, copies):
    Flash(empty).store().put("settings", b'{"version":1,"language":"fr"}')
    succeeds("restore", backup, "--data", empty)
    assert "fr" in next(copies.glob("*/settings.json")).read_text()


def test_a_newer_save_is_pulled_as_bytes_and_not_restored_over(backup, empty, tmp_path):
    save = bytearray(used_save().save)
    for block in (SHADOW, CATALOG):
        save[block * BLOCK : block * BLOCK + 12] = sealed(b"ORRERY\x63\0")
    newer = Images(bytes(save), used_save().nvm)
    write_images(empty, newer)
    assert "newer Orrery" in fails("pull", tmp_path / "bytes", "--data", empty)
    assert read_images(tmp_path / "bytes/flash") == newer
    assert "newer Orrery" in fails("restore", backup, "--data", empty)
    assert read_images(empty) == newer


def test_a_deck_in_a_later_format_makes_a_newer_save(empty, tmp_path):
    Flash(empty).store().put("deck", b"\x63" + bytes(20))
    assert "newer Orrery" in fails("pull", tmp_path / "bytes", "--data", empty)


def test_a_damaged_game_is_pulled_as_far_as_it_can_be_read(data, empty, tmp_path):
    flash = Flash()
    play(flash.store(), anomalia, 400)
    flash.store().make_room()
    save = bytearray(flash.images()[0])
    chain = flash.store().running(anomalia).item.chain
    block = int.from_bytes(chain[8:10], "little")
    assert block >= POOL
    save[block * BLOCK] ^= 1
    flash = Flash.from_images(bytes(save), flash.images()[1])
    flash.store().put("deck", b"")  # Moves the shadow on, which would have mended the block.
    write_images(data, Images(*flash.images()))
    assert "may end early" in succeeds("pull", tmp_path / "backup", "--data", data)
    succeeds("restore", tmp_path / "backup", "--data", empty)
    assert 1 < held(empty).running("anomalia").length < 400
