"""The game on the table: the one way from an event through the rules into the journal."""

from __future__ import annotations

import os

from orrery_box import games
from orrery_box.storage.journal import as_list
from orrery_rules.core import changes_between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Generic

    from orrery_box.drivers.keys import Keys
    from orrery_box.drivers.lights import Lights
    from orrery_box.games import Game
    from orrery_box.settings import Settings
    from orrery_box.storage import Journal, Store
    from orrery_box.storage.journal import Step
    from orrery_box.storage.pieces import Pieces
    from orrery_box.ui.dialogs import Frame, Text
    from orrery_rules.core import Attachment, Event, Note, StateT
else:
    Generic, StateT = [object], 0  # CircuitPython has no typing, so the table's base class is `object`.

SEED_LIMIT = 1 << 30


class Table(Generic[StateT]):
    """What a flow works with. It has a `game` while it `is_seated`, and the other two while `in_play`."""

    game: Game[StateT]
    journal: Journal
    state: StateT
    is_seated = in_play = False
    selected_row: int | None = None  # Of the scoreboard. None leaves it to the scoreboard's `selected`.
    toast: Text | None = None  # One line in place of the key hints, for a moment.

    def __init__(self, store: Store, settings: Settings, lights: Lights, keys: Keys) -> None:
        self.store, self.settings, self.lights, self.keys = store, settings, lights, keys
        self.notes: dict[str, object] = {}  # For a game's screens, until it leaves or another starts.
        self._run_start: list[int] = []
        # Cells need a large hole. So two old lists are kept, and one is let go just before a new one is made.
        self._spent: list[list[int]] = [[], []]

    @property
    def guided(self) -> bool:
        return bool(self.settings["guidance"])

    @property
    def light_count(self) -> int:
        return self.lights.count

    def animate(self, frames: Iterable[Frame], frame_ms: int) -> None:
        """Plays the frames once, as a generator makes them. The next key ends it."""
        self.lights.animate(frames, frame_ms)

    def seed(self) -> int:
        fixed = os.getenv("ORRERY_SEED")
        return (int.from_bytes(os.urandom(4), "big") if fixed is None else int(fixed)) % SEED_LIMIT

    def sit_down(self, name: str) -> None:
        if self.is_seated:
            self.stand_up()
            self.store.free_heap()  # The next game's code stays, and should not lie among this one's pieces.
        self.game, self.is_seated = games.load(name), True
        journal = self.store.running(self.game.RULES)
        if journal:
            self._take_up(journal)

    def stand_up(self) -> None:
        self._put_down()
        if self.is_seated:
            del self.game
        self.is_seated = False
        self.lights.stop()

    def _take_up(self, journal: Journal) -> None:
        self.state = self.state_of(journal.cells, journal.attachment)
        self.journal, self.in_play = journal, True

    def _put_down(self) -> None:
        if self.in_play:
            del self.journal, self.state
        self.in_play, self.selected_row, self.notes = False, None, {}

    def state_of(self, cells: Sequence[int], attachment: Attachment | None = None) -> StateT:
        """Of the game on the table, unless another's attachment is given."""
        state_class = self.game.RULES.State
        if not isinstance(cells, list):
            cells = as_list(cells)
        elif getattr(state_class, "keeps_cells", True):
            cells = cells[:]
        return state_class(cells, attachment or self.journal.attachment)

    def previous_setup(self) -> list[Event]:
        """The events that set up the latest game of this kind, if there was one."""
        for journal in [self.journal] if self.in_play else self.store.each_past(self.game.RULES):
            for step in journal.forward():
                return [event for event, _ in step]
        return []

    def start(self, *events: Event, attachment: bytes | Pieces = b"") -> list[Note]:
        """Begins a game with its set-up. The one before it joins the past games."""
        cells, step, notes = self._set_up(events, attachment)
        if self.in_play:
            self.retire()
        self._take_up(self.store.start(self.game.RULES, cells, step, attachment))
        return notes

    def _set_up(
        self, events: Sequence[Event], attachment: bytes | Pieces
    ) -> tuple[list[int], Step, list[Note]]:
        state = self.game.RULES.State(None, lambda offset, size: attachment[offset : offset + size])
        step, notes = self._apply(state, state.cells(), events)
        return state.cells(), step, notes

    def retire(self) -> None:
        """Puts the game among the past ones as it stands."""
        self.store.retire(self.game.RULES)
        self._put_down()

    def trial(self, *events: Event) -> tuple[StateT, list[Note]]:
        """The state and the notes that the events would give. Changes nothing."""
        state = self.state_of(self.journal.cells)
        return state, [note for event in events for note in self.game.RULES.apply(state, event)]

    def play(self, *events: Event) -> list[Note]:
        """Applies and saves the events as one undo step, or none of them if one is refused."""
        try:
            step, notes = self._apply(self.state, self.journal.cells, events)
            self._spent[0] = self.journal.cells
            self.journal.append(step)
        except Exception:
            self.reload()
            raise
        self._run_start = []
        return notes

    def nudge(self, event_for: Callable[[int], Event], so_far: int, amount: int) -> None:
        """One press of a run that changes a score. The whole run is one event."""
        if not so_far:
            before = self.journal.cells  # The journal leaves this list as it is.
            self.play(event_for(amount))
            self._run_start = before
        elif so_far + amount:
            self.game.RULES.apply(self.state, event_for(amount))
            changes = changes_between(self._run_start, self.state.cells())
            try:
                self.journal.amend([(event_for(so_far + amount), changes)])
            except Exception:
                self.reload()
                raise
        else:
            self.undo()

    def undo(self) -> Step:
        step = self.journal.undo()
        self.reload()
        return step

    def redo(self) -> Step:
        step = self.journal.redo()
        self.reload()
        return step

    def words_for(self, step: Step, cells: list[int], after: StateT) -> tuple[list[Text], StateT]:
        """The step's events in words, the last first, and the state before it. `cells` are wound back."""
        texts = []
        for event, changes in reversed(step):
            for index, amount in changes:
                cells[index] -= amount
            before = self.state_of(cells)
            texts.append(self.game.describe(event, before, after))
            after = before
        return [text for text in texts if text is not None], after

    def _apply(self, state: StateT, cells: list[int], events: Sequence[Event]) -> tuple[Step, list[Note]]:
        step: Step = []
        notes = []
        for event in events:
            notes += self.game.RULES.apply(state, event)
            self._spent[0] = self._spent[1]
            self._spent[1] = after = state.cells()
            step.append((event, changes_between(cells, after)))
            cells = after
        return step, notes

    def reload(self) -> None:
        """Takes the state from the journal again."""
        self.state = self.state_of(self.journal.cells)
