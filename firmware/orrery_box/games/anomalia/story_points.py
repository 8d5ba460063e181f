"""The story's points, entered as counts, and the guided scoring phase."""

from __future__ import annotations

from orrery_box.games.anomalia.widgets import marked
from orrery_box.ui.dialogs import Entry, Field, Form, Menu, Page, tick
from orrery_rules.anomalia import story
from orrery_rules.anomalia.state import DARK_ROUNDS, FINAL_SCORING, STS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps, Text
    from orrery_rules.anomalia.state import State
    from orrery_rules.anomalia.story import Reward
    from orrery_rules.core import Event, Note


def how_to_count(state: State, reward: Reward) -> Text:
    source, rate, _ = reward
    if rate == story.BY_LEVEL:
        return ("level_rule",)
    # Only Journeys limits stars and battles to those outside the home sector.
    away = state.story == "journeys" and source in ("star", "battle")
    return (source + ("_away_rule" if away else "_rule"), rate)


def _count(state: State, reward: Reward) -> Steps:
    """Asks for every player's count at once, and returns the events that it comes to."""
    source, most = reward[0], story.most_counted(reward)
    colours = [player.colour for player in state.players]
    counts = yield Form(
        source,
        [
            tick(colour, colour=colour) if most == 1 else Field(colour, 0, 0, most, colour=colour)
            for colour in colours
        ],
        prompt=how_to_count(state, reward),
        result=lambda counts: ("sp_in_all", sum(story.awards(reward, counts))),
    )
    awards = story.awards(reward, counts)
    return [("points", colour, points, source) for colour, points in zip(colours, awards) if points]


def score_sp(table: Table) -> Steps:
    state = table.state
    rewards = story.rewards(state) + (story.DOMINATION,)
    entries = [Entry(reward[0], reward, hint=how_to_count(state, reward)) for reward in rewards]
    events = yield from _count(state, (yield Menu(state.story or "score_sp", entries)))
    if events:
        table.play(*events)
        table.toast = ("sp_in_all", sum([event[2] for event in events]))


def scoring_phase(table: Table) -> Steps:
    state = table.state
    events: list[Event] = []
    for reward in story.rewards(state):
        if reward[2]:
            events += yield from _count(state, reward)
    title = ("round_scored", state.round)
    notes = table.play(*(events + [("round",)]))
    yield Page(title, marked(notes + _reminders(table.state)), ok="done", guarded=True)


def _reminders(state: State) -> list[Note]:
    """Rules that begin to matter as the fighting starts."""
    if state.stage == FINAL_SCORING or state.round not in DARK_ROUNDS:
        return []
    notes: list[Note] = [("darkness_forces",), ("team_peace",)] if state.round == DARK_ROUNDS[0] else []
    if any([player.alignment == STS for player in state.team]):
        notes.append(("anomaly_conquers",))
    return notes
