"""Asks for a number that the box was never told."""

from __future__ import annotations

from orrery_box.ui.dialogs import Number
from orrery_rules.spacecorp.books import PROGRESS_REWARDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.ui.dialogs import Text


class Amount(Number):
    """Its range is far wider than what is printed, so the first press on "?" counts from 0."""

    def press(self, key: str) -> None:
        if self.answer() is None:
            self.restore(0)
        Number.press(self, key)


def ask_reward(name: Text) -> Number:
    low, high = PROGRESS_REWARDS
    return Number(name, None, low, high, prompt="ask_reward")
