"""The end of an era and of the game, through the keys."""

import pytest

from support.made_up_tables import TABLES
from support.spacecorp_box import playing

CONTRACT_2 = ["Discovery & Contract 2"] * 3


def test_ok_turns_the_checklist_which_recalls_first_beyond_and_can_be_opened_again():
    player = playing()
    player.menu("Other actions", "1st Beyond", "Competition")
    player.menu("End the era", "End the era", 0, "Next")
    player.expect("heritage")
    player.press("ok")
    assert (player.box.dialog.is_home, player.shows("heritage")) == (False, False)
    player.choose("OK")
    player.menu("Rules", "Before the era")
    player.find("It holds 1st Beyond")


def test_the_owners_colony_table_is_not_asked_for():
    player = playing(["Luna"], era=2, tables=TABLES)
    player.menu("End the game", "End the game", 5)
    assert (player.profit, player.game.finished) == ((6, 0), True)


@pytest.mark.parametrize(
    ("lead", "words", "lit"),
    [
        (11, "Dominant", 16),
        (10, "Narrow win", 8),
        (0, "Tie", 2),
        (-1, "Second place", 1),
        (-11, "Bought out", 16),
    ],
)
def test_each_verdict_is_on_the_screen_and_the_lights(lead, words, lit):
    player = playing(era=2)
    player.menu("End the game", "End the game", 3, lead)
    player.expect(words)
    player.choose("OK")
    player.expect(words)
    assert sum(map(any, player.box.lights())) == lit


def test_the_colony_table_is_remembered_as_the_game_ended():
    player = playing(era=2)
    player.menu("End the game", "End the game", 3, 60, "OK")
    player.menu("Reopen the game", "Reopen the game")
    assert player.profit == (0, 0)
    player.menu("End the game", "End the game", 3, 6, "OK")
    player.menu("New game", "Table cards")
    player.end_era(), player.end_era()
    player.menu("End the game", "End the game", 3, "OK")
    assert player.profit == (6, 0)


@pytest.mark.parametrize("key", ["back", "undo"])
def test_the_checklist_of_an_era_leads_back_to_its_result(key):
    player = playing(CONTRACT_2)
    player.menu("End the era", "End the era", 2, "Nobody", "Next")
    player.press(key)
    player.expect("End of Mariners")
    assert player.game.era == 1


def test_a_finished_game_shows_no_hint_for_keys_that_do_nothing():
    player = playing(era=2, board="pimoroni-display2")
    assert player.shows("±")
    player.menu("End the game", "End the game", 0, 0)
    player.go_home()
    assert not player.shows("±")
