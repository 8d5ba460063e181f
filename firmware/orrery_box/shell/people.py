"""The names that the box keeps, and giving them to a game's seats."""

from __future__ import annotations

import json

from orrery_box.history.mend import Mend
from orrery_box.history.saving import Saving
from orrery_box.history.seated import Names, naming_rules
from orrery_box.shell.spelling import Spelling
from orrery_box.storage import Store
from orrery_box.storage.ring import lacks_room
from orrery_box.table import Table
from orrery_box.ui.dialogs import STEP_BACK, Asking, Entry, Menu, Page, Steps, Text, confirm, plain
from orrery_box.ui.flows import flow_of
from orrery_rules.core import Event, GameState, Refusal
from orrery_rules.names import person

VERSION, MOST_NAMES = 1, 16
_MOST_BYTES = 1000


def unpack_names(data: bytes | None) -> list[str] | None:
    """None if a later release wrote them."""
    try:
        stored = json.loads((data or b"{}").decode())
        if stored["version"] > VERSION:
            return None
        return [name for name in stored["names"] if isinstance(name, str)]
    except (ValueError, TypeError, KeyError, RuntimeError):  # The last is for endless nesting.
        return []


def kept_names(store: Store) -> list[str]:
    return unpack_names(store.get("names")) or []


def _keep(store: Store, names: list[str]) -> None:
    if unpack_names(store.get("names")) is None:
        raise Refusal("names_are_newer")
    store.put("names", json.dumps({"version": VERSION, "names": names}).encode())


def _warn_of_room(store: Store) -> Asking[None]:
    if lacks_room(store, _MOST_BYTES):
        yield Page("mend_no_room", ("oldest_may_go",), ok="next")


def _spelling(others: list[str], spelt: str = "") -> Spelling:
    taken = [person(name) for name in others]
    return Spelling(lambda name: "name_is_taken" if person(name) in taken else None, spelt)


def _new_name(names: list[str]) -> Asking[str]:
    if len(names) >= MOST_NAMES:
        raise Refusal("names_are_full", MOST_NAMES)
    name: str = yield _spelling(names)
    return name


def edit_names(table: Table) -> Steps:
    names = kept_names(table.store)
    entries = [Entry("enter_a_name")] + [Entry(plain(name), name) for name in names]
    name = yield Menu("list_of_names", entries, corner=("names_count", len(names), MOST_NAMES))
    yield from _warn_of_room(table.store)
    if not name:
        names = names + [(yield from _new_name(names))]
    else:
        others = [other for other in names if other != name]
        choices = [Entry(label, label, hint="games_keep_name") for label in ("mend_change", "mend_remove")]
        if (yield Menu(plain(name), choices)) == "mend_change":
            spelt = yield _spelling(others, name)
            names = [spelt if other == name else other for other in names]
        elif (yield confirm(plain(name), "ask_remove_name", "mend_remove")):
            names = others
    _keep(table.store, names)
    return edit_names


def seats_menu(table: Table, state: GameState, seated: dict[str, str], place: int) -> Menu:
    """Answers with the position of a seat, or with None."""
    entries, colours = [], dict(table.game.SIDES)  # A seat is a colour, or a whole side.
    for seat, colour in enumerate(naming_rules(table).seats(state)):
        name: Text = plain(seated[colour]) if colour in seated else "seat_has_no_name"
        entries.append(Entry(colour, seat, name, colours.get(colour, colour)))
    return Menu("who_sits_where", entries + [Entry("done")], selected=place, names={}, undo=STEP_BACK)


def ask_name(table: Table, state: GameState, seated: dict[str, str], seat: int) -> Asking[list[Event]]:
    """A new name joins the list. Taking another seat's name exchanges the two."""
    names, colour = kept_names(table.store), naming_rules(table).seats(state)[seat]
    sits_at = {person(name): other for other, name in seated.items()}
    entries = [Entry(plain(name), name, sits_at.get(person(name))) for name in names] + [
        Entry("enter_a_name")
    ]
    free = [place for place, entry in enumerate(entries) if not entry.detail]
    name = yield Menu(colour, entries, selected=free[0], names={}, undo=STEP_BACK)
    if not name:
        yield from _warn_of_room(table.store)
        name = yield from _new_name(names)
        _keep(table.store, names + [name])
    other = sits_at.get(person(name))
    if other == colour:
        return []
    if other and colour in seated:
        return [("name", colour, name), ("name", other, seated[colour])]
    return [("name", colour, name)]


def name_seats(table: Table, place: int = 0) -> Steps:
    seated = Names(table, table.journal, table.state).at()
    seat = yield seats_menu(table, table.state, seated, place)
    if seat is None:
        return None
    events = yield from ask_name(table, table.state, seated, seat)
    if events and table.state.finished:  # Nothing follows a game's end, so they go in before it.
        length = table.journal.length
        return Saving(Mend(length - 1, 0, [events]), length + 1, flow_of(_go_on, seat + 1)).write
    if events:
        table.play(*events)
    return flow_of(name_seats, seat + 1)


def _go_on(table: Table, place: int) -> Steps:
    table.sit_down(table.settings["game"])
    return name_seats(table, place)
