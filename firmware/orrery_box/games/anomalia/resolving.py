"""What a reveal does, or what hostility would do, as one picture."""

from __future__ import annotations

from orrery_box.games.anomalia.shows import FRAME_MS, reveal_show
from orrery_box.games.anomalia.strip import lights
from orrery_box.games.anomalia.widgets import marked
from orrery_box.table import Table
from orrery_box.ui.dialogs import Flow, Steps, Text, plain
from orrery_box.ui.result import Result, Row
from orrery_rules.anomalia.state import (
    ALIGNMENTS,
    ENLIGHTENED_SPIRITUALITY,
    MOST_MARKERS,
    REVEALED,
    Player,
    State,
    is_enlightened,
    is_locked,
)
from orrery_rules.core import Event, Note

# Each reason that a reveal gives.
_ICONS = {
    "switches": "⇄",
    "switches_into_hostility": "⇄",
    "forced": "⚡",
    "corrupted": "◉",
    "switch_prevented": "✗",
    "stays_locked": "🔒",
    "stays_enlightened": "☀",
    "stays": "",
    "stays_unmarked": "",
    "stays_in_light": "",
}


def _reason(player: Player, notes: list[Note]) -> list[Note]:
    """The last that was given, if there is one."""
    return [note for note in notes if note[0] in _ICONS and player.colour in note][-1:]


def _row(then: Player, now: Player, notes: list[Note]) -> Row:
    amount = now.points - then.points or None
    if now.is_anomaly:
        detail: Text = "hostile" if now.played_switch else "anomaly"
        return Row(now.colour, now.colour, "⚡" * now.played_switch, detail=detail, amount=amount)
    kept, most = min(then.markers, now.markers), max(then.markers, now.markers)
    markers = "●" * kept + ("⊕" if now.markers == most else "⊖") * (most - kept) + "○" * (MOST_MARKERS - most)
    icon = "☀" if is_enlightened(now) else "".join([_ICONS[note[0]] for note in _reason(now, notes)])
    detail = plain(markers + "🔒" * (is_locked(now) and then.alignment == now.alignment))
    return Row(now.colour, now.colour, icon, then.alignment, now.alignment, detail, amount)


def _picture(table: Table[State], word: str, cells: list[int], notes: list[Note]) -> Result:
    before, after = table.state_of(cells), table.state
    reasons: list[Note] = []
    line, moved = None, []
    for then, now in zip(before.team, after.team):
        alignment, _, spirituality = now.at_reveal
        reasons += _reason(now, notes)
        if is_enlightened(now) and spirituality < ENLIGHTENED_SPIRITUALITY:
            reasons.append(("enlightened", now.colour, now.spirituality))
        # A switch that a correction takes back brings no peace.
        if then.alignment != now.alignment and (
            is_enlightened(now) or ALIGNMENTS[alignment] == then.alignment
        ):
            line = "peace_line"
        moved.append(
            bool(now.played_switch) or (then.alignment, then.markers) != (now.alignment, now.markers)
        )
    reasons += [note for note in notes if note[0] in ("alignment_card", "bonus_scored") and note[-1]]
    if line:
        reasons.append(("peace",))
    title: Text = ("round", after.round)
    if word == "reveal":
        title = ("hostility_title" if after.anomaly.played_switch else "reveal_title", after.round)
        table.animate(reveal_show(lights(before, table.light_count), after, moved), FRAME_MS)
    rows = [_row(then, now, notes) for then, now in zip(before.players, after.players)]
    return Result(title, rows, marked(reasons), line, ok="done", guarded=True)


def show_changes(
    table: Table[State], word: str, cells: list[int], notes: list[Note], then: Flow | None
) -> Steps:
    """What the entry that was just played has done to the game of those cells."""
    yield _picture(table, word, cells, notes)
    return then


def _hostility(table: Table[State]) -> Result:
    state = table.state
    events: list[Event] = [("setround", state.round + 1)] if state.stage == REVEALED else []
    has_growth = not events and any([player.has_grown for player in state.players])
    after, notes = table.trial(*(events + [("latereveal" if has_growth else "reveal", state.anomaly.colour)]))
    return Result(
        "lookahead",
        [_row(then, now, notes) for then, now in zip(state.team, after.team)],
        marked([note for note in notes if note[0] in _ICONS]) + ["lookahead_switch"],
        ("lookahead_line", after.round),
        lights=lights(after, table.light_count),
    )


def lookahead(table: Table[State]) -> Steps:
    """Nobody's hidden counter comes into it: everyone is taken not to play Switch."""
    yield _hostility(table)
    return None
