"""The end of a round. The box shows what it would pay, and asks only what it cannot know."""

from __future__ import annotations

from orrery_box.games.anomalia.widgets import marked, names, standing
from orrery_box.ui.dialogs import Entry, Field, Form, Menu, plain, tick
from orrery_box.ui.result import Result, Row
from orrery_rules.anomalia.phase import (
    completed,
    follows_from_team,
    is_carried_over,
    is_known,
    likely_counts,
    may_pay,
    payments,
)
from orrery_rules.anomalia.state import DARK_ROUNDS, LIGHT, MOST_SEATS, TOP_SPIRITUALITY, favoured_alignment
from orrery_rules.anomalia.story import BY_LEVEL, most_counted, phase_rewards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Asking, Flow, Steps, Text
    from orrery_rules.anomalia.state import State
    from orrery_rules.anomalia.story import Reward
    from orrery_rules.core import Event, Note

# Every other reward of the scoring phase is for technology.
_ICONS = {"contact": "👤", "war": "⚔", "blockade": "⚑"}


def _ask(state: State, reward: Reward, counts: list[int]) -> Asking[list[int]]:
    """Every player's count at once."""
    source, rate, _ = reward
    seats = [
        (player.colour, count)
        for player, count in zip(state.players, counts)
        if not follows_from_team(state, reward, player)
    ]
    if rate == BY_LEVEL:
        # Research never leads to level 1, so its place on the dial says "none".
        levels: list[Text] = [plain("—")]  # A word would be too wide for five players on a small screen.
        levels += range(2, TOP_SPIRITUALITY + 1)
        fields = [Field(colour, max(0, level - 1), options=levels, colour=colour) for colour, level in seats]
        places = yield Form(source, fields, prompt="ask_level", ok="next")
        return [place and place + 1 for place in places]
    is_carried = is_carried_over(state, reward) and counts == likely_counts(state, reward)
    prompt = (("carried_" if is_carried else "ask_") + source, rate)
    if source == "war":
        fields = [tick(colour, count > 0, colour) for colour, count in seats]
        form = Form(source, fields, prompt=prompt, selected=-1, ok="next")
    else:
        fields = [Field(colour, count, 0, most_counted(reward), colour=colour) for colour, count in seats]
        form = Form(source, fields, prompt=prompt, ok="next")
    said = dict(zip([colour for colour, _ in seats], (yield form)))
    return completed(state, reward, [said.get(player.colour, 0) for player in state.players])


def _reminder(state: State) -> str | None:
    if state.round + 1 == DARK_ROUNDS[0]:
        return "team_peace"
    return "anomaly_steals" if len(state.players) == MOST_SEATS else None


def _preview(state: State, events: list[Event]) -> Result:
    rows = []
    notes: list[Note] = []
    for player in state.players:
        colour = player.colour
        gains = [(amount, source) for _, paid, amount, source in events if paid == colour]
        notes += [("scored_for", colour, amount, source) for amount, source in gains]
        parts = [(_ICONS.get(source, "⚙"), amount) for amount, source in gains]
        if player.alignment == favoured_alignment(state):
            notes.append(("alignment_point", colour, player.alignment, state.era))
            parts.append(("☀" if state.era == LIGHT else "☾", 1))
        icon = "".join([icon for icon, _ in parts[:1]])
        each = plain(" ".join([icon + str(amount) for icon, amount in parts]))
        total = sum([amount for _, amount in parts]) if parts else None
        rows.append(
            Row(colour, colour, icon, detail=each if len(parts) > 1 else standing(player), amount=total)
        )
    reminder = _reminder(state)
    return Result(
        ("score_round", state.round),
        rows,
        marked(notes + [(reminder,)] if reminder else notes),
        reminder + "_line" if reminder else None,
        change=True if phase_rewards(state) else None,
        ok="score",
        guarded=True,
    )


def _unknown(state: State, rewards: list[Reward]) -> Asking[list[Reward]]:
    asked = [reward for reward in rewards if not is_known(reward)]
    fields = [source for source, rate, _ in asked if rate == BY_LEVEL]
    if len(fields) > 1:
        answers = (Entry("nobody_did", False), Entry("enter_levels", True))
        if not (yield Menu(("round", state.round), answers, prompt=("ask_fields",) + tuple(fields))):
            return []
    return asked


def _agree_on_payments(state: State) -> Asking[list[Event]]:
    rewards = phase_rewards(state)
    counts = {reward: likely_counts(state, reward) for reward in rewards}
    for reward in (yield from _unknown(state, rewards)):
        if may_pay(reward, counts):
            counts[reward] = yield from _ask(state, reward, counts[reward])
    while True:
        events = [event for reward in rewards for event in payments(state, reward, counts[reward])]
        is_disputed = yield _preview(state, events)
        if not is_disputed:
            return events
        for reward in rewards:
            counts[reward] = yield from _ask(state, reward, counts[reward])


def end_round(table: Table[State], then: Flow | None = None) -> Steps:
    state = table.state
    events = (yield from _agree_on_payments(state)) if table.guided else []
    favoured, tokens = favoured_alignment(state), [player.tokens for player in state.players]
    table.play(*(events + [("round",)]))
    leaders = [player for player, held in zip(state.players, tokens) if player.tokens > held]
    if leaders:
        table.toast = ("toast_tokens", names(leaders))
    elif not table.guided:
        table.toast = ("toast_round", favoured)
    return then
