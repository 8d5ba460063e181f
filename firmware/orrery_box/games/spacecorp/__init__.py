"""SpaceCorp solo on the box. Its code is in the heap in three layers.

What this module imports always stays. Home, with the rules of the deck, stays until a flow needs its room:
always for one that rewrites the save file, and for the menus when the heap is short. Of all other code,
one flow's is loaded at a time, and the flip counts as such a flow.
"""

from __future__ import annotations

from orrery_box.games.spacecorp.shared import SIDES, Noted
from orrery_box.games.spacecorp.strip import lights
from orrery_box.ui.navigator import afresh
from orrery_rules import spacecorp as RULES
from orrery_rules.spacecorp.books import winner
from orrery_rules.spacecorp.state import COMPETITION, ERAS, PLAYER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    import orrery_box.games.spacecorp
    from orrery_box.games import Game
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Entry, Steps, Text
    from orrery_box.ui.navigator import Flow
    from orrery_rules.core import Event
    from orrery_rules.spacecorp import State

    checked: Game[State] = orrery_box.games.spacecorp

__all__ = [
    "RULES",
    "SIDES",
    "chapter",
    "chapter_name",
    "describe",
    "home",
    "lights",
    "menu_entries",
    "new_game",
    "race",
    "unranked",
    "winner",
]
_ROOM_FOR_THE_MENU = 6500  # With Produce.
_ROOM_FOR_A_CHECKLIST = 6500


def _scoreboard() -> Callable[[Table[State]], Steps]:
    from orrery_box.games.spacecorp.scoreboard import home

    return home


def home(table: Table[State]) -> Steps:
    count = table.state.cards_noted
    if Noted.journal is table.journal and Noted.count != count:
        return afresh(_follow_noted_cards)(table)
    Noted.journal, Noted.count = table.journal, count
    table.code.load_home(_scoreboard)
    return _scoreboard()(table)


def _follow_noted_cards(table: Table[State]) -> None:
    table.code.unload_home()
    from orrery_box.games.spacecorp.owned_deck import OwnedDeck

    OwnedDeck(table.store).follow(Noted.count, table.state.cards_noted)
    Noted.count = table.state.cards_noted


def new_game(table: Table[State]) -> Flow:
    table.code.unload_home()
    from orrery_box.games.spacecorp.setup import choose_way

    return choose_way


def checklist(table: Table[State]) -> Steps:
    table.code.make_way(_ROOM_FOR_A_CHECKLIST)
    from orrery_box.games.spacecorp.checklists import between_eras

    return between_eras(table)


def note_in_play(table: Table[State]) -> Steps:
    table.code.unload_home()
    from orrery_box.games.spacecorp.noting import note_in_play

    return note_in_play(table)


def edit_deck(table: Table[State]) -> Steps:
    table.code.unload_home()
    from orrery_box.games.spacecorp.noting import edit_deck

    return edit_deck(table)


def menu_entries(table: Table[State]) -> list[Entry]:
    table.code.make_way(_ROOM_FOR_THE_MENU)
    from orrery_box.games.spacecorp.menu import entries

    return entries(table.state)


def describe(event: Event, before: State, after: State) -> Text | None:
    from orrery_box.games.spacecorp.history import in_words

    return in_words(event, before, after)


def race(state: State) -> tuple[int, int]:
    return state.profit[PLAYER], state.profit[COMPETITION]


def unranked(set_up: list[Event]) -> Text | None:
    if ("way", "practice") in set_up:
        return "unranked_practice"
    starts = [event for event in set_up if event[0] == "start"]
    return "unranked_start" if starts and (starts[-1][1] != ERAS[0] or any(starts[-1][2:])) else None


def chapter(state: State) -> int:
    return state.era + 1


def chapter_name(number: int) -> Text:
    return ERAS[number - 1]
