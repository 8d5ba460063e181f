"""The game's part of the menu. The next step comes first."""

from __future__ import annotations

from orrery_box.games.anomalia.corrections import correct
from orrery_box.games.anomalia.ending import end_game, estimate
from orrery_box.games.anomalia.outlook import outlook
from orrery_box.games.anomalia.reference import topics
from orrery_box.games.anomalia.resolving import lookahead
from orrery_box.games.anomalia.revealing import reveal
from orrery_box.games.anomalia.round_end import end_round
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry
from orrery_rules.anomalia.race import Race
from orrery_rules.anomalia.state import FINAL_SCORING, LAST_ROUND, MOST_SEATS, REVEALED, State


def menu_entries(table: Table[State]) -> list[Entry]:
    state = table.state
    if state.finished:
        return [
            Entry("verdict", outlook),
            Entry("recount", end_game),
            Entry("rules", topics),
        ]
    if state.stage == FINAL_SCORING:
        found = [Entry("final_scoring", end_game)]
    else:
        hint = "trade_comes_first" if len(state.players) == MOST_SEATS else "end_round_hint"
        if state.stage == REVEALED:
            found = [
                Entry("end_round", end_round, hint=hint),
                Entry("reveal_again", reveal),
            ]
        else:
            # Wars are declared and stars conquered in the growth that the reveal opens.
            hint = "conquest_rule" if state.round > 1 and Race(state).corrupted else "team_peace"
            found = [
                Entry("reveal", reveal, hint=hint),
                Entry("end_round", end_round, hint="end_unrevealed_hint"),
            ]
        found.append(Entry("estimates", estimate, hint="estimates_hint"))
        if state.stage != REVEALED or state.round < LAST_ROUND:
            found.append(Entry("lookahead", lookahead, hint="lookahead_hint"))
        found.append(Entry("end_game", end_game))
    return found + [
        Entry("race", outlook),
        Entry("corrections", correct),
        Entry("rules", topics),
    ]
