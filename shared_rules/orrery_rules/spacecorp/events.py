"""Every event of a record. Each is declared beside its rule."""

from orrery_rules.core import Event, Note, Refusal
from orrery_rules.events import Subjects, declared_in
from orrery_rules.spacecorp import (
    bases,
    contract_claims,
    eras,
    gains,
    names,
    player_turn,
    profit,
    progress,
    sites,
)
from orrery_rules.spacecorp.deck import flip, moves, telling
from orrery_rules.spacecorp.state import State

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
    "shows", "spell", "whole", "build", "heritage", "ticked", "name",
])  # fmt: skip
EVENTS = Subjects(
    declared_in(
        profit, player_turn, contract_claims, eras, flip, moves, sites, progress, gains, telling, bases, names
    )
)


def apply(state: State, event: Event) -> list[Note]:
    if state.finished and event[0] != "reopen":
        raise Refusal("game_is_over")
    return EVENTS[event[0]].apply(state, event)
