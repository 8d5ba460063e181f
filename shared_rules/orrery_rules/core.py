"""What every game's rules have in common.

A game is a package with NAME, WORDS, EVENTS, State and apply (see `Rules`). Its state flattens to a short
list of integers, the cells, so that a journal can keep what an event changed without knowing the game.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any, Protocol, Unpack

    from typing_extensions import TypeVar

    from orrery_rules.events import Rule, Subjects

    # A line of a game record: its word, then words and integers, as in ("points", "red", 5).
    # Which of the two stands where follows from the word, by the game's GRAMMAR, which tests hold.
    Event = tuple[Any, ...]
    # What happened, or why not, as a code and its values: ("stays_locked", "red", 3).
    Note = tuple[str, Unpack[tuple[int | str, ...]]]  # noqa: UP044
    # A cell's index and the amount that was added to it.
    Change = tuple[int, int]
    # Reads (offset, size) from the bytes that a game copied in at its start, such as its deck.
    Attachment = Callable[[int, int], bytes]

    class GameState(Protocol):
        @property
        def finished(self) -> bool:
            """Whether the game is over."""

        def cells(self) -> list[int]:
            """At most 250, always as many, each from -32768 to 32767. Saves store them by position."""

    # A bare `Rules` is those of any game, for code that only stores its cells.
    StateT = TypeVar("StateT", bound=GameState, default=Any)

    class Rules(Protocol[StateT]):
        """A game's package of rules."""

        @property
        def NAME(self) -> str:
            """The package's own name."""

        @property
        def WORDS(self) -> tuple[str, ...]:
            """The words that events hold. Saves store positions in it: only ever append."""

        @property
        def EVENTS(self) -> Mapping[str, Rule] | Subjects:
            """Each event's word, with its rule and its values."""

        def State(self, cells: list[int] | None = None, attachment: Attachment | None = None) -> StateT:
            """A class. Without cells it gives the state before the set-up."""

        def apply(self, state: StateT, event: Event) -> list[Note]:
            """Changes the state and says what happened, or raises Refusal before changing anything."""

    # `int`, the words allowed, "source" for any one word, or "text".
    Kind = type[int] | tuple[str, ...] | str
    # For each event's word, its values: a label, a kind, and how many ("1", "?" or "*").
    Grammar = Mapping[str, tuple[tuple[str, Kind, str], ...]]
    ReadStateT = TypeVar("ReadStateT", bound=GameState, contravariant=True, default=GameState)

    class RecordForm(Protocol[ReadStateT]):
        """A game's record.py, which the box never loads.

        It may also have `check_complete(state)` and `check_attachment(bytes)`, which raise Refusal,
        and `tally(transitions)`, which adds to the summary.
        """

        @property
        def GRAMMAR(self) -> Grammar:
            """Every event of the game."""

        @property
        def SET_UP(self) -> tuple[str, ...]:
            """The events that form the set-up where they open a record."""

        def summary(self, state: ReadStateT) -> dict[str, object]:
            """The standings as JSON, in any state."""
else:
    Event = Note = Change = Attachment = Rules = GameState = Grammar = object


SCORE_LIMIT = 9999
_STRETCH = 24  # So many cells are compared at once: an event leaves most stretches as they are.


class Refusal(Exception):
    """The rules do not allow an event. `args` is the reason, a Note."""


class Action:
    """Something that a side can do now. A game's `actions(state, side)` lists them, the likeliest first.

    `events` carry it out, and are empty if it takes answers first. `amount` is what it adds to that score.
    """

    def __init__(self, name: str, events: Sequence[Event] = (), amount: int = 0) -> None:
        self.name, self.events, self.amount = name, events, amount


def add_score(score: int, amount: int) -> int:
    """Scores stop at four digits, which is what a scoreboard has room for."""
    if abs(amount) > SCORE_LIMIT or abs(score + amount) > SCORE_LIMIT:
        raise Refusal("score_limit", SCORE_LIMIT)
    return score + amount


def changes_between(before: list[int], after: list[int]) -> list[Change]:
    changes = []
    for start in range(0, len(after), _STRETCH):
        if before[start : start + _STRETCH] != after[start : start + _STRETCH]:
            for index in range(start, min(start + _STRETCH, len(after))):
                if before[index] != after[index]:
                    changes.append((index, after[index] - before[index]))
    return changes
