"""Who sits at a game's table. Its rules may have a module `names`: docs/extending.md."""

from __future__ import annotations

from orrery_box.storage.errors import DamagedRecord
from orrery_box.storage.file.blocks import PAYLOAD
from orrery_box.storage.journal import STEP_END, History, encode_step
from orrery_box.table import Table
from orrery_box.ui.dialogs import Text, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from orrery_rules.core import Event, GameState


def naming_rules(table: Table) -> Any:
    return __import__("orrery_rules." + table.game.RULES.NAME + ".names", None, None, ("",))


class Names:
    """Those of a game with this state. Only the steps that may say something of them are decoded."""

    def __init__(self, table: Table, journal: History, state: GameState) -> None:
        self._table = table
        # Each with the cursor at which its step starts.
        self._events: list[tuple[int, Event]] = []
        if getattr(state, "namings", 0):
            try:
                self._search(journal, naming_rules(table).NAMING)
            except DamagedRecord:
                pass

    def at(self, cursor: int | None = None) -> dict[str, str]:
        """By the colours as they were there, or as they are at the end."""
        if not self._events:
            return {}
        later = [event for start, event in self._events if cursor is not None and start >= cursor]
        names: dict[str, str] = naming_rules(self._table).names_after(
            [event for _, event in self._events], later
        )
        return names

    def _search(self, journal: History, words: tuple[str, ...]) -> None:
        marks = [encode_step([((word,), [])], journal.words)[1:-1] for word in words]
        at = 0
        while at < journal.cursor:
            self._table.store.keep_alive()
            data = journal.read(at, at + PAYLOAD)
            found = [data.find(mark) for mark in marks if mark in data]
            skipped = data.rfind(STEP_END, 0, min(found) if found else len(data)) + 1
            at += skipped
            if (found or not skipped) and at < journal.cursor:
                step, end = journal.step_after(at)
                self._events += [(at, event) for event, _ in step if event[0] in words]
                at = end


def as_texts(names: dict[str, str]) -> dict[str, Text]:
    return {colour: plain(name) for colour, name in names.items()}


def show_names(table: Table) -> None:
    """From now on, each colour of the game on the table is shown as its player's name."""
    table.notes["names"] = as_texts(Names(table, table.journal, table.state).at())
    table.notes["namings"] = getattr(table.state, "namings", 0)


def forget_names(table: Table) -> None:
    """Until home reads them again."""
    table.notes["names"], table.notes["namings"] = None, 0
