"""The rows of the owner's tables as entries: each shows its words, and offers or asks its amount."""

from __future__ import annotations

from orrery_box.games.spacecorp.amounts import ask_amount, enter, profit_moves, select_side
from orrery_box.games.spacecorp.entries import LazyList
from orrery_box.games.spacecorp.tables.sheets import sheet
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Flow, Menu, Number, Page, Steps, Text, plain
from orrery_box.ui.flows import flow_of
from orrery_rules.core import Event
from orrery_rules.spacecorp.competition_turn.cases import case_event, case_paid, fitting_cases
from orrery_rules.spacecorp.state import NO_CARD, SIDES, State
from orrery_rules.spacecorp.tables import BASES, DISCOVERY, EDGES, MOST_AMOUNT, OFFERS, SITE_ACTIONS, Sheet

_SOURCES = {SITE_ACTIONS: "site", BASES: "site", DISCOVERY: "discovery", EDGES: "edge", OFFERS: "offers"}
LONGEST_PROMPT = 40  # Letters that leave room for a number and what it pays, on every screen.


def case_list(table: Table, which: list[int], side: str, first: list[Entry], last: list[Entry]) -> LazyList:
    """The rows of these sheets that may hold, between other entries. `side` is paid unless a row says who."""
    sheets = [(rows, _offered(table.state, rows)) for rows in [sheet(table, each) for each in which]]

    def entry_at(index: int) -> Entry:
        if index < len(first):
            return first[index]
        index -= len(first)
        for rows, offered in sheets:
            if index < len(offered):
                return _entry(rows, offered[index], side)
            index -= len(offered)
        return last[index]

    return LazyList(len(first) + sum([len(offered) for _, offered in sheets]) + len(last), entry_at)


def _offered(state: State, rows: Sheet) -> list[int]:
    """A row that does not say when it holds can always be chosen."""
    if state.acting_card == NO_CARD:
        return list(range(rows.size))
    fitting, _ = fitting_cases(state, rows)
    return fitting + [row for row, when in enumerate(rows.whens()) if not when and row not in fitting]


def _entry(rows: Sheet, row: int, side: str) -> Entry:
    case, amount, payee = rows.cases()[row], rows.amount(row), rows.payee(row)
    label = plain(case) if case else _SOURCES[rows.which]
    detail: Text | None = "value_unknown" if rows.asks(row) else ("signed_profit", amount) if amount else None
    if amount and payee is not None and SIDES[payee] != side:
        detail = ("profit_moved", SIDES[payee], amount)
    flow = flow_of(_apply, label, rows.which, row, side if payee is None else SIDES[payee])
    return Entry(label, flow, detail, "accent")


def _apply(table: Table[State], label: Text, which: int, row: int, side: str) -> Asking[None]:
    rows, source = sheet(table, which), _SOURCES[which]
    words, amount = rows.text(row), rows.amount(row) or 0

    def events(amount: int) -> list[Event]:
        if which != EDGES and table.state.acting_card != NO_CARD:
            return [case_event(table.state, which, amount, SIDES.index(side))]
        return [("profit", side, amount, source)] if amount else []

    if rows.asks(row):
        if len(words) > LONGEST_PROMPT:
            yield Page(label, [plain(words)], guarded=True)
        prompt = plain(words) if 0 < len(words) <= LONGEST_PROMPT else label
        question = Number("profit_of_" + side, 0, -MOST_AMOUNT, MOST_AMOUNT, prompt=prompt, guarded=True)
        question.result = lambda amount: profit_moves(table, *events(amount)) or plain("")
        amount = yield question
    else:
        moves = profit_moves(table, *events(amount))  # It takes the place of a case that has paid.
        paragraphs = [text for text in (plain(words) if words else None, moves) if text]
        if paragraphs:
            yield Page(label, paragraphs, ok=("key_pay", amount) if amount else "ok")
    select_side(table, SIDES.index(side))
    yield from enter(table, source, *events(amount))


def _paying_nothing(table: Table[State], label: Text, which: int) -> Entry:
    event = case_event(table.state, which, 0, None)

    def pay_nothing(table: Table[State]) -> None:
        table.play(event)

    return Entry(label, pay_nothing, hint=profit_moves(table, event))


def settle_case(table: Table[State], which: int, title: Text) -> Steps:
    """Asks which row holds, unless there is only one that can."""
    rows = sheet(table, which)
    fitting, known = fitting_cases(table.state, rows)
    if which == OFFERS:
        fitting = [row for row in fitting if rows.asks(row)]
    if known is not None or (which == OFFERS and len(fitting) == 1):
        flow: Flow = _entry(rows, fitting[0], "competition").value
        return flow
    none = _paying_nothing(table, "no_case", which)
    entries = LazyList(
        len(fitting) + 1, lambda at: _entry(rows, fitting[at - 1], "competition") if at else none
    )
    chosen: Flow = yield Menu(title, entries, guarded=True)
    return chosen


def unpaying(table: Table[State], sheets: list[int]) -> list[Entry]:
    """Takes back what a row of the Site table has paid."""
    is_paid = SITE_ACTIONS in sheets and any(case_paid(table.state, SITE_ACTIONS) or ())
    return [_paying_nothing(table, "nothing_is_paid", SITE_ACTIONS)] if is_paid else []


def consult(table: Table[State], which: int, side: str, prompt: Text, low: int = 0) -> Steps:
    """The owner's cases. Without them, the prompt says where to look the amount up."""
    source = _SOURCES[which]
    if not sheet(table, which).size:
        return flow_of(ask_amount, side, source, prompt, low)
    other = Entry("other_amount", flow_of(ask_amount, side, source, "ask_amount", low))
    chosen: Flow = yield Menu(source, case_list(table, [which], side, [], [other]))
    return chosen
