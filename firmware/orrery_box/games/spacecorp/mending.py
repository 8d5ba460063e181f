"""What can be put right in a game of SpaceCorp. The cards stay as they were."""

from __future__ import annotations

from orrery_box.games.spacecorp.differences import differences
from orrery_box.games.spacecorp.flows import claiming
from orrery_box.history.mender import LOWEST, Mender, number, options
from orrery_box.ui.dialogs import Entry, Scoreboard
from orrery_rules.spacecorp.state import HOLDERS, MOST_ROWS, SIDES, TABLE, State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.ui.dialogs import Field, Steps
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
# The position of the value that numbers a site or a Progress card.
_NUMBERS = {"take": 1, "outbuild": 2}
_NOT_INSERTED = ("claim_contract", "its_turn", "its_cards", "show_result", "rules")
# The labels of an event's values, by position.
_LABELS = {
    "produce": ("mend_value", "mend_refineries"),
    "offers": ("mend_upgrades",),
    "topup": ("mend_have", "mend_need"),
    "face": ("", "mend_row", "mend_value"),
    "holder": ("", "mend_row"),
    "contract": ("mend_row",),
    "fulfil": ("mend_row",),
    "era": ("mend_value",),
    "end": ("mend_amount", "mend_colonies"),
    "start": ("", "player", "competition"),
    "buy": ("mend_value",),
}


class Mending(_Mender):
    def is_fixed(self, event: Event) -> bool:
        return event[0] in _CARDS + _BELIEFS + _ANSWERS

    def field(self, event: Event, position: int) -> Field | None:
        value = event[position]
        if not isinstance(value, int):
            return options("mend_who", value, HOLDERS) if value == HOLDERS[0] else None
        if _NUMBERS.get(event[0]) == position:
            return None
        label = _LABELS[event[0]][position - 1] if event[0] in _LABELS else "mend_amount"
        if label == "mend_row":
            return number(label, value, 1, MOST_ROWS)
        return number(label, value, LOWEST if label == "mend_amount" or label in SIDES else 0)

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
