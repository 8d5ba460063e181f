"""Both sides' profit: who leads, and what moves it."""

from orrery_rules.core import SCORE_LIMIT, Note, Refusal, add_score
from orrery_rules.events import OPTIONAL, Rule, number, word
from orrery_rules.spacecorp.sites import set_site
from orrery_rules.spacecorp.state import COMPETITION, LAST_SITE, MARINERS, PLAYER, SIDES, STARFARERS, State

SOURCES = ("other", "explore", "produce", "progress", "site", "discovery", "offers", "edge", "contract")
PROGRESS_REWARDS = (1, 2)
RADIATION_COST = (0, 2, 3)
MOST_VALUE_BOUGHT = 3
CLAIM_COMPENSATION = 2
FIRST_IN_ORION, LATER_IN_ORION = 5, 2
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


def produce(state: State, value: int, refineries: int = 0) -> list[Note]:
    """Each tile pays its P value, and 1T more with a Refinery."""
    notes = pay(state, "player", value + refineries, ("produced", value + refineries, value, refineries))
    state.production = [value, refineries]
    # A tile that produces has at least P1, and one base.
    return notes + [("too_many_refineries", value, refineries)] if refineries > value else notes


def discard_upgrades(state: State, upgrades: int) -> list[Note]:
    """In Mariners, an Offer action pays the Competition 1T for each Upgrade card that it discards."""
    if state.era != MARINERS:
        raise Refusal("only_in_mariners")
    return pay(state, "competition", upgrades, ("upgrades_discarded", upgrades))


def suffer_radiation(state: State) -> list[Note]:
    if state.era == MARINERS:
        raise Refusal("no_radiation_yet")
    cost = RADIATION_COST[state.era]
    return pay(state, "player", -cost, ("radiation_paid", cost))


def most_value_for_sale(have: int) -> int:
    """At most 3 points, and strictly fewer than were gathered otherwise."""
    return min(MOST_VALUE_BOUGHT, have - 1)


def buy_value(state: State, have: int, need: int) -> list[Note]:
    missing = need - have
    if state.era == MARINERS:
        raise Refusal("no_buying_yet")
    if missing <= 0:
        raise Refusal("nothing_missing", have, need)
    if missing > MOST_VALUE_BOUGHT:
        raise Refusal("too_much_missing", missing, MOST_VALUE_BOUGHT)
    if missing > most_value_for_sale(have):
        raise Refusal("too_little_gathered", missing, missing + 1)
    return pay(state, "player", -missing, ("value_bought", missing, have, need))


def buy_points(state: State, missing: int) -> list[Note]:
    """As `buy_value`, where the player has seen to it that enough was gathered."""
    if state.era == MARINERS:
        raise Refusal("no_buying_yet")
    return pay(state, "player", -missing, ("points_bought", missing))


def build_on_claim(state: State, builder: str, site: int | None = None) -> list[Note]:
    """The side that had claimed the tile is compensated, and the site has the builder's base."""
    claimant = SIDES[1 - SIDES.index(builder)]
    notes = pay(state, claimant, CLAIM_COMPENSATION, ("outbuilt_" + claimant, CLAIM_COMPENSATION))
    if site:
        set_site(state, site, "yours" if builder == "player" else "base")
    if site is not None and builder == "competition":
        state.outcome = "outbuilding"
    return notes


def orion_reward(state: State) -> int:
    return LATER_IN_ORION if state.orion_reached else FIRST_IN_ORION


def reach_orion(state: State, side: str) -> list[Note]:
    if state.era != STARFARERS:
        raise Refusal("only_in_starfarers")
    reward = orion_reward(state)
    notes = pay(state, side, reward, ("orion_later" if state.orion_reached else "orion_first", side, reward))
    state.orion_reached = True
    return notes


def move_distance(era: int, gravity: int, borders: int) -> int:
    """Take-off and landing cost 1 each, until Starfarers."""
    return gravity + borders + (0 if era == STARFARERS else 2)


_SIDE = word("side", SIDES)
_REFINERIES = number("refineries", count=OPTIONAL, label="mend_refineries")
_AMOUNT = number("amount", -SCORE_LIMIT, refusal=("score_limit", SCORE_LIMIT))
EVENTS = {
    "profit": Rule(adjust, _SIDE, _AMOUNT, word("source", None, OPTIONAL)),
    "produce": Rule(produce, number("value", label="mend_value"), _REFINERIES),
    "offers": Rule(discard_upgrades, number("upgrades", 0, 4, label="mend_upgrades")),
    "radiation": Rule(suffer_radiation),
    "topup": Rule(buy_value, number("have", label="mend_have"), number("need", label="mend_need")),
    "buy": Rule(buy_points, number("points", 1, MOST_VALUE_BOUGHT, label="mend_value")),
    "outbuild": Rule(build_on_claim, _SIDE, number("site", 0, LAST_SITE, OPTIONAL, label=None)),
    "orion": Rule(reach_orion, _SIDE),
}
