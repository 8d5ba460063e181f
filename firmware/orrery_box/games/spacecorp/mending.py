"""What can be put right in a game of SpaceCorp. The cards stay as they were."""

from __future__ import annotations

from orrery_box.games.spacecorp.differences import differences
from orrery_box.games.spacecorp.flows import claiming
from orrery_box.history.mender import Mender
from orrery_box.ui.dialogs import Entry, Scoreboard
from orrery_rules.spacecorp.state import SIDES, TABLE, State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.ui.dialogs import Steps
    from orrery_rules.core import Event

    _Mender = Mender[State]
else:
    _Mender = Mender

_CARDS = ("way", "seed", "flip", "again", "draw", "aside", "ontop", "putback", "act", "done", "noted")
# These say which era's deck is in play.
_DECKS = ("start", "era")
# What the box believes of sites and Progress cards follows from the cards, and has its own screen.
_BELIEFS = ("site", "copies", "reward")
# What the player said of the Competition's card.
_ANSWERS = ("retract", "deny")
_NOT_INSERTED = ("claim_contract", "its_turn", "its_cards", "show_result", "rules")


class Mending(_Mender):
    def is_fixed(self, event: Event) -> bool:
        return event[0] in _CARDS + _BELIEFS + _ANSWERS

    def may_come_and_go(self, event: Event, in_set_up: bool) -> bool:
        if event[0] in _DECKS:
            return self.table.state.way == TABLE
        return event[0] not in _CARDS

    def home(self) -> Steps:
        """The real one deals cards. Here, a side's row leads to its claim of a contract."""
        sides = [Entry(side, 0, "mend_row", colour) for side, colour in self.table.game.SIDES]
        side = yield Scoreboard("", sides, "", adjust=lambda side, amount: ("profit", SIDES[side], amount))
        return claiming(SIDES[side])

    def menu_entries(self) -> list[Entry]:
        left_out = _NOT_INSERTED + (() if self.table.state.way == TABLE else ("end_era",))
        return [entry for entry in super().menu_entries() if entry.label not in left_out]

    def differences(self, before: State, after: State) -> list[Entry]:
        return differences(before, after)
