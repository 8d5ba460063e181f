"""One earlier game: looking at it, naming its seats, and deleting it."""

from __future__ import annotations

from orrery_box.history.listing import History
from orrery_box.history.seated import Names, as_texts
from orrery_box.shell.chart import chart
from orrery_box.shell.people import ask_name, name_seats, seats_menu
from orrery_box.storage.finished import FinishedGame, finished_games
from orrery_box.storage.ring import delete_finished, delete_running, insert_step
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Menu, Page, confirm
from orrery_box.ui.flows import flow_of, from_here
from orrery_rules.core import Refusal, changes_between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from orrery_box.storage.journal import Step
    from orrery_box.ui.dialogs import Dialog, Flow, Steps, Text
    from orrery_rules.core import Event, Note


def game_pages(table: Table) -> Any:
    """The module `past` of the game's screens, if it has one: docs/extending.md."""
    try:
        return __import__("orrery_box.games." + table.game.RULES.NAME + ".past", None, None, ("",))
    except ImportError:
        return None


class Filling(Page):
    """Opens at once, and takes its paragraphs while no key waits. None is a pause."""

    working = True
    back = undo = False

    def __init__(self, title: Text, source: Iterator[Text | Entry | None]) -> None:
        Page.__init__(self, title, ("adding_them_up",), names={})
        self._source = source
        self._taken: list[Text | Entry] = []

    def work(self) -> bool:
        if not self.working:
            return False
        for paragraph in self._source:
            if paragraph is not None:
                self._taken.append(paragraph)
            return False
        self.paragraphs, self.working = self._taken, False
        return True

    def use_ok(self) -> bool:
        return self.working or Page.use_ok(self)


class _Showcase(Table):
    """A table with a game on it that cannot be played."""

    def __init__(self, table: Table, age: int | None) -> None:
        Table.__init__(self, table.store, table.settings, table.lights, table.keys)
        self.game, self.journal = table.game, table.journal
        if age is not None:
            (self.past,) = finished_games(table.store.blocks, table.game.RULES, age)
            self.journal = self.past  # type: ignore[assignment]
        self.is_seated = self.in_play = True
        self.reload()
        self.seated = Names(table, self.journal, self.state).at()

    def play(self, *events: Event) -> list[Note]:
        raise Refusal("only_to_look_at")


def open_game(table: Table, age: int | None, back: Flow, place: int = 0) -> Steps:
    """With no age, the finished game that is still on the table."""
    shown, pages = _Showcase(table, age), game_pages(table)
    offered = (
        ("past_verdict", shown.state.finished and hasattr(pages, "verdict")),
        ("past_breakdown", hasattr(pages, "breakdown")),
        ("chart", True),
        ("history", True),
        ("who_sits_where", hasattr(shown.state, "namings")),
        ("delete_the_game", True),
    )
    labels = [label for label, is_possible in offered if is_possible]
    title = ("past_totals",) + table.game.race(shown.state)
    menu = Menu(title, [Entry(label, label) for label in labels], back=False, undo=False, selected=place)
    menu.lights = table.game.lights(shown.state, table.light_count)
    choice = yield menu
    if not choice:
        return back
    again = from_here(flow_of(open_game, age, back, labels.index(choice)))
    if choice == "who_sits_where":
        return name_seats if age is None else flow_of(_name_seats, age, again, 0)
    if choice == "delete_the_game":
        return flow_of(_delete, age, title, again, back)
    if choice == "history":
        dialog: Dialog = History(shown, shown.journal.length)
        dialog.ok = "done"
    elif choice == "past_breakdown":
        dialog = Filling(choice, pages.breakdown(shown))
    else:  # Only the first screen: the others of a game's own flow could lead to playing.
        dialog = next(chart(shown) if choice == "chart" else pages.verdict(shown))
    dialog.names, dialog.lights, dialog.back, dialog.undo = as_texts(shown.seated), menu.lights, False, False
    yield dialog
    return again


def _delete(table: Table, age: int | None, title: Text, again: Flow, back: Flow) -> Steps:
    question = confirm(title, "ask_delete_game", "delete_the_game")
    question.back = question.undo = False
    if not (yield question):
        return again

    def write(table: Table) -> Flow | None:
        if age is None:
            delete_running(table.store, table.game.RULES.NAME)
            table.stand_up()
            return None
        delete_finished(table.store, age)
        return back

    return from_here(write)


def _name_seats(table: Table, age: int, again: Flow, place: int) -> Steps:
    shown = _Showcase(table, age)
    menu = seats_menu(table, shown.state, shown.seated, place)
    menu.back = None
    seat = yield menu
    if seat is None:
        return again
    events = yield from ask_name(table, shown.state, shown.seated, seat)
    following = flow_of(_name_seats, age, again, seat + 1)
    if not events:
        return following
    cursor, step = _as_step(_Showcase(table, age), events)  # Anew, as keeping a name has written.

    def write(table: Table) -> Flow:
        """A flow of its own, which holds none of these screens and states."""
        if not insert_step(table.store, table.game.RULES, age, cursor, step):
            raise Refusal("no_room_for_names")
        return following

    return from_here(write)


def _as_step(shown: _Showcase, events: list[Event]) -> tuple[int, Step]:
    """With its cursor. Nothing follows a game's end, so it goes in before the last step."""
    game: FinishedGame = shown.past
    cells, cursor, step = game.cells, game.cursor, []
    if shown.state.finished:
        last, cursor = game.step_before(cursor)
        for _, changes in last:
            for cell, amount in changes:
                cells[cell] -= amount
    state = shown.state_of(cells)
    cells = state.cells()
    for event in events:
        shown.game.RULES.apply(state, event)
        before, cells = cells, state.cells()
        step.append((event, changes_between(before, cells)))
    return cursor, step
