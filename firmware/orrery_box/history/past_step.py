"""One step of the game on the table, with its events and their words."""

from orrery_box.storage.checkpoints import Place
from orrery_box.table import Table
from orrery_box.ui.dialogs import Text
from orrery_rules.core import Event


class PastStep:
    """The step that leads to the place, which is moved back over it. The set-up has the number 1."""

    def __init__(self, table: Table, place: Place) -> None:
        self.number, self.cells = place.length, place.cells[:]
        cells = place.cells[:]
        state = table.state_of(cells)
        self.chapter = table.game.chapter(state)
        self.events: list[Event] = []
        # Each event in words; None for one that the history leaves out.
        self.texts: list[Text | None] = []
        for event, changes in reversed(place.back()):
            for cell, amount in changes:
                cells[cell] -= amount
            after = state
            state = table.state_of(cells)
            self.events.insert(0, event)
            self.texts.insert(0, table.game.describe(event, state, after))
        if self.number > 1:  # The step that ends a round belongs to that round.
            self.chapter = table.game.chapter(state)


def place_at(table: Table, length: int, place: Place | None = None) -> Place:
    place = place or Place(table.journal)
    place.go_to(length, table.store.keep_alive)
    return place
