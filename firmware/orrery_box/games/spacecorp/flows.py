"""The flows that home and several menus lead to."""

from __future__ import annotations

from orrery_box.modules import OnDemand
from orrery_box.ui.dialogs import Entry
from orrery_box.ui.navigator import afresh

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps, Text
    from orrery_box.ui.navigator import Flow
    from orrery_rules.core import Event
    from orrery_rules.spacecorp import State

_ROOM_FOR_A_CLAIM = 9500


@OnDemand
def its_turn() -> Flow:
    from orrery_box.games.spacecorp.its_turn import choose

    return choose


@OnDemand
def answer() -> Flow:
    from orrery_box.games.spacecorp.questions import answer

    return answer


@OnDemand
def end_era() -> Flow:
    from orrery_box.games.spacecorp.era_end import end_era

    return end_era


@OnDemand
def result() -> Flow:
    from orrery_box.games.spacecorp.results import result

    return result


def claiming(side: str, row: int = 0) -> Flow:
    """Without a row, it asks for one."""

    def flow(table: Table[State]) -> Steps:
        table.code.make_way(_ROOM_FOR_A_CLAIM)
        from orrery_box.games.spacecorp.claims import choose_row, claim

        return claim(table, row, side) if row else choose_row(table, side)

    return afresh(flow)


def objecting(case: str) -> Flow:
    def flow(table: Table[State]) -> None:
        from orrery_box.games.spacecorp.flipping import play_turn, rewards
        from orrery_rules.spacecorp.objections import object_to

        play_turn(table, *object_to(table.state, case, rewards(table)).result())

    return afresh(flow)


def by_rule(label: str, event: Event, amount: int, hint: Text) -> Entry:
    """An action whose amount the rules know. `amount` is the player's, to show."""

    def load() -> Flow:
        from orrery_box.games.spacecorp.entering import enter

        return lambda table: enter(table, label + "_word", event)

    return Entry(label, OnDemand(load), ("signed_profit", amount) if amount else None, hint=hint)
