"""The player says "not so": what else the acting card may have done, and what follows from that."""

from orrery_rules.core import Refusal
from orrery_rules.spacecorp.cards import Card
from orrery_rules.spacecorp.competition_turn.flip import Rewards, Turn
from orrery_rules.spacecorp.competition_turn.instructions import instructions, may_have_built
from orrery_rules.spacecorp.contracts import holder
from orrery_rules.spacecorp.deck.piles import acting_card
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.profit import PROGRESS_REWARDS
from orrery_rules.spacecorp.progress import COPIES
from orrery_rules.spacecorp.sites import BASES, occupant
from orrery_rules.spacecorp.state import NO_PROGRESS, State

# What a site held before the card acted there.
_BEFORE = {"placing": "empty", "building": "team"}
_FOUND = {"found_yours": "yours", "found_base": "base", "found_team": "team", "found_empty": "empty"}
_CASES_AT_A_SITE = ("found_yours", "found_base", "found_team", "found_empty")
_NOT_YOURS = {"no_base_there": "base", "tells_builds": "build"}
_COPIES = {"found_two": 2, "found_one": 1, "found_none": 0}


def other_cases(state: State) -> list[str]:
    """The likeliest first. `claim_events` takes "own_contract", and `object_to` all others."""
    card = acting_card(state)
    if not card:
        return []
    asked = [note for note in instructions(state, card) if note[0] in ("do_contract", "do_any_contract")]
    denial = ["no_contract"] if asked else []
    if "sites" in card:
        return _site_cases(state, card) + denial
    cases = _progress_cases(state, card) if "progress" in card else []
    if ("discovery" in card or "contract" in card) and state.outcome not in ("fulfilling", "blocked"):
        row = card.get("row", 0)
        if "contract" in card and row and holder(state, state.era, row) == "none":
            cases.append("own_contract")
        cases += denial
        if "progress" not in card:
            cases.append("neither_possible")
    return cases


def _site_cases(state: State, card: Card) -> list[str]:
    index, outcome = DeckIndex(state), state.outcome
    position = _acting_position(state, card)
    there = _BEFORE.get(outcome) or occupant(state, index.site(state.acting_card, position))
    if outcome in ("none", "plain", "unsure"):
        there = "unknown"
    cases = [case for case in _CASES_AT_A_SITE if _FOUND[case] != there]
    if there == "unknown":
        cases.reverse()
    if len(card["sites"]) > 1:
        other = occupant(state, index.site(state.acting_card, 1 - position))
        if other not in BASES:
            cases.insert(1, "other_site")
    if outcome == "placing" and may_have_built(state):
        cases = ["no_base_there", "tells_builds"] + cases
    if outcome == "teamless":
        cases.insert(0, "team_is_left")
    elif there in ("empty", "unknown"):
        cases.append("no_team_left")
    if outcome != "outbuilding" and there not in BASES:
        cases.append("on_your_claim")
    return cases if outcome == "consulting" else cases + ["by_site_table"]


def _progress_cases(state: State, card: Card) -> list[str]:
    outcome = state.outcome
    cases = ["found_two", "found_one", "found_none"]
    if outcome == "rewarded":
        cases[0] = "other_reward"
    elif outcome in ("removing", "gone"):
        cases.remove("found_one" if outcome == "removing" else "found_none")
    elif outcome == "unmet":
        denial = [] if state.answered & NO_PROGRESS else ["condition_not_met"]
        return ["condition_met"] + denial + ["found_none"]
    elif outcome == "unpriced":
        cases.remove("found_two")
    return cases + ["condition_not_met"] if card.get("starred") else cases


def _acting_position(state: State, card: Card) -> int:
    return min(state.acting_site, len(card["sites"]) - 1)


def other_reward(state: State) -> int:
    low, high = PROGRESS_REWARDS
    return high if state.card_gain == low else low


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
    if "sites" in card and (outcome in _BEFORE or outcome == "outbuilding"):
        turn.occupy(_acting_position(state, card), _BEFORE.get(outcome, "empty"))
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
    if case in _NOT_YOURS:
        turn = Turn(state)
        turn.play("deny", _NOT_YOURS[case])
        turn.play("act", "placing", state.acting_site + 1)  # Only now is that certain.
        return turn
    # Telling the box what is at a site takes nothing back: it has done nothing there yet.
    is_answer = "sites" in card and state.outcome in ("none", "unsure")
    turn = Turn(state, rewards) if is_answer else taken_back(state, rewards)
    if "sites" in card:
        _at_site(turn, case, _acting_position(state, card))
    elif case != "neither_possible":
        is_in_doubt = card.get("starred", False) and state.outcome not in ("rewarded", "removing", "unpriced")
        _on_progress(turn, case, card["progress"], is_in_doubt, other_reward(state))
    elif state.cards_left:
        turn.play("again", "neither")
        turn.resolve()
    else:
        turn.play("act", "blocked")
    return turn


def _at_site(turn: Turn, case: str, position: int) -> None:
    there = _FOUND.get(case)
    if there in BASES and turn.site(position):
        turn.occupy(position, there)
        turn.resolve()
    elif there:
        turn.occupy(position, there)
        turn.act_at(position, there)
        if may_have_built(turn.state):
            turn.play("deny", "base")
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
