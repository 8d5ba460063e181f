"""Makes the entries of the game's menus."""

from collections.abc import Callable
from typing import Any

from orrery_box.games.spacecorp.amounts import enter
from orrery_box.ui.dialogs import Entry, Text, joined, plain
from orrery_box.ui.flows import flow_of
from orrery_rules.core import Action


def listed(possible: list[Action], entries: list[Entry], side: str = "player") -> list[Entry]:
    """The entries whose label names a possible action of that side. One without a flow enters its events."""
    by_name: dict[Text, Action] = {action.name: action for action in possible}
    entries = [entry for entry in entries if entry.label in by_name]
    for entry in entries:
        action = by_name[entry.label]
        entry.value = entry.value or flow_of(enter, action.name + "_word", *action.events)
        if action.amount and side == "player":
            entry.detail = ("profit_moved", side, action.amount)
        elif action.amount:  # The Competition's name leaves a row no room.
            payee = "player" if action.name == "on_your_claim" else side
            entry.hint = joined(("case_has_paid", payee, action.amount), entry.hint or plain(""))
    return entries


class LazyList:
    """For a list that may be long: an item is made only while it is on the screen."""

    def __init__(self, size: int, item_at: Callable[[int], Any]) -> None:
        self._size, self._item_at = size, item_at

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, index: int) -> Any:
        if index >= self._size:
            raise IndexError
        return self._item_at(index)
