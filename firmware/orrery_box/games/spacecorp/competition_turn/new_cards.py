"""A table card that the box has not met: its sites, its Offers, or its Progress card."""

from __future__ import annotations

from orrery_box.games.spacecorp.deck.card_parts import ask_progress, ask_slots, tick_slots
from orrery_box.games.spacecorp.site_choice import ask_by_number, ask_site, known_sites
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking
from orrery_rules.core import Event, Refusal
from orrery_rules.spacecorp.deck.told_card import as_digits
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.spelling import spelling_of
from orrery_rules.spacecorp.state import State


def ask_new_card(table: Table[State], kind: str) -> Asking[list[Event]]:
    """The events that tell it."""
    if kind == "site":
        return [("shows", kind, (yield from ask_by_number(table, kind)))]
    if kind == "offers":
        return [("shows", kind, as_digits((yield from tick_slots())))]
    if kind == "two_sites":
        sites = known_sites(table)
        first = yield from ask_site(table, "first_site", sites, [])
        after = sites.index(first) + 1 if first in sites else 0  # A card's two sites tend to be neighbours.
        others = [site for site in sites[after:] + sites[:after] if site != first]
        return [("shows", "site", first, (yield from ask_site(table, "second_site", others, [])))]
    index, events = DeckIndex(table.state), []
    name, starred = yield from ask_progress(table, table.state.era, index.progress_names)
    slots = yield from ask_slots(is_progress=True)
    if not index.progress(name):
        spelling = spelling_of(name)
        if not spelling:
            raise Refusal("cannot_spell_it", name)
        events.append(("spell",) + spelling)
        index = DeckIndex(table.trial(*events)[0])
    return events + [("shows", kind, index.progress(name), as_digits(slots), int(starred))]
