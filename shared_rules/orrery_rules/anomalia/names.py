"""Who sits where. No rule depends on it, so names are in a game's events and not in its state."""

from collections.abc import Iterable

from orrery_rules.anomalia.state import COLOUR, State
from orrery_rules.core import Event, Note
from orrery_rules.events import Rule, text
from orrery_rules.names import check_name

# The events that `names_after` needs.
NAMING = ("name", "recolour")


def name(state: State, colour: str, person: str) -> list[Note]:
    """A later one replaces it."""
    state.player(colour)
    check_name(person)
    return [("seat_was_named", colour, person)]


def names_after(events: Iterable[Event]) -> dict[str, str]:
    """By colour. A name stays with its seat when that changes colour."""
    names: dict[str, str] = {}
    for event in events:
        if event[0] == "name":
            names[event[1]] = event[2].strip()
        elif event[0] == "recolour":
            swap = {event[1]: event[2], event[2]: event[1]}
            names = {swap.get(colour, colour): person for colour, person in names.items()}
    return names


EVENTS = {"name": Rule(name, COLOUR, text("text"))}
