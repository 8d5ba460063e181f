"""The rules of the expansion, by topic."""

from __future__ import annotations

from orrery_box.games.anomalia.player_actions import how_to_count
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Menu, Page, Steps, Text, joined
from orrery_rules.anomalia.scoring import goal_rate
from orrery_rules.anomalia.seating import checklist, removal
from orrery_rules.anomalia.state import State
from orrery_rules.anomalia.story import BY_LEVEL, ERAS, chapter, rewards

_TOPICS = (
    ("topic_round", ("rule_sides", "rule_rounds", "rule_growth", "rule_alignment_point")),
    ("topic_markers", ("rule_markers", "rule_buy", "rule_capture", "rule_research", "rule_keep")),
    ("topic_switch", ("rule_switch", "rule_lock", "peace", "rule_alliance", "rule_alignment_card")),
    ("topic_hostility", ("rule_hostility", "rule_prevented", "rule_forced", "rule_marked", "rule_no_war")),
    ("prime_anomaly", ("rule_anomaly", "anomaly_conquers", "anomaly_steals")),
    ("spirituality", ("rule_enlightened", "rule_override", "rule_research")),
    ("topic_team", ("team_peace", "no_secrets", "rule_automa")),
    ("topic_result", ("rule_final", "rule_bonus", "rule_team_total", "rule_winner")),
    ("story", ()),
    ("set_up", ()),
    ("topic_lights", ("lights_groups", "lights_alignment", "lights_lock", "lights_short", "lights_race")),
)


def _pay(state: State, eras_ahead: int = 0) -> list[Text]:
    return [
        joined(
            ("heading", source),
            "level_rule" if rate == BY_LEVEL else how_to_count(state, source, rate),
            "in_scoring" if waits else "at_once",
        )
        for source, rate, waits in rewards(state, eras_ahead)
    ]


def _story(state: State) -> list[Text]:
    return (_pay(state) or ["no_story"]) + ["rule_cards"]


def this_game(table: Table[State]) -> Steps:
    """The story's pay in this era and the next, the goal, and what this many players remove."""
    state = table.state
    paragraphs: list[Text | Entry] = [] if state.story else ["no_story"]
    for ahead, (first, last) in enumerate(ERAS[chapter(state) :][:2] if state.story else ()):
        heading = ("story_next_era" if ahead else "story_this_era", state.story, first, last)
        paragraphs.append(Entry(heading, colour="accent"))
        paragraphs += _pay(state, ahead)
    if state.goal:
        paragraphs.append(Entry(("goal_chosen", state.goal), colour="accent"))
        is_plain_count = goal_rate(state) and state.goal != "leadership"
        paragraphs.append((state.goal + ("_rule" if is_plain_count else "_in_full"), goal_rate(state)))
    seats = len(state.players)
    paragraphs += [Entry(("player_count", seats), colour="accent"), removal(seats)]
    yield Page("about_this_game", paragraphs)
    return None


def topics(table: Table[State]) -> Steps:
    entries = [Entry(title, (title, paragraphs)) for title, paragraphs in _TOPICS]
    while True:
        title, paragraphs = yield Menu("rules", entries, name="rules")
        if title == "story":
            paragraphs = _story(table.state)
        elif title == "set_up":
            paragraphs = checklist(len(table.state.players))
        yield Page(title, paragraphs)
