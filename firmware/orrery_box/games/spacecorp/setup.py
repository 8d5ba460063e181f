"""Set-up: who flips the Competition's cards, and from which deck."""

from __future__ import annotations

from orrery_box.games.spacecorp.owned_deck import OwnedDeck
from orrery_box.games.spacecorp.shared import later
from orrery_box.ui.dialogs import Entry, Menu, Page
from orrery_rules.spacecorp.state import WAYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps


def choose_way(table: Table) -> Steps:
    owned = OwnedDeck(table.store)
    count = sum(owned.sizes())
    previous = [event[1] for event in table.previous_setup() if event[0] == "way"]
    usual = previous[0] if previous else "deck" if count and owned.complete else "table"
    entries = [Entry(way, way, hint="hint_" + way) for way in WAYS]
    entries[1].detail = count if owned.complete and count else "unconfirmed" if count else "no_cards"
    entries.append(Entry("edit_deck", None, hint="hint_edit_deck"))
    way = yield Menu("its_cards", entries, selected=WAYS.index(usual))

    if way == "deck" and not (count and owned.complete):
        yield Page("deck", ["deck_unconfirmed" if count else "deck_missing"])
        way = None
    if way is None:
        return later("noting", "edit_deck", choose_way)
    if way == "table":
        table.start(("way", way))
        owned.start_pass(in_play=True)
    else:
        deck = owned.packed if way == "deck" else _practice_deck(table.settings["language"])
        table.start(("way", way), ("seed", table.seed()), attachment=deck)
    table.toast = "competition_first"
    return None


def _practice_deck(language: str) -> bytes:
    from orrery_box.games.spacecorp.practice import practice_cards
    from orrery_rules.spacecorp.deck_format import pack_deck

    return pack_deck(practice_cards(language))
