"""Through the keys: no guess moves a score, and a press does what the screen says."""

import pytest

from support.made_up_tables import TABLES, row
from support.spacecorp_box import at_set_up, playing

PROGRESS, CONTRACT = "Av/PS & All Offers", "Discovery & Contract 2"


def test_ok_alone_never_takes_an_unknown_reward():
    player = playing([PROGRESS] * 3, era=1)
    player.press("ok")
    player.expect("Av/PS: 1T or 2T?")
    player.press(*["ok"] * 4)
    assert (player.profit, player.game.cards_left) == ((0, 0), 2)
    player.enter(2)
    assert player.profit == (0, 2)


def test_an_era_does_not_end_with_a_reward_unasked():
    player = playing([PROGRESS] * 3, era=1)
    player.press("ok")
    player.menu("End the era", "End the era", 2, 0)
    assert (player.profit, player.game.era) == ((0, 2), 2)


@pytest.mark.parametrize("board", ["waveshare-lcd13", "breadboard-oled"])
@pytest.mark.parametrize("card", [CONTRACT, "Discovery & Contract", "A/SC* & All Offers"])
def test_ok_on_a_question_answers_it(board, card):
    player = playing([card] * 2, board=board)
    player.press("ok")
    player.expect("?")
    player.press("ok", "ok")
    assert (player.game.cards_left, player.profit, player.shows("?")) == (1, (0, 0), False)
    player.press("ok")
    assert player.game.cards_left == 0


@pytest.mark.parametrize(("steps", "profit"), [(["None of these"], 0), (["Sample Mine", "+2T"], 2)])
def test_ok_asks_which_of_the_owners_cases_applies(steps, profit):
    player = playing(["1"] * 3, tables=TABLES)
    player.follow("Flip", "Flip", "Answer", *steps, "Flip")
    assert player.profit == (0, profit)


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


def entered_a_turn_ago():
    player = playing([CONTRACT] * 3)
    player.press("ok", "right", "right", "right")
    player.follow("Answer", "No contract", "Flip")
    return player


def test_a_contract_that_was_entered_a_turn_ago_is_asked_about():
    player = entered_a_turn_ago()
    player.menu("Contracts", "Contract 2", "Competition claims", 3)
    player.expect("You entered 3T")
    player.choose("Yes")
    assert player.profit == (0, 3)


@pytest.mark.parametrize(
    ("answer", "worth"), [(["It fulfils contract 2", 3], [4]), (["No contract"], [3, 4])]
)
def test_it_carries_over_only_if_the_player_says_that_it_was_not_the_contract(answer, worth):
    player = entered_a_turn_ago()
    player.menu("End the era", "End the era", *answer, 0, "Next", "OK")
    player.menu("Claim a contract", "Contract 2", *worth)
    assert player.profit == (sum(worth), 3)


@pytest.mark.parametrize(
    ("steps", "gain"),
    [
        (["Radiation"], -2),
        (["Other actions", "Explore", 2], 2),
        (["Claim a contract", "Contract 1", 1, 2], 3),
    ],
)
def test_right_pays_the_competition_while_home_tells_of_its_card(steps, gain):
    player = playing(["Offers 1&2"] * 2, era=1)
    player.press("right", "right", "ok")
    player.menu(*steps)
    player.press("right")
    assert player.profit == (2 + gain, 1)


def test_right_pays_the_competition_after_produce():
    player = playing(["Offers 1&2"] * 2)
    player.press("ok")
    player.menu("Produce")
    player.press("right", "ok", "right")
    assert player.profit == (1, 1)


def test_buying_value_shows_all_that_was_paid_and_stops_at_three():
    player = playing(era=1)
    player.menu("Corrections", "You", 10)
    player.menu("Buy value")
    player.press(*["right"] * 5, "ok")
    player.expect("-3T")
    assert player.profit == (7, 0)


def test_building_on_its_claim_asks_for_the_site():
    player = playing(["Titan"] * 2)
    player.press("ok")
    player.menu("You build on its claim", "Titan")
    assert (player.profit, player.box.state()["sites"]) == ((0, 2), {"Titan": "yours"})


@pytest.mark.parametrize(("cards", "steps"), [([PROGRESS], []), (["Luna"], ["Both"])])
def test_the_owners_progress_table_pays_the_player(cards, steps):
    player = playing(cards, era=1, tables={"progress": [row(None, "Av/PS", "Sample", 2)]})
    player.menu("Other actions", "Progress", "Av/PS", *steps)
    assert player.profit == (2, 0)


def test_a_reward_that_was_told_in_an_earlier_game_pays_the_player():
    player = playing([PROGRESS] * 2)
    player.follow("Flip", "Answer", 2)
    player.menu("New game", "Start a new game", "My deck")
    player.end_era()
    player.menu("Other actions", "Progress", "Av/PS")
    assert player.profit == (2, 0)


@pytest.mark.parametrize(
    ("way", "era", "profit", "mark"),
    [
        ("Practice deck", 0, 0, "practice"),
        ("Practice deck", 2, 90, "practice"),
        ("Table cards", 1, 0, "late start"),
        ("Table cards", 0, 5, "late start"),
    ],
)
def test_practice_and_late_starts_are_no_win_and_no_best_score(way, era, profit, mark):
    player = at_set_up()

    def finish(adjustment):
        while player.game.era < 2:
            player.end_era()
        player.menu("End the game", "End the game", 0, adjustment, "OK")

    player.choose("Start")
    player.set("Era", ["Mariners", "Planeteers", "Starfarers"][era])
    player.set("You", profit)
    player.follow("OK", way)
    finish(9)
    player.menu("New game", "Table cards")
    finish(1)
    player.menu("Past results")
    player.wait(1000)
    player.expect("You: 1 win, best score 1")
    player.find(f"{profit + 9} : 0 {mark}")
