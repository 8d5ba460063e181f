"""SpaceCorp solo on the box."""

from __future__ import annotations

from orrery_box.games.spacecorp.history import describe
from orrery_box.games.spacecorp.menu import menu_entries
from orrery_box.games.spacecorp.scoreboard import home
from orrery_box.games.spacecorp.setup import new_game
from orrery_box.games.spacecorp.sides import SIDES, key_lights, lights
from orrery_rules import spacecorp as RULES
from orrery_rules.spacecorp.profit import winner
from orrery_rules.spacecorp.state import COMPETITION, ERAS, PLAYER

TYPE_CHECKING = False
if TYPE_CHECKING:
    import orrery_box.games.spacecorp
    from orrery_box.games import Game
    from orrery_box.ui.dialogs import Text
    from orrery_rules.core import Event
    from orrery_rules.spacecorp import State

    checked: Game[State] = orrery_box.games.spacecorp

__all__ = [
    "RULES", "SIDES", "chapter", "chapter_name", "describe", "home", "key_lights", "lights", "menu_entries",
    "new_game", "race", "unranked", "winner",
]  # fmt: skip


def race(state: State) -> tuple[int, int]:
    return state.profit[PLAYER], state.profit[COMPETITION]


def unranked(set_up: list[Event]) -> Text | None:
    if ("way", "practice") in set_up:
        return "unranked_practice"
    starts = [event for event in set_up if event[0] == "start"]
    return "unranked_start" if starts and (starts[-1][1] != ERAS[0] or any(starts[-1][2:])) else None


def chapter(state: State) -> int:
    return state.era + 1


def chapter_name(number: int) -> Text:
    return ERAS[number - 1]
