"""The end of a round: one sheet, which pays exactly what it shows."""

from __future__ import annotations

from orrery_box.games.anomalia.widgets import names
from orrery_box.table import Table
from orrery_box.ui.dialogs import Flow, Steps, Text, plain
from orrery_box.ui.sheet import Cell, Sheet
from orrery_rules.anomalia.cards import may_play_alignment
from orrery_rules.anomalia.sheet import Payout, gains, payouts, reminder
from orrery_rules.anomalia.state import LIGHT, PICKING, TOP_SPIRITUALITY, State
from orrery_rules.anomalia.story import BY_LEVEL, most_counted
from orrery_rules.core import Event

_ICONS = {
    "contact": "👤", "war": "⚔", "blockade": "⚑", "spirituality": "◆", "propulsion": "🚀", "military": "⚔",
}  # fmt: skip
_NOTHING, _AT_WAR = plain("—"), plain("✓")


def _cells(payout: Payout, column: int) -> list[Cell]:
    source, cells = payout.source, []
    # Research never leads to level 1.
    levels = [0] + list(range(2, TOP_SPIRITUALITY + 1)) if payout.rate == BY_LEVEL else []
    hint = ("sheet_level", source) if levels else ("sheet_counts_" + source, payout.rate)
    for player, count in zip(payout.players, payout.counts):
        colour, most = player.colour, max(count, most_counted(payout.reward))
        cell = Cell(("effect", colour, source), count, 0, most, (), colour, hint, levels)
        cell.column = column
        if payout.is_carried_over(player):
            cell.carried = count
        cells.append(cell)
    return cells


def payments(due: list[Payout], counts: list[int]) -> list[Event]:
    """For the values of a sheet's cells."""
    events = []
    for payout in due:
        payout.counts, counts = counts[: len(payout.players)], counts[len(payout.players) :]
        events += payout.payments()
    return events


def _figures(state: State, due: list[Payout], counts: list[int]) -> list[list[Text]]:
    events, rows = payments(due, counts), []
    for player in state.players:
        row: list[Text] = []
        for payout in due:
            count = payout.count_of(player)
            row.append(_NOTHING if not count else _AT_WAR if payout.source == "war" else count)
        point, total = gains(state, player, events)
        rows.append(row + [point or _NOTHING, ("signed", total)])
    return rows


def sheet_of(state: State, due: list[Payout]) -> Sheet:
    icons = [_ICONS.get(payout.source, "⚙") for payout in due] + ["☀" if state.era == LIGHT else "☾"]
    sheet = Sheet(
        ("round", state.round),
        [player.colour for player in state.players],
        [plain(icon) for icon in icons] + ["points"],
        [cell for column, payout in enumerate(due) for cell in _cells(payout, column)],
        lambda counts: _figures(state, due, counts),
        corner="scoring_word",
        selected=sum([len(payout.players) for payout in due if payout.is_known]),
        ok="score",
        guarded=True,
    )
    sheet.carried_note = "carried_over"
    rule = reminder(state)
    if any([any(player.paid) for player in state.players]):
        sheet.warning = "partly_paid"
    elif state.stage == PICKING:
        sheet.warning = "unrevealed_line"
    sheet.note = rule + "_line" if rule else ("toast_round", state.favoured)
    return sheet


def end_round(table: Table[State], then: Flow | None = None) -> Steps:
    """Without guidance, the menu's entry has shown all that is paid. A flow that leads here has not."""
    state, favoured = table.state, table.state.favoured
    due = payouts(state) if table.guided else []
    events = payments(due, (yield sheet_of(state, due))) if table.guided or then else []
    notes = table.play(*(events + [("round",)]))
    leaders = [player for player in state.players if ("token", player.colour, player.alignment) in notes]
    able = [player for player in state.players if may_play_alignment(state, player)]
    if leaders:
        table.toast = ("toast_tokens", names(leaders))
    elif not table.guided:
        table.toast = ("toast_round", favoured)
    elif able and not then:
        table.toast = "toast_alignments" if able[1:] else ("toast_alignment", able[0].colour)
    return then
