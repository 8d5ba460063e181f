"""What a domination card's B side pays. Of two ways it pays the better one."""

from orrery_rules.anomalia.cards import CARDS, alignment_waits, score, scored_round, worth
from orrery_rules.anomalia.state import COLOUR, DARK_ROUNDS, STO, STS, TOP_SPIRITUALITY, Player, State
from orrery_rules.core import Note
from orrery_rules.events import OPTIONAL, Rule, number, word

_MOST_COUNTED = 30
_WITHOUT_POINT = _SAFE_HOME = 4
# What is counted on the map, and the technology whose level counts.
ASKS = {
    "density": ("large_stars", None),
    "economic": ("asteroid_systems", "robotics"),
    "etheric": (None, "military"),
    "alignment": (None, None),
    "defensive": ("safe_at_home", "military"),
    "general-scientific": (None, "lowest_level"),
    "acquisition": ("neutral_stars", "military"),
    "military": ("sectors_held", "military"),
    "spatial": ("stars_owned", "propulsion"),
    "special-scientific": (None, "highest_level"),
    "central": ("its_population", None),
    "exploratory": ("sectors_reached", "propulsion"),
}


def unknowns(player: Player, name: str) -> list[tuple[str, int, int]]:
    """What the box has to ask for this card, each with its least and its most."""
    counted, field = ASKS[name]
    found = [(counted, 0, 1 if name == "defensive" else _MOST_COUNTED)] if counted else []
    if field and not (name == "etheric" and player.alignment == STO):
        # Spirituality is one of the levels, so it bounds the lowest and the highest.
        least = player.spirituality if field == "highest_level" else 1
        most = player.spirituality if field == "lowest_level" else TOP_SPIRITUALITY
        if least < most:
            found.append((field, least, most))
    return found


def round_of_the_point(state: State) -> int:
    """Whose alignment point the Alignment card goes by: the scored round's, until the next one's reveal."""
    scored = scored_round(state)
    return state.round if not scored or alignment_waits(state) or state.has_growth else scored[0]


def _halves(state: State, player: Player, name: str, count: int, level: int) -> int:
    """In half SP, since Personal Growth doubles before any rounding."""
    if name == "defensive":
        return 2 * _SAFE_HOME * min(count, 1) + level
    if name == "alignment":
        favoured = STS if round_of_the_point(state) in DARK_ROUNDS else STO
        return 2 * max(0 if player.alignment == favoured else _WITHOUT_POINT, player.spirituality)
    if name == "etheric" and player.alignment == STO:
        return 2 * player.spirituality
    if name == "general-scientific":
        return 2 * 2 * max(1, min(level, player.spirituality))
    if name == "special-scientific":
        return 2 * max(level, player.spirituality)
    by_count = {"military": 2 * count, "spatial": 2 * (count // 3)}.get(name, count)
    return 2 * max(by_count, level)


def b_points(state: State, player: Player, name: str, count: int = 0, level: int = 0) -> int:
    counted, field = ASKS[name]
    return worth(state, _halves(state, player, name, count if counted else 0, level if field else 0)) // 2


def count_and_level(name: str, answers: list[int]) -> tuple[int, int]:
    """From the answers to `unknowns`."""
    counted, _ = ASKS[name]
    padded = ([] if counted else [0]) + answers + [0, 0]
    return padded[0], padded[1]


def b_side(state: State, colour: str, name: str, count: int = 0, level: int = 0) -> list[Note]:
    player = state.player(colour)
    amount = b_points(state, player, name, count, level)
    score(player, amount)
    return [("card_scored", colour, amount, name)]


EVENTS = {
    "bside": Rule(
        b_side,
        COLOUR,
        word("card", tuple([name for name, _ in CARDS]), label=""),
        number("count", 0, _MOST_COUNTED, OPTIONAL),
        number("level", 0, TOP_SPIRITUALITY, OPTIONAL, "mend_levels"),
    )
}
