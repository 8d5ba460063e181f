"""Regatta on the box."""

from __future__ import annotations

from orrery_box.games.regatta.setup import lay_course
from orrery_box.ui.dialogs import Entry, Scoreboard
from orrery_rules import regatta
from orrery_rules.regatta import BOATS, State, leader

TYPE_CHECKING = False
if TYPE_CHECKING:
    import orrery_box.games.regatta
    from orrery_box.games import Game
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Frame, Steps, Text
    from orrery_rules.core import Event, Rules

    checked: Game[State] = orrery_box.games.regatta

RULES: Rules[State] = regatta
SIDES = (("gull", "blue"), ("tern", "orange"))
_GLOW = {"gull": 0x0050FF, "tern": 0xFF5000, None: 0x909090}

new_game = lay_course


def home(table: Table[State]) -> Steps:
    state = table.state
    ahead = leader(state)
    row = yield Scoreboard(
        chapter_name(chapter(state)),
        [Entry(boat, state.points[boat], colour=colour) for boat, colour in SIDES],
        ("has_won" if state.finished else "leads", ahead) if ahead else "level",
        instruction=None if state.finished else ("next_buoy", state.course[state.sailed]),
        adjust=None if state.finished else _adjust,
        ok="again" if state.finished else "first",
        guarded=True,
    )
    if state.finished:
        return new_game
    table.toast = table.play(("buoy", BOATS[row]))[0]
    return None


def _adjust(row: int, amount: int) -> Event:
    return ("points", BOATS[row], amount)


def menu_entries(table: Table[State]) -> list[Entry]:
    return []


def lights(state: State, count: int) -> Frame:
    """The course fills up in the leader's colour."""
    lit = count * chapter(state) // max(state.legs, 1)
    return [_GLOW[leader(state)] if light < lit else 0 for light in range(count)]


def describe(event: Event, before: State, after: State) -> Text | None:
    if event[0] == "start":
        return ("started", after.legs)
    boat = event[1]
    return ("rounded" if event[0] == "buoy" else "scored", boat, after.points[boat] - before.points[boat])


def race(state: State) -> tuple[int, int]:
    return state.points["gull"], state.points["tern"]


def winner(state: State) -> int | None:
    ahead = leader(state)
    return BOATS.index(ahead) if ahead else None


def chapter(state: State) -> int:
    return state.legs if state.finished else state.sailed + 1


def chapter_name(number: int) -> Text:
    return ("leg", number)
