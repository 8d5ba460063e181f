"""Progress cards, through the keys."""

import pytest

from support.made_up_tables import row
from support.spacecorp_box import playing

PROGRESS, CONTRACT = "Av/PS & All Offers", "Discovery & Contract 2"


def test_ok_alone_never_takes_an_unknown_reward():
    player = playing([PROGRESS] * 3, era=1)
    player.press("ok")
    player.expect("1T or 2T?")
    player.press("back")
    player.expect("Av/PS: 1T or 2T?")
    player.press(*["ok"] * 4)
    assert (player.profit, player.game.cards_left) == ((0, 0), 2)
    player.enter(2)
    assert player.profit == (0, 2)


def test_an_era_does_not_end_with_a_reward_unasked():
    player = playing([PROGRESS] * 3, era=1)
    player.press("ok")
    player.menu("End the era", "End the era", 2, 0, "Nobody")
    assert (player.profit, player.game.era) == ((0, 2), 2)


@pytest.mark.parametrize(("cards", "steps"), [([PROGRESS], []), (["Luna"], ["Both"])])
def test_the_owners_progress_table_pays_the_player(cards, steps):
    player = playing(cards, era=1, tables={"progress": [row(None, "Av/PS", "Sample", 2)]})
    player.menu("Other actions", "Progress", "Av/PS", *steps)
    assert player.profit == (2, 0)


def test_a_reward_that_was_told_in_an_earlier_game_pays_the_player():
    player = playing([PROGRESS] * 2)
    player.follow("Flip", 2)
    player.menu("New game", "Start a new game", "My deck")
    player.end_era()
    player.menu("Other actions", "Progress", "Av/PS")
    assert player.profit == (2, 0)


def test_a_progress_card_that_comes_three_times_pays_one_reward():
    player = playing(["Av/PS & All Offers"] * 3, era=1)
    player.follow("Flip", 1, "Flip", "Flip")
    player.expect("No Av/PS is left")
    assert player.profit == (0, 1)


def test_a_reward_that_the_player_gave_is_remembered_for_the_next_game_unless_it_was_undone():
    player = playing(["Av/PS & All Offers"] * 2)
    for undone, next_time in ((True, 0), (False, 2)):
        player.follow("Flip", 2)
        assert player.profit == (0, 2)
        player.press(*["undo"] * undone)
        player.menu("New game", "Start a new game", "My deck", "Flip")
        assert player.profit == (0, next_time)
        player.press("undo")


def test_a_progress_card_that_the_player_took_pays_the_competition_nothing():
    player = playing(["Av/PS & All Offers"] * 2, era=1)
    player.menu("Other actions", "Progress", "Av/PS", 2)
    player.press("ok")
    player.expect("Remove the last Av/PS")
    assert player.profit == (2, 0)
