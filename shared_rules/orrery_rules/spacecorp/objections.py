"""The player says "not so": what follows from another case of the acting card."""

from __future__ import annotations

from orrery_rules.core import Refusal
from orrery_rules.spacecorp.beliefs import BASES, COPIES
from orrery_rules.spacecorp.competition import Turn
from orrery_rules.spacecorp.in_play import acting_card
from orrery_rules.spacecorp.other_cases import (
    BEFORE,
    FOUND,
    acting_position,
    other_cases,
    other_reward,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_rules.spacecorp.competition import Rewards
    from orrery_rules.spacecorp.state import State

_COPIES = {"found_two": 2, "found_one": 1, "found_none": 0}


def taken_back(state: State, rewards: Rewards | None = None, offers_too: bool = False) -> Turn:
    """Takes back what the acting card did and paid. The Offers of a Progress card follow in every case."""
    turn, card, outcome = Turn(state, rewards), acting_card(state), state.outcome
    if not card:
        return turn
    takes_progress = "progress" in card and "sites" not in card
    if takes_progress:
        turn.play("retract", turn.index.progress(card["progress"]))
    if offers_too or not takes_progress:
        turn.play("retract")
    if "sites" in card and (outcome in BEFORE or outcome == "outbuilding"):
        turn.occupy(acting_position(state, card), BEFORE.get(outcome, "empty"))
    return turn


def tell_reward(state: State, reward: int) -> Turn:
    """Answers the question of a Progress card whose reward was not known."""
    card = acting_card(state)
    if not card or state.outcome != "unpriced":
        raise Refusal("no_such_case")
    turn = Turn(state)
    turn.take_progress(card["progress"], False, COPIES, reward)
    return turn


def object_to(state: State, case: str, rewards: Rewards | None = None) -> Turn:
    card = acting_card(state)
    if not card or case == "own_contract" or case not in other_cases(state):
        raise Refusal("no_such_case")
    if case == "no_contract":
        turn = Turn(state)
        turn.play("deny", "contract")
        return turn
    # Telling the box what is at a site takes nothing back: it has done nothing there yet.
    is_answer = "sites" in card and state.outcome in ("none", "unsure")
    turn = Turn(state, rewards) if is_answer else taken_back(state, rewards)
    if "sites" in card:
        _at_site(turn, case, acting_position(state, card))
    elif case != "neither_possible":
        is_in_doubt = card.get("starred", False) and state.outcome not in ("rewarded", "removing", "unpriced")
        _on_progress(turn, case, card["progress"], is_in_doubt, other_reward(state))
    elif state.cards_left:
        turn.flip("again", "neither")
    else:
        turn.play("act", "blocked")
    return turn


def _at_site(turn: Turn, case: str, position: int) -> None:
    there = FOUND.get(case)
    if there in BASES and turn.site(position):
        turn.occupy(position, there)
        turn.resolve()
    elif there:
        turn.occupy(position, there)
        turn.act_at(position, there)
    elif case == "other_site":
        turn.act_at(1 - position)
    elif case == "team_is_left":
        turn.occupy(position, "team")
        turn.play("act", "placing", position + 1)
    elif case == "on_your_claim":
        turn.play("act", "plain", position + 1)
        turn.play("outbuild", "competition", turn.site(position))
    else:
        turn.play("act", "teamless" if case == "no_team_left" else "consulting", position + 1)


def _on_progress(turn: Turn, case: str, name: str, is_in_doubt: bool, reward: int) -> None:
    """`is_in_doubt`: nobody has said that the Competition meets the card's condition."""
    card = turn.index.progress(name)
    if case == "condition_not_met":
        turn.play("act", "unmet")
        turn.play("deny", "progress")
    elif case == "condition_met":
        turn.take_progress(name, False)
    elif case == "other_reward":
        turn.take_progress(name, False, COPIES, reward)
    else:
        if card:
            turn.play("copies", card, _COPIES[case])
        # The count of a card that the box cannot keep track of would not outlast a further question.
        turn.take_progress(name, is_in_doubt and bool(card), _COPIES[case])
