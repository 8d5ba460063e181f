"""Home, and the two menus that lead away from it."""

from __future__ import annotations

from orrery_box.games.anomalia.actions import buy, capture, end_round, research
from orrery_box.games.anomalia.widgets import banner, later, standing
from orrery_box.ui.dialogs import Entry, Menu, Scoreboard
from orrery_rules.anomalia.state import FINAL_SCORING, LAST_ROUND, REVEALED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps

# Each key is the text id of its entry.
_FLOWS: dict[str, Callable[..., Any]] = {
    "buy": buy,
    "capture": capture,
    "research": research,
    "end_round": end_round,
    "reveal": later("revealing", "reveal"),
    "lookahead": later("revealing", "lookahead"),
    "score_sp": later("story_points", "score_sp"),
    "race": later("explanation", "explain"),
    "try_final": later("ending", "try_out"),
    "end_game": later("ending", "end_game"),
    "verdict": later("verdict", "ceremony"),
    "recount": later("ending", "recount"),
    "corrections": later("corrections", "correct"),
    "rules": later("reference", "topics"),
}
# The cursor opens on the third entry, so that what is likeliest at that stage is at most one press away.
_BEFORE_REVEAL = ("buy", "capture", "reveal", "research", "lookahead", "score_sp", "end_round")
_AFTER_REVEAL = ("score_sp", "research", "capture", "end_round", "buy", "reveal")
_FIRST_CHOICE = 2
_NEXT_STEP = {REVEALED: "next_scoring", FINAL_SCORING: "next_final"}


def home(table: Table) -> Steps:
    state = table.state
    players = state.players
    if state.finished:
        ok, lines = "verdict", []
    else:
        ok = "finish" if state.stage == FINAL_SCORING else "this_round"
        lines = ["final_counted" if all([player.has_final for player in players]) else "final_to_come"]
        if table.guided:
            lines.append(_NEXT_STEP.get(state.stage, "next_reveal"))
    answer = yield Scoreboard(
        "finished" if state.finished else ("round", state.round),
        [Entry(player.colour, player.points, standing(player), player.colour) for player in players],
        banner(state),
        corner=None if state.finished else state.era + "_now",
        lines=lines,
        adjust=lambda seat, amount: ("points", players[seat].colour, amount),
        ok=ok,
        back="race",
        back_label="race",
    )
    if answer == "race":
        return _FLOWS[answer]
    if ok != "this_round":
        return _FLOWS["verdict" if state.finished else "end_game"]
    return (yield from _round_menu(table, players[answer].colour))


def _round_menu(table: Table, selected: str) -> Steps:
    state = table.state
    names = _AFTER_REVEAL if state.stage == REVEALED else _BEFORE_REVEAL
    entries = [Entry(name, name, hint=name + "_hint" if table.guided else None) for name in names]
    corner = "revealed" if state.stage == REVEALED else None
    name = yield Menu(("round", state.round), entries, corner=corner, selected=_FIRST_CHOICE)
    if name in ("buy", "capture", "research"):
        return lambda table: _FLOWS[name](table, selected)
    return _FLOWS[name]


def menu_entries(table: Table) -> list[Entry]:
    state = table.state
    if state.finished:
        names: tuple[str, ...] = ("verdict", "race", "recount")
    elif state.stage == FINAL_SCORING:
        names = ("end_game", "race", "try_final", "score_sp", "corrections")
    elif state.stage == REVEALED and state.round == LAST_ROUND:
        names = ("end_round", "race", "try_final", "end_game", "corrections")
    else:
        names = ("end_round", "race", "lookahead", "try_final", "end_game", "corrections")
    return [Entry(name, _FLOWS[name]) for name in names + ("rules",)]
