"""The books: both sides' profit, the verdict, and who holds which contract. Home needs no other sums."""

from __future__ import annotations

from orrery_rules.core import SCORE_LIMIT, Note, Refusal, add_score
from orrery_rules.events import OPTIONAL, Rule, number, word
from orrery_rules.spacecorp.state import COMPETITION, ERAS, HOLDERS, MOST_ROWS, PLAYER, ROWS, SIDES, State

SOURCES = ("other", "explore", "produce", "progress", "site", "discovery", "offers", "edge", "contract")
PROGRESS_REWARDS = (1, 2)
RADIATION_COST = (0, 2, 3)
CLAIM_COMPENSATION = 2
DECISIVE_LEAD = 11


def lead(state: State) -> int:
    return state.profit[PLAYER] - state.profit[COMPETITION]


def winner(state: State) -> int | None:
    """The side that would win now, as a position in SIDES; None for a tie."""
    ahead = lead(state)
    return PLAYER if ahead > 0 else COMPETITION if ahead else None


def verdict(state: State) -> str:
    ahead = lead(state)
    if ahead > 0:
        return "dominant" if ahead >= DECISIVE_LEAD else "narrow-win"
    if ahead < 0:
        return "bought-out" if ahead <= -DECISIVE_LEAD else "second"
    return "tie"


def pay(state: State, side: str, amount: int, reason: Note) -> list[Note]:
    """Whether profit may fall below 0 is not known, so it does, with a warning."""
    index = SIDES.index(side)
    total = state.profit[index] = add_score(state.profit[index], amount)
    return [reason, ("below_zero", side, total)] if amount < 0 and total < 0 else [reason]


def adjust(state: State, side: str, amount: int, source: str = "other") -> list[Note]:
    if source not in SOURCES[1:]:
        return pay(state, side, amount, ("profit_moved", side, amount))
    notes = pay(state, side, amount, ("profit_from", side, amount, source))
    if side == "competition" and source in ("progress", "discovery", "site"):
        state.card_gain = within_limit(state.card_gain + amount)
    elif side == "competition" and source in ("explore", "offers"):
        state.other_gain = within_limit(state.other_gain + amount)
    return notes


def within_limit(amount: int) -> int:
    return max(-SCORE_LIMIT, min(amount, SCORE_LIMIT))


def place(era: int, row: int) -> int:
    """A contract's position in a state's faces and holders: the eighth row follows all others."""
    if not 1 <= row <= MOST_ROWS:
        raise Refusal("no_such_row", row, MOST_ROWS)
    return era * ROWS + row - 1 if row <= ROWS else len(ERAS) * ROWS + era


def holder(state: State, era: int, row: int) -> str:
    return HOLDERS[state.holders[place(era, row)]]


def held_by(state: State, side: str) -> int:
    """How many of this era's contracts, the eighth included."""
    start = place(state.era, 1)
    holders = state.holders[start : start + ROWS] + [state.holders[place(state.era, MOST_ROWS)]]
    return holders.count(HOLDERS.index(side))


def fulfilled(state: State) -> int:
    return MOST_ROWS - held_by(state, "none")


def box_has_cards(state: State) -> bool:
    """False with table cards, and in an era for which the owner's deck has none."""
    return bool(state.cards_left or state.cards_aside or any(state.discards))


EVENTS = {
    "profit": Rule(
        adjust,
        word("side", SIDES),
        number("amount", -SCORE_LIMIT, refusal=("score_limit", SCORE_LIMIT)),
        word("source", None, OPTIONAL),
    )
}
