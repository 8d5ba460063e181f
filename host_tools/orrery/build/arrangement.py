"""Which functions go into annexes, and which modules into bundles.

tests/support/arrange.py writes that down from what seeded evenings use. It decides how soon a screen comes
and how much heap is free, and never what the box does: code that it does not name stays in its own file.
"""

import tomllib
from pathlib import Path

ARRANGEMENT = Path(__file__).with_name("arrangement.toml")
_LISTS = tomllib.loads(ARRANGEMENT.read_text())
SELDOM_USED: dict[str, list[str]] = _LISTS["seldom_used"]
BUNDLES: list[list[str]] = _LISTS["bundles"]
