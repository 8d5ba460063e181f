"""Where a game of SpaceCorp stands, and the game's words for it."""

from __future__ import annotations

from orrery_rules.core import Attachment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SIDES = ("player", "competition")
PLAYER, COMPETITION = 0, 1
ERAS = ("mariners", "planeteers", "starfarers")
MARINERS, PLANETEERS, STARFARERS = 0, 1, 2
# Who flips the Competition's cards: the player at the table, or the box from one of two decks.
WAYS = ("table", "deck", "practice")
TABLE, PRACTICE = 0, 2
HOLDERS = ("none", "player", "competition")
ROWS = 7
# The Ventures expansion adds a row.
MOST_ROWS = 8
UNKNOWN = -1
NO_CARD = -1
# In place of a card's number: the table card that the player has told the box of.
TOLD_CARD = 120
# A pile is a set of card numbers, as bits: seven cells of fifteen hold an era's 99 cards.
PILE_CELLS = 7
CELL_BITS = 15
# So many the cells can keep track of.
MOST_SITES, MOST_PROGRESS_CARDS = 64, 24
# After a deck's sites come those of `site_names`, and then each one that goes by its number on the board.
BY_NUMBER, LAST_SITE = 100, 199
# What the box took the acting card to do. Saves store positions in this list: only ever append.
OUTCOMES = (
    "none", "plain", "unsure", "placing", "teamless", "building", "consulting", "outbuilding", "blocked",
    "fulfilling", "rewarded", "removing", "gone", "unmet", "unpriced",
)  # fmt: skip
# Why the card before the acting one did nothing.
SKIPS = ("none", "bases", "neither")
# What the player has said of the acting card, as bits.
NO_CONTRACT, NO_PROGRESS, CASE_CHOSEN = 1, 2, 4
TEAM_CASE_CHOSEN, OFFERS_PAID, NO_BASE = 8, 16, 32

# Where each value stands among the cells. Saves store these positions: only ever append.
_PROFIT, _ERA, _FINISHED, _COLONY_ADJUSTMENT, _ORION_REACHED, _WAY = 0, 2, 3, 4, 5, 6
_SEED_HIGH, _SEED_LOW, _SHUFFLES, _CARDS_ASIDE, _TURN, _CARDS_LEFT = 7, 8, 9, 10, 11, 12
_ACTING_CARD, _FACE_UP, _DISCARDS, _ASIDE, _FACES, _HOLDERS = 13, 14, 15, 22, 29, 50
_EIGHTH_FACES, _EIGHTH_HOLDERS, _VENTURES, _FIRST_ERA, _BEYOND, _HEAD_START = 71, 74, 77, 78, 79, 80
_PRODUCTION, _COLONIES, _CARDS_NOTED, _OUTCOME, _ACTING_SITE, _SKIPPED = 81, 83, 84, 85, 86, 87
_CARD_GAIN, _SITES_UNKNOWN, _PROGRESS_UNKNOWN, _SITES, _PROGRESS = 88, 89, 90, 91, 104
_CASE_GAIN, _OTHER_GAIN, _ANSWERED, _ENTERED = 112, 113, 114, 115
_YOUR_CASE_GAIN, _TEAM_CASE_GAINS = 124, 125
_TABLE_ERAS, _WHOLE_ERAS, _TOLD, _TILES, _SPELLED, _MORE_SITES = 127, 128, 129, 133, 146, 164
_NAMINGS, _TELLS_BUILDS, _END = 191, 192, 193
_DECK_SITE_CELLS = _PROGRESS - _SITES
_SEVEN_ROWS = 21


def _fresh_cells() -> list[int]:
    cells = [0] * _END
    cells[_FACE_UP] = NO_CARD
    cells[_FACES:_HOLDERS] = [UNKNOWN] * _SEVEN_ROWS
    cells[_EIGHTH_FACES:_EIGHTH_HOLDERS] = [UNKNOWN] * len(ERAS)
    cells[_COLONIES] = UNKNOWN
    return cells


class State:
    keeps_cells = False  # So the box need not copy them, which takes a large hole in its heap.

    def __init__(self, cells: list[int] | None = None, attachment: Attachment | None = None) -> None:
        if cells is None:
            cells = _fresh_cells()
        elif len(cells) < _END:  # From an earlier release.
            cells = cells + _fresh_cells()[len(cells) :]
        self.attachment = attachment
        # What has been worked out from the deck. States share it if their attachment has `notes`.
        self.deck_notes: dict[object, Any] = getattr(attachment, "notes", {})
        # In the order of SIDES.
        self.profit = cells[_PROFIT:_ERA]
        self.era = cells[_ERA]
        self.first_era = cells[_FIRST_ERA]
        self.finished = bool(cells[_FINISHED])
        self.colonies = cells[_COLONIES]
        self.colony_adjustment = cells[_COLONY_ADJUSTMENT]
        self.orion_reached = bool(cells[_ORION_REACHED])
        # The player's last production: its P values together, and its Refineries.
        self.production = cells[_PRODUCTION:_COLONIES]
        # Who holds 1st Beyond, and who held it when the era before ended. Positions in HOLDERS.
        self.beyond = cells[_BEYOND]
        self.head_start = cells[_HEAD_START]
        self.way = cells[_WAY]
        self.seed = cells[_SEED_HIGH] << CELL_BITS | cells[_SEED_LOW]
        self.cards_noted = cells[_CARDS_NOTED]
        self.namings = cells[_NAMINGS]  # See `names`.

        # Contracts, by `contracts.place`. A holder is a position in HOLDERS.
        self.ventures = bool(cells[_VENTURES])
        self.faces = cells[_FACES:_HOLDERS] + cells[_EIGHTH_FACES:_EIGHTH_HOLDERS]
        self.holders = cells[_HOLDERS:_EIGHTH_FACES] + cells[_EIGHTH_HOLDERS:_VENTURES]

        # The deck starts afresh in each era.
        self.shuffles = cells[_SHUFFLES]
        self.cards_aside = cells[_CARDS_ASIDE]
        self.turn = cells[_TURN]
        self.cards_left = cells[_CARDS_LEFT]
        self.face_up = cells[_FACE_UP]
        self.discards = cells[_DISCARDS : _DISCARDS + PILE_CELLS]
        self.aside = cells[_ASIDE : _ASIDE + PILE_CELLS]

        # The flipped card, until its turn is over. Meanwhile an Edge may draw another face up.
        self.acting_card = cells[_ACTING_CARD] - 1
        self.outcome = OUTCOMES[cells[_OUTCOME]]
        self.acting_site = cells[_ACTING_SITE]  # 1 for the second of a card's two sites.
        self.skipped = SKIPS[cells[_SKIPPED]]
        self.card_gain = cells[_CARD_GAIN]  # What it has paid, tiles and Offers aside.
        self.case_gain = cells[_CASE_GAIN]  # The part of that which a case of the owner's tables gave.
        self.other_gain = cells[_OTHER_GAIN]  # What its tiles and Offers have paid.
        self.answered = cells[_ANSWERED]
        # What this era's earlier contract cards have paid, by their row; 0 for those that name none.
        self.entered = cells[_ENTERED:_YOUR_CASE_GAIN]
        self.your_case_gain = cells[_YOUR_CASE_GAIN]  # What the card's case has paid the player.
        # Where its team was, the Site table's case comes before the base's. What that has paid each side.
        self.team_case_gains = cells[_TEAM_CASE_GAINS : _TEAM_CASE_GAINS + len(SIDES)]

        # Table cards. A bit for each era: the box follows them in it; it has been told its whole deck.
        self.table_eras = cells[_TABLE_ERAS]
        self.whole_eras = cells[_WHOLE_ERAS]
        self.told = cells[_TOLD:_TILES]  # See `deck.told_card`.
        self.spelled = cells[_SPELLED:_MORE_SITES]  # See `spelling`.
        self.tiles = cells[_TILES:_SPELLED]  # See `bases`.
        self.tells_builds = bool(cells[_TELLS_BUILDS])  # Until then the box asks before it places a team.

        # See `sites` and `progress`. After a turn that the box did not follow, it knows only what it is told.
        self.sites_unknown = bool(cells[_SITES_UNKNOWN])
        self.progress_unknown = bool(cells[_PROGRESS_UNKNOWN])
        self.sites = cells[_SITES:_PROGRESS] + cells[_MORE_SITES:_NAMINGS]
        self.progress = cells[_PROGRESS:_CASE_GAIN]

    def cells(self) -> list[int]:
        cells = [0] * _END  # Filled in place: every event comes here, and a list that grows leaves garbage.
        cells[_PROFIT:_ERA] = self.profit
        cells[_ERA:_DISCARDS] = [
            self.era, int(self.finished), self.colony_adjustment, int(self.orion_reached),
            self.way, self.seed >> CELL_BITS, self.seed & 0x7FFF,
            self.shuffles, self.cards_aside, self.turn, self.cards_left, self.acting_card + 1, self.face_up,
        ]  # fmt: skip
        cells[_DISCARDS:_ASIDE], cells[_ASIDE:_FACES] = self.discards, self.aside
        cells[_FACES:_HOLDERS] = self.faces[:_SEVEN_ROWS]
        cells[_HOLDERS:_EIGHTH_FACES] = self.holders[:_SEVEN_ROWS]
        cells[_EIGHTH_FACES:_VENTURES] = self.faces[_SEVEN_ROWS:] + self.holders[_SEVEN_ROWS:]
        cells[_VENTURES:_PRODUCTION] = [int(self.ventures), self.first_era, self.beyond, self.head_start]
        cells[_PRODUCTION:_COLONIES] = self.production
        cells[_COLONIES:_SITES] = [
            self.colonies, self.cards_noted,
            OUTCOMES.index(self.outcome), self.acting_site, SKIPS.index(self.skipped), self.card_gain,
            int(self.sites_unknown), int(self.progress_unknown),
        ]  # fmt: skip
        cells[_SITES:_PROGRESS], cells[_PROGRESS:_CASE_GAIN] = self.sites[:_DECK_SITE_CELLS], self.progress
        cells[_CASE_GAIN:_ENTERED] = [self.case_gain, self.other_gain, self.answered]
        cells[_ENTERED:_YOUR_CASE_GAIN], cells[_YOUR_CASE_GAIN] = self.entered, self.your_case_gain
        cells[_TEAM_CASE_GAINS:_TABLE_ERAS] = self.team_case_gains
        cells[_TABLE_ERAS], cells[_WHOLE_ERAS] = self.table_eras, self.whole_eras
        cells[_TOLD:_TILES], cells[_TILES:_SPELLED] = self.told, self.tiles
        cells[_SPELLED:_MORE_SITES], cells[_MORE_SITES:_NAMINGS] = self.spelled, self.sites[_DECK_SITE_CELLS:]
        cells[_NAMINGS], cells[_TELLS_BUILDS] = self.namings, int(self.tells_builds)
        return cells

    def copy(self) -> State:
        """Not by way of the cells, for which the box's heap may have no hole."""
        other = object.__new__(State)
        for name, value in self.__dict__.items():
            setattr(other, name, value[:] if isinstance(value, list) else value)
        return other


def read_bits(cells: list[int], bits: int, number: int) -> int:
    """The field of a site or a Progress card, counted from 1. Number 0 has none."""
    cell, position = divmod(number - 1, CELL_BITS // bits)
    return cells[cell] >> position * bits & (1 << bits) - 1 if number else 0


def write_bits(cells: list[int], bits: int, number: int, value: int) -> None:
    cell, position = divmod(number - 1, CELL_BITS // bits)
    cells[cell] += value - read_bits(cells, bits, number) << position * bits
