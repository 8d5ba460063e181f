"""SpaceCorp solo on the box. Only the scoreboard and the Competition's turn stay loaded."""

from __future__ import annotations

from orrery_box.games.spacecorp.scoreboard import home, menu_entries
from orrery_box.games.spacecorp.shared import SIDES, later
from orrery_box.games.spacecorp.strip import lights
from orrery_rules import spacecorp as RULES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.ui.dialogs import Text
    from orrery_rules.core import Event
    from orrery_rules.spacecorp import State

__all__ = ["RULES", "SIDES", "describe", "home", "lights", "menu_entries", "new_game", "race", "winner"]

new_game = later("setup", "choose_way")


def describe(event: Event, before: State, after: State) -> Text | None:
    from orrery_box.games.spacecorp.history import in_words

    return in_words(event, before, after)


def race(state: State) -> tuple[int, int]:
    return state.profit[0], state.profit[1]


def winner(state: State) -> int | None:
    player, competition = state.profit
    return None if player == competition else int(competition > player)
