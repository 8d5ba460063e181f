"""The games that the box knows, and what each game's package of screens provides."""

from __future__ import annotations

from orrery_box import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Entry, Frame, Steps, Text
    from orrery_rules.core import Event, Rules

    class Game(Protocol):
        RULES: Rules
        # The two sides of the race: a label and a colour each.
        SIDES: tuple[tuple[Text, str], tuple[Text, str]]

        def new_game(self, table: Table) -> Steps:
            """Asks for the set-up and ends with `table.start`."""

        def home(self, table: Table) -> Steps:
            """The screen that follows from the state: as a rule, the scoreboard."""

        def menu_entries(self, table: Table) -> list[Entry]:
            """The game's part of the menu; each value is a flow."""

        def lights(self, state: Any, count: int) -> Frame:
            """For a strip of any length from 1 to 60."""

        def describe(self, event: Event, before: Any, after: Any) -> Text | None:
            """An event in words, for the history; None leaves it out."""

        def race(self, state: Any) -> tuple[int, int]:
            """Both sides' totals."""

        def winner(self, state: Any) -> int | None:
            """The side that would win now, as a position in SIDES; None for a tie."""


GAMES = ("anomalia", "spacecorp")


def load(name: str) -> Game:
    game: Game = modules.load("orrery_box.games." + name)
    return game
