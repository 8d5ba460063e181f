"""What all of the game's screens know."""

from __future__ import annotations

from orrery_box.table import Table
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.state import COMPETITION, NO_CARD
from orrery_rules.spacecorp.tables import Sheet

SIDES = (("player", "blue"), ("competition", "orange"))
COLOURS = dict(SIDES)
# The names in the store of the owner's deck, and of the cards seen in a pass through the cardboard or a game.
DECK, PASSES = "deck", ("deck_pass", "game_pass")
MOST_UNDONE = 8  # Of the cards that were noted.
# In the table's notes: how many of the game's noted cards the owner's deck has followed.
FOLLOWED = "cards_followed"


def select_side(table: Table[State], side: int) -> None:
    """Left and right go to the side that has just gained, unless home tells of the Competition's card."""
    tells_of_card = table.guided and table.state.acting_card != NO_CARD
    table.selected_row = COMPETITION if tells_of_card else side


def sheet(table: Table[State], which: int, era: int | None = None) -> Sheet:
    """One of the owner's tables, as a rule for the era in play. It is empty if they have not typed it."""
    return Sheet(
        lambda offset, size: table.store.read("tables", offset, size),
        which,
        table.state.era if era is None else era,
    )


def owners_words(table: Table[State], which: int, case: int | str, era: int | None = None) -> str:
    """Nothing if that table lacks the case."""
    rows = sheet(table, which, era)
    row = rows.find(case)
    return "" if row is None else rows.text(row)
