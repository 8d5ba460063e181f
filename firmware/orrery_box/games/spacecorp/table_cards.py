"""Guidance for a card that the player flipped, and what else the Competition can gain."""

from __future__ import annotations

from orrery_box.games.spacecorp import competition
from orrery_box.games.spacecorp.shared import by_amount, by_rule, later
from orrery_box.ui.dialogs import Entry, Menu
from orrery_rules.spacecorp.cards import SLOTS
from orrery_rules.spacecorp.state import MARINERS, STARFARERS, TABLE
from orrery_rules.spacecorp.turns import box_has_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps
    from orrery_box.ui.navigator import Flow
    from orrery_rules.spacecorp.cards import Card


def _kind(label: str, card: Card) -> Entry:
    return Entry(label, lambda table: competition.guide(table, card))


def guide(table: Table) -> Steps:
    state = table.state
    entries = []
    if not box_has_cards(state):
        entries = [
            _kind("site", {"sites": [""]}),
            _kind("offers", {"offers": SLOTS}),
            _kind("two_sites", {"sites": ["", ""]}),
            _kind("discovery_and_contract", {"discovery": True}),
        ]
        if state.era != MARINERS:
            entries.append(_kind("progress_and_offers", {"progress": "", "starred": True, "offers": SLOTS}))
    elif state.cards_left:
        entries = [Entry("flip_card", competition.flip), Entry("flip_again", _flip_again)]
    entries += [
        Entry("claim_contract", later("claims", "claim_several", "competition")),
        Entry("builds_on_yours", by_rule("claim_word", ("outbuild", "competition")), hint="hint_its_build"),
    ]
    if state.era == STARFARERS:
        entries.append(Entry("orion_arm", by_rule("orion_word", ("orion", "competition")), hint="hint_orion"))
    entries.append(Entry("edge", by_amount("competition", "edge", "ask_edge", -99)))
    if state.way == TABLE:
        entries.append(Entry("note_card", later("noting", "note_in_play"), hint="hint_note_card"))
    return (yield Menu("its_turn", entries, guarded=True))


def _flip_again(table: Table) -> Flow | None:
    return competition.flip(table, again=True)
