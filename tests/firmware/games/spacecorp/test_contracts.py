"""Contracts, through the keys."""

import pytest

from orrery.boards import REFERENCE_BOARD
from support.made_up_tables import TABLES
from support.spacecorp_box import playing

PROGRESS, CONTRACT = "Av/PS & All Offers", "Discovery & Contract 2"
CONTRACT_2 = ["Discovery & Contract 2"] * 3


def entered_a_turn_ago():
    player = playing([CONTRACT] * 3)
    player.press("ok", "back", "right", "right", "right")
    player.follow("Answer", "No contract", "Flip", "No contract")
    player.press("undo")
    return player


@pytest.mark.parametrize("between", [[], ["New game", "Start a new game", "Table cards"]])
def test_a_value_that_was_undone_is_asked_again(between):
    player = playing()
    player.menu("Claim a contract", "Contract 1", 20)
    player.press("undo")
    if between:
        player.menu(*between)
    player.menu("Claim a contract", "Contract 1")
    player.expect("Its printed value?")
    assert player.profit == (0, 0)


def test_printed_values_are_asked_once_and_copied_into_later_games():
    player = playing(era=1)
    player.menu("Claim a contract", "Contract 2", 3, 4)
    player.box.power_cut()
    player.menu("New game", "Start a new game", "Table cards")
    player.end_era()
    player.menu("Contracts")
    player.expect("Contract 2 7T")
    player.follow("Contract 2", "Competition claims")
    assert player.profit == (0, 7)
    assert [face for face in player.game.faces if face >= 0] == [3, 4]


def test_a_claim_remembered_late_takes_back_the_carry():
    player = playing(era=1)
    player.menu("Contracts", "Contract 1", "You claim it", 2, 3)
    player.menu("Contracts")
    player.press("left")
    player.follow("Contract 1", "Correct the holder", "Competition")
    player.expect("You -2T Competition +2T")
    player.choose("Change the profit")
    assert player.profit == (3, 2)


def test_a_corrected_value_may_leave_the_profit_alone():
    player = playing()
    player.menu("Contracts", "Contract 1", "You claim it", 2)
    player.menu("Contracts", "1", "Printed value", 4, "Leave the profit")
    player.expect("You 4T")
    assert player.profit == (2, 0)


def test_the_sixth_contract_prompts_the_end_of_the_era_and_play_can_go_on():
    player = playing()
    for number in range(1, 7):
        player.menu("Claim a contract", f"Contract {number}", 1)
    player.expect("Six contracts are fulfilled")
    player.choose("Play on")
    player.expect("6 contracts")
    assert (player.game.era, player.profit) == (0, (6, 0))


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
    player.menu("End the era", "End the era", *answer, 0, "Nobody", "Next", "OK")
    player.menu("Claim a contract", "Contract 2", *worth)
    assert player.profit == (sum(worth), 3)


@pytest.mark.parametrize("tables", [None, TABLES])
def test_the_cards_own_contract_takes_three_presses_once_its_value_is_known(tables):
    player = playing(CONTRACT_2, tables=tables)
    if not tables:
        player.menu("Contracts", "Contract 2", "Printed value", 2)
        player.go_home()
    player.presses = 0
    player.press("ok", "down", "ok")
    assert (player.profit, player.presses, player.box.dialog.is_home) == ((0, 2), 3, True)


def test_a_contract_that_was_entered_as_the_cards_gain_is_paid_once():
    player = playing(CONTRACT_2)
    player.press("ok", "back", "right", "right", "right")
    player.object("It fulfils contract 2", 3, "No: it gets 3T too")
    assert player.profit == (0, 6)
    player.press("undo")
    player.object("It fulfils contract 2", 3, "OK")
    assert player.profit == (0, 3)
    player.expect("3T were entered already")
    player.press("ok")
    player.expect("Contract 2 is taken")
    player.object("Neither")
    assert (player.game.cards_left, player.game.turn) == (0, 2)


def test_the_ventures_contract_can_be_a_cards_own():
    player = playing(["Discovery & Contract 8"] * 2)
    player.press("ok")
    player.follow("It fulfils contract 8", 4)
    assert (player.profit, player.game.ventures) == ((0, 4), True)


def test_an_eras_values_are_entered_on_one_sheet_where_some_may_stay_unknown():
    player = playing(CONTRACT_2)
    player.menu("Contracts", "Enter all values")
    player.set("Contract 1", 3)
    player.press("down", "right", "ok")
    assert (player.game.faces[:3], player.profit) == ([3, 3, -1], (0, 0))
    player.go_home()
    player.press("ok", "down")
    player.expect("It gets 3T")
    player.press("ok")
    assert player.profit == (0, 3)


def test_the_last_value_that_a_claim_needs_shows_what_is_paid():
    player = playing(era=1)
    player.menu("Claim a contract", "Contract 1", 3)
    player.press("right")
    player.expect("You +6T")


@pytest.mark.parametrize("board", [REFERENCE_BOARD, "breadboard-oled"])
def test_a_missing_value_is_set_in_the_entry_that_claims_the_contract(board):
    player = playing(["Discovery & Contract 2"] * 2, board=board)
    player.press("ok", "right", "right", "right")
    player.expect("Competition +3T")
    player.press("ok")
    assert (player.profit, player.presses) == ((0, 3), 5)
    player.menu("Claim a contract")
    player.press("left")
    player.expect("Contract 1 2T")
    player.press("ok")
    assert player.profit == (2, 3)


def test_a_value_that_was_set_in_its_entry_outlasts_the_question_for_the_carry():
    player = playing(["Luna"] * 2, era=1)
    player.menu("Claim a contract")
    player.set_printed_value(4)
    player.press("ok", "back")
    player.expect("Printed value: 4T")
    player.press("ok")
    player.expect("Mariners contract 1")
    player.enter(3)
    assert player.profit == (7, 0)
