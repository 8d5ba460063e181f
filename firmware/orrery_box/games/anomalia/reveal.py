"""The reveal: who played Switch, and what that does. The lookahead shows what hostility would do."""

from __future__ import annotations

from collections.abc import Iterator

from orrery_box.games.anomalia.order import as_meant
from orrery_box.games.anomalia.story import end_round
from orrery_box.games.anomalia.strip import FRAME_MS, blinking, bright, fitted, group_size, lights
from orrery_box.games.anomalia.widgets import marked
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Flow, Form, Steps, Text, plain, tick
from orrery_box.ui.flows import flow_of
from orrery_box.ui.result import Result, Row
from orrery_rules.anomalia.reveal import hostility_ahead, is_in_turn, makes_peace
from orrery_rules.anomalia.state import MOST_MARKERS, Player, State, is_enlightened, is_locked
from orrery_rules.core import Event, Note

_PAUSE_FRAMES = 6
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


def _who_switched(state: State) -> Asking[list[str]]:
    fields = [
        tick("anomaly" if player.is_anomaly else player.colour, colour=player.colour)
        for player in state.players
    ]
    title, era = ("round", state.round), state.era + "_now"
    ticks = yield Form(title, fields, corner=era, prompt="who_switched", ok="reveal", guarded=True)
    return [player.colour for player, ticked in zip(state.players, ticks) if ticked]


def reveal(table: Table[State], then: Flow | None = None) -> Steps:
    colours = yield from _who_switched(table.state)
    events: list[Event] = [("reveal",) + tuple(colours)]
    meant = events if is_in_turn(table.state, colours) else (yield from as_meant(table.state, events[0]))
    if not meant:
        return (yield from end_round(table, lambda table: _resolve(table, events, then)))
    return _resolve(table, meant, then)


def _resolve(table: Table[State], events: list[Event], then: Flow | None) -> Flow:
    cells = table.journal.cells
    return flow_of(show_changes, "reveal", cells, table.play(*events), then)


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


def reveal_show(frame: list[int], after: State, moved: list[bool]) -> Iterator[list[int]]:
    """Hostility sweeps along the strip; then each team player who `moved` blinks into their new state."""
    count = len(frame)
    result, size = lights(after, count), group_size(after, count)
    if after.anomaly.played_switch:
        for front in range(1, count + 1, 1 + count // 20):
            yield [bright(after.anomaly)] * front + frame[front:]
    for seat, now in enumerate(after.team):
        if moved[seat]:
            start, end = seat * size, (seat + 1) * size
            flash = fitted(frame[:start] + [bright(now)] * size + frame[end:], count)
            yield from blinking(fitted(frame[:start] + [0] * size + frame[end:], count), flash)
            frame = result[:end] + frame[end:]
            yield from [frame] * _PAUSE_FRAMES


def _picture(table: Table[State], word: str, cells: list[int], notes: list[Note]) -> Result:
    before, after = table.state_of(cells), table.state
    reasons: list[Note] = []
    line, moved = None, []
    for then, now in zip(before.team, after.team):
        reasons += _reason(now, notes)
        if is_enlightened(now) and not is_enlightened(now.as_at_reveal()):
            reasons.append(("enlightened", now.colour, now.spirituality))
        if makes_peace(then, now):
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
    after, notes = table.trial(*hostility_ahead(state))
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
