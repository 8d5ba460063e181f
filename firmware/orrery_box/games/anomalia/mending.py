"""What can be put right in a game of Anomalia."""

from __future__ import annotations

from orrery_box.games.anomalia.differences import differences
from orrery_box.history.mender import LOWEST, Mender, number, options
from orrery_box.ui.dialogs import plain
from orrery_rules.anomalia.cards import CARDS
from orrery_rules.anomalia.seating import check_seats
from orrery_rules.anomalia.state import (
    ALIGNMENTS,
    ANOMALY,
    COLOURS,
    GOALS,
    LAST_ROUND,
    MOST_MARKERS,
    MOST_SEATS,
    STORIES,
    TOP_SPIRITUALITY,
    State,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from orrery_box.ui.dialogs import Entry, Field, Text
    from orrery_rules.core import Event

    _Mender = Mender[State]
else:
    _Mender = Mender

# Names of goals and cards take the whole line.
_UNLABELLED = plain("")
# An event's last value, as a label with its range or its words.
_NUMBERS = {
    "research": ("mend_levels", 1, TOP_SPIRITUALITY - 1),
    "spirituality": ("spirituality", 1, TOP_SPIRITUALITY),
    "markers": ("mend_markers", 0, MOST_MARKERS),
    "setround": ("mend_round", 1, LAST_ROUND),
    "reseat": ("mend_seat", 1, MOST_SEATS),
}
_WORDS: dict[str, tuple[Text, Sequence[str]]] = {
    "seat": ("mend_side", (ANOMALY,) + ALIGNMENTS),
    "alignment": ("mend_side", ALIGNMENTS),
    "story": ("mend_story", STORIES),
    "goal": (_UNLABELLED, GOALS),
}
_ONLY_LOOKING = ("verdict", "race", "lookahead", "rules")
_COUNTS = ("mend_population", "mend_sectors", "mend_goal")


class Mending(_Mender):
    lists = {word: "mend_switched" for word in ("reveal", "latereveal", "rereveal")}
    sets_up_anew = True

    def people(self, state: State, in_set_up: bool) -> Sequence[tuple[Text, str]]:
        colours = COLOURS if in_set_up else [player.colour for player in state.players]
        return [(colour, colour) for colour in colours]

    def is_fixed(self, event: Event) -> bool:
        return bool(event[0] == "recolour")

    def field(self, event: Event, position: int) -> Field | None:
        word, value = event[0], event[position]
        if word in _NUMBERS:
            label, low, high = _NUMBERS[word]
            return number(label, value, low, high)
        if word in _WORDS:
            title, words = _WORDS[word]
            return options(title, value, words)
        if word in ("final", "estimate"):
            return number(_COUNTS[position - 2], value)
        if word == "domination" and position > 2:
            return number("mend_half", value, 0, 1)
        if word == "dominate":
            return options(_UNLABELLED, value, [name for name, _ in CARDS])
        return number("mend_points", value, LOWEST) if isinstance(value, int) else None

    def may_come_and_go(self, event: Event, in_set_up: bool) -> bool:
        return True

    def check_set_up(self, state: State) -> None:
        check_seats(state)

    def menu_entries(self) -> list[Entry]:
        return [entry for entry in super().menu_entries() if entry.label not in _ONLY_LOOKING]

    def differences(self, before: State, after: State) -> list[Entry]:
        return differences(before, after)
