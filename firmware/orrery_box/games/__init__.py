"""The games that the box knows, and what each game's package of screens provides."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Entry, Flow, Frame, Steps, Text
    from orrery_rules.core import Event, Rules, StateT

    class Game(Protocol[StateT]):
        """A game may also have `unranked(set_up)`, which shell/results.py asks.

        Where the lights lie under the keys, its `key_lights(state, count)` takes the place of `lights`.
        """

        @property
        def RULES(self) -> Rules[StateT]:
            """The game's package of rules."""

        @property
        def SIDES(self) -> Sequence[tuple[Text, str]]:
            """The two sides of the race: a label and a colour each."""

        @property
        def new_game(self) -> Flow:
            """Asks for the set-up and ends with `table.start`."""

        def home(self, table: Table[StateT]) -> Steps:
            """The screen that follows from the state: as a rule, the scoreboard."""

        def menu_entries(self, table: Table[StateT]) -> list[Entry]:
            """The game's part of the menu; each value is a flow."""

        def lights(self, state: StateT, count: int) -> Frame:
            """For a strip of any length from 1 to 60."""

        def describe(self, event: Event, before: StateT, after: StateT) -> Text | None:
            """An event in words, for the history; None leaves it out."""

        def race(self, state: StateT) -> tuple[int, int]:
            """Both sides' totals."""

        def winner(self, state: StateT) -> int | None:
            """The side that would win now, as a position in SIDES; None for a tie."""

        def chapter(self, state: StateT) -> int:
            """The round or era, from 1. The history moves by chapters, and the chart marks them."""

        def chapter_name(self, number: int) -> Text:
            """As a title."""


GAMES = ("anomalia", "spacecorp")


def load(name: str) -> Game:
    package = __import__("orrery_box.games." + name, None, None, ("",))
    if not hasattr(package, "chapter"):  # Then the whole game is one.
        package.chapter, package.chapter_name = lambda state: 1, lambda number: name  # type: ignore[attr-defined]
    return package
