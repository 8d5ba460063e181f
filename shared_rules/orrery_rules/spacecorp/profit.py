"""Both sides' profit: who leads, and what moves it."""

from orrery_rules.core import SCORE_LIMIT, Note, add_score
from orrery_rules.events import OPTIONAL, Rule, number, word
from orrery_rules.spacecorp.state import COMPETITION, MARINERS, PLAYER, SIDES, State

SOURCES = ("other", "explore", "produce", "progress", "site", "discovery", "offers", "edge", "contract")
PROGRESS_REWARDS = (1, 2)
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


def lose_track(state: State) -> None:
    """The Competition has had a turn that the box did not follow."""
    state.sites_unknown = True
    state.progress_unknown = state.progress_unknown or state.era != MARINERS


def adjust(state: State, side: str, amount: int, source: str = "other") -> list[Note]:
    note = ("profit_from", side, amount, source) if source in SOURCES[1:] else ("profit_moved", side, amount)
    notes = pay(state, side, amount, note)
    if side == "competition" and not state.turn and state.table_eras >> state.era & 1:
        lose_track(state)
    if side == "competition" and source in ("progress", "discovery", "site"):
        state.card_gain = within_limit(state.card_gain + amount)
    elif side == "competition" and source in ("explore", "offers"):
        state.other_gain = within_limit(state.other_gain + amount)
    return notes


def within_limit(amount: int) -> int:
    return max(-SCORE_LIMIT, min(amount, SCORE_LIMIT))


_SIDE = word("side", SIDES)
_AMOUNT = number("amount", -SCORE_LIMIT, refusal=("score_limit", SCORE_LIMIT))
EVENTS = {
    "profit": Rule(adjust, _SIDE, _AMOUNT, word("source", None, OPTIONAL)),
}
