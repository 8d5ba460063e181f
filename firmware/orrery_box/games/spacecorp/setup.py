"""Set-up: who flips the Competition's cards, from which deck, and where the game starts."""

from __future__ import annotations

from orrery_box.games.spacecorp.checklists import between_eras
from orrery_box.games.spacecorp.noting import edit_deck
from orrery_box.games.spacecorp.owned_deck import OwnedDeck
from orrery_box.games.spacecorp.practice import practice_cards
from orrery_box.games.spacecorp.remembering import remember
from orrery_box.games.spacecorp.shared import COLOURS, DECK, PASSES, sheet
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Field, Flow, Form, Menu, Page, Steps, tick
from orrery_box.ui.flows import from_here
from orrery_rules.core import Event
from orrery_rules.spacecorp.cards import Deck
from orrery_rules.spacecorp.deck_format import pack_deck
from orrery_rules.spacecorp.state import ERAS, MOST_ROWS, SIDES, WAYS, State
from orrery_rules.spacecorp.tables import CONTRACTS, SET_UP

_MOST_STARTING_PROFIT = 999


class _Start:
    def __init__(self, ventures: bool) -> None:
        self.era, self.profit, self.ventures = 0, [0, 0], ventures

    def ask(self) -> Asking[None]:
        fields = [Field("era_field", self.era, options=ERAS)]
        for side, profit in zip(SIDES, self.profit):
            fields.append(Field(side, profit, high=_MOST_STARTING_PROFIT, colour=COLOURS[side]))
        fields.append(tick("with_ventures", self.ventures))
        self.era, player, competition, ventures = yield Form("start_options", fields)
        self.profit, self.ventures = [player, competition], bool(ventures)

    def events(self) -> list[Event]:
        events: list[Event] = [("ventures",)] if self.ventures else []
        if self.era or any(self.profit):
            events.append(("start", ERAS[self.era]) + tuple(self.profit))
        return events


def new_game(table: Table[State]) -> Steps:
    owned = table.store.pieces(DECK)
    decks = [Deck(owned.read, era) for era in range(len(ERAS))] if len(owned) else []
    count = sum([deck.size for deck in decks])
    playable = count and decks[0].complete
    previous = table.previous_setup()
    ways = [event[1] for event in previous if event[0] == "way"]
    usual = WAYS.index(ways[0] if ways else "deck" if playable else "table")
    eighth = [era for era in range(len(ERAS)) if sheet(table, CONTRACTS, era).find(MOST_ROWS) is not None]
    start = _Start(bool(eighth) or ("ventures",) in previous)
    while True:
        entries = [Entry(way, way, hint="hint_" + way) for way in WAYS]
        entries[WAYS.index("deck")].detail = count if playable else "unconfirmed" if count else "no_cards"
        entries += [
            Entry("start_options", "start", ERAS[start.era], hint="hint_start"),
            Entry("edit_deck", None, hint="hint_edit_deck"),
        ]
        way = yield Menu("its_cards", entries, selected=usual)
        if way != "start":
            break
        yield from start.ask()

    if way == "deck" and not playable:
        yield Page("deck", ["deck_unconfirmed" if count else "deck_missing"])
        way = None
    if way is None:
        return lambda table: edit_deck(table, from_here(new_game))
    return _begin(table, way, start.events())


def _begin(table: Table[State], way: str, events: list[Event]) -> Flow | None:
    _remember_last_game(table)
    if way == "table":
        table.start(("way", way), *events)
        if len(table.store.pieces(PASSES[True])):
            OwnedDeck(table.store).start_pass(in_play=True)
    else:
        language = table.settings["language"]
        deck = table.store.pieces(DECK) if way == "deck" else pack_deck(practice_cards(language))
        table.start(("way", way), ("seed", table.seed()), *events, attachment=deck)
    return between_eras if table.guided and sheet(table, SET_UP).size else None


def _remember_last_game(table: Table[State]) -> None:
    for game in [table.journal] if table.journal else table.store.each_past(table.game.RULES):
        remember(table, State(game.cells, game.attachment))
        return
