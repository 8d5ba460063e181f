"""The end of a round. The box shows what it would pay, and asks only what it cannot know."""

from __future__ import annotations

from orrery_box.games.anomalia.widgets import marked, names, standing
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Field, Flow, Form, Menu, Steps, Text, plain, tick
from orrery_box.ui.result import Result, Row
from orrery_rules.anomalia.scoring_phase import Payout, gains, payouts, reminder
from orrery_rules.anomalia.state import DARKNESS, LIGHT, TOP_SPIRITUALITY, State
from orrery_rules.anomalia.story import BY_LEVEL, most_counted, phase_rewards
from orrery_rules.core import Event, Note

# Every other reward of the scoring phase is for technology.
_ICONS = {"contact": "👤", "war": "⚔", "blockade": "⚑", LIGHT: "☀", DARKNESS: "☾"}


def _ask(payout: Payout) -> Asking[None]:
    """Every player's count at once."""
    source, seats = payout.source, zip([player.colour for player in payout.players], payout.counts)
    prompt = (("carried_" if payout.is_carried_over() else "ask_") + source, payout.rate)
    if payout.rate == BY_LEVEL:
        # Research never leads to level 1, so its place on the dial says "none".
        levels: list[Text] = [plain("—")]  # A word would be too wide for five players on a small screen.
        levels += range(2, TOP_SPIRITUALITY + 1)
        fields = [Field(colour, max(0, level - 1), options=levels, colour=colour) for colour, level in seats]
        places = yield Form(source, fields, prompt="ask_level", ok="next")
        payout.counts = [place and place + 1 for place in places]
    elif source == "war":
        fields = [tick(colour, count > 0, colour) for colour, count in seats]
        payout.counts = yield Form(source, fields, prompt=prompt, selected=-1, ok="next")
    else:
        most = most_counted(payout.reward)
        fields = [Field(colour, count, 0, most, colour=colour) for colour, count in seats]
        payout.counts = yield Form(source, fields, prompt=prompt, ok="next")


def _preview(state: State, payments: list[Event]) -> Result:
    rows = []
    notes: list[Note] = []
    for player in state.players:
        colour, (parts, total) = player.colour, gains(state, player, payments)
        for source, amount in parts:
            point = ("alignment_point", colour, player.alignment, state.era)
            notes.append(point if source == state.era else ("scored_for", colour, amount, source))
        icons = [_ICONS.get(source, "⚙") for source, _ in parts]
        each = plain(" ".join([icon + str(amount) for icon, (_, amount) in zip(icons, parts)]))
        detail = each if len(parts) > 1 else standing(player)
        rows.append(Row(colour, colour, "".join(icons[:1]), detail=detail, amount=total if parts else None))
    rule = reminder(state)
    return Result(
        ("score_round", state.round),
        rows,
        marked(notes + [(rule,)] if rule else notes),
        rule + "_line" if rule else None,
        change=True if phase_rewards(state) else None,
        ok="score",
        guarded=True,
    )


def _agree_on_payments(state: State) -> Asking[list[Event]]:
    due = payouts(state)
    unknown = [payout for payout in due if not payout.is_known]
    fields = tuple([payout.source for payout in unknown if payout.rate == BY_LEVEL])
    answers = (Entry("nobody_did", False), Entry("enter_levels", True))
    if len(fields) < 2 or (yield Menu(("round", state.round), answers, prompt=("ask_fields",) + fields)):
        for payout in unknown:
            if payout.may_pay(due):
                yield from _ask(payout)
    while True:
        payments = [event for payout in due for event in payout.payments()]
        is_disputed = yield _preview(state, payments)
        if not is_disputed:
            return payments
        for payout in due:
            yield from _ask(payout)


def end_round(table: Table[State], then: Flow | None = None) -> Steps:
    state, favoured = table.state, table.state.favoured
    payments = (yield from _agree_on_payments(state)) if table.guided else []
    notes = table.play(*(payments + [("round",)]))
    leaders = [player for player in state.players if ("token", player.colour, player.alignment) in notes]
    if leaders:
        table.toast = ("toast_tokens", names(leaders))
    elif not table.guided:
        table.toast = ("toast_round", favoured)
    return then
