"""Nothing that is entered in the past touches the present before its preview is confirmed."""

import pytest

from support.boxes import play
from support.mending import at_the_table, open_step
from support.monkey import all_stored

SOLO = "spacecorp; way table; profit player 1"
THREE = "anomalia; seat purple anomaly; seat red sts; seat green sto; story wars; goal power; points red 1"


def inserting(record):
    player = at_the_table(record)
    return play(open_step(player, player.box.table.journal.length), "choose Insert after")


@pytest.mark.parametrize(
    "steps",
    [
        "choose Corrections; choose Stop this game; choose Stop this game",
        "choose Corrections; choose Note my cards; choose Mariners",
    ],
)
def test_what_is_no_entry_of_the_game_is_refused_and_changes_nothing(steps):
    player = inserting(SOLO)
    before = all_stored(player.box.flash.images())
    play(player, steps + "; expect Not possible; expect no entry of the game")
    assert all_stored(player.box.flash.images()) == before
    play(player, "press back right; expect Narrow win +2")


def test_undo_in_the_past_takes_back_no_step_of_the_present():
    player = play(inserting(SOLO), "choose Corrections; choose Note my cards; press undo")
    player.box.power_cut()
    assert player.box.state()["profit"]["player"] == 1


def test_the_preview_names_an_end_of_the_game():
    player = inserting(THREE)
    play(player, "choose End the game; choose Go to final scoring; choose Name the winner; choose End it now")
    play(player, "expect This would change; expect The game is over")
    assert not player.box.state()["finished"]


def test_the_preview_names_an_end_that_is_taken_back():
    player = at_the_table(THREE + "; end")
    play(open_step(player, player.box.table.journal.length), "choose Remove; expect no longer over")
