"""What else the acting card may have done than the box took it to."""

from __future__ import annotations

from orrery_rules.spacecorp.beliefs import BASES, occupant
from orrery_rules.spacecorp.books import PROGRESS_REWARDS, holder
from orrery_rules.spacecorp.cards import Card
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.in_play import acting_card
from orrery_rules.spacecorp.instructing import instructions
from orrery_rules.spacecorp.state import NO_PROGRESS, State

# What a site held before the card acted there.
BEFORE = {"placing": "empty", "building": "team"}
FOUND = {"found_yours": "yours", "found_base": "base", "found_team": "team", "found_empty": "empty"}


def other_cases(state: State) -> list[str]:
    """The likeliest first. `claims.claim` takes "own_contract", and `objections.object_to` all others."""
    card = acting_card(state)
    if not card:
        return []
    if "sites" in card:
        return _site_cases(state, card) + _denial(state, card)
    cases = _progress_cases(state, card) if "progress" in card else []
    if ("discovery" in card or "contract" in card) and state.outcome not in ("fulfilling", "blocked"):
        row = card.get("row", 0)
        if "contract" in card and row and holder(state, state.era, row) == "none":
            cases.append("own_contract")
        cases += _denial(state, card)
        if "progress" not in card:
            cases.append("neither_possible")
    return cases


def _denial(state: State, card: Card) -> list[str]:
    is_asked = [note for note in instructions(state, card) if note[0] in ("do_contract", "do_any_contract")]
    return ["no_contract"] if is_asked else []


def _site_cases(state: State, card: Card) -> list[str]:
    index, outcome = DeckIndex.of(state), state.outcome
    position = acting_position(state, card)
    there = BEFORE.get(outcome) or occupant(state, index.site(state.acting_card, position))
    if outcome in ("none", "plain", "unsure"):
        there = "unknown"
    cases = [
        case for case in ("found_yours", "found_base", "found_team", "found_empty") if FOUND[case] != there
    ]
    if there == "unknown":
        cases.reverse()
    if len(card["sites"]) > 1:
        other = occupant(state, index.site(state.acting_card, 1 - position))
        if other not in BASES:
            cases.insert(1, "other_site")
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


def acting_position(state: State, card: Card) -> int:
    return min(state.acting_site, len(card["sites"]) - 1)


def other_reward(state: State) -> int:
    low, high = PROGRESS_REWARDS
    return high if state.card_gain == low else low
