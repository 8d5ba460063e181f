"""From a line of a game record to the rule that it calls for."""

from __future__ import annotations

from orrery_rules.anomalia.seating import check_seats, seat
from orrery_rules.anomalia.state import PICKING, SEATING
from orrery_rules.anomalia.story import remember
from orrery_rules.core import Refusal, add_score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from orrery_rules.anomalia.state import State
    from orrery_rules.core import Event, Note

SOURCES = (
    "contact", "war", "star", "battle", "spirituality", "propulsion", "growth", "removal", "solitary",
    "expansion", "blockade", "retreat", "lead", "building", "ship", "military", "robotics", "domination",
    "trade", "declaration",
)  # fmt: skip


def points(state: State, colour: str, amount: int, source: str | None = None) -> list[Note]:
    player = state.player(colour)
    player.points = add_score(player.points, amount)
    if source in SOURCES:
        remember(state, player, amount, source)
        return [("scored_for", colour, amount, source)]
    return [("scored", colour, amount)]


def apply(state: State, event: Event) -> list[Note]:
    if state.finished and event[0] != "reopen":
        raise Refusal("game_over")
    if state.stage == SEATING or event[0] == "seat":
        return _apply_while_seating(state, event)
    return _rule(event[0])(state, *event[1:])


def _rule(word: str) -> Callable[..., list[Note]]:
    if word == "points":
        return points
    if word == "reveal":
        from orrery_rules.anomalia.reveal import reveal

        return reveal
    if word == "war":
        from orrery_rules.anomalia.war import war

        return war
    if word in ("buy", "capture", "research", "trade", "spirituality", "markers", "alignment"):
        from orrery_rules.anomalia.corruption import RULES
    elif word in ("round", "setround", "story", "final", "end", "reopen"):
        from orrery_rules.anomalia.scoring import RULES
    elif word in ("dominate", "aligned", "domination", "bonus"):
        from orrery_rules.anomalia.cards import RULES
    elif word in ("goal", "estimate"):
        from orrery_rules.anomalia.goals import RULES
    elif word in ("recolour", "reseat"):
        from orrery_rules.anomalia.seating import RULES
    else:
        from orrery_rules.anomalia.hindsight import RULES
    return RULES[word]


def _apply_while_seating(state: State, event: Event) -> list[Note]:
    if event[0] == "seat":
        return seat(state, *event[1:])
    check_seats(state)
    state.stage = PICKING
    try:
        return apply(state, event)
    except Refusal:
        state.stage = SEATING
        raise
