"""Where a game of SpaceCorp stands, and the game's words for it."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_rules.core import Attachment

SIDES = ("player", "competition")
ERAS = ("mariners", "planeteers", "starfarers")
MARINERS, PLANETEERS, STARFARERS = 0, 1, 2
# Who flips the Competition's cards: the player at the table, or the box from one of two decks.
WAYS = ("table", "deck", "practice")
TABLE, PRACTICE = 0, 2
HOLDERS = ("none", "player", "competition")
ROWS = 7
UNKNOWN = -1
NO_CARD = -1
# A pile is a set of card numbers, as bits: seven cells of fifteen hold an era's 99 cards.
PILE_CELLS = 7
CELL_BITS = 15


class State:
    def __init__(self, cells: list[int] | None = None, attachment: Attachment | None = None) -> None:
        if cells is None:
            cells = [0] * 14 + [NO_CARD] + [0] * (2 * PILE_CELLS) + [UNKNOWN] * 21 + [0] * 21
        self.attachment = attachment
        # In the order of SIDES.
        self.profit = cells[0:2]
        self.era = cells[2]
        self.finished = bool(cells[3])
        self.colony_adjustment = cells[4]
        self.orion_reached = bool(cells[5])
        self.way = cells[6]
        self.seed = cells[7] << CELL_BITS | cells[8]
        # The rest of the single cells, and both piles, start afresh in each era.
        self.shuffles = cells[9]
        self.cards_aside = cells[10]
        self.turn = cells[11]
        self.cards_left = cells[12]
        # The flipped card, until its turn is over. Meanwhile an Edge may draw another face up.
        self.acting_card = cells[13] - 1
        self.face_up = cells[14]
        self.discards = cells[15:22]
        self.aside = cells[22:29]
        # Contracts, at era * ROWS + row - 1. A holder is a position in HOLDERS.
        self.faces = cells[29:50]
        self.holders = cells[50:71]

    def cells(self) -> list[int]:
        singles = [
            self.era,
            int(self.finished),
            self.colony_adjustment,
            int(self.orion_reached),
            self.way,
            self.seed >> CELL_BITS,
            self.seed & 0x7FFF,
            self.shuffles,
            self.cards_aside,
            self.turn,
            self.cards_left,
            self.acting_card + 1,
            self.face_up,
        ]
        return self.profit + singles + self.discards + self.aside + self.faces + self.holders
