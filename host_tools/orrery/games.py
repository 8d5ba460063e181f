"""Every game's rules, by name."""

from importlib import import_module
from typing import Any

from orrery_box.games import GAMES

RULES: dict[str, Any] = {name: import_module(f"orrery_rules.{name}") for name in GAMES}
