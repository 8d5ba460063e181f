"""A mend, and the game played again with it, one step at a time."""

from collections.abc import Iterator, Sequence

from orrery_box.storage import Journal
from orrery_box.storage.checkpoints import Place
from orrery_box.storage.journal import as_list
from orrery_box.storage.mending import Draft
from orrery_rules.core import Event, GameState, Refusal, Rules, changes_between


class Mend:
    """After the first `kept` steps, `steps` take the place of the next `removed`.

    `renamed` exchanges words in all later events, for a player who was given the wrong colour.
    """

    def __init__(
        self, kept: int, removed: int, steps: Sequence[Sequence[Event]], renamed: dict[str, str] | None = None
    ) -> None:
        self.kept, self.removed, self.steps, self.renamed = kept, removed, steps, renamed


def with_words(event: Event, renamed: dict[str, str]) -> Event:
    """A name stays as it is, even one that is spelt like a colour."""
    end = len(event) - (event[0] == "name")
    return event[:1] + tuple([renamed.get(token, token) for token in event[1:end]]) + event[end:]


class Conflict:
    """A later event that the rules refuse: its step's number, its position there, and the reason."""

    def __init__(self, number: int, position: int, event: Event, refusal: Refusal) -> None:
        self.number, self.position, self.event, self.reason = number, position, event, refusal.args


class Replay:
    """Both passes yield after each step, and leave out the later events that are refused.

    They raise Refusal if the mend's own events are refused, and DamagedRecord if the game cannot be read.
    """

    state: GameState

    def __init__(self, rules: Rules, journal: Journal, mend: Mend) -> None:
        self._rules, self._journal, self.mend = rules, journal, mend
        # The steps to play, and how many of them have been.
        self._total = len(mend.steps) + journal.length - mend.kept - mend.removed
        self._done = 0
        # Of the mended game, once it has been tried out.
        self.length = 0

    @property
    def percent(self) -> int:
        return 100 * self._done // max(1, self._total)

    def try_out(self) -> Iterator[Conflict | None]:
        """Finds the `state` at the end, and changes nothing."""
        place = Place(self._journal)
        yield from place.approach(self.mend.kept)
        self.length = self.mend.kept
        apply = self._rules.apply
        for number, events in self._steps(place):
            counts = not events
            for position, event in enumerate(events):
                try:
                    apply(self.state, event)
                    counts = True
                except Refusal as refusal:
                    if not number:
                        raise
                    yield Conflict(number, position, event, refusal)
            self.length += counts
            yield None

    def write(self, draft: Draft) -> Iterator[None]:
        place = Place(self._journal)
        yield from draft.begin(place)
        cells = as_list(place.cells)
        for _, events in self._steps(place):
            step = []
            for event in events:
                try:
                    self._rules.apply(self.state, event)
                except Refusal:
                    continue
                after = draft.cells_of(self.state)
                step.append((event, changes_between(cells, after)))
                cells = after
            if step or not events:
                draft.add(step, cells)
            yield None

    def _steps(self, place: Place) -> Iterator[tuple[int, Sequence[Event]]]:
        """Sets the state to that of the place. Each step from there has its old number, or 0 if it is new."""
        journal, mend, renamed = self._journal, self.mend, self.mend.renamed
        self.state, self._done = self._rules.State(as_list(place.cells), journal.attachment), 0
        for events in mend.steps:
            self._done += 1
            yield 0, events
        cursor = place.cursor
        for number in range(mend.kept + 1, journal.length + 1):
            step, cursor = journal.step_after(cursor)
            if number > mend.kept + mend.removed:
                self._done += 1
                yield number, [with_words(event, renamed) if renamed else event for event, _ in step]
