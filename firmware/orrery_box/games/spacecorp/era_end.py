"""The end of an era with its checklist, and the end of the game with its verdict."""

from __future__ import annotations

from orrery_box.games.spacecorp.shared import SIDES
from orrery_box.games.spacecorp.strip import lights
from orrery_box.ui.dialogs import Card, Entry, Number, Page, confirm, joined, plain
from orrery_rules.spacecorp.eras import why_era_ends
from orrery_rules.spacecorp.profit import lead, verdict
from orrery_rules.spacecorp.state import ERAS, PLANETEERS, STARFARERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps, Text

_BLINKS, _BLINK_MS = 4, 250


def end_era(table: Table) -> Steps:
    state = table.state
    title = "end_game" if state.era == STARFARERS else "end_era"
    if not (yield confirm(title, "ask_end_" + (why_era_ends(state) or "unprompted"), title, "play_on")):
        return None
    if state.era == STARFARERS:
        return (yield from _end_game(table))
    production = yield Number("best_production", prompt="ask_best_production", guarded=True)
    table.play(("era", production))
    return lambda table: _checklist(table, production)


def _checklist(table: Table, production: int) -> Steps:
    era = table.state.era
    own = "mariners" if era == PLANETEERS else "planeteers"
    steps = ["heritage", "cards_" + own, "yours", "its", "tiles", "contracts", "board_" + own, "set_up"]
    texts: list[Text] = [("era_ended", ERAS[era - 1], production)]
    yield Page(
        "checklist", texts + [joined(plain(f"{n + 1}."), "check_" + step) for n, step in enumerate(steps)]
    )


def _end_game(table: Table) -> Steps:
    from orrery_box.games.spacecorp.printed import Printed

    printed = Printed(table.store)
    colonies = yield Number("colonies", high=20, prompt="ask_colonies")
    known = printed.colonies.get(str(colonies))
    prompt = ("ask_colony_table" if known is None else "colony_table_known", colonies)
    adjustment = yield Number(("colony_table", colonies), known or 0, -99, prompt=prompt, guarded=True)
    table.play(("end", adjustment))
    printed.colonies[str(colonies)] = adjustment
    printed.save()
    count = table.light_count
    table.animate([[0] * count, lights(table.state, count)] * _BLINKS, _BLINK_MS)
    return result


def result(table: Table) -> Steps:
    state = table.state
    totals: list[Text | Entry] = [
        Entry(("final_profit", side, profit), colour=colour)
        for (side, colour), profit in zip(SIDES, state.profit)
    ]
    outcome, ahead = verdict(state), lead(state)
    card = Card(outcome, "★", SIDES[ahead < 0][1] if ahead else "muted")
    yield Page("show_result", totals + ["tale_" + outcome.replace("-", "_")], card=card, guarded=True)


def reopen(table: Table) -> Steps:
    if (yield confirm("reopen", "ask_reopen", "reopen")):
        table.play(("reopen",))
