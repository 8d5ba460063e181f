"""What can be put right in a game, and what then stands otherwise. The cards stay as they were."""

from collections.abc import Iterator

from orrery_box.games.spacecorp.cards import site_name
from orrery_box.games.spacecorp.contract_sheet import claim_contract
from orrery_box.games.spacecorp.sides import COLOURS
from orrery_box.history.mender import Mender
from orrery_box.ui.dialogs import Entry, Scoreboard, Steps, Text, plain
from orrery_box.ui.flows import flow_of
from orrery_rules.core import Event
from orrery_rules.spacecorp.bases import producing_tiles, yield_of
from orrery_rules.spacecorp.contracts import holder, place
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.profit import verdict
from orrery_rules.spacecorp.progress import condition_met, copies_left, reward_told
from orrery_rules.spacecorp.site_names import name_of_site, sites_met
from orrery_rules.spacecorp.sites import occupant
from orrery_rules.spacecorp.state import ERAS, HOLDERS, MOST_ROWS, SIDES, TABLE, UNKNOWN, State

_CARDS = ("way", "seed", "flip", "again", "draw", "aside", "ontop", "putback", "act", "done", "noted")
_TOLD_CARDS = ("table", "shows", "spell")
# These say which era's deck is in play.
_DECKS = ("start", "era")
# What the box believes of sites and Progress cards follows from the cards, and has its own screen.
_BELIEFS = ("site", "copies", "reward")
# What the player said of the Competition's card.
_ANSWERS = ("retract", "deny")
_NOT_INSERTED = ("claim_contract", "its_turn", "its_cards", "show_result", "rules")


class Mending(Mender):
    def is_fixed(self, event: Event) -> bool:
        return event[0] in _CARDS + _TOLD_CARDS + _BELIEFS + _ANSWERS + ("ticked", "name")

    def may_come_and_go(self, event: Event, in_set_up: bool) -> bool:
        return event[0] not in _CARDS + _TOLD_CARDS + (_DECKS if self._has_cards() else ())

    def _has_cards(self) -> bool:
        state = self.table.state
        return state.way != TABLE or any(state.told)

    def home(self) -> Steps:
        """The real one deals cards. Here, a side's row leads to its claim of a contract."""
        sides = [Entry(side, 0, "mend_row", colour) for side, colour in self.table.game.SIDES]
        side = yield Scoreboard("", sides, "", adjust=lambda side, amount: ("profit", SIDES[side], amount))
        return flow_of(claim_contract, SIDES[side])

    def menu_entries(self) -> list[Entry]:
        left_out = _NOT_INSERTED + (("end_era",) if self._has_cards() else ())
        return [entry for entry in super().menu_entries() if entry.label not in left_out]

    def differences(self, before: State, after: State) -> list[Entry]:
        entries = [
            Entry(("mend_profit", side, new - old, new), colour=COLOURS[side])
            for side, old, new in zip(SIDES, before.profit, after.profit)
            if old != new
        ]
        index = DeckIndex(after)
        sites = {site: name_of_site(after, site) for site in sites_met(before) + sites_met(after)}
        facts = zip(_facts(before, index, sites), _facts(after, index, sites))
        return entries + [Entry(new) for old, new in facts if old != new]


def _told(number: int, unknown: int = UNKNOWN) -> Text:
    return "value_unknown" if number == unknown else number


def _facts(state: State, index: DeckIndex, sites: dict[int, str]) -> Iterator[Text]:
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
    for site in sorted(sites):
        yield ("told_site", site_name(sites[site]), "there_" + occupant(state, site))
    yield ("mend_your_tiles",) + yield_of(producing_tiles(state))
    for card, letters in enumerate(index.progress_names, 1):
        yield ("mend_copies", plain(letters), _told(copies_left(state, card)))
        yield ("mend_reward", plain(letters), _told(reward_told(state, card), 0))
        yield ("mend_taken" if condition_met(state, card) else "mend_not_taken", plain(letters))
