"""A domination card, by its name and side, or by its amount."""

from __future__ import annotations

from orrery_box.games.anomalia.story import end_round
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Field, Form, Menu, Number, Steps, Text
from orrery_box.ui.flows import flow_of
from orrery_rules.anomalia import b_sides
from orrery_rules.anomalia import cards as rules
from orrery_rules.anomalia.seating import cards_for
from orrery_rules.anomalia.state import Player, State
from orrery_rules.core import Event


def _a_side(state: State, name: str) -> Entry:
    entry = Entry("card_side_a", True, ("signed", rules.card_points(state, name)), hint="a_side_of_" + name)
    if name == "alignment":
        entry.detail = None if rules.alignment_waits(state) else ("signed", rules.alignment_points(state))
    return entry


def _sides(state: State, player: Player, name: str) -> Menu:
    """The answer is whether it is the A side."""
    hint: Text = ("b_side_of_" + name, b_sides.round_of_the_point(state))
    known = None if b_sides.unknowns(player, name) else ("signed", b_sides.b_points(state, player, name))
    entries = [] if player.has_a_side else [_a_side(state, name)]
    corner = "doubled_word" if rules.worth(state, 1) > 1 else None
    return Menu(name, entries + [Entry("card_side_b", False, known, hint=hint)], corner=corner, guarded=True)


def _b_side(state: State, player: Player, name: str) -> Asking[Event | None]:
    """None for a card that would pay nothing."""

    def points(answers: list[int]) -> int:
        return b_sides.b_points(state, player, name, *b_sides.count_and_level(name, answers))

    fields = []
    for label, least, most in b_sides.unknowns(player, name):
        options = ("no", "yes") if most == 1 else ()
        fields.append(Field(label, least, least, most, options, hint="b_side_of_" + name))
    answers: list[int] = []
    if fields:
        if len(fields) == 1 and fields[0].low:  # A level that pays by itself has no start.
            fields[0].value = None
            fields[0].change(0)
        answers = yield Form(
            name, fields, result=lambda answers: ("sp", points(answers)), ok="score", guarded=True
        )
    return (
        ("bside", player.colour, name) + b_sides.count_and_level(name, answers) if points(answers) else None
    )


def _which_round(state: State) -> Menu:
    """The answer is whether this round is to be scored first."""
    entries, scored = [Entry(("score_first", state.round), True)], rules.scored_round(state)
    if scored:
        number, _ = scored
        entries.append(Entry(("played_in", number), False, ("signed", rules.alignment_points(state))))
    return Menu("alignment", entries, prompt="after_scoring", guarded=True)


def _confirming(state: State, player: Player) -> Menu:
    doubt, amount = rules.alignment_doubt(state, player), ("signed", rules.alignment_points(state))
    entries = (Entry("cancel", False), Entry("score_anyway" if doubt else "score", True, amount))
    prompt = doubt or ("for_round",) + (rules.scored_round(state) or ())
    return Menu("alignment", entries, prompt=prompt, selected=int(not doubt), guarded=True)


def score_card(table: Table[State], colour: str, name: str | None = None) -> Steps:
    """`name` is a card that was chosen before the round's end."""
    state, player = table.state, table.state.player(colour)
    is_a_side, is_resumed = True, bool(name)
    if not name:
        side = "b_side_of_" if player.has_a_side else "a_side_of_"
        number = b_sides.round_of_the_point(state)
        entries = [Entry(card, card, hint=(side + card, number)) for card in cards_for(len(state.players))]
        name = yield Menu("domination", [Entry("by_amount", hint="by_amount_hint")] + entries)
        is_a_side = name and (yield _sides(state, player, name))
    if name and not is_a_side:
        event = yield from _b_side(state, player, name)
        if not event:
            return None
        notes = table.play(event)
    elif name == "alignment":
        if rules.alignment_waits(state) and (yield _which_round(state)):
            return (yield from end_round(table, flow_of(score_card, colour, name)))
        if (is_resumed or rules.alignment_doubt(state, player)) and not (yield _confirming(state, player)):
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
