"""Final scoring: the population track, 4 SP for each sector led, and the galactic goal."""

from orrery_rules.anomalia.state import COLOUR, FINAL_SCORING, Player, State
from orrery_rules.core import Event, Note, Refusal, add_score
from orrery_rules.events import Rule, number, word

FINAL_COUNTS = ("population", "sectors", "goal")
POPULATION, SECTORS, GOAL = 0, 1, 2
POINTS_PER_SECTOR = 4
# These keep a recount inside the cells; no table comes near them.
MOST_FINAL = (99, 20, 199)
# The SP at the end for each one counted. The other goals pay nothing then.
_RATES = {"control": 10, "legacy": 10, "presence": 10, "power": 8, "discovery": 10, "leadership": 10}


def final_points(population: int, sectors: int, goal: int) -> int:
    return population + POINTS_PER_SECTOR * sectors + goal


def population_track() -> list[int]:
    return list(range(6, 33)) + list(range(34, 55, 2)) + [57, 60]


def goal_rate(state: State) -> int:
    """The SP for each one counted. In a game whose goal was never named, the SP themselves are counted."""
    return _RATES.get(state.goal, 0) if state.goal else 1


def most_for_goal(state: State) -> int:
    return 1 if state.goal == "leadership" else MOST_FINAL[GOAL] // max(1, goal_rate(state))


def categories(state: State) -> list[int]:
    return [POPULATION, SECTORS, GOAL] if goal_rate(state) else [POPULATION, SECTORS]


def next_category(state: State) -> int | None:
    """The first that the table has yet to count."""
    waiting = [player for player in state.players if not player.has_final]
    if not waiting:
        return None
    if not all([player.final[POPULATION] for player in waiting]):
        return POPULATION
    return categories(state)[-1] if any([player.final[SECTORS] for player in waiting]) else SECTORS


def is_estimated(state: State, player: Player, category: int) -> bool:
    """Whether the count starts from the player's own estimate."""
    if category == GOAL and knows_tokens(state):
        return False
    return bool(player.expected) and not (player.has_final or player.final[category])


def knows_tokens(state: State) -> bool:
    """The box has given out Leadership's tokens up to the last era."""
    return state.goal == "leadership" and state.stage == FINAL_SCORING


def last_counts(state: State, player: Player) -> tuple[int | None, int, int]:
    """Population, sectors and the goal's count, as last counted or estimated. None has to be asked."""
    rate = goal_rate(state)
    population, sectors, goal = [
        (player.estimate if is_estimated(state, player, category) else player.final)[category]
        for category in (POPULATION, SECTORS, GOAL)
    ]
    if knows_tokens(state) and not player.has_final:
        goal = rate * (0 < player.tokens == max([other.tokens for other in state.players]))
    return population if population in population_track() else None, sectors, goal // rate if rate else 0


def in_points(state: State, counts: list[int]) -> tuple[int, int, int]:
    """As `final` and `estimate` take them. A goal that pays nothing has no count."""
    return counts[0], counts[1], goal_rate(state) * counts[-1]


def total_with(player: Player, *counts: int) -> int:
    """The player's SP if this were their final scoring."""
    return player.points - final_points(*player.final) + final_points(*counts)


def _with_one(player: Player, category: int, value: int) -> list[int]:
    return player.final[:category] + [value] + player.final[category + 1 :]


def counting(state: State, player: Player, category: int, number: int) -> tuple[Event, int]:
    """The event for one count of a player's, and their SP after it."""
    value = number * goal_rate(state) if category == GOAL else number
    event = ("count", player.colour, FINAL_COUNTS[category], value)
    return event, total_with(player, *_with_one(player, category, value))


def counting_all(state: State, category: int, numbers: list[int]) -> list[Event]:
    return [counting(state, player, category, number)[0] for player, number in zip(state.players, numbers)]


def _replace(player: Player, counts: list[int]) -> int:
    amount = final_points(*counts) - final_points(*player.final)
    player.points, player.final = add_score(player.points, amount), counts
    return amount


def count(state: State, colour: str, name: str, value: int) -> list[Note]:
    """One category of a player's final scoring, which is complete with the last. The goal is in SP."""
    player, category = state.player(colour), FINAL_COUNTS.index(name)
    if value > MOST_FINAL[category]:
        raise Refusal(*_OUT_OF_RANGE)
    amount = _replace(player, _with_one(player, category, value))
    if category >= categories(state)[-1]:
        player.has_final = 1
    return [("scored_for", colour, amount, name)]


def final(state: State, colour: str, *counts: int) -> list[Note]:
    """All of a player's final scoring at once. It replaces an earlier one."""
    player = state.player(colour)
    _replace(player, list(counts))
    code = "recounted" if player.has_final else "final_scored"
    player.has_final = 1
    return [(code, colour, final_points(*counts), player.points)]


def estimate(state: State, colour: str, *counts: int) -> list[Note]:
    """As `final`, but it moves no SP. One of nothing but zeros takes the estimate back."""
    player = state.player(colour)
    player.estimate, player.expected = list(counts), final_points(*counts)
    return [("estimated", colour, player.expected)]


_OUT_OF_RANGE = ("final_range",) + MOST_FINAL
_COUNTS = [
    number(name, 0, most, label="mend_" + name, refusal=_OUT_OF_RANGE)
    for name, most in zip(FINAL_COUNTS, MOST_FINAL)
]
_VALUE = number("count", 0, max(MOST_FINAL), refusal=_OUT_OF_RANGE)
EVENTS = {
    "estimate": Rule(estimate, COLOUR, *_COUNTS),
    "final": Rule(final, COLOUR, *_COUNTS),
    "count": Rule(count, COLOUR, word("category", FINAL_COUNTS), _VALUE),
}
