"""SpaceCorp solo: the player against the Competition, through three eras."""

from orrery_rules.spacecorp.competition_turn.flip import competition_events
from orrery_rules.spacecorp.events import EVENTS, WORDS, apply
from orrery_rules.spacecorp.possible import actions
from orrery_rules.spacecorp.state import State

NAME = "spacecorp"

__all__ = ["EVENTS", "NAME", "WORDS", "State", "actions", "apply", "competition_events"]
