"""The game's part of the menu. It opens on Produce, with the player's other actions on both sides."""

from __future__ import annotations

from orrery_box.games.spacecorp.flows import by_rule, claiming, end_era, its_turn, result
from orrery_box.modules import OnDemand
from orrery_box.ui.dialogs import Entry
from orrery_rules.spacecorp.books import RADIATION_COST, box_has_cards
from orrery_rules.spacecorp.profit import CLAIM_COMPENSATION, FIRST_IN_ORION, LATER_IN_ORION
from orrery_rules.spacecorp.state import MARINERS, STARFARERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from orrery_box.table import Table
    from orrery_box.ui.navigator import Flow
    from orrery_rules.spacecorp import State

_ROOM_FOR_A_SUBMENU = 8500


def _seldom(load: Callable[[], Flow]) -> Flow:
    def flow(table: Table[State]) -> Flow:
        table.code.make_way(_ROOM_FOR_A_SUBMENU)
        return load()

    return flow


def _produce() -> Flow:
    from orrery_box.games.spacecorp.entering import produce

    return produce


def _buy_value() -> Flow:
    from orrery_box.games.spacecorp.spending import buy_value

    return buy_value


def _build_on_claim() -> Flow:
    from orrery_box.games.spacecorp.spending import build_on_claim

    return build_on_claim


def _more() -> Flow:
    from orrery_box.games.spacecorp.your_turn import choose

    return choose


def _contracts() -> Flow:
    from orrery_box.games.spacecorp.contracts import overview

    return overview


def _beliefs() -> Flow:
    from orrery_box.games.spacecorp.beliefs import overview

    return overview


def _piles() -> Flow:
    from orrery_box.games.spacecorp.piles import choose

    return choose


def _corrections() -> Flow:
    from orrery_box.games.spacecorp.corrections import choose

    return choose


def _rules() -> Flow:
    from orrery_box.games.spacecorp.reference import topics

    return topics


def _reopen() -> Flow:
    from orrery_box.games.spacecorp.era_end import reopen

    return reopen


def _actions(state: State) -> list[Entry]:
    found = []
    if state.era != MARINERS:
        found.append(by_rule("radiation", ("radiation",), -RADIATION_COST[state.era], "hint_radiation"))
        if state.era == STARFARERS:
            reward = LATER_IN_ORION if state.orion_reached else FIRST_IN_ORION
            found.append(by_rule("orion_arm", ("orion", "player"), reward, "hint_orion"))
        found.append(Entry("buy_value", OnDemand(_buy_value), hint="hint_buy_value"))
    last = sum(state.production)
    produce = Entry("produce", OnDemand(_produce), ("signed_profit", last) if last else None)
    produce.is_likeliest = True
    if state.era == STARFARERS:
        produce.hint = "remind_approach"
    build = ("hint_your_build_star" if state.era == STARFARERS else "hint_your_build", CLAIM_COMPENSATION)
    return found + [
        produce,
        Entry("claim_contract", claiming("player")),
        Entry("build_on_its", _seldom(_build_on_claim), hint=build),
        Entry("more_actions", _seldom(_more), hint="hint_more_actions"),
    ]


def entries(state: State) -> list[Entry]:
    rules = Entry("rules", _seldom(_rules))
    if state.finished:
        return [Entry("show_result", result), Entry("reopen", OnDemand(_reopen)), rules]
    found = _actions(state) + [Entry("its_turn", its_turn), Entry("contracts", _seldom(_contracts))]
    if box_has_cards(state):
        found += [Entry("beliefs", _seldom(_beliefs)), Entry("its_cards", _seldom(_piles))]
    return found + [
        Entry("end_game" if state.era == STARFARERS else "end_era", end_era),
        Entry("corrections", _seldom(_corrections)),
        rules,
    ]
