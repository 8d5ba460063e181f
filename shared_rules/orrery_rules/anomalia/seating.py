"""The set-up: who takes part, for which goal, and how the table is laid for that many."""

from orrery_rules.anomalia.cards import CARDS
from orrery_rules.anomalia.names import count_naming
from orrery_rules.anomalia.scoring import estimate
from orrery_rules.anomalia.state import (
    ALIGNMENTS,
    ANOMALY,
    ANOMALY_SPIRITUALITY,
    COLOUR,
    FEWEST_SEATS,
    GOALS,
    MOST_SEATS,
    SEATING,
    State,
    new_player,
)
from orrery_rules.core import Note, Refusal
from orrery_rules.events import Rule, number, word

SHIPS_PER_OPPONENT = 2
SEAT_COUNTS = range(FEWEST_SEATS, MOST_SEATS + 1)
TEAM_START_SPIRITUALITY = 4  # At most.
_NOT_AT_THREE = ("alignment", "central")


def seat(state: State, colour: str, role: str) -> list[Note]:
    if state.stage != SEATING:
        raise Refusal("seating_over")
    if len(state.players) == MOST_SEATS:
        raise Refusal("too_many_seats", MOST_SEATS)
    if colour in [player.colour for player in state.players]:
        raise Refusal("colour_taken", colour)
    has_anomaly = len(state.team) < len(state.players)
    if role == ANOMALY and has_anomaly:
        raise Refusal("second_anomaly", state.anomaly.colour)
    if role != ANOMALY and len(state.team) == MOST_SEATS - 1:
        raise Refusal("no_anomaly")
    state.players.append(new_player(colour, role))
    return [("seated_anomaly", colour) if role == ANOMALY else ("seated", colour, role)]


def check_seats(state: State) -> None:
    if len(state.players) < FEWEST_SEATS:
        raise Refusal("too_few_seats", FEWEST_SEATS)
    if len(state.team) == len(state.players):
        raise Refusal("no_anomaly")


def recolour(state: State, colour: str, new_colour: str) -> list[Note]:
    """The seat keeps all that it has. If the new colour has a seat too, the two change colours."""
    player = state.player(colour)
    for other in state.players:
        if other.colour == new_colour:
            other.colour = colour
    player.colour = new_colour
    if state.namings:
        count_naming(state)
    return [("recoloured", colour, new_colour)]


def reseat(state: State, colour: str, place: int) -> list[Note]:
    """Moves the player to that place in the order of seats, counted from 1."""
    player = state.player(colour)
    if place > len(state.players):
        raise Refusal("seat_range", len(state.players))
    state.players.remove(player)
    state.players.insert(place - 1, player)
    return [("reseated", colour, place)]


def choose_goal(state: State, goal: str) -> list[Note]:
    """Estimates keep their SP for the goal only while the goal stays the same."""
    if goal not in goals_for(len(state.players)):
        raise Refusal("no_cooperation", MOST_SEATS)
    if state.goal not in (None, goal):
        for player in state.players:
            population, sectors, _ = player.estimate
            estimate(state, player.colour, population, sectors, 0)
    state.goal = goal
    return [("goal_chosen", goal)]


def anomaly_start_spirituality(seats: int) -> int:
    """No technology starts above the number of players, and the Anomaly's own limit holds too."""
    return min(seats, ANOMALY_SPIRITUALITY)


def starts(seats: int, is_anomaly: bool) -> list[tuple[str, int]]:
    """The roles and levels of Spirituality that a player may begin with."""
    if is_anomaly:
        return [(ANOMALY, level) for level in range(1, anomaly_start_spirituality(seats) + 1)]
    return [(side, level) for level in range(1, TEAM_START_SPIRITUALITY + 1) for side in ALIGNMENTS]


def goals_for(seats: int) -> list[str]:
    return [goal for goal in GOALS if goal != "cooperation" or seats < MOST_SEATS]


def cards_for(seats: int) -> list[str]:
    return [name for name, _ in CARDS if seats > FEWEST_SEATS or name not in _NOT_AT_THREE]


def removal(seats: int) -> Note:
    return (("remove_at_three", "remove_diplomacy", "remove_diplomacy_and_goal")[seats - FEWEST_SEATS],)


def checklist(seats: int) -> list[Note]:
    """What differs from the base game's set-up, in the order of doing it."""
    opponents = seats - 1
    return [
        ("lay_with_automa",) if seats == FEWEST_SEATS else ("lay_board", opponents),
        removal(seats),
        ("centre_sector",),
        ("centre_star",),
        ("centre_relic",),
        ("extra_ships", SHIPS_PER_OPPONENT * opponents),
        ("extra_levels", opponents, seats, anomaly_start_spirituality(seats)),
    ]


_ROLE = word("role", (ANOMALY,) + ALIGNMENTS, label="mend_side")
_PLACE = number("seat", 1, MOST_SEATS, label="mend_seat", refusal=("seat_range", MOST_SEATS))
EVENTS = {
    "seat": Rule(seat, COLOUR, _ROLE),
    "goal": Rule(choose_goal, word("goal", GOALS, label="")),
    "recolour": Rule(recolour, COLOUR, COLOUR),
    "reseat": Rule(reseat, COLOUR, _PLACE),
}
