import io
import json
import os

import pytest

from orrery.errors import OrreryError
from orrery.records import parse_record, record_text, restore_record, standings
from orrery.records.stored import stored_standings
from orrery.saves import BLANK_NVM, blank_save
from orrery_box.storage import Store
from orrery_rules import anomalia
from orrery_rules.api import new_game
from orrery_rules.core import Refusal

SEATS = "anomalia\nseat red anomaly\nseat blue sto\nseat green sts\n"
ODD_NAMES = ["Zoë", "McCoy", "red", "12", '#1, "A" - 2', "<b>&\\", "=SUM(A1)", "李", "Twelve lette"]


def names_in(result):
    return {colour: player["name"] for colour, player in result["players"].items() if "name" in player}


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_name_goes_to_a_box_and_back_letter_for_letter(name):
    record = parse_record(f'{SEATS}NAME Blue {json.dumps(name)}  # "a remark"\npoints blue 2')
    store = Store(io.BytesIO(blank_save({})), bytearray(BLANK_NVM), os.urandom)
    restore_record(store, record)
    journal = store.running(anomalia)
    assert names_in(standings(record)) == {"blue": name}
    assert stored_standings(anomalia, journal) == standings(record)
    assert standings(parse_record(record_text(anomalia, journal))) == standings(record)


def test_a_name_follows_its_seat_and_a_later_one_replaces_it():
    lines = 'name red "A"\nname blue "B"\nrecolour red blue\nrecolour red yellow\nname blue "Zoe\\u0308"'
    assert names_in(standings(parse_record(SEATS + lines))) == {"blue": "Zoë", "yellow": "B"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('name yellow "A"', "Yellow"),
        ('name red ""', "empty"),
        ('name red " \\u00a0"', "empty"),
        ('name red "Thirteen long"', "at most 12"),
        ('name red "a\\nb"', "line breaks"),
        ('name red "\\ud800"', "control"),
        ("name red Zoë", "double quotes"),
        ('name red "Zoë', "double quotes"),
        ('name red "A" "B"', "double quotes"),
        ('name red "\\q"', "backslash"),
        ("name red", 'name COLOUR "TEXT"'),
    ],
)
def test_a_bad_name_is_refused_with_its_line_and_cause(line, cause):
    with pytest.raises(OrreryError) as error:
        standings(parse_record(SEATS + line))
    assert cause in error.value.cause and "5" in str(error.value)


def test_the_library_takes_only_text_as_a_name():
    game = new_game("anomalia")
    for line in SEATS.splitlines()[1:]:
        game.play(*line.split())
    with pytest.raises(Refusal):
        game.play("name", "red", 5)
    game.play("name", "red", "Zoë")
    assert names_in(game.summary()) == {"red": "Zoë"}
