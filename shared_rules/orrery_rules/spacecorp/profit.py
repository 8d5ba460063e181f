"""The actions that move profit."""

from __future__ import annotations

from orrery_rules.core import Refusal
from orrery_rules.events import OPTIONAL, Rule, number, word
from orrery_rules.spacecorp.beliefs import MOST_SITES, set_site
from orrery_rules.spacecorp.books import CLAIM_COMPENSATION as CLAIM_COMPENSATION
from orrery_rules.spacecorp.books import DECISIVE_LEAD as DECISIVE_LEAD
from orrery_rules.spacecorp.books import PROGRESS_REWARDS as PROGRESS_REWARDS
from orrery_rules.spacecorp.books import RADIATION_COST as RADIATION_COST
from orrery_rules.spacecorp.books import SOURCES as SOURCES
from orrery_rules.spacecorp.books import adjust as adjust
from orrery_rules.spacecorp.books import lead as lead
from orrery_rules.spacecorp.books import pay
from orrery_rules.spacecorp.books import verdict as verdict
from orrery_rules.spacecorp.state import MARINERS, SIDES, STARFARERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_rules.core import Note
    from orrery_rules.spacecorp.state import State

MOST_VALUE_BOUGHT = 3
FIRST_IN_ORION, LATER_IN_ORION = 5, 2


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


def reach_orion(state: State, side: str) -> list[Note]:
    if state.era != STARFARERS:
        raise Refusal("only_in_starfarers")
    if state.orion_reached:
        return pay(state, side, LATER_IN_ORION, ("orion_later", side, LATER_IN_ORION))
    notes = pay(state, side, FIRST_IN_ORION, ("orion_first", side, FIRST_IN_ORION))
    state.orion_reached = True
    return notes


def move_distance(era: int, gravity: int, borders: int) -> int:
    """Take-off and landing cost 1 each, until Starfarers."""
    return gravity + borders + (0 if era == STARFARERS else 2)


EVENTS = {
    "produce": Rule(
        produce,
        number("value", label="mend_value"),
        number("refineries", count=OPTIONAL, label="mend_refineries"),
    ),
    "offers": Rule(discard_upgrades, number("upgrades", 0, 4, label="mend_upgrades")),
    "radiation": Rule(suffer_radiation),
    "topup": Rule(buy_value, number("have", label="mend_have"), number("need", label="mend_need")),
    "buy": Rule(buy_points, number("points", 1, MOST_VALUE_BOUGHT, label="mend_value")),
    "outbuild": Rule(
        build_on_claim, word("side", SIDES), number("site", 0, MOST_SITES, OPTIONAL, label=None)
    ),
    "orion": Rule(reach_orion, word("side", SIDES)),
}
