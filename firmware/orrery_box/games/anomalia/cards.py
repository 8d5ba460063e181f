"""A domination card, by its name or by its amount."""

from __future__ import annotations

from orrery_box.games.anomalia.round_end import end_round
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Menu, Number, Steps, confirm
from orrery_rules.anomalia.cards import (
    MOST_FOR_CARD,
    alignment_doubt,
    alignment_points,
    card_points,
    cards_for,
    scored_round,
)
from orrery_rules.anomalia.state import REVEALED, State
from orrery_rules.anomalia.story import worth
from orrery_rules.core import Event


def _entry(state: State, name: str) -> Entry:
    if name != "alignment":
        return Entry(name, name, ("signed", card_points(state, name)))
    scored = scored_round(state)
    if not scored or state.stage == REVEALED:
        return Entry(name, name, hint="after_scoring")
    _, switches = scored
    return Entry(name, name, ("signed", alignment_points(state, switches)), hint=("for_round",) + scored)


def _by_amount(state: State, colour: str) -> Asking[Event]:
    most = worth(state, MOST_FOR_CARD)
    is_doubled = most > MOST_FOR_CARD
    amount = yield Number(
        "domination", None, 0, most, stride=5, prompt="ask_doubled_card" if is_doubled else "ask_card"
    )
    return ("domination", colour) + (divmod(amount, 2) if is_doubled else (amount,))


def _scores_round_first(state: State) -> Asking[bool]:
    """Between a round's scoring and the next reveal, the Alignment card belongs to the scored round."""
    scored = scored_round(state)
    if scored and state.stage != REVEALED:
        return False
    entries = [Entry(("score_first", state.round), True)]
    if scored:
        number, switches = scored
        amount = alignment_points(state, switches)
        entries.append(Entry(("played_in", number), False, ("signed", amount)))
    answer: bool = yield Menu("alignment", entries, prompt="after_scoring", guarded=True)
    return answer


def score_card(table: Table[State], colour: str, name: str | None = None) -> Steps:
    """`name` is a card that was chosen before the round's end."""
    state, player = table.state, table.state.player(colour)
    earlier = player.points
    if not (name or player.has_a_side):
        entries = [Entry("by_amount", hint="by_amount_hint")]
        entries += [_entry(state, card) for card in cards_for(len(state.players))]
        name = yield Menu("domination", entries)
    if name == "alignment":
        if (yield from _scores_round_first(state)):
            return (yield from end_round(table, then=lambda table: score_card(table, colour, name)))
        doubt = alignment_doubt(state, player)
        if doubt and not (yield confirm(name, doubt, "score_anyway")):
            return None
        table.play(("aligned", colour))
    elif name:
        table.play(("dominate", colour, name))
    else:
        table.play((yield from _by_amount(state, colour)))
    table.toast = ("effect", colour, ("sp", player.points - earlier))
    return None
