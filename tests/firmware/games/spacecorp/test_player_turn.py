"""The player's turn, through the keys."""

import pytest

from support.spacecorp_box import playing


@pytest.mark.parametrize(
    ("steps", "profit"),
    [
        (["Other actions", "Explore", 4], (14, 0)),
        (["Produce", "OK"], (10, 0)),
        (["I build at", "Another site", "Yes", "OK"], (10, 2)),
        (["Radiation"], (7, 0)),
        (["Buy value", 3], (7, 0)),
        (["Other actions", "Progress", 2], (12, 0)),
        (["Orion Arm"], (15, 0)),
        (["Other actions", "Edge", -11, "Cancel"], (10, 0)),
        (["Other actions", "Edge", -11, "Do it anyway"], (-1, 0)),
    ],
)
def test_each_entry_of_your_turn_does_its_sum(steps, profit):
    player = playing(era=2)
    player.menu("Corrections", "You", 10)
    player.menu(*steps)
    assert player.profit == profit
    assert player.shows("below 0") == (profit[0] < 0)


@pytest.mark.parametrize(
    ("era", "label"),
    [
        (1, "Radiation"),
        (2, "Radiation"),
        (2, "Orion Arm"),
    ],
)
def test_an_action_costs_at_most_two_presses_more_than_left_and_right(era, label):
    player = playing(era=era)
    player.menu("Corrections", "You", 10)
    for _ in range(2):
        before, player.presses = sum(player.profit), 0
        player.menu(label)
        assert 0 < player.presses - 2 <= abs(sum(player.profit) - before)


def test_produce_offers_the_last_production_again():
    player = playing(era=1)
    player.menu("Produce")
    player.set("P values", 3)
    player.set("Refineries", 1)
    player.press("ok")
    player.box.power_cut()
    player.press("menu", "ok", "ok")
    assert player.profit == (8, 0)


@pytest.mark.parametrize(("answer", "profit"), [("Cancel", 0), ("Do it anyway", 5)])
def test_more_refineries_than_tiles_are_questioned(answer, profit):
    player = playing()
    player.menu("Produce")
    player.set("P values", 1)
    player.set("Refineries", 4)
    player.press("ok")
    player.expect("at most 1 tile")
    player.choose(answer)
    assert (player.profit, player.shows("Refineries")) == ((profit, 0), not profit)


def test_answers_are_kept_while_the_rules_are_open():
    player = playing(era=1)
    player.menu("Claim a contract", "Contract 2", 3)
    player.press("right", "right")
    player.menu("Rules", "Contract rules")
    while not player.shows("Planeteers contract 2"):
        player.press("back")
        assert not player.box.dialog.is_home
    player.press("ok")
    assert player.profit == (7, 0)


def test_the_distance_follows_its_fields():
    player = playing()
    player.menu("Other actions", "Distance")
    player.set("Gravity, start", 2)
    player.set("Borders", 3)
    player.expect("Distance 7")


@pytest.mark.parametrize(
    ("era", "steps"),
    [
        (0, ["Claim a contract", "Contract 2"]),
        (0, ["End the era", "End the era"]),
        (1, ["Buy value"]),
        (1, ["Other actions", "Progress"]),
        (2, ["End the game", "End the game", 2]),
    ],
)
def test_ok_does_not_take_a_number_that_was_never_told(era, steps):
    player = playing(era=era)
    player.menu("Contracts", "Contract 1", "Printed value", 3)
    player.go_home()
    player.menu(*steps)
    before = player.game.cells()
    player.press("ok", "ok")
    assert (player.box.dialog.answer(), player.game.cells()) == (None, before)


def test_buying_value_shows_all_that_was_paid_and_stops_at_three():
    player = playing(era=1)
    player.menu("Corrections", "You", 10)
    player.menu("Buy value")
    player.press(*["right"] * 5, "ok")
    player.expect("-3T")
    assert player.profit == (7, 0)
