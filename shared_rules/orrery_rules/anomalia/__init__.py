"""Galactic Era: Anomalia. One player is the Prime Anomaly; the other two to four are the team."""

from orrery_rules.anomalia.events import EVENTS, apply
from orrery_rules.anomalia.player_actions import actions
from orrery_rules.anomalia.state import State

__all__ = ["EVENTS", "NAME", "WORDS", "State", "actions", "apply"]

NAME = "anomalia"
# Saves store positions in this list: only ever append.
# As a list, its words become names on the box, which every tuple of the rules then shares.
WORDS = tuple([
    "seat", "points", "buy", "reveal", "research", "spirituality", "capture", "markers", "alignment",
    "round", "setround", "end", "reopen", "story", "final", "latebuy", "latecapture", "rereveal",
    "red", "green", "blue", "orange", "purple", "yellow", "anomaly", "sto", "sts",
    "journeys", "migrations", "rivalry", "wars",
    "contact", "war", "star", "battle", "propulsion", "growth", "removal", "solitary", "expansion",
    "blockade", "retreat", "lead", "building", "ship", "military", "robotics", "domination",
    "trade", "declaration", "latereveal", "earlycapture", "dominate", "bonus", "goal", "estimate",
    "recolour", "reseat",
    "control", "legacy", "presence", "power", "discovery", "leadership", "personal-growth", "cooperation",
    "introductory",
    "density", "economic", "etheric", "defensive", "general-scientific", "acquisition", "spatial",
    "special-scientific", "central", "exploratory",
    "aligned",
    "name",
    "count", "population", "sectors", "bside", "extra", "tactic",
])  # fmt: skip
