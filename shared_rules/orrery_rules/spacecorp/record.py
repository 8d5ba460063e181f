"""SpaceCorp's game records: the arguments of each event, and the standings."""

from __future__ import annotations

from orrery_rules.core import Refusal
from orrery_rules.spacecorp.beliefs import COPIES, OCCUPANTS, copies_left, occupant
from orrery_rules.spacecorp.books import SOURCES, verdict
from orrery_rules.spacecorp.deck_format import is_sound
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.state import ERAS, HOLDERS, OUTCOMES, SIDES, SKIPS, TABLE, UNKNOWN, WAYS, State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_rules.core import Grammar

__all__ = ["GRAMMAR", "SET_UP", "SOURCES", "check_attachment", "summary"]

SET_UP = ("way", "seed", "start", "ventures")

_SIDE = ("side", SIDES, "1")
_ERA = ("era", ERAS, "1")
_ROW = ("row", int, "1")

GRAMMAR: Grammar = {
    "profit": (_SIDE, ("amount", int, "1"), ("source", "source", "?")),
    "produce": (("value", int, "1"), ("refineries", int, "?")),
    "offers": (("upgrades", int, "1"),),
    "radiation": (),
    "topup": (("have", int, "1"), ("need", int, "1")),
    "outbuild": (_SIDE, ("site", int, "?")),
    "orion": (_SIDE,),
    "face": (_ERA, _ROW, ("value", int, "1")),
    "holder": (_ERA, _ROW, ("side", HOLDERS, "1")),
    "contract": (_ROW, _SIDE),
    "era": (("production", int, "1"),),
    "end": (("adjustment", int, "1"), ("colonies", int, "?")),
    "reopen": (),
    "way": (("way", WAYS, "1"),),
    "seed": (("seed", int, "1"),),
    "flip": (),
    "again": (("reason", SKIPS[1:], "?"),),
    "done": (),
    "draw": (),
    "aside": (("cards", int, "?"),),
    "ontop": (),
    "putback": (("card", int, "?"),),
    "start": (_ERA, ("player", int, "?"), ("competition", int, "?")),
    "ventures": (),
    "beyond": (("side", HOLDERS, "1"),),
    "buy": (("points", int, "1"),),
    "act": (("outcome", OUTCOMES[1:], "1"), ("site", int, "?")),
    "case": (("amount", int, "1"),),
    "site": (("site", int, "1"), ("occupant", OCCUPANTS, "1")),
    "copies": (("card", int, "1"), ("left", int, "1"), ("taker", SIDES, "?")),
    "reward": (("card", int, "1"), ("amount", int, "1")),
    "noted": (),
    "take": (("card", int, "1"), _SIDE, ("reward", int, "?")),
    "pays": (("amount", int, "1"), ("source", ("site", "discovery"), "?")),
    "retract": (("card", int, "?"),),
    "deny": (("action", ("contract", "progress"), "1"),),
    "fulfil": (_ROW,),
}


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
    if state.way != TABLE and not state.finished:
        standings.update(_believed(state))
    return standings


def _believed(state: State) -> dict[str, object]:
    """The sites that are taken and the Progress cards that lack copies, where there are any."""
    index = DeckIndex.of(state)
    sites = {
        index.site_name(site): occupant(state, site)
        for site in range(1, index.site_count + 1)
        if occupant(state, site) not in ("unknown", "empty")
    }
    progress = {
        name: copies_left(state, card)
        for card, name in enumerate(index.progress_names, 1)
        if copies_left(state, card) not in (UNKNOWN, COPIES)
    }
    return {key: value for key, value in (("sites", sites), ("progress", progress)) if value}
