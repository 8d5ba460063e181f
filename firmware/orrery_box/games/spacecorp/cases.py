"""The rows of the owner's tables as entries: each shows its words, and offers its amount."""

from __future__ import annotations

from orrery_box.games.spacecorp.entering import enter
from orrery_box.games.spacecorp.shared import select_side, sheet
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Flow, Menu, Number, Page, Steps, Text, plain
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.state import NO_CARD, SIDES
from orrery_rules.spacecorp.tables import BASES, DISCOVERY, EDGES, OFFERS, SITE_ACTIONS

_SOURCES = {SITE_ACTIONS: "site", BASES: "site", DISCOVERY: "discovery", EDGES: "edge", OFFERS: "offers"}


class Cases:
    """The rows of these sheets, between other entries. A row is read only while it is on the screen."""

    def __init__(
        self, table: Table[State], sheets: list[int], side: str, before: list[Entry], after: list[Entry]
    ) -> None:
        self._sheets = [(sheet(table, which), _SOURCES[which]) for which in sheets]
        self._side, self.before, self.after = side, before, after

    def __len__(self) -> int:
        return len(self.before) + sum([rows.size for rows, _ in self._sheets]) + len(self.after)

    def __getitem__(self, index: int) -> Entry:
        if index < len(self.before):
            return self.before[index]
        index -= len(self.before)
        for rows, source in self._sheets:
            if index < rows.size:
                case, amount = rows.cases()[index], rows.amount(index)
                label = plain(case) if case else source
                flow = _apply(label, rows.text(index), amount, self._side, source)
                return Entry(label, flow, ("signed_profit", amount) if amount else None, "accent")
            index -= rows.size
        return self.after[index]


def _apply(label: Text, words: str, amount: int | None, side: str, source: str) -> Flow:
    def flow(table: Table[State]) -> Steps:
        if words:
            yield Page(label, [plain(words)], ok=("key_pay", amount) if amount else "ok")
        select_side(table, SIDES.index(side))
        if source in ("site", "discovery") and table.state.acting_card != NO_CARD:
            yield from enter(table, source, ("pays", amount or 0, source))
        elif amount:
            yield from enter(table, source, ("profit", side, amount, source))
        return None

    return flow


def ask_amount(side: str, source: str, prompt: Text, low: int = 0) -> Flow:
    def flow(table: Table[State]) -> Steps:
        amount = yield Number(source, low=low, prompt=prompt)
        return (yield from enter(table, source, ("profit", side, amount, source)))

    return flow


def consult(which: int, side: str, prompt: Text, low: int = 0) -> Flow:
    """The owner's cases. Without them, the prompt says where to look the amount up."""

    def flow(table: Table[State]) -> Steps:
        source = _SOURCES[which]
        if not sheet(table, which).size:
            return ask_amount(side, source, prompt, low)
        other = Entry("other_amount", ask_amount(side, source, "ask_amount", low))
        chosen: Flow = yield Menu(source, Cases(table, [which], side, [], [other]))
        return chosen

    return flow
