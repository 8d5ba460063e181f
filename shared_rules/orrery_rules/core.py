"""What every game's rules have in common.

A game is a package with NAME, WORDS, State and apply (see `Rules`). Its state flattens to a short
list of integers, the cells, so that a journal can keep what an event changed without knowing the game.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    # A line of a game record, as words and integers: ("points", "red", 5).
    Event = tuple[Any, ...]
    # What happened, or why not, as a code and its values: ("stays_locked", "red", 3).
    Note = tuple[Any, ...]
    # A cell's index and the amount that was added to it.
    Change = tuple[int, int]
    # Reads (offset, size) from the bytes that a game copied in at its start, such as its deck.
    Attachment = Callable[[int, int], bytes]

    class Rules(Protocol):
        NAME: str
        # Every word that an event can hold. Saves store positions in it: only ever append.
        WORDS: tuple[str, ...]

        @property
        def State(self) -> Callable[..., Any]:
            """State(cells=None, attachment=None), with `finished` and `cells()`.

            There are at most 250 cells, each from -32768 to 32767. Saves store them by position.
            """

        def apply(self, state: Any, event: Event) -> list[Note]:
            """Change the state and say what happened, or raise Refusal before changing anything."""


SCORE_LIMIT = 9999
_DIFF_STRIDE = 16


class Refusal(Exception):
    """The rules do not allow an event. `args` is the reason, a Note."""


def add_score(score: int, amount: int) -> int:
    """Scores stop at four digits, which is what a scoreboard has room for."""
    if abs(amount) > SCORE_LIMIT or abs(score + amount) > SCORE_LIMIT:
        raise Refusal("score_limit", SCORE_LIMIT)
    return score + amount


def changes_between(before: list[int], after: list[int]) -> list[Change]:
    changes = []
    # Comparing slices is native code, so the box only loops where something did change.
    for start in range(0, len(after), _DIFF_STRIDE):
        end = min(start + _DIFF_STRIDE, len(after))
        if before[start:end] != after[start:end]:
            for index in range(start, end):
                if before[index] != after[index]:
                    changes.append((index, after[index] - before[index]))
    return changes
