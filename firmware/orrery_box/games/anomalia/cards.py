"""A domination card, by its name or by its amount."""

from __future__ import annotations

from orrery_box.games.anomalia.scoring_phase import end_round
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Menu, Number, Steps, confirm
from orrery_box.ui.flows import flow_of
from orrery_rules.anomalia import cards as rules
from orrery_rules.anomalia.seating import cards_for
from orrery_rules.anomalia.state import State


def _entry(state: State, name: str) -> Entry:
    if name != "alignment":
        return Entry(name, name, ("signed", rules.card_points(state, name)))
    scored = rules.scored_round(state)
    if not scored or rules.alignment_waits(state):
        return Entry(name, name, hint="after_scoring")
    return Entry(name, name, ("signed", rules.alignment_points(state)), hint=("for_round",) + scored)


def _which_round(state: State) -> Menu:
    """The answer is whether this round is to be scored first."""
    entries, scored = [Entry(("score_first", state.round), True)], rules.scored_round(state)
    if scored:
        number, _ = scored
        entries.append(Entry(("played_in", number), False, ("signed", rules.alignment_points(state))))
    return Menu("alignment", entries, prompt="after_scoring", guarded=True)


def score_card(table: Table[State], colour: str, name: str | None = None) -> Steps:
    """`name` is a card that was chosen before the round's end."""
    state, player = table.state, table.state.player(colour)
    if not (name or player.has_a_side):
        entries = [_entry(state, card) for card in cards_for(len(state.players))]
        name = yield Menu("domination", [Entry("by_amount", hint="by_amount_hint")] + entries)
    if name == "alignment":
        if rules.alignment_waits(state) and (yield _which_round(state)):
            return (yield from end_round(table, flow_of(score_card, colour, name)))
        doubt = rules.alignment_doubt(state, player)
        if doubt and not (yield confirm(name, doubt, "score_anyway")):
            return None
        notes = table.play(("aligned", colour))
    elif name:
        notes = table.play(("dominate", colour, name))
    else:
        most = rules.worth(state, rules.MOST_FOR_CARD)
        prompt = "ask_doubled_card" if most > rules.MOST_FOR_CARD else "ask_card"
        amount = yield Number("domination", None, 0, most, stride=5, prompt=prompt)
        notes = table.play(rules.by_amount(state, colour, amount))
    _, _, scored, _ = tuple(notes[0])
    table.toast = ("effect", colour, ("sp", scored))
    return None
