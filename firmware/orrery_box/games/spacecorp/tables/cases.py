"""The rows of the owner's tables as entries: each shows its words, and offers its amount."""

from __future__ import annotations

from orrery_box.games.spacecorp.amounts import ask_amount, enter, select_side
from orrery_box.games.spacecorp.entries import LazyList
from orrery_box.games.spacecorp.tables.sheets import sheet
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Flow, Menu, Page, Steps, Text, plain
from orrery_box.ui.flows import flow_of
from orrery_rules.spacecorp.state import NO_CARD, SIDES, State
from orrery_rules.spacecorp.tables import BASES, DISCOVERY, EDGES, OFFERS, SITE_ACTIONS

_SOURCES = {SITE_ACTIONS: "site", BASES: "site", DISCOVERY: "discovery", EDGES: "edge", OFFERS: "offers"}


def case_list(table: Table, which: list[int], side: str, first: list[Entry], last: list[Entry]) -> LazyList:
    """The rows of these sheets, between other entries."""
    sheets = [(sheet(table, each), _SOURCES[each]) for each in which]

    def entry_at(index: int) -> Entry:
        if index < len(first):
            return first[index]
        index -= len(first)
        for rows, source in sheets:
            if index < rows.size:
                case, amount = rows.cases()[index], rows.amount(index) or 0
                label = plain(case) if case else source
                flow = flow_of(_apply, label, rows.text(index), amount, side, source)
                return Entry(label, flow, ("signed_profit", amount) if amount else None, "accent")
            index -= rows.size
        return last[index]

    return LazyList(len(first) + sum([rows.size for rows, _ in sheets]) + len(last), entry_at)


def _apply(table: Table[State], label: Text, words: str, amount: int, side: str, source: str) -> Asking[None]:
    if words:
        yield Page(label, [plain(words)], ok=("key_pay", amount) if amount else "ok")
    select_side(table, SIDES.index(side))
    if source in ("site", "discovery") and table.state.acting_card != NO_CARD:
        yield from enter(table, source, ("pays", amount, source))
    elif amount:
        yield from enter(table, source, ("profit", side, amount, source))


def consult(table: Table[State], which: int, side: str, prompt: Text, low: int = 0) -> Steps:
    """The owner's cases. Without them, the prompt says where to look the amount up."""
    source = _SOURCES[which]
    if not sheet(table, which).size:
        return flow_of(ask_amount, side, source, prompt, low)
    other = Entry("other_amount", flow_of(ask_amount, side, source, "ask_amount", low))
    chosen: Flow = yield Menu(source, case_list(table, [which], side, [], [other]))
    return chosen
