"""Who sits where. No rule depends on it, so names are in a game's events, and its state only counts those."""

from __future__ import annotations

from orrery_rules.anomalia.state import COLOUR, State
from orrery_rules.core import SCORE_LIMIT, Event, Note
from orrery_rules.events import Rule, text
from orrery_rules.names import check_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

# The events that `names_after` needs.
NAMING = ("name", "recolour")


def name(state: State, colour: str, person: str) -> list[Note]:
    """A later one replaces it."""
    state.player(colour)
    check_name(person)
    count_naming(state)
    return [("seat_was_named", colour, person)]


def count_naming(state: State) -> None:
    state.namings = state.namings % SCORE_LIMIT + 1


def seats(state: State) -> list[str]:
    return [player.colour for player in state.players]


def names_after(events: Iterable[Event], last: Sequence[Event] = ()) -> dict[str, str]:
    """By the colours as they were before the `last` of the events: a name stays with its seat."""
    names: dict[str, str] = {}
    # The same exchange of colours takes one back.
    for event in list(events) + [event for event in reversed(last) if event[0] == "recolour"]:
        if event[0] == "name":
            names[event[1]] = event[2].strip()
        elif event[0] == "recolour":
            swap = {event[1]: event[2], event[2]: event[1]}
            names = {swap.get(colour, colour): person for colour, person in names.items()}
    return names


EVENTS = {"name": Rule(name, COLOUR, text("text"))}
