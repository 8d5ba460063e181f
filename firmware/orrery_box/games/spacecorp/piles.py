"""The Competition's cards: what remains, the odds, the discards, and moving cards outside a turn."""

from __future__ import annotations

from orrery_box.games.spacecorp.card_list import card_list
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Flow, Menu, Number, Page, Steps, Text
from orrery_rules.core import Event
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.cards import SLOTS
from orrery_rules.spacecorp.in_play import cards_where, deck_of
from orrery_rules.spacecorp.objections import taken_back
from orrery_rules.spacecorp.state import NO_CARD


def its_cards(table: Table[State]) -> Steps:
    state = table.state
    unseen = state.cards_left + state.cards_aside
    discards = deck_of(state).size - unseen
    offered = (
        (unseen, Entry("what_remains", _remaining, unseen)),
        (unseen, Entry("odds", _odds)),
        (discards, Entry("discards", _discards, discards)),
        (state.cards_left, Entry("draw_card", _draw, hint="hint_draw")),
        (state.cards_left, Entry("put_aside", _set_aside)),
        (state.face_up != NO_CARD, Entry("back_on_top", _put_on_top, hint="hint_on_top")),
        (
            state.cards_aside,
            Entry("return_aside", _return_aside, state.cards_aside, hint="hint_return_aside"),
        ),
        (discards, Entry("return_discard", _return_discard)),
    )
    chosen: Flow = yield Menu("its_cards", [entry for possible, entry in offered if possible])
    return chosen


def _remaining(table: Table[State]) -> Steps:
    yield card_list("what_remains", deck_of(table.state), cards_where(table.state, False), True, ok="done")
    return None


def _discards(table: Table[State]) -> Steps:
    yield card_list("discards", deck_of(table.state), cards_where(table.state, True), ok="done")
    return None


def _odds(table: Table[State]) -> Steps:
    state = table.state
    unseen = cards_where(state, False)
    counts = deck_of(state).offer_counts(unseen)
    lines: list[Text] = [("offer_odds", slot, count, len(unseen)) for slot, count in zip(SLOTS, counts)]
    yield Page("odds", lines + [("odds_with_aside", state.cards_aside)] if state.cards_aside else lines)
    return None


def _move(table: Table[State], event: Event) -> None:
    table.toast = table.play(event)[-1]


def _draw(table: Table[State]) -> None:
    _move(table, ("draw",))


def _put_on_top(table: Table[State]) -> None:
    """The card acts again when it comes, so what the box did for it is taken back."""
    state = table.state
    events = taken_back(state, offers_too=True).events if state.face_up == state.acting_card else []
    before = sum(state.profit)
    table.play(*(events + [("ontop",)]))
    amount = before - sum(table.state.profit)
    table.toast = ("taken_back", amount) if amount else "put_on_top"


def _return_aside(table: Table[State]) -> None:
    _move(table, ("putback",))


def _set_aside(table: Table[State]) -> Steps:
    _move(table, ("aside", (yield Number("put_aside", 1, 1, table.state.cards_left, prompt="ask_aside"))))
    return None


def _return_discard(table: Table[State]) -> Steps:
    number = yield card_list("which_card", deck_of(table.state), cards_where(table.state, True))
    _move(table, ("putback", number + 1))
    return None
