"""The game's part of the menu."""

from __future__ import annotations

from orrery_box.games.anomalia.corrections import correct
from orrery_box.games.anomalia.estimates import estimate
from orrery_box.games.anomalia.reference import this_game, topics
from orrery_box.games.anomalia.reveal import lookahead, reveal
from orrery_box.games.anomalia.scoring import end_game, score_finally
from orrery_box.games.anomalia.story import end_round
from orrery_box.games.anomalia.the_race import show_race
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Flow
from orrery_rules.anomalia.rounds import steps
from orrery_rules.anomalia.state import State

_FLOWS: dict[str, Flow] = {
    "reveal": reveal,
    "reveal_again": reveal,
    "lookahead": lookahead,
    "end_round": end_round,
    "estimates": estimate,
    "end_game": end_game,
    "final_scoring": score_finally,
    "recount": end_game,
    "race": show_race,
    "verdict": show_race,
    "corrections": correct,
}


def menu_entries(table: Table[State]) -> list[Entry]:
    entries = [Entry(step.name, _FLOWS[step.name], hint=step.reminder) for step in steps(table.state)]
    for entry in entries:
        if entry.label == "end_round" and not table.guided:  # No sheet follows, so this says what ok pays.
            entry.hint = ("toast_round", table.state.favoured)
    return entries + [Entry("about_this_game", this_game), Entry("rules", topics)]
