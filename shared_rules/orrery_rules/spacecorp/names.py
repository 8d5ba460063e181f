"""Who plays. No rule depends on it, so the name is in a game's events, and its state only counts those."""

from __future__ import annotations

from orrery_rules.core import SCORE_LIMIT, Event, Note
from orrery_rules.events import Rule, text, word
from orrery_rules.names import check_name
from orrery_rules.spacecorp.state import State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

NAMING = ("name",)


def name(state: State, side: str, person: str) -> list[Note]:
    """A later one replaces it."""
    check_name(person)
    state.namings = state.namings % SCORE_LIMIT + 1
    return [("player_was_named", person)]


def seats(state: State) -> list[str]:
    return ["player"]


def names_after(events: Iterable[Event], last: Sequence[Event] = ()) -> dict[str, str]:
    return {event[1]: event[2].strip() for event in events if event[0] == "name"}


EVENTS = {"name": Rule(name, word("side", ("player",)), text("text"))}
