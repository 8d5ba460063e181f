"""What the Competition's acting card pays, a base on the other side's claim, and taking that back.

Each rule works its amount out from the state, so that it follows a change to the past.
"""

from orrery_rules.core import SCORE_LIMIT, Note, Refusal, add_score
from orrery_rules.events import OPTIONAL, Rule, number, word
from orrery_rules.spacecorp.profit import CLAIM_COMPENSATION, adjust, pay
from orrery_rules.spacecorp.progress import COPIES, copies_left, set_copies
from orrery_rules.spacecorp.sites import set_site
from orrery_rules.spacecorp.state import (
    CASE_CHOSEN,
    LAST_SITE,
    MARINERS,
    MOST_PROGRESS_CARDS,
    NO_BASE,
    NO_CONTRACT,
    NO_PROGRESS,
    OFFERS_PAID,
    PLAYER,
    SIDES,
    TEAM_CASE_CHOSEN,
    UNKNOWN,
    State,
)


def pay_case(state: State, amount: int, source: str = "site", side: str = "competition") -> list[Note]:
    """A case of the owner's tables takes the place of any that the same sheet has paid for this card.

    "team" is the Site table's case where the Competition builds. Offers add up.
    """
    if source == "offers":
        notes = adjust(state, "competition", amount, source)
        state.answered |= OFFERS_PAID
        return notes
    gains = [amount if each == side else 0 for each in SIDES]
    before = state.team_case_gains if source == "team" else [state.your_case_gain, state.case_gain]
    for profit, new, old in zip(state.profit, gains, before):
        add_score(profit, new - old)  # Refuses before either side is paid.
    notes = []
    for each, new, old in zip(SIDES, gains, before):
        if each == side or old:
            notes += adjust(state, each, new - old, "site" if source == "team" else source)
    if source == "team":
        state.team_case_gains = gains
    else:
        state.your_case_gain, state.case_gain = gains
    state.answered |= TEAM_CASE_CHOSEN if source == "team" else CASE_CHOSEN
    return notes


def note_case(state: State, amount: int) -> list[Note]:
    """Of earlier releases, whose records pay the case by another event."""
    state.case_gain = amount
    return []


def retract(state: State, card: int | None = None) -> list[Note]:
    """Takes back all that the acting card has paid. With a Progress card, only its copy and reward."""
    if card is not None:
        return _put_copy_back(state, card)
    compensation = CLAIM_COMPENSATION if state.outcome == "outbuilding" else 0
    yours = compensation + state.your_case_gain + state.team_case_gains[PLAYER]
    amounts = (yours, state.card_gain + state.other_gain)
    state.profit = [add_score(profit, -amount) for profit, amount in zip(state.profit, amounts)]
    notes: list[Note] = [("taken_back", sum(amounts))] if any(amounts) else []
    if compensation:
        state.outcome = "plain"
    state.card_gain = state.case_gain = state.other_gain = state.answered = state.your_case_gain = 0
    state.team_case_gains = [0, 0]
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
    """No to the card's contract, to its Progress card's condition, or to the player's base at its site.

    "build" is that no for all later cards too: the player will tell their builds.
    """
    state.answered |= {"contract": NO_CONTRACT, "progress": NO_PROGRESS}.get(action, NO_BASE)
    state.tells_builds = state.tells_builds or action == "build"
    return []


def discard_upgrades(state: State, upgrades: int) -> list[Note]:
    """In Mariners, an Offer action pays the Competition 1T for each Upgrade card that it discards."""
    if state.era != MARINERS:
        raise Refusal("only_in_mariners")
    return pay(state, "competition", upgrades, ("upgrades_discarded", upgrades))


def build_on_claim(state: State, builder: str, site: int | None = None) -> list[Note]:
    """The side that had claimed the tile is compensated, and the site has the builder's base."""
    claimant = SIDES[1 - SIDES.index(builder)]
    notes = pay(state, claimant, CLAIM_COMPENSATION, ("outbuilt_" + claimant, CLAIM_COMPENSATION))
    if site:
        set_site(state, site, "yours" if builder == "player" else "base")
    if site is not None and builder == "competition":
        state.outcome = "outbuilding"
    return notes


_AMOUNT = number("amount", -SCORE_LIMIT)
_CASE_SOURCES = ("site", "discovery", "team", "offers")
EVENTS = {
    "offers": Rule(discard_upgrades, number("upgrades", 0, 4, label="mend_upgrades")),
    "outbuild": Rule(build_on_claim, word("side", SIDES), number("site", 0, LAST_SITE, OPTIONAL, label=None)),
    "pays": Rule(pay_case, _AMOUNT, word("source", _CASE_SOURCES, OPTIONAL), word("side", SIDES, OPTIONAL)),
    "case": Rule(note_case, _AMOUNT),
    "retract": Rule(retract, number("card", 0, MOST_PROGRESS_CARDS, OPTIONAL)),
    "deny": Rule(deny, word("action", ("contract", "progress", "base", "build"))),
}
