"""The screens of Galactic Era: Anomalia."""

from __future__ import annotations

from orrery_box.games.anomalia.history import describe
from orrery_box.games.anomalia.menu import menu_entries
from orrery_box.games.anomalia.scoreboard import home
from orrery_box.games.anomalia.seating import new_game
from orrery_box.games.anomalia.strip import lights
from orrery_box.ui.dialogs import Text
from orrery_rules import anomalia
from orrery_rules.anomalia.race import TEAM, Race

TYPE_CHECKING = False
if TYPE_CHECKING:
    import orrery_box.games.anomalia
    from orrery_box.games import Game
    from orrery_rules.anomalia import State

    checked: Game[State] = orrery_box.games.anomalia

__all__ = [
    "RULES", "SIDES", "chapter", "chapter_name", "describe", "home", "lights", "menu_entries", "new_game",
    "race", "winner",
]  # fmt: skip

RULES = anomalia
SIDES = (("anomaly", "purple"), ("team", "accent"))


def race(state: State) -> tuple[int, int]:
    standing = Race(state)
    return standing.anomaly_total, standing.team_total


def winner(state: State) -> int:
    return int(Race(state).leader == TEAM)


def chapter(state: State) -> int:
    return state.round


def chapter_name(number: int) -> Text:
    return ("round", number)
