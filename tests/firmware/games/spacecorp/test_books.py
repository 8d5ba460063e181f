"""The player's turn, contracts and the end of the game, through the keys."""

import pytest

from support.spacecorp_box import playing


@pytest.mark.parametrize(
    ("steps", "profit"),
    [
        (["Explore", 4], (14, 0)),
        (["Produce", "OK"], (11, 0)),
        (["Build on its claim"], (10, 2)),
        (["Radiation"], (7, 0)),
        (["Buy value", "OK"], (9, 0)),
        (["Progress", 2], (12, 0)),
        (["Orion Arm"], (15, 0)),
        (["Edge", -11, "Cancel"], (10, 0)),
        (["Edge", -11, "Do it anyway"], (-1, 0)),
    ],
)
def test_each_entry_of_your_turn_does_its_sum(steps, profit):
    player = playing(era=2)
    player.menu("Corrections", "You", 10)
    player.menu("Your turn", *steps)
    assert player.profit == profit
    assert player.shows("below 0") == (profit[0] < 0)


def test_buying_too_much_value_is_refused_with_its_reason():
    player = playing(era=1)
    player.menu("Your turn", "Buy value")
    player.set("Missing", 3)
    player.set("You have", 3)
    player.expect("you have too little")
    player.choose("OK")
    player.expect("you need at least 4")
    assert player.profit == (0, 0)


def test_the_distance_follows_its_fields():
    player = playing()
    player.menu("Your turn", "Distance")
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
    player.menu("Your turn", "Claim a contract", "Contract 2", 3, 4, "No more")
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
    player.menu("Your turn", "Claim a contract")
    for row in range(1, 7):
        player.follow(f"Contract {row}", 1)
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


def test_a_reopened_game_remembers_the_colony_table():
    player = playing(era=2)
    player.menu("End the game", "End the game", 3, 6, "OK")
    player.menu("Reopen the game", "Reopen the game")
    assert player.profit == (0, 0)
    player.menu("End the game", "End the game", 3, "OK")
    assert player.profit == (6, 0)


def test_values_that_a_newer_release_remembers_are_left_untouched():
    player, newer = playing(), b'{"version": 2, "rows": []}'
    player.box.table.store.put("printed", newer)
    player.menu("Contracts", "Contract 1", "You claim it", 2)
    assert (player.profit, player.box.table.store.get("printed")) == ((2, 0), newer)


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
    player.follow("Flip", 2, "Done")
    player.menu("History")
    player.expect("Competition +2T: 2 Upgrades Flip: Offers 2&3 New game: My deck")
