import csv
import io
import re
import shutil
from pathlib import Path

import pytest

from orrery.assets.phrases import LANGUAGES
from orrery.backup import safety
from orrery.backup.index import read_index, write_index
from orrery.games import host_game
from orrery.records import parse_record, restore_record
from orrery.report import gathering, season_csv, season_page
from orrery.sim.flash import Flash
from orrery_rules import spacecorp
from support.commands import fails, succeeds
from support.pages import Page
from support.storage_model import mend

ROOT = Path(__file__).parents[3]
EXAMPLES = ROOT / "docs" / "examples"
COLOURS = ("purple", "red", "blue", "green", "yellow")


def anomalia(names, lead, more="end"):
    """The first name is the Anomaly's, and "-" is a seat without one."""
    seats = list(zip(COLOURS, names.split(), strict=False))
    lines = [f"seat {colour} {'anomaly' if colour == 'purple' else 'sto'}" for colour, _ in seats]
    lines += [f'name {colour} "{name}"' for colour, name in seats if name != "-"]
    return "\n".join(["anomalia", *lines, f"points purple {lead}", *filter(None, more.split("; "))]) + "\n"


def solo(lead, set_up="", more="era 0; era 0; end 0"):
    return "\n".join(["spacecorp", *set_up.split("; "), f"profit player {lead}", *more.split("; ")]) + "\n"


def long_solo(lead, ending="era 0; era 0; end 0"):
    turns = "; ".join(f"profit competition {n}; profit player {n}" for n in range(1, 21))
    return solo(lead, more=f"{turns}; {ending}")


def page_of(*texts, language="en"):
    return Page(season_page(map(parse_record, texts), language))


def rows_in(data, delimiter=","):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def backup(name, *past, running=None, older=False):
    """Pulled from a box with these games. An older one has no origins, as Orrery 1.1 wrote it."""
    flash = Flash(Path(f"box-{name}"))
    for text in past:
        restore_record(flash.store(), parse_record(text), running=False)
    if running:
        restore_record(flash.store(), parse_record(running), running=True)
    succeeds("pull", name, "--data", f"box-{name}")
    if older:
        index = read_index(Path(name))
        for file, text in index.records.items():
            index.records[file] = re.sub(r"(?m)^origin .*\n", "", text)
            Path(name, file).write_text(index.records[file])
        write_index(Path(name), index)
    return Path(name)


def column(name, *sources):
    succeeds("report", *sources, "--out", "season.csv")
    return [row[name] for row in rows_in(Path("season.csv").read_bytes())]


def leads(*sources):
    return [int(points) for points in column("points", *sources)]


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


either_age = pytest.mark.parametrize("older", [False, True], ids=["with origins", "without"])


def test_the_standings_count_a_person_in_any_letter_case_and_a_game_once_for_two_seats():
    found = page_of(
        anomalia("ÉA B C", 5),
        anomalia("B éa C", -1),
        anomalia("Éa C C -", -2),
        anomalia("B Éa C", 9, more=""),
    )
    assert found.rows[1:4] == ["C 3 2 – 2 of 3", "Éa 3 2 1 of 2 1 of 1", "B 2 0 0 of 1 0 of 1"]
    assert "In 1 game, not every seat has a name." in found.text
    assert "The figures rest on 3 games." in found.text
    assert "1 more is marked" in found.text


def test_a_name_follows_its_seat_to_another_colour():
    found = page_of(anomalia("A B C", 5, "recolour purple red; end"))
    assert found.rows[1] == "A 1 1 1 of 1 –"


def test_the_anomalys_wins_are_told_by_story_and_player_count():
    found = page_of(
        anomalia("- - -", 1, "story wars; end"),
        anomalia("- - -", 0, "story wars; end"),
        anomalia("- - - - -", 1, "story wars; end"),
        anomalia("- - - - -", -1),
    )
    assert found.rows[:4] == [
        "3 players 5 players All",
        "Wars 1 of 2 1 of 1 2 of 3",
        "No story – 0 of 1 0 of 1",
        "All 1 of 2 1 of 2 2 of 4",
    ]
    assert "No seat has a name yet" in found.text


def test_practice_late_starts_and_unfinished_games_are_marked_and_count_for_nothing():
    texts = (
        solo(10),
        solo(50, 'card mariners "Luna"; way practice'),
        solo(60, "start planeteers", "era 0; end 0"),
        solo(70, more=""),
        solo(-20),
        solo(0),
    )
    found = page_of(*texts)
    assert found.rows[:5] == [
        "Dominant 0 of 3",
        "Narrow win 1 of 3",
        "Tie 1 of 3",
        "Second place 0 of 3",
        "Bought out 1 of 3",
    ]
    assert "The best is +10, in game 1." in found.text
    bars = [
        attributes
        for tag, attributes in found.elements
        if tag == "rect" and "side-" in attributes.get("class", "")
    ]
    assert [(bar["y"], bar["height"]) for bar in bars] == [
        ("0.0%", "33.33%"),
        ("33.33%", "66.67%"),
        ("33.33%", "0.6%"),
    ]
    rows = rows_in(season_csv(map(parse_record, texts)))
    assert [row["why_not"] for row in rows] == ["", "practice", "late start", "unfinished", "", ""]
    assert [row["counts"] for row in rows] == list("100011")
    assert [row["result"] for row in rows] == ["won", "won", "won", "", "lost", "tied"]
    assert all(mark in found.text for mark in ("practice", "late start", "unfinished"))


def test_a_season_in_which_nothing_counts_still_tells_its_games():
    found = page_of(solo(3, more=""), anomalia("A B C", 1, more=""))
    assert found.text.count("No game counts yet") == found.text.count("What happened") == 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_stands_alone_and_has_each_games_story(language):
    examples = [EXAMPLES / "anomalia.txt", EXAMPLES / "spacecorp.txt"]
    Path("named.txt").write_text(anomalia("A B -", 1))
    succeeds("report", *examples, "named.txt", "--out", "season.html", "--language", language)
    html = Path("season.html").read_text("utf-8")
    found = Page(html)
    assert not re.search(r"<script|<link|<img|\b(src|href)=|url\(|@import|https?:", html)
    assert not re.search("[a-z]_[a-z]", found.text)
    assert [tag for tag, _ in found.elements if tag in ("html", "h1")] == ["html", "h1"]
    for example in examples:
        succeeds("report", example, "--out", "game.html", "--language", language)
        assert set(Page(Path("game.html").read_text("utf-8")).rows) <= set(found.rows)


def test_spacecorps_player_is_told_by_name():
    text = solo(3, 'name player "<Zoë>"')
    assert page_of(text).text.count("<Zoë>") > 2
    assert [row["name"] for row in rows_in(season_csv([parse_record(text)]))] == ["<Zoë>"]


def test_a_game_with_no_part_of_its_own_gets_each_sides_wins(monkeypatch):
    monkeypatch.setattr(host_game("spacecorp"), "story", None)
    monkeypatch.setattr(host_game("spacecorp"), "season", None)
    assert page_of(solo(1), solo(2), solo(-1)).rows == ["You 2 of 3", "Competition 1 of 3"]


def test_names_stay_text_in_the_page():
    found = page_of(anomalia("<script> {{7*7}} &amp;{0}", 1))
    assert "script" not in [tag for tag, _ in found.elements]
    assert {"<script> 1 1 1 of 1 –", "{{7*7}} 1 0 – 0 of 1", "&amp;{0} 1 0 – 0 of 1"} <= set(found.rows)


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("de", ";")])
def test_names_stay_text_in_the_table_whichever_separator_a_spreadsheet_expects(language, separator):
    texts = anomalia("=1+1 +A -B @C Zoë-A", -3), anomalia('a;=1 a,=1 \\"b\\",c', 1)
    data = season_csv(map(parse_record, texts), language)
    names = [row["name"] for row in rows_in(data, separator)]
    assert names == ["'=1+1", "'+A", "'-B", "'@C", "Zoë-A", "a;'=1", "a,'=1", '"b",c']
    for expected in ",;":
        cells = [cell for row in csv.reader(io.StringIO(data.decode()), delimiter=expected) for cell in row]
        assert not [cell for cell in cells if cell.startswith(("=", "+", "@"))]


def test_the_table_has_a_row_for_each_player():
    Path("a.txt").write_text(anomalia("A B -", 7, "story wars; points red 4; end"))
    Path("b.txt").write_text(solo(-2))
    assert "2 games from 2 records" in succeeds("report", "a.txt", "b.txt", "--out", "all.CSV")
    assert Path("all.CSV").read_text("utf-8-sig").splitlines() == [
        "game,number,name,colour,side,points,side_total,other_total,result,verdict,players,story,counts,why_not,file",
        "anomalia,1,A,purple,anomaly,7,7,4,won,,3,wars,1,,a.txt",
        "anomalia,1,B,red,team,4,4,7,lost,,3,wars,1,,a.txt",
        "anomalia,1,,blue,team,0,4,7,lost,,3,wars,1,,a.txt",
        "spacecorp,1,,,player,-2,-2,0,lost,second,1,,1,,b.txt",
    ]


@either_age
def test_a_game_in_two_backups_counts_once_in_whichever_order_they_are_named(older):
    first = backup("first", solo(1), solo(2), solo(3), running=long_solo(4, ending=""), older=older)
    second = backup("second", solo(3), long_solo(4), solo(5), running=solo(6))
    assert leads(first, second) == leads(second, first) == leads(first, second, first) == [1, 2, 3, 214, 5, 6]
    assert column("counts", first, second) == ["1"] * 6


def test_a_game_that_has_hardly_begun_is_not_taken_for_the_start_of_another():
    first, second = backup("first", running=solo(4, more="")), backup("second", solo(4))
    assert column("counts", first, second) == ["0", "1"]


@either_age
def test_games_that_went_alike_on_one_box_are_two_and_a_files_copy_is_none(older):
    first, second = (backup(name, solo(1), solo(1), older=older) for name in ("first", "second"))
    shutil.copy(first / "spacecorp-past-01.txt", first / "spacecorp-past-01 (1).txt")
    assert leads(first) == leads(first, second) == [1, 1]


@either_age
def test_an_edited_record_takes_the_place_of_the_others(older):
    first, second = backup("first", solo(1), solo(2), older=older), backup("second", solo(1), solo(2))
    edit(first / "spacecorp-past-01.txt", "player 1", "player 9")
    restored = backup("restored", solo(9), solo(2), solo(3))
    assert leads(first, second) == leads(second, first) == [9, 2]
    assert leads(first, second, restored) == leads(first, restored, second) == [9, 2, 3]
    assert leads(restored, second, first) == [9, 2, 3]
    edit(restored / "spacecorp-past-01.txt", "player 9", "player 1")
    assert len(leads(first, second, restored)) == 3


def pulled_again(box, name):
    succeeds("pull", name, "--data", f"box-{box}")
    return Path(name)


def test_a_game_that_was_put_right_between_backups_counts_once_as_it_was_last():
    first = backup("first", solo(7), running=solo(1, more="profit competition 3"))
    store = Flash(Path("box-first")).store()
    journal = store.running(spacecorp)
    mend(store, journal, 1, [[(("profit", "player", 2), [])], [(("name", "player", "Red"), [])]])
    second = pulled_again("first", "second")
    assert leads(first, second) == leads(second, first) == [7, 2]
    assert column("name", second, first) == ["", "Red"]
    journal.undo()
    third = pulled_again("first", "third")
    assert leads(third, second, first) == [7, 1]

    succeeds("restore", third, "--data", "box-other")
    store = Flash(Path("box-other")).store()
    journal = store.running(spacecorp)
    journal.undo()
    journal.append([(("profit", "player", 4), [])])
    store.retire(spacecorp)
    fourth = pulled_again("other", "fourth")
    assert leads(fourth, first, third, second) == leads(first, second, third, fourth) == [7, 5]


def test_games_that_were_begun_apart_are_two_however_alike():
    first, second = (backup(name, running=long_solo(1)) for name in ("first", "second"))
    assert leads(first, second) == [211, 211]


def test_an_edit_that_was_restored_counts_before_an_earlier_backup_and_a_remark_is_no_edit(monkeypatch):
    monkeypatch.setattr(safety, "user_data_path", lambda *_, **__: Path("home"))
    first = backup("first", solo(1), running=solo(2, more=""))
    shutil.copytree(first, "edited")
    edit(Path("edited/spacecorp-past-01.txt"), "player 1", "player 9")
    succeeds("restore", "edited", "--data", "box-first")
    Flash(Path("box-first")).store().running(spacecorp).append([(("profit", "player", 4), [])])
    edit(first / "spacecorp-running.txt", "player 2", "player 2  # well played")
    assert leads(pulled_again("first", "second"), first) == [9, 6]


def test_a_renamed_and_edited_record_is_known_by_its_origin():
    first = backup("first", solo(1))
    shutil.copy(first / "spacecorp-past-01.txt", "march.txt")
    edit(Path("march.txt"), "player 1", "player 9")
    assert "march.txt is the same game" in succeeds("report", "march.txt", first, "--out", "page.html")
    assert leads("march.txt", first) == [9]


@either_age
def test_names_that_were_added_or_corrected_later_are_used(older):
    bare = backup("bare", anomalia("- - -", 1), older=older)
    named, corrected = backup("named", anomalia("A B C", 1)), backup("corrected", anomalia("A B D", 1))
    assert column("name", bare, named) == column("name", named, bare) == ["A", "B", "C"]
    assert column("name", bare, named, corrected) == ["A", "B", "D"]


def test_typed_records_of_other_people_are_other_games():
    for number, names in enumerate(("A B C", "D E F", "a b c")):
        Path(f"game-{number}.txt").write_text(anomalia(names, 1))
    assert [name.upper() for name in column("name", ".")] == list("ABCDEF")


@either_age
def test_a_recount_is_the_same_game_and_one_that_is_only_much_alike_is_another(older):
    first, second = backup("first", running=long_solo(1), older=older), backup("second", long_solo(2))
    assert leads(first, second) == [211, 212]
    recounted = backup("recounted", long_solo(1) + "reopen\nend 5\n")
    assert leads(first, recounted) == leads(recounted, first) == [216]


def test_a_game_that_has_only_been_set_up_does_not_disturb_the_order():
    set_up = "spacecorp\nventures\n"
    first = backup("first", set_up, solo(1, "ventures"), running=set_up)
    second = backup("second", solo(2), solo(3, "ventures"), running=set_up)
    assert [lead for lead in leads(first, second) if lead] == [1, 2, 3]


def test_a_folder_of_backups_and_a_backup_of_an_earlier_release_are_read():
    shutil.copytree(ROOT / "tests/data/backups/version-1", "all/backup-9")
    alone = column("game", "all/backup-9")
    shutil.copytree("all/backup-9", "all/backup-10")
    Path("all/notes.txt").write_text("Bring snacks.")
    output = succeeds("report", "all", "--out", "page.html")
    assert "4 games from 8 records" in output
    assert "notes.txt is not used" in output
    assert column("game", "all") == alone


def test_a_refusal_names_its_cause_and_replaces_nothing(monkeypatch):
    folder = backup("first", solo(1), solo(2))
    shutil.copy(EXAMPLES / "deck.csv", "deck.csv")
    Path("empty").mkdir()
    succeeds("report", folder, "--out", "season.csv")
    table = Path("season.csv").read_bytes()
    assert "no table of a season" in fails("report", folder, "--out", "deck.csv")
    assert "end its name in .csv" in fails("report", folder, "--out", "season.xlsx")
    assert "empty: there is no record here" in fails("report", folder, "empty", "--out", "season.csv")
    assert "orrery pull --data" in fails("report", "box-first", "--out", "season.csv")
    assert "gone: there is no such file" in fails("report", folder, "gone", "--out", "season.csv")
    edit(folder / "spacecorp-past-02.txt", "profit player 2", "radiation")
    assert "past-02.txt, line 4: There is no radiation" in fails("report", folder, "--out", "season.csv")
    monkeypatch.setattr(gathering, "MOST_FILES", 2)
    assert "at most 2 files" in fails("report", folder, "--out", "season.csv")
    assert Path("season.csv").read_bytes() == table
    assert Path("deck.csv").read_bytes() == (EXAMPLES / "deck.csv").read_bytes()
