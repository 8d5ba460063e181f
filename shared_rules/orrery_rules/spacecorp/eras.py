"""The end of an era, and of the game."""

from __future__ import annotations

from orrery_rules.core import Refusal
from orrery_rules.spacecorp.cards import Deck
from orrery_rules.spacecorp.contracts import fulfilled
from orrery_rules.spacecorp.profit import check_range, pay, verdict
from orrery_rules.spacecorp.state import ERAS, STARFARERS, TABLE
from orrery_rules.spacecorp.turns import box_has_cards, new_deck

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_rules.core import Note
    from orrery_rules.spacecorp.state import State

CONTRACTS_THAT_END_AN_ERA = 6


def why_era_ends(state: State) -> str | None:
    """The box cannot see the era's own deck run out, nor knows the exact moment: the player confirms."""
    if fulfilled(state) >= CONTRACTS_THAT_END_AN_ERA:
        return "six_contracts"
    if not state.cards_left and box_has_cards(state):
        return "deck_empty"
    return None


def end_era(state: State, best_production: int) -> list[Note]:
    if state.era == STARFARERS:
        raise Refusal("last_era")
    check_range(best_production)
    size = 0 if state.way == TABLE else Deck(state.attachment, state.era + 1).size
    notes = pay(state, "competition", best_production, ("era_ended", ERAS[state.era], best_production))
    state.era += 1
    new_deck(state, size)
    return notes


def end_game(state: State, colony_adjustment: int) -> list[Note]:
    if state.era != STARFARERS:
        raise Refusal("ends_in_starfarers")
    notes = pay(state, "player", colony_adjustment, ("colonies_scored", colony_adjustment))
    state.colony_adjustment = colony_adjustment
    state.finished = True
    return notes + [("game_ended", verdict(state))]


def reopen(state: State) -> list[Note]:
    if not state.finished:
        raise Refusal("not_over")
    notes = pay(state, "player", -state.colony_adjustment, ("reopened", -state.colony_adjustment))
    state.colony_adjustment = 0
    state.finished = False
    return notes
