"""What the player's actions pay and cost. Either side can reach the Orion Arm."""

from orrery_rules.core import Note, Refusal
from orrery_rules.events import OPTIONAL, Rule, number, word
from orrery_rules.spacecorp.profit import pay
from orrery_rules.spacecorp.state import MARINERS, SIDES, STARFARERS, State

RADIATION_COST = (0, 2, 3)
MOST_VALUE_BOUGHT = 3
FIRST_IN_ORION, LATER_IN_ORION = 5, 2


def produce(state: State, value: int, refineries: int = 0) -> list[Note]:
    """Each tile pays its P value, and 1T more with a Refinery."""
    notes = pay(state, "player", value + refineries, ("produced", value + refineries, value, refineries))
    state.production = [value, refineries]
    # A tile that produces has at least P1, and one base.
    return notes + [("too_many_refineries", value, refineries)] if refineries > value else notes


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


_REFINERIES = number("refineries", count=OPTIONAL, label="mend_refineries")
EVENTS = {
    "produce": Rule(produce, number("value", label="mend_value"), _REFINERIES),
    "radiation": Rule(suffer_radiation),
    "topup": Rule(buy_value, number("have", label="mend_have"), number("need", label="mend_need")),
    "buy": Rule(buy_points, number("points", 1, MOST_VALUE_BOUGHT, label="mend_value")),
    "orion": Rule(reach_orion, word("side", SIDES)),
}
