"""What remains of the Competition's cards, the odds, the discards, and moving cards outside a turn."""

from __future__ import annotations

from orrery_box.games.spacecorp.cards import card_look, card_name
from orrery_box.games.spacecorp.entries import LazyList, listed
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Flow, Menu, Number, Page, Steps, Text
from orrery_box.ui.flows import flow_of
from orrery_rules.spacecorp import actions
from orrery_rules.spacecorp.cards import SLOTS, Deck
from orrery_rules.spacecorp.competition_turn.objections import taken_back
from orrery_rules.spacecorp.deck.piles import cards_where, deck_of
from orrery_rules.spacecorp.state import State


def show_piles(table: Table[State]) -> Steps:
    state = table.state
    unseen, discards = cards_where(state, False), cards_where(state, True)
    entries = []
    if unseen:
        entries.append(Entry("what_remains", flow_of(_show, "what_remains", unseen, True), len(unseen)))
        entries.append(Entry("odds", flow_of(_odds, unseen)))
    if discards:
        entries.append(Entry("discards", flow_of(_show, "discards", discards, False), len(discards)))
    moves = [
        Entry("draw_card", lambda table: _move(table, "draw"), hint="hint_draw"),
        Entry("put_aside", _set_aside),
        Entry("back_on_top", _put_on_top, hint="hint_on_top"),
        Entry(
            "return_aside", lambda table: _move(table, "putback"), state.cards_aside, hint="hint_return_aside"
        ),
        Entry("return_discard", flow_of(_return_discard, discards)),
    ]
    chosen: Flow = yield Menu("its_cards", entries + listed(actions(state, "competition"), moves))
    return chosen


def _show(table: Table[State], title: Text, numbers: list[int], with_odds: bool) -> Asking[None]:
    yield card_list(title, deck_of(table.state), numbers, with_odds, ok="done")


def _odds(table: Table[State], unseen: list[int]) -> Asking[None]:
    counts, aside = deck_of(table.state).offer_counts(unseen), table.state.cards_aside
    lines: list[Text] = [("offer_odds", slot, count, len(unseen)) for slot, count in zip(SLOTS, counts)]
    yield Page("odds", lines + [("odds_with_aside", aside)] if aside else lines)


def _move(table: Table[State], *event: str | int) -> None:
    table.toast = table.play(event)[-1]


def _put_on_top(table: Table[State]) -> None:
    """The card acts again when it comes, so what the box did for it is taken back."""
    state = table.state
    events = taken_back(state, offers_too=True).events if state.face_up == state.acting_card else []
    before = sum(state.profit)
    table.play(*(events + [("ontop",)]))
    amount = before - sum(table.state.profit)
    table.toast = ("taken_back", amount) if amount else "put_on_top"


def _set_aside(table: Table[State]) -> Asking[None]:
    _move(table, "aside", (yield Number("put_aside", 1, 1, table.state.cards_left, prompt="ask_aside")))


def _return_discard(table: Table[State], discards: list[int]) -> Asking[None]:
    _move(table, "putback", (yield card_list("which_card", deck_of(table.state), discards)) + 1)


def card_list(title: Text, deck: Deck, numbers: list[int], with_odds: bool = False, ok: Text = "ok") -> Menu:
    """A sorted list, with the copies of a card together. It answers with a card's number."""
    groups = deck.sorted_copies(numbers)

    def entry_at(index: int) -> Entry:
        copies = groups[index]
        card = deck.card(copies[0])
        name, (_, colour) = card_name(card), card_look(card)
        hint = ("card_odds", name, len(copies), len(numbers)) if with_odds else name
        return Entry(name, copies[-1], ("copies", len(copies)) if len(copies) > 1 else None, colour, hint)

    return Menu(title, LazyList(len(groups), entry_at), corner=("cards_left", len(numbers)), ok=ok)
