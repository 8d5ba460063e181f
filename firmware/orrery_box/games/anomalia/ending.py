"""Final scoring: in earnest, as a recount, or as an estimate."""

from __future__ import annotations

from orrery_box.games.anomalia.outlook import outlook
from orrery_box.games.anomalia.revealing import reveal
from orrery_box.games.anomalia.round_end import end_round
from orrery_box.games.anomalia.widgets import banner, seat_entry
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Field, Flow, Form, Menu, Steps, Text, confirm
from orrery_rules.anomalia.goals import goal_rate, last_counts, most_for_goal, population_track
from orrery_rules.anomalia.race import Race, final_points
from orrery_rules.anomalia.scoring import MOST_FINAL
from orrery_rules.anomalia.state import FINAL_SCORING, LAST_ROUND, PICKING, Player, State
from orrery_rules.core import Event


class _Count(Form):
    """The player's total stands in the corner, which leaves a small screen room for the hints."""

    rate = earned = 0

    def in_points(self) -> tuple[int, int, int]:
        counts = [field.value for field in self.fields]
        return counts[0], counts[1], self.rate * counts[-1]

    @property
    def corner(self) -> Text:  # type: ignore[override]
        if None in [field.value for field in self.fields]:
            return ("uncounted", self.earned)
        return ("sp_in_all", self.earned + final_points(*self.in_points()))


def _count(state: State, player: Player, word: str) -> Asking[Event]:
    """A `final` or an `estimate`."""
    population, sectors, goal = last_counts(state, player)
    rate, earned = goal_rate(state), player.points - final_points(*player.final)
    _, most_sectors, _ = MOST_FINAL
    fields = [
        Field("population", population, values=population_track(), hint="population_hint"),
        Field("sectors", sectors, 0, most_sectors, hint="sectors_hint"),
    ]
    if rate:
        name = state.goal or "goal"
        hint: Text = (name + "_rule", rate)
        if name == "leadership":
            hint = (name + "_rule", rate, player.tokens, max([other.tokens for other in state.players]))
        fields.append(Field(name, goal, 0, most_for_goal(state), hint=hint))

    origin = "from_count" if player.has_final else "from_estimate" if player.expected else None
    form = _Count((word + "_of", player.colour), fields, prompt=origin, ok="next", guarded=True)
    form.rate, form.earned = rate, earned
    form.restore((yield form))
    return (word, player.colour) + form.in_points()


def count_for(table: Table[State], colour: str, word: str, then: Flow | None = None) -> Steps:
    table.play((yield from _count(table.state, table.state.player(colour), word)))
    return then


def estimate(table: Table[State], seat: int = 0) -> Steps:
    """For each player from that seat on whose final scoring is missing."""
    players = table.state.players
    if seat == len(players):
        return outlook
    player = players[seat]
    if not player.has_final:
        event = yield from _count(table.state, player, "estimate")
        if list(event[2:]) != player.estimate:
            table.play(event)
    return lambda table: estimate(table, seat + 1)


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
        return _counting([colour] if state.player(colour).has_final else [colour] + others)
    if not waiting or (yield confirm("declare", "ask_end_uncounted", "end_now")):
        table.play(("end",))
        return outlook
    return _final_scoring


def _counting(colours: list[str]) -> Flow:
    """Those players' final scoring in turn, and then the list again."""
    if not colours:
        return _final_scoring
    return lambda table: count_for(table, colours[0], "final", then=_counting(colours[1:]))
