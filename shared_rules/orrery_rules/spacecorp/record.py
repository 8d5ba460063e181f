"""SpaceCorp's game records: their form, and the standings."""

from __future__ import annotations

from orrery_rules.core import Event, Refusal
from orrery_rules.events import grammar_of
from orrery_rules.spacecorp.deck_format import is_sound
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.events import EVENTS
from orrery_rules.spacecorp.names import names_after
from orrery_rules.spacecorp.profit import verdict
from orrery_rules.spacecorp.progress import COPIES, copies_left
from orrery_rules.spacecorp.site_names import name_of_site, sites_met
from orrery_rules.spacecorp.sites import occupant
from orrery_rules.spacecorp.state import ERAS, HOLDERS, SIDES, UNKNOWN, State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

GRAMMAR = grammar_of(EVENTS)
SET_UP = ("way", "seed", "start", "ventures", "table", "name")


def check_attachment(packed: bytes) -> None:
    if packed and not is_sound(packed):
        raise Refusal("deck_damaged")


def summary(state: State) -> dict[str, object]:
    standings: dict[str, object] = {
        "game": "spacecorp",
        "era": ERAS[state.era],
        "finished": state.finished,
        "profit": dict(zip(SIDES, state.profit)),
        "verdict": verdict(state),
    }
    if state.first_era:
        standings["first_era"] = ERAS[state.first_era]
    if state.beyond:
        standings["first_beyond"] = HOLDERS[state.beyond]
    if not state.finished:
        standings.update(_believed(state))
    return standings


def tally(moves: Iterable[tuple[Event, State, State]]) -> dict[str, object]:
    """The part of the JSON that the state alone cannot tell."""
    names = names_after(event for event, _, _ in moves)
    return {"name": names["player"]} if names else {}


def _believed(state: State) -> dict[str, object]:
    """The sites that are taken and the Progress cards that lack copies, where there are any."""
    index = DeckIndex(state)
    sites = {
        name_of_site(state, site): occupant(state, site)
        for site in sites_met(state)
        if occupant(state, site) not in ("unknown", "empty")
    }
    progress = {
        name: copies_left(state, card)
        for card, name in enumerate(index.progress_names, 1)
        if copies_left(state, card) not in (UNKNOWN, COPIES)
    }
    return {key: value for key, value in (("sites", sites), ("progress", progress)) if value}
