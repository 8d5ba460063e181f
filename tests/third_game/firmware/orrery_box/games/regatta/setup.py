"""The set-up."""

from __future__ import annotations

from orrery_box.table import Table
from orrery_box.ui.dialogs import Number, Steps
from orrery_rules.regatta import MOST_LEGS, State


def lay_course(table: Table[State]) -> Steps:
    """Each digit of the seed, in base 5, gives a buoy's worth."""
    legs = yield Number("regatta", 3, 1, MOST_LEGS, prompt="ask_legs")
    seed = table.seed()
    table.start(("start",), attachment=bytes([1 + seed // 5**leg % 5 for leg in range(legs)]))
    return None
