"""Ok on a question on home: the answers to it. The one that pays nothing comes first."""

from __future__ import annotations

from orrery_box.games.spacecorp.cases import Cases
from orrery_box.games.spacecorp.flows import claiming, objecting
from orrery_box.games.spacecorp.looks import card_name, site_name
from orrery_box.games.spacecorp.shared import owners_words, sheet
from orrery_box.games.spacecorp.untold import settle_reward
from orrery_box.games.spacecorp.view import view_of
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Flow, Menu, Steps, Text, plain
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.cards import Card
from orrery_rules.spacecorp.in_play import acting_card
from orrery_rules.spacecorp.instructing import open_question
from orrery_rules.spacecorp.tables import CONTRACTS, OFFERS, PROGRESS, SITES

_ANSWERS = {
    "do_unsure": ("found_empty", "found_team", "found_base", "found_yours"),
    "do_count_copies": ("found_none", "found_one", "found_two"),
    "do_unmet": ("condition_not_met", "condition_met"),
    "do_contract": ("no_contract",),
    "do_any_contract": ("no_contract",),
}


def answer(table: Table[State]) -> Steps:
    card = acting_card(table.state)
    if not card:
        return None
    question = open_question(table.state, card)
    if not question:
        return (yield from _which_case(table, card))
    code, *values = question
    if code == "do_unpriced":
        yield from settle_reward(table)
        return None
    entries = [Entry(case, objecting(case)) for case in _ANSWERS[code]]
    title, words = card_name(card), ""
    prompt: Text | None = None
    if code == "do_unsure":
        title = site_name(str(values[0]), sheet(table, SITES))
    elif code == "do_contract":
        entries.append(Entry(("own_contract", card["row"]), claiming("competition", card["row"])))
        prompt, words = question, owners_words(table, CONTRACTS, card["row"])
    elif code == "do_any_contract":
        entries.append(Entry("it_fulfils", claiming("competition")))
        prompt = question
    else:
        title, words = plain(card["progress"]), owners_words(table, PROGRESS, card["progress"])
    chosen: Flow = yield Menu(title, entries, prompt=plain(words) if words else prompt, guarded=True)
    return chosen


def _no_case(table: Table[State]) -> None:
    table.play(("pays", 0))


def _which_case(table: Table[State], card: Card) -> Steps:
    sheets = [which for which in view_of(table).sheets if which != OFFERS]
    cases = Cases(table, sheets, "competition", [Entry("no_case", _no_case)], [])
    chosen: Flow = yield Menu(card_name(card), cases, guarded=True)
    return chosen
