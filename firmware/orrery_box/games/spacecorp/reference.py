"""The rules reference. A topic's paragraphs are the texts TOPIC_1, TOPIC_2 and so on."""

from __future__ import annotations

from orrery_box.games.spacecorp.checklists import between_eras, turn_steps
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Menu, Page, Steps
from orrery_rules.spacecorp import State

TOPICS = (
    ("on_competition", 4),
    ("on_moving", 3),
    ("on_exploring", 4),
    ("on_building", 3),
    ("on_producing", 2),
    ("on_cards", 4),
    ("on_contracts", 2),
    ("on_radiation", 3),
    ("on_progress", 2),
    ("on_stars", 4),
    ("on_colonies", 2),
    ("on_the_end", 3),
)


def topics(table: Table[State]) -> Steps:
    entries = [Entry("turn_steps", "turn_steps"), Entry("checklist", "checklist")]
    entries += [Entry(topic, topic) for topic, _ in TOPICS]
    while True:
        topic = yield Menu("rules", entries, name="rules")
        if topic == "turn_steps":
            yield from turn_steps(table)
        elif topic == "checklist":
            yield from between_eras(table)
        else:
            yield Page(topic, [f"{topic}_{number + 1}" for number in range(dict(TOPICS)[topic])])
