"""All that would stand otherwise after a change to the past."""

from __future__ import annotations

from collections.abc import Iterator

from orrery_box.games.spacecorp.looks import site_name
from orrery_box.games.spacecorp.shared import SIDES
from orrery_box.ui.dialogs import Entry, Text, plain
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.beliefs import condition_met, copies_left, occupant, reward_told
from orrery_rules.spacecorp.books import holder, place, verdict
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.state import ERAS, HOLDERS, MOST_ROWS, TABLE, UNKNOWN


def differences(before: State, after: State) -> list[Entry]:
    entries = [
        Entry(("mend_profit", side, new - old, new), colour=colour)
        for (side, colour), old, new in zip(SIDES, before.profit, after.profit)
        if old != new
    ]
    index = None if after.way == TABLE else DeckIndex.of(after)
    return entries + [
        Entry(new) for old, new in zip(_facts(before, index), _facts(after, index)) if old != new
    ]


def _told(number: int, unknown: int = UNKNOWN) -> Text:
    return "value_unknown" if number == unknown else number


def _facts(state: State, index: DeckIndex | None) -> Iterator[Text]:
    """A sentence for each, in the same order for any state."""
    yield ("mend_verdict", verdict(state))
    yield ("mend_other_era", ERAS[state.era])
    yield ("mend_first_era", ERAS[state.first_era])
    yield "ventures_added" if state.ventures else "mend_no_ventures"
    yield ("beyond_set", HOLDERS[state.beyond])
    yield ("mend_head_start", HOLDERS[state.head_start])
    yield "mend_orion" if state.orion_reached else "mend_no_orion"
    yield ("mend_production",) + tuple(state.production)
    yield ("mend_colony_count", _told(state.colonies), state.colony_adjustment)
    for era, name in enumerate(ERAS):
        for row in range(1, MOST_ROWS + 1):
            yield ("mend_holder", name, row, holder(state, era, row))
            yield ("mend_face", name, row, _told(state.faces[place(era, row)]))
    if not index:
        return
    for site in range(1, index.site_count + 1):
        yield ("told_site", site_name(index.site_name(site)), "there_" + occupant(state, site))
    for card, letters in enumerate(index.progress_names, 1):
        yield ("mend_copies", plain(letters), _told(copies_left(state, card)))
        yield ("mend_reward", plain(letters), _told(reward_told(state, card), 0))
        yield ("mend_taken" if condition_met(state, card) else "mend_not_taken", plain(letters))
