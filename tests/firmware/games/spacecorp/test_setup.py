"""The set-up, through the keys."""

import pytest

from support.made_up_tables import row
from support.spacecorp_box import at_set_up, playing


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


def test_the_owners_eighth_contract_turns_ventures_on():
    player = playing(["Luna"], tables={"contracts": [row("mariners", 8, "Sample Venture", 4)]})
    player.menu("Claim a contract", "8 Sample Venture")
    assert player.profit == (4, 0)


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
    player.find(f"{profit + 9} : 0 {mark}")
    player.choose("The record")
    player.expect("You: 1 win, best score 1")
