"""Numbers printed on the game's components: from the game in play, the owner's tables, or earlier games.

A game holds each number that the player gives, so undo takes it back. The box remembers it only once
the next game is set up.
"""

from __future__ import annotations

import json
from collections.abc import Iterable

from orrery_box.games.spacecorp.tables.sheets import sheet
from orrery_box.table import Table
from orrery_rules.spacecorp.contract_claims import known_faces
from orrery_rules.spacecorp.contracts import place
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.progress import reward_told
from orrery_rules.spacecorp.state import ERAS, MOST_ROWS, UNKNOWN, State
from orrery_rules.spacecorp.tables import CONTRACTS, PROGRESS

_VALUE, _VERSION = "printed", 1


class Printed:
    def __init__(self, table: Table[State]) -> None:
        self._table = table
        try:
            saved = json.loads((table.store.get(_VALUE) or b"{}").decode())
            # What a newer release has remembered is neither used nor replaced.
            self.is_newer = saved.get("version", 0) > _VERSION
        except (ValueError, AttributeError):  # A damaged value counts as missing.
            saved, self.is_newer = {}, False
        if self.is_newer:
            saved = {}
        # The contracts' values, in the order of State.faces.
        self.faces_told: list[int] = saved.get("faces", [])
        self.faces_told += [UNKNOWN] * (len(ERAS) * MOST_ROWS - len(self.faces_told))
        # The adjustment for each number of colonies, which is a string.
        self.colonies: dict[str, int] = saved.get("colonies", {})
        # Of Progress cards, by their letters in lower case.
        self.rewards: dict[str, int] = saved.get("rewards", {})

    def faces(self, rows: Iterable[int]) -> list[int]:
        """In the order of State.faces. Only these rows are looked up in the owner's tables."""
        own, faces = self._table.state.faces, known_faces(self._table.state, self.faces_told)
        for era in range(len(ERAS)):
            contracts = sheet(self._table, CONTRACTS, era)
            for row in rows:
                value = contracts.amount_for(row) if own[place(era, row)] == UNKNOWN else None
                if value is not None:
                    faces[place(era, row)] = value
        return faces

    def reward(self, letters: str) -> int | None:
        typed = sheet(self._table, PROGRESS).amount_for(letters)
        return self.rewards.get(letters.lower()) if typed is None else typed


def remember_last_game(table: Table[State]) -> None:
    for game in [table.journal] if table.in_play else table.store.each_past(table.game.RULES):
        _remember(table, State(game.cells, game.attachment))
        return


def _remember(table: Table[State], state: State) -> None:
    before = Printed(table)
    faces = known_faces(state, before.faces_told)
    colonies, rewards = dict(before.colonies), dict(before.rewards)
    if state.colonies != UNKNOWN:
        colonies[str(state.colonies)] = state.colony_adjustment
    for card, letters in enumerate(DeckIndex(state).progress_names if any(state.progress) else (), 1):
        if reward_told(state, card):
            rewards[letters.lower()] = reward_told(state, card)
    has_news = (faces, colonies, rewards) != (before.faces_told, before.colonies, before.rewards)
    if has_news and not before.is_newer:
        values = {"version": _VERSION, "faces": faces, "colonies": colonies, "rewards": rewards}
        table.store.put(_VALUE, json.dumps(values).encode())
