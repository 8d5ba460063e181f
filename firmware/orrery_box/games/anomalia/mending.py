"""What can be put right in a game of Anomalia."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from orrery_box.games.anomalia.differences import differences_between
from orrery_box.games.anomalia.scoring import category_sheet
from orrery_box.games.anomalia.story import payments, sheet_of
from orrery_box.history.mender import Mender
from orrery_box.history.past_step import PastStep, place_at
from orrery_box.ui.dialogs import Entry, Field, Form, Text, plain
from orrery_rules.anomalia.b_sides import ASKS
from orrery_rules.anomalia.points import SOURCES
from orrery_rules.anomalia.scoring import FINAL_COUNTS, GOAL, categories, counting_all, goal_rate
from orrery_rules.anomalia.seating import check_seats
from orrery_rules.anomalia.sheet import payouts
from orrery_rules.anomalia.state import COLOURS, TOP_SPIRITUALITY, State
from orrery_rules.core import Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    _Mender = Mender[State]
else:
    _Mender = Mender

_ONLY_LOOKING = ("verdict", "race", "lookahead", "about_this_game", "rules")


def _round_sheet(state: State, events: list[Event]) -> tuple[Form, Callable[[list[int]], list[Event]]] | None:
    due = payouts(state)
    others = [event for event in events if not any([payout.is_paid_by(event) for payout in due])]
    if not due or others != [("round",)]:  # A typed record can put anything into that step.
        return None
    for payout in due:
        payout.start_from(events)
    sheet = sheet_of(state, due)
    return sheet, lambda counts: payments(due, counts) + others


def _final_sheet(state: State, events: list[Event]) -> tuple[Form, Callable[[list[int]], list[Event]]] | None:
    category = FINAL_COUNTS.index(events[0][2])
    rate = max(1, goal_rate(state)) if category == GOAL else 1

    counts = [event[3] // rate for event in events]
    is_whole = len(events) == len(state.players) and counting_all(state, category, counts) == events
    if not is_whole or category not in categories(state)[1:]:
        return None
    return category_sheet(state, category, counts), lambda counts: counting_all(state, category, counts)


class Mending(_Mender):
    sets_up_anew = True
    check_set_up, differences = staticmethod(check_seats), staticmethod(differences_between)

    def people(self, state: State, in_set_up: bool) -> Sequence[tuple[Text, str]]:
        colours = COLOURS if in_set_up else [player.colour for player in state.players]
        return [(colour, colour) for colour in colours]

    def is_fixed(self, event: Event) -> bool:
        return bool(event[0] == "recolour")

    def who(self, events: Sequence[Event], index: int, position: int) -> Text:
        if events[index][0] == "seat":
            return ("seat_number", index + 1)
        return "mend_against" if position > 1 else "mend_who"

    def own_form(self, step: PastStep) -> tuple[Form, Callable[[list[int]], list[Event]]] | None:
        words = [event[0] for event in step.events]
        if words[-1:] == ["round"]:
            return _round_sheet(self._state_before(step), step.events)
        if words[1:] and set(words) == {"count"}:
            return _final_sheet(self._state_before(step), step.events)
        return None

    def _state_before(self, step: PastStep) -> State:
        return self.table.state_of(place_at(self.table, step.number - 1).cells)

    def field(self, event: Event, position: int) -> Field | None:
        if event[0] == "research":
            return Field("mend_levels", event[position], 1, max(event[position], TOP_SPIRITUALITY - 1))
        field = super().field(event, position)
        if field and event[0] == "points" and event[-1] in SOURCES:
            field.label = event[-1]
        elif field and event[0] == "bside" and position > 2:
            asked = ASKS[event[2]][position - 3]
            if not asked:
                return None
            field.label = asked
        elif field and event[0] == "count":
            field.label = event[2]
        elif field and event[0] == "seat":
            field.label = event[1]
        elif field and not field.label:  # Names of goals and cards take the whole line.
            field.label = plain("")
        return field

    def may_come_and_go(self, event: Event, in_set_up: bool) -> bool:
        return True

    def menu_entries(self) -> list[Entry]:
        return [entry for entry in super().menu_entries() if entry.label not in _ONLY_LOOKING]
