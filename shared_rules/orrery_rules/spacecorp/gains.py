"""What a card pays, and taking that back.

Each rule works its amount out from the state, so that it follows a change to the past.
"""

from __future__ import annotations

from orrery_rules.core import SCORE_LIMIT, Refusal, add_score
from orrery_rules.events import OPTIONAL, Rule, number, word
from orrery_rules.spacecorp.beliefs import (
    COPIES,
    MOST_PROGRESS_CARDS,
    copies_left,
    reward_told,
    set_copies,
    set_reward,
)
from orrery_rules.spacecorp.books import CLAIM_COMPENSATION, PROGRESS_REWARDS, adjust
from orrery_rules.spacecorp.state import (
    CASE_CHOSEN,
    NO_CONTRACT,
    NO_PROGRESS,
    SIDES,
    UNKNOWN,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_rules.core import Note
    from orrery_rules.spacecorp.state import State


def take_copy(state: State, card: int, side: str, reward: int | None = None) -> list[Note]:
    """The first copy of a Progress card pays its reward. Where copies are not counted, any that is given."""
    copies = copies_left(state, card)
    if not copies and side == "player":
        raise Refusal("no_copy_left")
    is_first = copies == COPIES or (copies == UNKNOWN and reward is not None)
    notes: list[Note] = []
    if is_first:
        if reward is None:
            reward = reward_told(state, card)
            if not reward:
                raise Refusal("reward_unknown")
        notes = adjust(state, side, reward, "progress")
        if card and reward in PROGRESS_REWARDS:
            set_reward(state, card, reward)
    if copies > 0:
        set_copies(state, card, copies - 1, side)
    if side == "competition":
        state.outcome = "rewarded" if is_first else "removing" if copies else "gone"
    return notes


def pay_case(state: State, amount: int, source: str = "site") -> list[Note]:
    """A card has one case of the owner's tables, so this one takes the place of any that was paid."""
    notes = adjust(state, "competition", amount - state.case_gain, source)
    state.case_gain = amount
    state.answered |= CASE_CHOSEN
    return notes


def retract(state: State, card: int | None = None) -> list[Note]:
    """Takes back all that the acting card has paid. With a Progress card, only its copy and reward."""
    if card is not None:
        return _put_copy_back(state, card)
    compensation = CLAIM_COMPENSATION if state.outcome == "outbuilding" else 0
    amounts = (compensation, state.card_gain + state.other_gain)
    state.profit = [add_score(profit, -amount) for profit, amount in zip(state.profit, amounts)]
    notes: list[Note] = [("taken_back", sum(amounts))] if any(amounts) else []
    if compensation:
        state.outcome = "plain"
    state.card_gain = state.case_gain = state.other_gain = state.answered = 0
    return notes


def _put_copy_back(state: State, card: int) -> list[Note]:
    if state.outcome not in ("rewarded", "removing"):
        return []
    amount, copies = state.card_gain - state.case_gain, copies_left(state, card)
    adjust(state, "competition", -amount, "progress")
    if copies != UNKNOWN:
        set_copies(state, card, min(copies + 1, COPIES))
    state.outcome = "plain"
    return [("taken_back", amount)] if amount else []


def deny(state: State, action: str) -> list[Note]:
    """The Competition does not fulfil the card's contract, or does not meet its Progress card's condition."""
    state.answered |= NO_CONTRACT if action == "contract" else NO_PROGRESS
    return []


EVENTS = {
    "take": Rule(
        take_copy,
        number("card", 0, MOST_PROGRESS_CARDS, label=None),
        word("side", SIDES),
        number("reward", -SCORE_LIMIT, count=OPTIONAL),
    ),
    "pays": Rule(pay_case, number("amount", -SCORE_LIMIT), word("source", ("site", "discovery"), OPTIONAL)),
    "retract": Rule(retract, number("card", 0, MOST_PROGRESS_CARDS, OPTIONAL)),
    "deny": Rule(deny, word("action", ("contract", "progress"))),
}
