"""What the box believes is at each site and left of each Progress card, to see and to correct."""

from __future__ import annotations

from orrery_box.games.spacecorp.looks import site_name
from orrery_box.games.spacecorp.shared import sheet
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Menu, Page, Steps, plain
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.beliefs import COPIES, OCCUPANTS, copies_left, notice_missed_turn, occupant
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.state import UNKNOWN
from orrery_rules.spacecorp.tables import SITES

_COLOURS = {"team": "orange", "base": "orange", "yours": "blue"}


class _Beliefs:
    """The sites, then the Progress cards. An entry's value is its position."""

    def __init__(self, table: Table[State]) -> None:
        self.state, self._names = table.state.copy(), sheet(table, SITES)
        self.index = DeckIndex.of(self.state)
        notice_missed_turn(self.state)

    def __len__(self) -> int:
        return self.index.site_count + len(self.index.progress_names)

    def __getitem__(self, position: int) -> Entry:
        card = position + 1 - self.index.site_count
        if card > 0:
            left = copies_left(self.state, card)
            detail = "value_unknown" if left == UNKNOWN else ("copies", left)
            return Entry(plain(self.index.progress_names[card - 1]), position, detail, "purple")
        there = occupant(self.state, position + 1)
        name = site_name(self.index.site_name(position + 1), self._names)
        return Entry(name, position, "short_" + there, _COLOURS.get(there), "there_" + there)


def show_beliefs(table: Table[State], selected: int = 0) -> Steps:
    beliefs = _Beliefs(table)
    if not len(beliefs):
        yield Page("beliefs", ["no_beliefs"])
        return None
    position: int = yield Menu("beliefs", beliefs, selected=selected, ok="change")
    title, card = beliefs[position].label, position + 1 - beliefs.index.site_count
    if card > 0:
        old = copies_left(beliefs.state, card)
        entries = [Entry(("copies_left", count), count) for count in range(COPIES + 1)]
        copies = yield Menu(title, entries, selected=max(old, 0))
        if copies != old:
            table.play(("copies", card, copies))
    else:
        known = OCCUPANTS[1:]
        was = occupant(beliefs.state, position + 1)
        entries = [Entry("there_" + there, there, colour=_COLOURS.get(there)) for there in known]
        there = yield Menu(title, entries, selected=known.index(was) if was in known else 0)
        if there != was:
            table.play(("site", position + 1, there))
    return lambda table: show_beliefs(table, position)
