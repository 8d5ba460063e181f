"""What can be put right in a game of Anomalia."""

from __future__ import annotations

from collections.abc import Sequence

from orrery_box.games.anomalia.differences import differences_between
from orrery_box.history.mender import Mender
from orrery_box.ui.dialogs import Entry, Field, Text, plain
from orrery_rules.anomalia.seating import check_seats
from orrery_rules.anomalia.state import COLOURS, TOP_SPIRITUALITY, State
from orrery_rules.core import Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    _Mender = Mender[State]
else:
    _Mender = Mender

_ONLY_LOOKING = ("verdict", "race", "lookahead", "rules")


class Mending(_Mender):
    sets_up_anew = True
    check_set_up, differences = staticmethod(check_seats), staticmethod(differences_between)

    def people(self, state: State, in_set_up: bool) -> Sequence[tuple[Text, str]]:
        colours = COLOURS if in_set_up else [player.colour for player in state.players]
        return [(colour, colour) for colour in colours]

    def is_fixed(self, event: Event) -> bool:
        return bool(event[0] == "recolour")

    def field(self, event: Event, position: int) -> Field | None:
        if event[0] == "research":
            return Field("mend_levels", event[position], 1, max(event[position], TOP_SPIRITUALITY - 1))
        field = super().field(event, position)
        if field and not field.label:  # Names of goals and cards take the whole line.
            field.label = plain("")
        return field

    def may_come_and_go(self, event: Event, in_set_up: bool) -> bool:
        return True

    def menu_entries(self) -> list[Entry]:
        return [entry for entry in super().menu_entries() if entry.label not in _ONLY_LOOKING]
