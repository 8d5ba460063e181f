"""Set-up: who flips the Competition's cards, from which deck, and where the game starts."""

from __future__ import annotations

from orrery_box.games.spacecorp.deck.learning import learn_cards
from orrery_box.games.spacecorp.deck.making import practice_cards
from orrery_box.games.spacecorp.deck.noting import edit_deck
from orrery_box.games.spacecorp.deck.owned import DECK
from orrery_box.games.spacecorp.eras import between_eras
from orrery_box.games.spacecorp.sides import COLOURS
from orrery_box.games.spacecorp.tables.printed import remember_last_game
from orrery_box.games.spacecorp.tables.sheets import sheet
from orrery_box.shell.name_picker import NamePicker, NamingMenu
from orrery_box.shell.people import kept_names
from orrery_box.storage.pieces import Pieces
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Field, Flow, Form, Page, Steps, tick
from orrery_box.ui.flows import flow_of, from_here
from orrery_rules.core import Event
from orrery_rules.spacecorp.cards import Deck
from orrery_rules.spacecorp.deck_format import pack_deck
from orrery_rules.spacecorp.state import ERAS, MOST_ROWS, SIDES, WAYS, State
from orrery_rules.spacecorp.tables import CONTRACTS, SET_UP

_MOST_STARTING_PROFIT = 999


def _ask_start(start: list[int]) -> Form:
    """A start is the era, each side's profit, and whether Ventures is in the game."""
    era, player, competition, ventures = start
    fields = [Field("era_field", era, options=ERAS)]
    for side, profit in zip(SIDES, (player, competition)):
        fields.append(Field(side, profit, high=_MOST_STARTING_PROFIT, colour=COLOURS[side]))
    return Form("start_options", fields + [tick("with_ventures", bool(ventures))], names={})


def new_game(table: Table[State]) -> Steps:
    owned = table.store.pieces(DECK)
    decks = [Deck(owned.read, era) for era in range(len(ERAS))] if len(owned) else []
    count = sum([deck.size for deck in decks])
    playable = sum([deck.size for deck in decks if deck.is_whole])
    previous = table.previous_setup()
    ways = [event[1] for event in previous if event[0] == "way"]
    has_learnt = playable and table.in_play and table.state.whole_eras
    usual = WAYS.index(ways[0] if ways and not has_learnt else "deck" if playable else "table")
    eighth = [era for era in range(len(ERAS)) if sheet(table, CONTRACTS, era).find(MOST_ROWS) is not None]
    start = [0, 0, 0, int(bool(eighth) or ("ventures",) in previous)]
    people = kept_names(table.store)
    while True:
        entries = [Entry(way, way, hint="hint_" + way) for way in WAYS]
        entries[WAYS.index("deck")].detail = playable if playable else "unconfirmed" if count else "no_cards"
        entries.append(Entry("start_options", "start", ERAS[start[0]], hint="hint_start"))
        entries.append(Entry("edit_deck", None, hint="hint_edit_deck"))
        way, is_named = yield NamingMenu("its_cards", entries, len(WAYS) if people else 0, selected=usual)
        if way != "start":
            break
        start = yield _ask_start(start)

    if way == "deck" and not playable:
        yield Page("deck", ["deck_unconfirmed" if count else "deck_missing"])
        way = None
    if way is None:
        return flow_of(edit_deck, from_here(new_game))
    name = (yield NamePicker("who_is_playing", table.keys, people)) if is_named else None
    return flow_of(_leave_last_game, flow_of(_deal, way, start, name))


def _leave_last_game(table: Table[State], then: Flow) -> Flow:
    remember_last_game(table)
    has_told_cards = table.in_play and table.state.table_eras and not table.state.finished
    return flow_of(learn_cards, table.state.whole_eras, then) if has_told_cards else then


def _deal(table: Table[State], way: str, start: list[int], name: str | None) -> Flow:
    era, player, competition, ventures = start
    events: list[Event] = [("ventures",)] if ventures else []
    if era or player or competition:
        events.append(("start", ERAS[era], player, competition))
    if name:
        events.append(("name", "player", name))
    owned = table.store.pieces(DECK)
    for era in range(len(ERAS)) if way != "practice" else ():
        if way == "table" or not (Deck(owned.read, era).size and Deck(owned.read, era).is_whole):
            events.append(("table", ERAS[era]))
    if way != "table":
        events.insert(0, ("seed", table.seed()))
    deck = pack_deck(practice_cards(table.settings["language"])) if way == "practice" else owned
    return flow_of(_begin, [("way", way)] + events, deck)


def _begin(table: Table[State], events: list[Event], deck: bytes | Pieces) -> Flow | None:
    table.start(*events, attachment=deck)
    return between_eras if table.guided and sheet(table, SET_UP).size else None
