"""Final scoring: in earnest, as a recount, or as an estimate."""

from __future__ import annotations

from orrery_box.games.anomalia.reveal import reveal
from orrery_box.games.anomalia.scoring_phase import end_round
from orrery_box.games.anomalia.the_race import show_race
from orrery_box.games.anomalia.widgets import banner, seat_entry
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Field, Flow, Form, Menu, Steps, Text, confirm
from orrery_box.ui.flows import flow_of
from orrery_rules.anomalia import final_scoring as rules
from orrery_rules.anomalia.race import Race
from orrery_rules.anomalia.scoring import MOST_FINAL
from orrery_rules.anomalia.state import FINAL_SCORING, LAST_ROUND, PICKING, Player, State


class _Count(Form):
    """For a `final` or an `estimate`. The total stands in the corner, which leaves room for the hints."""

    def __init__(self, state: State, player: Player, word: str) -> None:
        self._state, self._player = state, player
        population, sectors, count = rules.last_counts(state, player)
        _, most_sectors, _ = MOST_FINAL
        fields = [
            Field("population", population, values=rules.population_track(), hint="population_hint"),
            Field("sectors", sectors, 0, most_sectors, hint="sectors_hint"),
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


def count_for(table: Table[State], word: str, colours: list[str], then: Flow | None = None) -> Steps:
    """For each of those players in turn."""
    state, colour = table.state, colours[0]
    table.play((word, colour) + rules.in_points(state, (yield _Count(state, state.player(colour), word))))
    return flow_of(count_for, word, colours[1:], then) if colours[1:] else then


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


def end_game(table: Table[State], catching_up: bool = False) -> Steps:
    """To catch up, each missing reveal and round's end comes in turn, as if it had been entered in time."""
    state = table.state
    if state.finished:
        table.play(("reopen",))
    elif state.stage != FINAL_SCORING:
        label = "score_last_round" if state.round == LAST_ROUND else ("score_rounds", state.round)
        answers = (Entry(label, True), Entry("leave_unscored", False))
        if catching_up or (
            yield Menu("end_game", answers, prompt=("ending_early", state.round), guarded=True)
        ):
            step = reveal if state.stage == PICKING else end_round
            return (yield from step(table, then=lambda table: end_game(table, catching_up=True)))
    return _final_scoring


def _final_scoring(table: Table[State]) -> Steps:
    state = table.state
    players = state.players
    entries = [
        seat_entry(player, ("counted" if player.has_final else "uncounted", player.points))
        for player in players
    ]
    waiting = [player for player in players if not player.has_final]
    colour = yield Menu(
        "final_scoring",
        entries + [Entry("declare")],
        prompt=banner(state, Race(state, estimated=True)),
        selected=players.index(waiting[0]) if waiting else len(players),
        guarded=True,
    )
    if colour:
        others = [player.colour for player in waiting if player.colour != colour]
        colours = [colour] if state.player(colour).has_final else [colour] + others
        return flow_of(count_for, "final", colours, _final_scoring)
    if not waiting or (yield confirm("declare", "ask_end_uncounted", "end_now")):
        table.play(("end",))
        return show_race
    return _final_scoring
