"""The Competition's piles, and noting the owner's deck."""

from itertools import combinations

import pytest

from orrery.games.spacecorp.decks import parse_card, read_deck
from orrery.sim.flash import Flash
from orrery_box.games.spacecorp.deck.making import CardMaker, practice_cards, sites
from orrery_box.games.spacecorp.deck.owned import OwnedDeck
from orrery_rules.spacecorp.deck_format import pack_deck, unpack_deck
from support.made_up_tables import row
from support.spacecorp_box import EVENING_DECK, at_set_up, playing


def texts(store):
    return sorted(card["text"] for card in unpack_deck(store.get("deck"))["mariners"])


def test_the_odds_name_each_offer():
    player = playing(["Offers 1&3", "Offers 2&3", "All Offers", "Luna"])
    player.menu("Competition's cards", "Odds")
    player.expect("Offer 2 goes next: 2 in 4")
    player.expect("Offer 3 goes next: 3 in 4")


@pytest.mark.parametrize("language", ["en", "de", "fr", "it"])
def test_every_card_made_on_the_box_reads_back_from_its_text(language):
    make = CardMaker(language)
    slot_sets = [slots for count in range(1, 5) for slots in combinations((1, 2, 3, 4), count)]
    cards = [sites("7"), sites("7/12")] + [make.discovery(row) for row in range(8)]
    cards += [make.offers(slots) for slots in slot_sets]
    cards += [
        make.progress(make.letters(kind, initials), starred, slots)
        for kind in (0, 1)
        for initials in ("A", "ET", "AND")
        for starred in (False, True)
        for slots in slot_sets
    ]
    cards += [card for era in practice_cards(language).values() for card in era]
    assert [parse_card(card["text"]) for card in cards] == cards


def test_copies_are_the_most_seen_in_one_pass():
    store = Flash().store()
    for one_pass in (["3", "3", "4"], ["4", "3", "4", "4"], ["3"]):
        OwnedDeck(store).start_pass(in_play=False)
        for text in one_pass:
            OwnedDeck(store).note(0, sites(text), in_play=False)
    assert texts(store) == ["3", "3", "4", "4", "4"]


def test_a_game_and_a_pass_through_the_cardboard_count_apart():
    store = Flash().store()
    for in_play in (True, False):
        OwnedDeck(store).note(0, sites("3"), in_play)
    assert texts(store) == ["3"]


def test_a_card_noted_by_mistake_can_be_removed_and_noted_again():
    store = Flash().store()
    for _ in range(2):
        OwnedDeck(store).note(0, sites("3"), in_play=False)
    OwnedDeck(store).remove(0, 1)
    assert texts(store) == ["3"]
    OwnedDeck(store).note(0, sites("3"), in_play=False)
    assert texts(store) == ["3", "3"]


def test_an_era_without_cards_is_played_with_table_cards():
    player = at_set_up()
    player.box.table.store.put("deck", pack_deck({"planeteers": [sites("Titan")]}))
    player.press("back")
    player.follow("SpaceCorp", "My deck", "Its card", "Luna")
    player.expect("Luna: place a team")
    player.press("undo")
    player.end_era()
    player.choose("Flip")
    player.expect("Titan")


def test_the_hundredth_card_is_refused_and_the_deck_is_kept():
    player = at_set_up(["Luna"] * 99)
    player.follow("Note my cards", "Mariners", "Site", "Sisyphus")
    player.expect("at most 99 cards")
    assert texts(player.box.table.store) == ["Luna"] * 99


def test_the_largest_deck_is_never_read_whole(monkeypatch):
    player = at_set_up([f"Sample site with a long name, number {number}" for number in range(98)])
    store, sizes = player.box.table.store, []
    read = type(store.blocks).read_chain

    def watched(blocks, chain, offset, size):
        sizes.append(size)
        return read(blocks, chain, offset, size)

    monkeypatch.setattr(type(store.blocks), "read_chain", watched)
    player.follow(
        "Note my cards", "Planeteers", "Offers", "All Offers", "Done", "Deck is complete", "Yes", "Done"
    )
    player.follow("My deck", "Flip")
    assert 0 < max(sizes) <= 1024 < len(store.pieces("deck")) // 10


def test_the_planeteers_cards_of_the_evening_are_noted_in_150_presses():
    player = at_set_up()
    player.presses = 0
    player.follow("Note my cards", "Planeteers")
    for steps, copies in (
        (["Offers", "Offers 1&2"], 3),
        (["Offers", "Offers 3&4"], 2),
        (["Offers", "All Offers"], 1),
        (["Site", "7 Rhea"], 2),
        (["Site", "Ceres"], 2),
        (["→ Hygiea"], 2),
        (["Two sites", "Pallas", "Interamnia"], 5),
        (["Two sites", "Ariel", "Titania"], 2),
        (["Progress & Offers", "Av/PS", "Av/PS", "All Offers"], 3),
        (["Discovery & Contract", 3], 1),
        (["Discovery & Contract", 6], 1),
    ):
        player.follow(*steps, *["The same again"] * (copies - 1))
    player.follow("Done", "Deck is complete", "Yes")
    noted = unpack_deck(player.box.table.store.get("deck"))["planeteers"]
    assert noted == read_deck(EVENING_DECK).cards["planeteers"]
    assert player.presses <= 150


def test_sites_are_offered_by_the_owners_names():
    player = at_set_up(["Luna"], tables={"sites": [row(None, 4, "Sample Rock"), row(None, 9, "Sample Moon")]})
    player.follow("Note my cards", "Mariners", "Site", "Sample Rock", "Sample Moon")
    assert texts(player.box.table.store) == ["4 Sample Rock", "9 Sample Moon", "Luna"]


@pytest.mark.parametrize("cut", [False, True])
def test_undo_takes_back_a_card_noted_in_play_and_not_the_last_profit(cut):
    player = playing()
    player.press("right")
    player.menu("Corrections", "Note my cards", "Mariners", "Site", "Luna", "Done", "Done")
    if cut:
        player.box.power_cut()
    player.press("undo")
    assert (texts(player.box.table.store), player.profit) == ([], (1, 0))
    player.menu("Redo")
    assert texts(player.box.table.store) == ["Luna"]


def test_undo_takes_back_cards_while_they_are_noted_and_leaves_a_complete_deck_complete():
    player = at_set_up(["Luna"])
    player.follow("Note my cards", "Mariners", "Site", "Luna", "The same again", "→ Solar L2")
    assert texts(player.box.table.store) == ["Luna", "Luna", "Solar L2"]
    player.press("undo", "undo", "undo", "undo")
    assert texts(player.box.table.store) == ["Luna"]
    player.follow("Done", "Done", "My deck", "Flip")


def test_undo_on_home_takes_back_a_card_noted_under_corrections():
    player = playing(["Luna"])
    player.press("right")
    player.menu("Corrections", "Note my cards", "Mariners", "Site", "Sisyphus", "The same again")
    player.press("undo")
    player.follow("Done", "Done")
    assert texts(player.box.table.store) == ["Luna", "Sisyphus"]
    player.press("undo")
    assert (texts(player.box.table.store), player.profit) == (["Luna"], (1, 0))


def test_undo_in_the_history_takes_back_a_noted_card():
    player = playing(["Luna"])
    player.menu("Corrections", "Note my cards", "Mariners", "Site", "Sisyphus")
    player.follow("Done", "Done")
    player.menu("History")
    player.press("ok", "back")
    assert texts(player.box.table.store) == ["Luna", "Sisyphus"]
    player.press("undo")
    assert texts(player.box.table.store) == ["Luna"]


def test_in_a_set_up_undo_takes_back_the_card_and_never_a_step_of_the_game_before():
    player = playing()
    player.press("right")
    player.menu("New game", "Start a new game", "Note my cards", "Mariners", "Site", "Luna")
    player.press("back", "undo")
    assert (texts(player.box.table.store), player.profit) == ([], (1, 0))
    player.press("back", "undo", "back", "back")
    assert player.profit == (1, 0)
    player.expect("Practice deck")
