"""The rules of the expansion, by topic."""

from __future__ import annotations

from orrery_box.games.anomalia.story_points import how_to_count
from orrery_box.ui.dialogs import Entry, Menu, Page, joined
from orrery_rules.anomalia import story
from orrery_rules.anomalia.seating import checklist

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps, Text


def topics(table: Table) -> Steps:
    state = table.state
    rewards = [
        joined(("heading", reward[0]), how_to_count(state, reward), "in_scoring" if reward[2] else "at_once")
        for reward in story.rewards(state)
    ]
    pages: Sequence[tuple[str, Sequence[Text]]] = (
        ("topic_round", ("rule_sides", "rule_rounds", "rule_growth", "rule_alignment_point")),
        ("topic_markers", ("rule_markers", "rule_buy", "rule_capture", "rule_research", "rule_keep")),
        ("topic_switch", ("rule_switch", "rule_lock", "peace", "rule_alignment_card")),
        (
            "topic_hostility",
            ("rule_hostility", "rule_prevented", "darkness_forces", "rule_marked", "rule_no_war"),
        ),
        ("prime_anomaly", ("rule_anomaly", "anomaly_conquers", "anomaly_steals")),
        ("spirituality", ("rule_enlightened", "rule_override", "rule_research")),
        ("topic_team", ("team_peace", "no_secrets", "rule_automa")),
        ("topic_result", ("rule_final", "rule_bonus", "rule_team_total", "rule_winner")),
        ("story", rewards or ("no_story",)),
        ("set_up", checklist(len(state.players))),
        ("topic_lights", ("lights_groups", "lights_lock", "lights_short", "lights_race")),
    )
    while True:
        title, paragraphs = yield Menu("rules", [Entry(page[0], page) for page in pages])
        yield Page(title, paragraphs)
