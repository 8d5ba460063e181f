"""The table cards of a game join the owner's deck when that game is over, so undo never has to reach it."""

from __future__ import annotations

from collections.abc import Iterator

from orrery_box.games.spacecorp.deck.making import CardMaker
from orrery_box.games.spacecorp.deck.owned import DECK, OwnedDeck
from orrery_box.storage.pieces import Pieces
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Flow, Menu, Text
from orrery_box.ui.flows import flow_of
from orrery_rules.core import Event
from orrery_rules.spacecorp.cards import Card, Deck
from orrery_rules.spacecorp.deck.piles import box_has_cards
from orrery_rules.spacecorp.deck.told_card import known_cards, may_be_whole, told_card, told_values
from orrery_rules.spacecorp.state import ERAS, State

_NOTE = "cards_seen_so_far"


def seen_cards(table: Table[State]) -> dict[Event, int]:
    """The count is kept from one card to the next, and made anew after an undo or a power cut."""
    state = table.state
    kept: tuple[object, dict[Event, int]] = table.notes.get(_NOTE) or (None, {})  # type: ignore[assignment]
    moment, seen = kept
    if moment != (state.era, state.turn):
        seen, missing = {}, state.turn
        for step in table.journal.backward() if missing else ():
            table.store.keep_alive()
            for event, _ in step:
                if event[0] == "shows":
                    seen[event], missing = seen.get(event, 0) + 1, missing - 1
            if missing <= 0:
                break
        keep_count(table, seen)
    return seen


def keep_count(table: Table[State], seen: dict[Event, int]) -> None:
    table.notes[_NOTE] = (table.state.era, table.state.turn), seen


def may_have_whole_deck(table: Table[State]) -> bool:
    """Whether the player is to say if the cards told in this era were all of them."""
    state = table.state
    if box_has_cards(state) or not state.turn or _can_deal(table, state.era):
        return False
    return may_be_whole(state, seen_cards(table))


def ask_whole_deck(table: Table[State]) -> Asking[list[Event]]:
    choices = [Entry("cards_are_missing", False), Entry("its_whole_deck", True)]
    is_whole = yield Menu("its_cards", choices, prompt=("ask_whole_deck", table.state.turn), guarded=True)
    return [("whole",)] if is_whole else []


def _can_deal(table: Table[State], era: int) -> bool:
    deck = OwnedDeck(table.store).cards(era)
    return deck.is_whole and deck.size > 0


def learn_cards(table: Table[State], whole_eras: int, then: Flow) -> Flow:
    """An era that the box can deal is left as it is, so a card told by mistake never spoils it."""
    state = table.state
    eras = [era for era in range(state.era + 1) if state.table_eras >> era & 1 and not _can_deal(table, era)]
    whole = [era for era in eras if whole_eras >> era & 1]
    packed = OwnedDeck(table.store).with_cards(_told_cards(table, eras), whole)
    return flow_of(_keep_deck, packed, then) if packed else then


def _keep_deck(table: Table[State], packed: Pieces, then: Flow) -> Flow:
    table.store.put(DECK, packed)
    return then


def _told_cards(table: Table[State], eras: list[int]) -> Iterator[tuple[int, Card, int]]:
    """Each with its era before it, and how often it was told after it."""
    state, make = table.state.copy(), CardMaker(table.settings["language"])
    for era, counts in _counts_by_era(table):
        if era in eras:
            state.era = era
            known = known_cards(state)
            for event in sorted(counts):
                yield era, _card(state, event, known, make), counts[event]


def _counts_by_era(table: Table[State]) -> Iterator[tuple[int, dict[Event, int]]]:
    era = table.state.first_era
    counts: dict[Event, int] = {}
    for step in table.journal.forward():
        table.store.keep_alive()
        for event, _ in step:
            if event[0] == "era":
                yield era, counts
                era, counts = era + 1, {}
            elif event[0] == "shows":
                counts[event] = counts.get(event, 0) + 1
    yield era, counts


def _card(state: State, event: Event, known: dict[Event, list[int]], make: CardMaker) -> Card:
    if event in known:
        return Deck(state.attachment, state.era).card(known[event][0])
    card = told_card(state, told_values(event))
    if "progress" in card:
        return make.progress(card["progress"], "starred" in card, card["offers"])
    if "offers" in card:
        return make.offers(card["offers"])
    return card if card["text"] else make.discovery(card.get("row", 0))


def what_it_can_deal(table: Table[State]) -> list[Text]:
    lines: list[Text] = []
    for era, name in enumerate(ERAS):
        size = OwnedDeck(table.store).cards(era).size
        lines.append(("era_can_be_dealt" if _can_deal(table, era) else "era_lacks_cards", name, size))
    return lines
