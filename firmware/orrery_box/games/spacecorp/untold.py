"""Asks for a number that the box was never told."""

from __future__ import annotations

from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Number, Text, plain
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.books import PROGRESS_REWARDS
from orrery_rules.spacecorp.in_play import acting_card
from orrery_rules.spacecorp.objections import tell_reward
from orrery_rules.spacecorp.state import COMPETITION


class Amount(Number):
    """Its range is far wider than what is printed, so the first press on "?" counts from 0."""

    def press(self, key: str) -> None:
        if self.answer() is None:
            self.restore(0)
        Number.press(self, key)


def ask_reward(name: Text) -> Number:
    low, high = PROGRESS_REWARDS
    return Number(name, None, low, high, prompt="ask_reward")


def settle_reward(table: Table[State]) -> Asking[None]:
    """The Competition has taken a Progress card, and is still owed what that pays."""
    card = acting_card(table.state)
    if card:
        reward = yield ask_reward(plain(card["progress"]))
        table.play(*tell_reward(table.state, reward).events)
        table.selected_row = COMPETITION
