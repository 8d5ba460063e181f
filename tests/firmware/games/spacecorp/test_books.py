"""The player's turn, contracts and the end of the game, through the keys."""

import pytest

from support.made_up_tables import TABLES, row
from support.spacecorp_box import at_set_up, playing


@pytest.mark.parametrize(
    ("steps", "profit"),
    [
        (["Other actions", "Explore", 4], (14, 0)),
        (["Produce", "OK"], (10, 0)),
        (["You build on its claim"], (10, 2)),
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
        (0, "You build on its claim"),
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
    player.press(*["right"] * 4)
    player.menu("Rules", "Contract rules")
    while not player.shows("Planeteers contract 2"):
        player.press("back")
        assert not player.box.dialog.is_home
    player.press("ok")
    assert player.profit == (7, 0)


def test_ok_ticks_a_box_and_the_game_starts_in_any_era_with_its_profits():
    player = at_set_up(["Luna"])
    player.choose("Start")
    player.set("Era", "Starfarers")
    player.set("You", 4)
    player.set("Competition", 6)
    player.follow("Ventures", "OK", "My deck")
    player.menu("Claim a contract", "Contract 8", 5)
    assert (player.profit, player.box.state()["first_era"], player.game.cards_left) == (
        (9, 6),
        "starfarers",
        1,
    )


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


def test_the_owners_eighth_contract_turns_ventures_on():
    player = playing(["Luna"], tables={"contracts": [row("mariners", 8, "Sample Venture", 4)]})
    player.menu("Claim a contract", "8 Sample Venture")
    assert player.profit == (4, 0)


def test_the_owners_colony_table_is_not_asked_for():
    player = playing(["Luna"], era=2, tables=TABLES)
    player.menu("End the game", "End the game", 5)
    assert (player.profit, player.game.finished) == ((6, 0), True)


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


def test_the_distance_follows_its_fields():
    player = playing()
    player.menu("Other actions", "Distance")
    player.set("Gravity, start", 2)
    player.set("Borders", 3)
    player.expect("Distance 7")


def test_the_odds_name_each_offer():
    player = playing(["Offers 1&3", "Offers 2&3", "All Offers", "Luna"])
    player.menu("Competition's cards", "Odds")
    player.expect("Offer 2 goes next: 2 in 4")
    player.expect("Offer 3 goes next: 3 in 4")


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


def test_values_that_a_newer_release_remembers_are_left_untouched():
    player, newer = playing(), b'{"version": 2, "rows": []}'
    player.box.table.store.put("printed", newer)
    player.menu("Contracts", "Contract 1", "You claim it", 2)
    player.menu("New game", "Start a new game", "Table cards")
    assert player.box.table.store.get("printed") == newer


def test_printed_values_of_version_1_stay_readable():
    player = playing(era=2)
    player.box.table.store.put(
        "printed", b'{"version": 1, "faces": [2%s], "colonies": {"3": -4}}' % (b", 1" * 20)
    )
    player.menu("Claim a contract", "Contract 1")
    player.menu("End the game", "End the game", 3, "OK")
    assert (player.game.colony_adjustment, player.profit) == (-4, (0, 0))


def test_a_stopped_game_is_kept_as_unfinished():
    player = playing()
    player.press("right", "right")
    player.menu("Corrections", "Stop this game", "Stop this game")
    assert player.box.state() is None
    player.follow("SpaceCorp", "Table cards")
    player.menu("Past results")
    player.find("unfinished")


def test_the_history_names_cards_and_reasons():
    player = playing(["Offers 2&3"] * 2)
    player.press("ok", "right", "right")
    player.menu("History")
    player.find("Competition +2T: Offers")
    player.find("Flip: Offers 2&3")
