"""The rules of the expansion, by topic."""

from __future__ import annotations

from orrery_box.games.anomalia.player_actions import how_to_count
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Menu, Page, Steps, Text, joined
from orrery_rules.anomalia.seating import checklist
from orrery_rules.anomalia.state import State
from orrery_rules.anomalia.story import BY_LEVEL, rewards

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


def _story(state: State) -> list[Text]:
    paragraphs = [
        joined(
            ("heading", source),
            "level_rule" if rate == BY_LEVEL else how_to_count(state, source, rate),
            "in_scoring" if waits else "at_once",
        )
        for source, rate, waits in rewards(state)
    ]
    return (paragraphs or ["no_story"]) + ["rule_cards"]


def topics(table: Table[State]) -> Steps:
    entries = [Entry(title, (title, paragraphs)) for title, paragraphs in _TOPICS]
    while True:
        title, paragraphs = yield Menu("rules", entries, name="rules")
        if title == "story":
            paragraphs = _story(table.state)
        elif title == "set_up":
            paragraphs = checklist(len(table.state.players))
        yield Page(title, paragraphs)
