"""The player's word on the acting card: an answer to its question, or "not so"."""

from __future__ import annotations

from orrery_box.games.spacecorp.amounts import moves_between
from orrery_box.games.spacecorp.cards import card_name, site_name
from orrery_box.games.spacecorp.competition_turn.flip import play_turn, rewards
from orrery_box.games.spacecorp.competition_turn.table_cards import tell_card
from orrery_box.games.spacecorp.competition_turn.view import has_question, view_of
from orrery_box.games.spacecorp.contract_sheet import claim_contract
from orrery_box.games.spacecorp.contract_values import Claims
from orrery_box.games.spacecorp.entries import listed
from orrery_box.games.spacecorp.progress import settle_reward
from orrery_box.games.spacecorp.tables.cases import LONGEST_PROMPT, case_list, consult, settle_case, unpaying
from orrery_box.games.spacecorp.tables.printed import Printed
from orrery_box.games.spacecorp.tables.sheets import sheet, with_known_case
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Flow, Listing, Menu, Page, Steps, Text, joined, plain
from orrery_box.ui.flows import flow_of
from orrery_rules.core import Refusal
from orrery_rules.spacecorp import actions
from orrery_rules.spacecorp.cards import Card
from orrery_rules.spacecorp.competition_turn.instructions import open_question
from orrery_rules.spacecorp.competition_turn.objections import object_to, other_reward
from orrery_rules.spacecorp.contract_claims import worth
from orrery_rules.spacecorp.deck.piles import acting_card
from orrery_rules.spacecorp.state import NO_CARD, UNKNOWN, State
from orrery_rules.spacecorp.tables import CONTRACTS, EDGES, PROGRESS, SITES

_ANSWERS = {
    "do_unsure": ("found_empty", "found_team", "found_base", "found_yours"),
    "do_your_base": ("no_base_there", "found_yours", "tells_builds"),
    "do_count_copies": ("found_none", "found_one", "found_two"),
    "do_unmet": ("condition_not_met", "condition_met"),
    "do_contract": ("no_contract",),
    "do_any_contract": ("no_contract",),
}


class _Objection(Entry):
    """Its hint is the profit that it moves, worked out only once it is selected, or else `otherwise`."""

    detail = colour = None
    menu: Menu

    def __init__(self, table: Table[State], case: str) -> None:
        self._table, self._case = table, case
        self.label = (case, other_reward(table.state)) if case == "other_reward" else case
        self.value = lambda table: _object(table, case)
        only_denies = case == "no_contract" or (
            case == "condition_not_met" and table.state.outcome == "unmet"
        )
        self._moves: list[Text | None] | None = [None] if only_denies else None
        self.otherwise: Text | None = "hint_tells_builds" if case == "tells_builds" else None

    @property
    def hint(self) -> Text | None:  # type: ignore[override]
        if self._moves is None:
            if self.menu.entries[self.menu.selected] is not self:
                return plain("")  # The layout asks every entry whether it has one.
            self._moves = [_profit_moved_by(self._table, self._case)]
        return self._moves[0] or self.otherwise


def _profit_moved_by(table: Table[State], case: str) -> Text | None:
    try:
        turn = object_to(table.state, case, rewards(table))
        for event in with_known_case(table, turn.events)[len(turn.events) :]:
            turn.play(*event)
    except Refusal:  # Choosing it gives the reason.
        return None
    return moves_between(table.state, turn.state)


def _object(table: Table[State], case: str) -> Flow | None:
    """It may turn up another card, whose question is asked at once."""
    play_turn(table, object_to(table.state, case, rewards(table)).events)
    return answer if has_question(table) else None


def _shown_in(menu: Menu, entries: list[Entry]) -> Menu:
    for entry in entries:
        entry.menu = menu  # type: ignore[attr-defined]
    return menu


def _claim(label: Text, row: int = 0, hint: Text | None = None) -> Entry:
    return Entry(label, flow_of(claim_contract, "competition", row), hint=hint)


def _worth_now(table: Table[State], row: int) -> Text:
    value = worth(Printed(table).faces([row]), table.state, table.state.era, row)
    return "value_is_asked" if value == UNKNOWN else ("contract_pays", value)


def _title(table: Table[State], card: Card) -> Text:
    if "sites" not in card:
        return card_name(card)
    return site_name(card["sites"][-1 if table.state.acting_site else 0], sheet(table, SITES))


def answer(table: Table[State]) -> Steps:
    """The card's open question, at once or by ok on home. The answer that pays nothing comes first."""
    card = acting_card(table.state)
    if not card:
        return None
    question = open_question(table.state, card)
    if not question:
        return flow_of(settle_case, view_of(table).open_sheets[0], card_name(card))
    code = question[0]
    if code == "do_unpriced":
        return settle_reward
    answers = [_Objection(table, case) for case in _ANSWERS[code]]
    entries: list[Entry] = list(answers)
    title, words = _title(table, card), ""
    prompt: Text | None = None
    if code == "do_contract":
        entries.append(Entry(("own_contract", card["row"]), card["row"], hint=_worth_now(table, card["row"])))
        prompt, words = question, sheet(table, CONTRACTS).words_for(card["row"])
    elif code == "do_any_contract":
        entries.append(_claim("it_fulfils"))
        prompt = question
    elif "sites" in card:
        prompt = "is_base_yours" if code == "do_your_base" else "what_was_there"
    else:
        prompt = (code, plain(card["progress"]))
        title, words = card_name(card), sheet(table, PROGRESS).words_for(card["progress"])
    if words:
        prompt = plain(words)
        if len(words) > LONGEST_PROMPT:  # They would leave no room for what an answer pays.
            answers[0].otherwise, prompt = prompt, None
    if code == "do_contract":
        claims = Claims(title, entries, prompt=prompt, guarded=True)
        claims.offer(table.state, Printed(table).faces([card["row"]]), "competition")
        row, face = yield _shown_in(claims, entries)
        return flow_of(claim_contract, "competition", row, face) if row == card["row"] else row
    chosen: Flow = yield _shown_in(Menu(title, entries, prompt=prompt, guarded=True), entries)
    return chosen


def not_so(table: Table[State]) -> Steps:
    chosen: Flow = yield _all_else(table)
    return chosen


def _all_else(table: Table[State]) -> Menu:
    """What answers a question on home comes first, then the owner's cases, then the rest."""
    state = table.state
    if not table.guided:  # Then the box does not follow the card.
        state = state.copy()
        state.acting_card = NO_CARD
    card, possible = acting_card(state), actions(state, "competition")
    cases = [action.name for action in possible if getattr(action, "is_objection", False)]
    others = [action for action in possible if action.name not in cases]
    first: list[Entry] = [_Objection(table, case) for case in cases if case == "condition_met"]
    if card:
        first += _about(table, card, [action.name for action in others])
    elif not table.guided:
        first = listed(others, [Entry("flip_again", lambda table: play_turn(table, [("again",)]))])
    first = first if card else listed(others, [Entry("tell_its_card", tell_card)]) + first
    beside = [_claim(label, hint="hint_its_contracts") for label in ("it_fulfils", "another_contract")] + [
        Entry("edge", flow_of(consult, EDGES, "competition", "ask_edge", -99)),
        Entry("on_your_claim", hint="hint_its_build"),
        Entry("orion_arm", hint="hint_orion"),
    ]
    last: list[Entry] = [_Objection(table, case) for case in cases if case != "condition_met"]
    last += listed(others, beside, "competition")
    sheets = view_of(table).sheets if card else []
    entries: Listing[Entry] = first + last
    if sheets:
        entries = case_list(table, sheets, "competition", first, unpaying(table, sheets) + last)
    menu = Menu(_title(table, card) if card else "its_turn", entries, guarded=True)
    return _shown_in(menu, first + last)


def _about(table: Table[State], card: Card, possible: list[str]) -> list[Entry]:
    """The card's contract, and the owner's words for its Progress card."""
    entries = []
    if "own_contract" in possible:
        words = sheet(table, CONTRACTS).words_for(card["row"])
        hint = joined(_worth_now(table, card["row"]), plain(words))
        entries.append(_claim(("own_contract", card["row"]), card["row"], hint))
    words = sheet(table, PROGRESS).words_for(card["progress"]) if "progress" in card else ""
    if words:
        name = plain(card["progress"])
        entries.append(Entry(name, flow_of(_read, name, words), colour="accent"))
    if "any_contract" in possible:
        entries.append(_claim("it_fulfils", hint="hint_its_contracts"))
    return entries


def _read(table: Table[State], name: Text, words: str) -> Steps:
    yield Page(name, [plain(words)])
    return not_so
