"""Final scoring: in earnest, as a recount, or only tried out."""

from __future__ import annotations

from orrery_box.games.anomalia.actions import end_round
from orrery_box.games.anomalia.widgets import banner, later, seat_entry
from orrery_box.ui.dialogs import Entry, Field, Form, Menu, confirm
from orrery_rules.anomalia.scoring import MOST_FINAL, final_points
from orrery_rules.anomalia.state import FINAL_SCORING, LAST_ROUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps
    from orrery_rules.anomalia.state import Player, State
    from orrery_rules.core import Event

_COUNTS = ("population", "sectors", "goal")


def _players_menu(title: str, state: State, last: str) -> Menu:
    """The players and then `last`, which answers None. It opens on the first who is still to count."""
    entries = [
        seat_entry(player, ("counted" if player.has_final else "uncounted", player.points))
        for player in state.players
    ]
    waiting = [player.has_final for player in state.players] + [0]
    return Menu(title, entries + [Entry(last)], prompt=banner(state), selected=waiting.index(0), guarded=True)


def _count(player: Player) -> Steps:
    earned = player.points - final_points(*player.final)
    counts = yield Form(
        ("final_of", player.colour),
        [
            Field(name, count, 0, most, hint=name + "_hint")
            for name, count, most in zip(_COUNTS, player.final, MOST_FINAL)
        ],
        result=lambda counts: ("final_sum", earned, final_points(*counts), earned + final_points(*counts)),
    )
    return ("final", player.colour) + tuple(counts)


def end_game(table: Table) -> Steps:
    state = table.state
    if state.stage != FINAL_SCORING:
        answers = (Entry("score_last_round", True), Entry("leave_unscored", False))
        prompt = "last_round_unscored" if state.round == LAST_ROUND else ("ending_early", state.round)
        if (yield Menu("end_game", answers, prompt=prompt, guarded=True)):
            if state.round == LAST_ROUND:
                yield from end_round(table)
            else:
                table.play(("setround", LAST_ROUND), ("round",))
    return _final_scoring


def _final_scoring(table: Table) -> Steps:
    state = table.state
    colour = yield _players_menu("final_scoring", state, "declare")
    if colour:
        table.play((yield from _count(state.player(colour))))
        return _final_scoring
    complete = all([player.has_final for player in state.players])
    if (yield confirm("declare", "ask_end" if complete else "ask_end_uncounted", "end_now")):
        table.play(("end",))
        return later("verdict", "ceremony")
    return _final_scoring


def recount(table: Table) -> Callable[[Table], Steps]:
    table.play(("reopen",))
    return _final_scoring


def try_out(table: Table) -> Steps:
    """The same questions, about a copy of the game."""
    from orrery_box.games.anomalia.explanation import race_page

    events: list[Event] = []
    while True:
        state = table.trial(*events)[0]
        colour = yield _players_menu("try_final", state, "race")
        if colour:
            events.append((yield from _count(state.player(colour))))
        else:
            yield race_page(state, table.light_count)
