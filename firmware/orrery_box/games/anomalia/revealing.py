"""The reveal, and the look at what hostility would do."""

from __future__ import annotations

from orrery_box.games.anomalia.strip import lights
from orrery_box.games.anomalia.widgets import later, marked
from orrery_box.ui.dialogs import Form, Page, tick
from orrery_rules.anomalia.state import MOST_SEATS, REVEALED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps
    from orrery_rules.core import Event


def reveal(table: Table) -> Steps:
    if table.state.stage == REVEALED:
        return later("forgotten", "second_reveal")
    return (yield from tick_and_resolve(table, "reveal"))


def tick_and_resolve(table: Table, word: str) -> Steps:
    before = table.state_of(table.journal.cells)
    players = before.players
    ticks = yield Form(
        "who_switched",
        [
            tick("anomaly" if player.is_anomaly else player.colour, player.played_switch, player.colour)
            for player in players
        ],
        result=lambda ticks: ("switch_count", sum(ticks)) if any(ticks) else "no_switch",
        ok="reveal",
        guarded=True,
    )
    notes = table.play((word,) + tuple([player.colour for player, ticked in zip(players, ticks) if ticked]))
    # Loaded only now, so that the question before opens sooner.
    from orrery_box.games.anomalia.shows import FRAME_MS, reveal_show

    table.animate(reveal_show(before, table.state, table.light_count), FRAME_MS)
    if table.guided and len(players) == MOST_SEATS:
        notes.append(("anomaly_steals",))
    # Hostility is the headline, which leaves the page to the players.
    title = "hostility_title" if table.state.anomaly.played_switch else "reveal"
    paragraphs = marked([note for note in notes if note[0] != "hostility"])
    yield Page(title, paragraphs, corner=("card_count", sum(ticks)), ok="done", guarded=True)


def lookahead(table: Table) -> Steps:
    """Nobody's hidden counter comes into it: everyone is taken not to play Switch."""
    next_round: tuple[Event, ...] = (("round",),) if table.state.stage == REVEALED else ()
    state, notes = table.trial(*(next_round + (("reveal", table.state.anomaly.colour),)))
    start = notes.index(("hostility",)) + 1
    results = marked(notes[start : start + len(state.team)])
    yield Page(
        "lookahead",
        [("lookahead_intro", state.round)] + results + ["lookahead_switch"],
        lights=lights(state, table.light_count),
    )
