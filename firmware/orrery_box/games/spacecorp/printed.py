"""Numbers printed on the game's components: from the game in play, the owner's tables, or earlier games.

A game holds each number that the player gives, so undo takes it back. The box remembers it only once
the next game is set up: see `remembering`.
"""

from __future__ import annotations

import json
from collections.abc import Iterable

from orrery_box.games.spacecorp.shared import sheet
from orrery_box.table import Table
from orrery_box.ui.dialogs import Text, plain
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.books import place
from orrery_rules.spacecorp.state import ERAS, MOST_ROWS, UNKNOWN
from orrery_rules.spacecorp.tables import COLONIES, CONTRACTS, PROGRESS, Sheet

VALUE = "printed"
VERSION = 1


def amount(value: int) -> Text:
    return "value_unknown" if value == UNKNOWN else ("teracredits", value)


def contract_name(names: Sheet, row: int) -> Text:
    found = names.find(row) if names.size else None
    words = "" if found is None else names.text(found)
    return plain(f"{row} {words}") if words else ("contract_row", row)


class Printed:
    def __init__(self, table: Table[State]) -> None:
        self._table = table
        try:
            saved = json.loads((table.store.get(VALUE) or b"{}").decode())
            # What a newer release has remembered is neither used nor replaced.
            self.is_newer = saved.get("version", 0) > VERSION
        except (ValueError, AttributeError):  # A damaged value counts as missing.
            saved, self.is_newer = {}, False
        if self.is_newer:
            saved = {}
        # The contracts' values, in the order of State.faces.
        self.known_faces: list[int] = saved.get("faces", [])
        self.known_faces += [UNKNOWN] * (len(ERAS) * MOST_ROWS - len(self.known_faces))
        # The adjustment for each number of colonies, which is a string.
        self.colonies: dict[str, int] = saved.get("colonies", {})
        # Of Progress cards, by their letters in lower case.
        self.rewards: dict[str, int] = saved.get("rewards", {})

    def faces(self, rows: Iterable[int]) -> list[int]:
        """In the order of State.faces. Only these rows are looked up in the owner's tables."""
        own = self._table.state.faces
        faces = [known if face == UNKNOWN else face for face, known in zip(own, self.known_faces)]
        for era in range(len(ERAS)):
            contracts = sheet(self._table, CONTRACTS, era)
            for row in rows if contracts.size else ():
                found = contracts.find(row) if own[place(era, row)] == UNKNOWN else None
                value = None if found is None else contracts.amount(found)
                if value is not None:
                    faces[place(era, row)] = value
        return faces

    def reward(self, letters: str) -> int | None:
        typed = self._typed(PROGRESS, letters)
        return self.rewards.get(letters.lower()) if typed is None else typed

    def colony_table(self, colonies: int) -> int | None:
        return self._typed(COLONIES, colonies)

    def _typed(self, which: int, case: int | str) -> int | None:
        rows = sheet(self._table, which)
        row = rows.find(case)
        return None if row is None else rows.amount(row)
