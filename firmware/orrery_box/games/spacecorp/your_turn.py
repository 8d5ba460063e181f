"""The player's turn: one entry for each thing that moves profit, and the distance calculator."""

from __future__ import annotations

from orrery_box.games.spacecorp.shared import by_amount, by_rule, later
from orrery_box.ui.dialogs import Entry, Field, Form, Menu, Page
from orrery_rules.core import Refusal
from orrery_rules.spacecorp.profit import MOST_VALUE_BOUGHT, RADIATION_COST, move_distance
from orrery_rules.spacecorp.state import MARINERS, STARFARERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps, Text
    from orrery_rules.core import Event


def choose_action(table: Table) -> Steps:
    era = table.state.era
    entries = [
        Entry("explore", by_amount("player", "explore", "ask_explore")),
        Entry("produce", _produce),
        Entry("claim_contract", later("claims", "claim_several", "player")),
        Entry("build_on_its", by_rule("claim_word", ("outbuild", "player")), hint="hint_your_build"),
    ]
    if era != MARINERS:
        cost = ("teracredits", -RADIATION_COST[era])
        entries += [
            Entry("radiation", by_rule("radiation_word", ("radiation",)), cost, hint="hint_radiation"),
            Entry("buy_value", _buy_value),
            Entry("progress", by_amount("player", "progress", "ask_progress_card")),
        ]
    if era == STARFARERS:
        entries.append(Entry("orion_arm", by_rule("orion_word", ("orion", "player")), hint="hint_orion"))
    entries += [
        Entry("edge", by_amount("player", "edge", "ask_edge", -99)),
        Entry("distance", _distance),
        Entry("turn_steps", _steps),
    ]
    return (yield Menu("your_turn", entries))


def _outcome(table: Table, event: Event) -> Text:
    """What an event would do to the player's profit, or in a line why it cannot."""
    try:
        return ("profit_moved", "player", table.trial(event)[0].profit[0] - table.state.profit[0])
    except Refusal as refusal:
        return "too_little_line" if refusal.args[0] == "too_little_gathered" else "not_allowed_line"


def _produce(table: Table) -> Steps:
    fields = [Field("p_values", 1), Field("refineries")]
    answers = yield Form(
        "produce",
        fields,
        prompt="ask_produce",
        result=lambda values: _outcome(table, ("produce",) + tuple(values)),
    )
    return by_rule("produce", ("produce", answers[0], answers[1]))


def _buy_value(table: Table) -> Steps:
    def event(values: list[int]) -> Event:
        return ("topup", values[1], values[0] + values[1])

    fields = [Field("value_missing", 1, 1, MOST_VALUE_BOUGHT), Field("value_gathered", MOST_VALUE_BOUGHT + 1)]
    answers = yield Form(
        "buy_value", fields, prompt="ask_buy_value", result=lambda values: _outcome(table, event(values))
    )
    return by_rule("value_word", event(answers))


def _distance(table: Table) -> Steps:
    era = table.state.era
    fields = [Field("gravity_start"), Field("borders"), Field("gravity_end")]
    yield Form(
        "distance",
        fields,
        prompt="distance_free" if era == STARFARERS else "distance_take_off",
        result=lambda values: ("distance_is", move_distance(era, values[0] + values[2], values[1])),
        ok="done",
    )


def _steps(table: Table) -> Steps:
    first = 0 if table.state.era == STARFARERS else 1
    yield Page("turn_steps", ["step_" + str(step) for step in range(first, 6)])
