"""The rules reference. A topic's paragraphs are the texts TOPIC_1, TOPIC_2 and so on."""

from __future__ import annotations

from orrery_box.games.spacecorp.eras import between_eras
from orrery_box.table import Table
from orrery_box.ui.checklist import Checklist, Task
from orrery_box.ui.dialogs import Entry, Menu, Page, Steps
from orrery_rules.spacecorp.state import STARFARERS, State

TOPICS = (
    ("on_competition", 5), ("on_moving", 3), ("on_exploring", 4), ("on_building", 3), ("on_producing", 2),
    ("on_cards", 4), ("on_contracts", 2), ("on_radiation", 3), ("on_progress", 2), ("on_stars", 4),
    ("on_colonies", 2), ("on_the_end", 3),
)  # fmt: skip
_STEP_ICONS = "🚀⚡✓⇄▤⊕"  # Step 0, advancing the approach tracks, comes only in Starfarers.


def topics(table: Table[State]) -> Steps:
    entries = [Entry("turn_steps", "turn_steps"), Entry("checklist", "checklist")]
    entries += [Entry(topic, topic) for topic, _ in TOPICS]
    while True:
        topic = yield Menu("rules", entries, name="rules")
        if topic == "turn_steps":
            steps = range(0 if table.state.era == STARFARERS else 1, len(_STEP_ICONS))
            yield Checklist(topic, [Task(_STEP_ICONS[step], f"step_{step}", step) for step in steps])
        elif topic == "checklist":
            yield from between_eras(table)
        else:
            yield Page(topic, [f"{topic}_{number + 1}" for number in range(dict(TOPICS)[topic])])
