"""What to do on the table before an era, and in a turn."""

from __future__ import annotations

from orrery_box.games.spacecorp.shared import sheet
from orrery_box.table import Table
from orrery_box.ui.checklist import Checklist, Task
from orrery_box.ui.dialogs import Steps, plain
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.state import ERAS, HOLDERS, STARFARERS
from orrery_rules.spacecorp.tables import SET_UP, Sheet

_STEP_ICONS = "🚀⚡✓⇄▤⊕"  # Step 0, advancing the approach tracks, comes only in Starfarers.


class _Tasks:
    """Ours and then the owner's, numbered. Theirs may be many, so each is made only when it is asked for."""

    def __init__(self, ours: list[tuple[str, str]], owners: Sheet) -> None:
        self._ours, self._owners = ours, owners

    def __len__(self) -> int:
        return len(self._ours) + self._owners.size

    def __getitem__(self, index: int) -> Task:
        row = index - len(self._ours)
        if row < 0:
            icon, words = self._ours[index]
            return Task(icon, words, index + 1)
        if row >= self._owners.size:
            raise IndexError
        return Task("⚙", lambda: plain(self._owners.text(row)), index + 1)


def between_eras(table: Table[State]) -> Steps:
    """Before the game's first era there is nothing to clear away."""
    state, owners = table.state, sheet(table, SET_UP)
    ours = []
    if state.era > state.first_era:
        ended = ERAS[state.era - 1]
        ours = [
            ("⌂", "check_heritage"),
            ("▤", "check_cards_" + ended),
            ("👤", "check_pieces"),
            ("◆", "check_tiles"),
            ("⬡", "check_board_" + ended),
        ]
        if state.head_start or not owners.size:
            ours.append(("⚑", "check_beyond_" + HOLDERS[state.head_start]))
    elif not owners.size:
        ours = [("⚙", "check_set_up")]
    yield Checklist(ERAS[state.era], _Tasks(ours, owners), guarded=True)
    return None


def turn_steps(table: Table[State]) -> Steps:
    steps = range(0 if table.state.era == STARFARERS else 1, len(_STEP_ICONS))
    yield Checklist("turn_steps", [Task(_STEP_ICONS[step], f"step_{step}", step) for step in steps])
    return None
