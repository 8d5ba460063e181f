"""Table cards that the player tells, and what the box learns from them."""

from orrery_rules.spacecorp.deck_format import unpack_deck
from support.spacecorp_box import playing


def learnt(player, era="mariners"):
    return sorted(card["text"] for card in unpack_deck(player.box.table.store.get("deck"))[era])


def finish_era(player, answer):
    player.follow("Its card", "No card is left", answer, 0, "Nobody", "Next", "OK")


def test_a_told_card_acts_on_what_the_box_believes_through_undo_and_a_power_cut():
    player = playing()
    player.tell("Site", "Luna")
    player.expect("Luna: place a team")
    assert player.presses == 2
    player.tell("Site", "Sisyphus")
    player.press("undo")
    player.box.power_cut()
    player.tell("Site", "Luna")
    player.expect("Luna: draw a tile")
    assert player.box.state()["sites"] == {"Luna": "base"}


def test_a_sites_number_finds_the_site_that_is_known_by_name():
    player = playing(era=1)
    player.follow("Its card", "By its number", 7)
    player.tell("Site", "7 Rhea")
    player.expect("7 Rhea: draw a tile")


def test_after_turns_that_were_only_scored_it_asks_what_is_at_a_site():
    player = playing()
    player.press("down", "right")
    player.tell("Site", "Luna")
    player.expect("What did it find there?")


def test_only_a_whole_era_is_dealt_and_a_card_that_was_undone_is_not_learnt():
    player = playing()
    for site in ("Luna", "Luna", "Sisyphus"):
        player.tell("Site", site)
    player.press("undo")
    finish_era(player, "Its whole deck")
    player.tell("Site", "Ceres")
    finish_era(player, "No, there are more")
    player.menu("End the game", "End the game", 0, 0, "OK")
    player.expect("Mariners: the box can deal its 2 cards")
    player.find("Planeteers: 1 noted")
    assert (learnt(player), learnt(player, "planeteers")) == (["Luna", "Luna"], ["Ceres"])
    player.go_home()
    player.menu("New game", "My deck", "Flip")
    player.expect("Luna: place a team")
    player.end_era()
    player.tell("Site", "Ceres")
    player.expect("Ceres: place a team")


def test_a_card_seen_in_two_games_is_not_doubled_and_an_unfinished_game_teaches_too():
    player = playing()
    for other in ("Sisyphus", "North Mars"):
        player.tell("Site", "Luna")
        player.tell("Site", other)
        player.menu("New game", "Start a new game", "Table cards")
    assert learnt(player) == ["Luna", "North Mars", "Sisyphus"]
    player.tell("Site", "Luna")
    player.follow("Its card", "No card is left")
    player.expect("Best production")  # It knows of cards that have not come.


def test_a_card_told_by_mistake_does_not_spoil_a_deck_that_can_be_dealt():
    player = playing(["Luna"])
    player.menu("New game", "Start a new game", "Table cards")
    player.tell("Site", "Sisyphus")
    player.menu("New game", "Start a new game", "My deck")
    assert (learnt(player), player.game.cards_left) == (["Luna"], 1)
