"""Which rule each event of a record calls."""

from __future__ import annotations

from orrery_rules.core import Refusal
from orrery_rules.spacecorp.books import adjust

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from orrery_rules.core import Event, Note
    from orrery_rules.spacecorp.state import State

    Rule = Callable[..., list[Note]]

# Saves store positions in this list: only ever append.
# As a list, its words become names on the box, which every tuple of the rules then shares.
WORDS = tuple([
    "profit", "produce", "offers", "radiation", "topup", "outbuild", "orion", "face", "holder", "contract",
    "era", "end", "reopen", "way", "seed", "flip", "again", "done", "draw", "aside", "ontop", "putback",
    "player", "competition", "none", "mariners", "planeteers", "starfarers", "table", "deck", "practice",
    "other", "explore", "progress", "site", "discovery", "edge",
    "act", "plain", "unsure", "placing", "teamless", "building", "consulting", "outbuilding", "blocked",
    "fulfilling", "rewarded", "removing", "gone", "unmet", "bases", "neither",
    "unknown", "empty", "team", "base", "yours", "copies", "reward",
    "start", "ventures", "beyond", "buy", "noted", "case",
    "take", "pays", "retract", "deny", "fulfil", "unpriced",
])  # fmt: skip


def apply(state: State, event: Event) -> list[Note]:
    if state.finished and event[0] != "reopen":
        raise Refusal("game_is_over")
    return _rule(event[0])(state, *event[1:])


def _rule(word: str) -> Rule:
    if word == "profit":
        return adjust
    if word in ("flip", "again", "act", "case", "site", "copies", "reward"):
        from orrery_rules.spacecorp.flips import RULES
    elif word in ("take", "pays", "retract", "deny"):
        from orrery_rules.spacecorp.gains import RULES
    elif word in ("produce", "offers", "radiation", "topup", "buy", "outbuild", "orion"):
        from orrery_rules.spacecorp.profit import RULES
    elif word in ("face", "holder", "contract", "fulfil", "ventures"):
        from orrery_rules.spacecorp.contracts import RULES
    elif word in ("start", "beyond", "era", "end", "reopen"):
        from orrery_rules.spacecorp.eras import RULES
    else:
        from orrery_rules.spacecorp.turns import RULES
    return RULES[word]
