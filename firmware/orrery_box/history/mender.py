"""What mending needs to know of a game. The defaults suit a game that says nothing."""

from __future__ import annotations

from orrery_box.ui.dialogs import Entry, Field
from orrery_rules.events import ANY_NUMBER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Generic

    from orrery_box.history.past_step import PastStep
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Form, Steps, Text
    from orrery_rules.core import Event, StateT
else:
    Generic, StateT = [object], 0


class Mender(Generic[StateT]):
    """A game refines this as `Mending`, in the module `mending` of its package of screens."""

    # Its set-up can be entered again, as it copies in nothing that was left to chance.
    sets_up_anew = False

    def __init__(self, table: Table[StateT]) -> None:
        self.table = table

    def people(self, state: StateT, in_set_up: bool) -> Sequence[tuple[Text, str]]:
        """Whom an event can be given to: their word, which is also a text id, and their colour."""
        return self.table.game.SIDES

    def meaning_of_a_tick(self, event: Event) -> Text | None:
        """For an event whose values are a list of people."""
        values = self.table.game.RULES.EVENTS[event[0]].values
        return values[0].label if values and values[0].count == ANY_NUMBER else None

    def field(self, event: Event, position: int) -> Field | None:
        """For a value that is no person, if it can be changed. The options of a field are words."""
        value, given = self.table.game.RULES.EVENTS[event[0]].values[position - 1], event[position]
        if value.label is None:
            return None
        if isinstance(value.kind, tuple):
            return options(value.label, given, value.kind)
        return Field(value.label, given, min(value.low, given), max(value.high, given))

    def who(self, events: Sequence[Event], index: int, position: int) -> Text:
        """The label for a person in that event."""
        return "mend_who"

    def own_form(self, step: PastStep) -> tuple[Form, Callable[[list[int]], list[Event]]] | None:
        """The form on which the step was entered, as it was left, and the step's events for its answer."""
        return None

    def is_fixed(self, event: Event) -> bool:
        """It can be neither changed nor removed."""
        return False

    def may_come_and_go(self, event: Event, in_set_up: bool) -> bool:
        """It can be inserted, removed, or dropped when it has become impossible."""
        return not in_set_up

    def check_set_up(self, state: StateT) -> None:
        """Raises Refusal unless a game can be played from here."""

    def home(self) -> Steps:
        """For inserting: the rows of this scoreboard are offered, and so is its `adjust`."""
        return self.table.game.home(self.table)

    def menu_entries(self) -> list[Entry]:
        """What else can be inserted."""
        return self.table.game.menu_entries(self.table)

    def differences(self, before: StateT, after: StateT) -> list[Entry]:
        """A marked sentence for each who would stand otherwise."""
        game = self.table.game
        return [
            Entry(("mend_total", side, old, new), colour=colour)
            for (side, colour), old, new in zip(game.SIDES, game.race(before), game.race(after))
            if old != new
        ]


def options(label: Text, word: Text, words: Sequence[Text]) -> Field:
    return Field(label, words.index(word), options=words)


def mender_for(table: Table) -> Mender:
    try:
        module = __import__("orrery_box.games." + table.game.RULES.NAME + ".mending", None, None, ("",))
    except ImportError:
        return Mender(table)
    mender: Mender = module.Mending(table)
    return mender
