"""Keeps the printed numbers that the player gave in a game, when it gives way to the next."""

from __future__ import annotations

import json

from orrery_box.games.spacecorp.printed import VALUE, VERSION, Printed
from orrery_box.table import Table
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.beliefs import reward_told
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.state import TABLE, UNKNOWN


def remember(table: Table[State], state: State) -> None:
    before = Printed(table)
    faces = [known if face == UNKNOWN else face for face, known in zip(state.faces, before.known_faces)]
    colonies, rewards = dict(before.colonies), dict(before.rewards)
    if state.colonies != UNKNOWN:
        colonies[str(state.colonies)] = state.colony_adjustment
    if any(state.progress) and state.way != TABLE:
        for card, letters in enumerate(DeckIndex(state).progress_names, 1):
            if reward_told(state, card):
                rewards[letters.lower()] = reward_told(state, card)
    has_news = (faces, colonies, rewards) != (before.known_faces, before.colonies, before.rewards)
    if has_news and not before.is_newer:
        values = {"version": VERSION, "faces": faces, "colonies": colonies, "rewards": rewards}
        table.store.put(VALUE, json.dumps(values).encode())
