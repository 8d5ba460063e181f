"""SpaceCorp solo: the player against the Competition, through three eras."""

from __future__ import annotations

from orrery_rules.spacecorp.events import EVENTS, WORDS, apply
from orrery_rules.spacecorp.state import State

NAME = "spacecorp"

__all__ = ["EVENTS", "NAME", "WORDS", "State", "apply"]
