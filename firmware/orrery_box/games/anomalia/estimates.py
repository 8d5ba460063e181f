"""One player's whole final scoring in one form: as an estimate, or in earnest."""

from __future__ import annotations

from orrery_box.games.anomalia.the_race import show_race
from orrery_box.table import Table
from orrery_box.ui.dialogs import Field, Form, Steps, Text
from orrery_box.ui.flows import flow_of
from orrery_rules.anomalia import scoring as rules
from orrery_rules.anomalia.state import Player, State


class _Count(Form):
    """For a `final` or an `estimate`. The total stands in the corner, which leaves room for the hints."""

    def __init__(self, state: State, player: Player, word: str) -> None:
        self._state, self._player = state, player
        population, sectors, count = rules.last_counts(state, player)
        fields = [
            Field("population", population, values=rules.population_track(), hint="population_hint"),
            Field("sectors", sectors, 0, rules.MOST_FINAL[rules.SECTORS], hint="sectors_hint"),
        ]
        goal, rate = state.goal or "goal", rules.goal_rate(state)
        if rate:
            most_tokens = max([other.tokens for other in state.players])
            hint = (goal + "_rule", rate) + ((player.tokens, most_tokens) if goal == "leadership" else ())
            fields.append(Field(goal, count, 0, rules.most_for_goal(state), hint=hint))
        origin = "from_count" if player.has_final else "from_estimate" if player.expected else None
        super().__init__((word + "_of", player.colour), fields, prompt=origin, ok="next", guarded=True)

    @property
    def corner(self) -> Text:  # type: ignore[override]
        counts = [field.value for field in self.fields]
        if None in counts:
            return ("uncounted", rules.total_with(self._player, 0, 0, 0))
        return ("sp_in_all", rules.total_with(self._player, *rules.in_points(self._state, counts)))


def count_for(table: Table[State], word: str, colour: str) -> Steps:
    state = table.state
    table.play((word, colour) + rules.in_points(state, (yield _Count(state, state.player(colour), word))))
    return None


def estimate(table: Table[State], seat: int = 0) -> Steps:
    """For each player from that seat on whose final scoring is missing."""
    state = table.state
    if seat == len(state.players):
        return show_race
    player = state.players[seat]
    if not player.has_final:
        counts = rules.in_points(state, (yield _Count(state, player, "estimate")))
        if list(counts) != player.estimate:
            table.play(("estimate", player.colour) + counts)
    return flow_of(estimate, seat + 1)
