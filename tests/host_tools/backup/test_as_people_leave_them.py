import json
import shutil

import pytest

from orrery.backup.settings_file import ALLOWED
from orrery.decks import parse_card, write_deck
from orrery.games.spacecorp.decks.table_format import unpack_tables
from orrery.sim.flash import Flash
from orrery_box import settings
from orrery_rules.spacecorp.deck_format import unpack_deck
from support.boxes import box_module, in_game
from support.commands import fails, succeeds
from support.made_up_tables import PACKED_TABLES, TABLES
from support.used_saves import contents_of, held, records_of, used_save

TYPED = "anomalia\nseat purple anomaly\nseat red sto\nseat blue sts\npoints red 5\n"
MARS = {"mariners": [parse_card("Mars")]}


def cards(folder):
    return [card["text"] for card in unpack_deck(held(folder).values["deck"])["mariners"]]


def test_a_file_managers_own_files_stop_nothing(data, empty, tmp_path):
    (tmp_path / "backup").mkdir()
    for name in (".DS_Store", "Thumbs.db", "desktop.ini", "._anomalia-running.txt", "~$deck.xlsx"):
        (tmp_path / "backup" / name).write_bytes(b"\0\1")
    succeeds("pull", tmp_path / "backup", "--data", data)
    assert "not used" not in succeeds("restore", tmp_path / "backup", "--data", empty)
    assert held(empty) == contents_of(used_save())


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("notes.txt", b"Red won again.\n"),
        ("anomalia house rules.txt", b"Anomalia\nWe start at seven.\nNo phones.\n"),
        ("deck notes.txt", b"Two cards are missing."),
        ("empty.txt", b""),
        ("pasted.txt", b"{\\rtf1 hello}"),
        ("scores.xlsx", b"PK"),
        ("table.jpg", b"\xff\xd8"),
    ],
)
def test_any_other_file_is_named_and_stops_nothing(backup, empty, name, content):
    (backup / name).write_bytes(content)
    assert f"{name} is not used" in succeeds("restore", backup, "--data", empty)
    assert held(empty) == contents_of(used_save())


@pytest.mark.parametrize("text", [TYPED + "pionts red 2\n", TYPED.replace("anomalia", "anomalie")])
def test_a_record_with_a_slip_is_not_taken_for_a_note(backup, empty, text):
    (backup / "friday.txt").write_text(text)
    assert "friday.txt, line" in fails("restore", backup, "--data", empty)


@pytest.mark.parametrize("name", ["anomalia-past (1).txt", "PAST GAME.TXT", "anomalia_past_3.txt"])
def test_a_past_game_by_any_such_name(backup, empty, name):
    (backup / name).write_text(TYPED)
    succeeds("restore", backup, "--data", empty)
    assert [game.length for game in held(empty).past("anomalia")][2:] == [2]


def test_a_record_in_capitals_is_restored(backup, empty):
    (backup / "NEW.TXT").write_text(TYPED + "end\n")
    assert "Restored 5 games" in succeeds("restore", backup, "--data", empty)


def test_a_file_managers_copy_is_no_second_game(backup, empty):
    shutil.copy(backup / "anomalia-past-01.txt", backup / "anomalia-past-01 - Copy.txt")
    shutil.copy(backup / "anomalia-running.txt", backup / "anomalia-running (1).txt")
    assert succeeds("restore", backup, "--data", empty).count("it is a copy of") == 2
    assert held(empty) == contents_of(used_save())


def test_other_line_ends_are_no_edit(backup, empty):
    for file in backup.glob("*.txt"):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    succeeds("restore", backup, "--data", empty)
    assert held(empty) == contents_of(used_save())


@pytest.mark.parametrize("name", ["deck.xlsx", "My Deck (2).XLSX", "deck.txt"])
def test_an_added_deck_takes_the_pulled_ones_place(backup, empty, name):
    write_deck(MARS, backup / name)
    assert f"deck.csv is not used: {name} takes its place" in succeeds("restore", backup, "--data", empty)
    assert cards(empty) == ["Mars"]


def test_an_added_deck_brings_its_tables(backup, empty):
    write_deck(MARS, backup / "deck.xlsx", TABLES)
    assert "tables: 10 sheets" in succeeds("restore", backup, "--data", empty)
    assert held(empty).values["tables"] == PACKED_TABLES


def test_two_changed_decks_are_refused(backup, empty):
    write_deck(MARS, backup / "deck.xlsx")
    (backup / "deck.csv").write_text("era,card\n1,Luna\n")
    assert "deck.xlsx: this and deck.csv both change the deck" in fails("restore", backup, "--data", empty)


def test_pulled_tables_can_be_edited(data, empty, tmp_path):
    Flash(data).store().put("tables", PACKED_TABLES)
    succeeds("pull", tmp_path / "backup", "--data", data)
    write_deck({}, tmp_path / "backup/tables.xlsx", {"edges": TABLES["edges"]})
    succeeds("restore", tmp_path / "backup", "--data", empty)
    assert unpack_tables(held(empty).values["tables"]) == {"edges": TABLES["edges"]}
    assert held(empty).values["deck"] == held(data).values["deck"]


@pytest.mark.parametrize("name", ["nvm.bin", "orrery.sav"])
def test_ruined_images_do_not_block_whole_records(backup, empty, name):
    (backup / "flash" / name).write_bytes(b"")
    assert "the games come from their records" in succeeds("restore", backup, "--data", empty)
    assert [(game.running, game.text) for game in held(empty).games] == records_of(used_save())


def test_settings_as_people_type_them(backup, empty):
    typed = {"game": "SpaceCorp", "Language": "FR", "guidance": False, "lights": "12", "sound": 2}
    (backup / "settings.json").write_text(f"// mine\n{json.dumps(typed)[:-1]},\n}}")
    assert '"sound" is no setting of this release' in succeeds("restore", backup, "--data", empty)
    expected = {
        "version": 1,
        "game": "spacecorp",
        "language": "fr",
        "guidance": 0,
        "lights": 12,
        "sound": 2,
    }
    assert json.loads(held(empty).values["settings"]) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"game": "chess"}', '"game" must be "anomalia"'),
        ('{"language": ["de"]}', '"language" must be'),
        ('{"brightness": 9}', '"brightness" must be a whole number from 0 to 5'),
        ('{"dim_minutes": -1}', '"dim_minutes" must be'),
        ('{"lights": 2.5}', '"lights" must be'),
        ('{"lights": 2, "lights": 3}', '"lights" is given twice'),
        ('{"lights": 2, "Lights": 3}', '"Lights" is given twice'),
        ('{"brightnes": 2}', 'did you mean "brightness"'),
        ('{"version": 2}', "newer Orrery"),
        ('{"other": NaN}', "NaN"),
    ],
)
def test_a_wrong_setting_is_refused_by_name(backup, empty, text, cause):
    (backup / "settings.json").write_text(text)
    assert cause in fails("restore", backup, "--data", empty)
    assert not empty.exists()


def test_the_check_knows_the_boxs_settings():
    lights = box_module(in_game(), "drivers.lights")
    assert ALLOWED.keys() == {"version", *settings.DEFAULTS}
    assert all(value in ALLOWED[name] for name, value in settings.DEFAULTS.items())
    assert (len(ALLOWED["brightness"]), ALLOWED["lights"][-1]) == (len(lights.LEVELS), lights.MAX_COUNT)


@pytest.mark.parametrize("name", ["Copy of {}.txt", "{} (conflicted copy 2026-03-01).txt", "{}-LAPTOP.txt"])
def test_a_copy_by_any_name_is_the_same_game(backup, empty, name):
    for stem in ("anomalia-running", "anomalia-past-01"):
        shutil.copy(backup / f"{stem}.txt", backup / name.format(stem))
    assert "it is a copy of anomalia-running.txt" in succeeds("restore", backup, "--data", empty)
    assert held(empty) == contents_of(used_save())


def test_a_record_that_a_cloud_drive_has_taken_away_is_named(backup, empty):
    (backup / "anomalia-past-01.txt").rename(backup / ".anomalia-past-01.txt.icloud")
    (backup / "anomalia-past-02.txt").rename(backup / "past friday.txt")
    output = succeeds("restore", backup, "--data", empty)
    assert "anomalia-past-01.txt is gone" in output
    assert "anomalia-past-02.txt is gone" not in output


def test_what_lies_near_a_backup_leads_to_it(backup, empty, tmp_path):
    assert "unpack" in fails("restore", shutil.make_archive(backup, "zip", backup), "--data", empty)
    assert f"such as {backup}" in fails("restore", tmp_path, "--data", empty)
    for name in ("backup.json", "deck.csv", "settings.json"):
        assert "name the folder" in fails("restore", backup / name, "--data", empty)
    (tmp_path / "look.keys").write_text("state")
    assert "is a backup" in succeeds("sim", "--data", backup, "--script", tmp_path / "look.keys")
