"""SpaceCorp's game records: the arguments of each event, and the standings. The box never loads this."""

from __future__ import annotations

from orrery_rules.spacecorp.profit import SOURCES, verdict
from orrery_rules.spacecorp.state import ERAS, HOLDERS, SIDES, WAYS, State

__all__ = ["GRAMMAR", "SET_UP", "SOURCES", "summary"]

SET_UP = ("way", "seed")

_SIDE = ("side", SIDES, "1")
_ERA = ("era", ERAS, "1")
_ROW = ("row", int, "1")

GRAMMAR: dict[str, tuple[tuple[str, type[int] | tuple[str, ...] | str, str], ...]] = {
    "profit": (_SIDE, ("amount", int, "1"), ("source", "source", "?")),
    "produce": (("value", int, "1"), ("refineries", int, "?")),
    "offers": (("upgrades", int, "1"),),
    "radiation": (),
    "topup": (("have", int, "1"), ("need", int, "1")),
    "outbuild": (_SIDE,),
    "orion": (_SIDE,),
    "face": (_ERA, _ROW, ("value", int, "1")),
    "holder": (_ERA, _ROW, ("side", HOLDERS, "1")),
    "contract": (_ROW, _SIDE),
    "era": (("production", int, "1"),),
    "end": (("adjustment", int, "1"),),
    "reopen": (),
    "way": (("way", WAYS, "1"),),
    "seed": (("seed", int, "1"),),
    "flip": (),
    "again": (),
    "done": (),
    "draw": (),
    "aside": (("cards", int, "?"),),
    "ontop": (),
    "putback": (("card", int, "?"),),
}


def summary(state: State) -> dict[str, object]:
    return {
        "game": "spacecorp",
        "era": ERAS[state.era],
        "finished": state.finished,
        "profit": dict(zip(SIDES, state.profit)),
        "verdict": verdict(state),
    }
