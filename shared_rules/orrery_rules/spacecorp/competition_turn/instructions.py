"""What the acting card has the player do on the table."""

from orrery_rules.core import Note
from orrery_rules.spacecorp.cards import Card, actions
from orrery_rules.spacecorp.contracts import holder
from orrery_rules.spacecorp.deck.piles import box_has_cards
from orrery_rules.spacecorp.state import MARINERS, NO_BASE, NO_CONTRACT, NO_PROGRESS, State

SITE_OUTCOMES = ("unsure", "placing", "teamless", "building", "consulting", "outbuilding", "blocked")
PROGRESS_OUTCOMES = ("rewarded", "removing", "gone", "unmet", "unpriced")
_QUESTIONS = (
    "do_unsure", "do_your_base", "do_count_copies", "do_unmet", "do_unpriced", "do_contract",
    "do_any_contract",
)  # fmt: skip


def may_have_built(state: State) -> bool:
    """Whether the player's base can be at the card's site without the box knowing."""
    is_told = state.tells_builds or state.answered & NO_BASE
    return state.outcome in ("placing", "building") and state.turn > 1 and not is_told


def instructions(state: State, card: Card) -> list[Note]:
    """A note for each of its actions."""
    notes: list[Note] = []
    outcome = state.outcome
    if outcome == "blocked" and not box_has_cards(state):
        return [("do_flip_bases", "") if "sites" in card else ("do_flip_neither",)]
    for action in actions(card):
        if action == "sites":
            sites = card["sites"]
            site = sites[-1] if state.acting_site else sites[0]
            code = "do_" + (outcome if outcome in SITE_OUTCOMES else "unsure")
            notes.append(("do_your_base" if outcome == "placing" and may_have_built(state) else code, site))
        elif action == "progress":
            code = "do_" + (outcome if outcome in PROGRESS_OUTCOMES else "count_copies")
            if outcome == "unmet" and state.answered & NO_PROGRESS:
                code = "do_not_met"
            notes.append((code, card["progress"], state.card_gain))
        elif action == "discovery":
            notes.append(_discovery_and_contract(state, card))
        else:
            code = "do_upgrades" if state.era == MARINERS else "do_offers"
            notes.append((code,) + tuple(card["offers"]))  # type: ignore[arg-type]
    return notes or [("do_as_printed",)]


def open_question(state: State, card: Card) -> Note | None:
    """The first of its instructions that waits for the player's answer."""
    for note in instructions(state, card):
        if note[0] in _QUESTIONS:
            return note
    return None


def _discovery_and_contract(state: State, card: Card) -> Note:
    row = card.get("row", 0)
    if state.outcome in ("fulfilling", "blocked"):
        return ("do_fulfilling",) if state.outcome == "fulfilling" else ("do_nothing",)
    if not card.get("contract") or state.answered & NO_CONTRACT:
        return ("do_discovery",)
    if not row:
        return ("do_any_contract",)
    return ("do_contract" if holder(state, state.era, row) == "none" else "do_contract_taken", row)


def source_of_gains(state: State, card: Card) -> str:
    """Where profit that the player enters for the acting card comes from."""
    kinds = actions(card)
    if "sites" in kinds:
        return "explore" if state.outcome in ("building", "teamless") else "site"
    return "discovery" if "discovery" in kinds else "offers" if "offers" in kinds else "other"
