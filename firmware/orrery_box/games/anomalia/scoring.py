"""Final scoring as a table does it: population for all, then sectors, then the goal."""

from __future__ import annotations

from orrery_box.games.anomalia.reveal import reveal
from orrery_box.games.anomalia.story import end_round
from orrery_box.games.anomalia.the_race import show_race
from orrery_box.games.anomalia.widgets import banner
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Flow, Menu, Number, Steps, Text, confirm, plain
from orrery_box.ui.flows import flow_of
from orrery_box.ui.sheet import Cell, Sheet
from orrery_rules.anomalia import scoring as rules
from orrery_rules.anomalia.race import Race
from orrery_rules.anomalia.state import FINAL_SCORING, LAST_ROUND, PICKING, Player, State

_POPULATION_STRIDE = 5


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
    return _overview


def score_finally(table: Table[State]) -> Flow:
    """After round 8, straight to the first count."""
    is_begun = any([player.has_final or any(player.final) for player in table.state.players])
    return _overview if is_begun else _counting(table.state, rules.POPULATION)


def _name(state: State, category: int) -> str:
    return state.goal if state.goal and category == rules.GOAL else rules.FINAL_COUNTS[category]


def _after(state: State, category: int, is_recount: bool) -> Flow:
    if is_recount or category == rules.categories(state)[-1]:
        return _overview
    return _counting(state, category + 1)


def _ask_population(state: State, player: Player) -> Number:
    start, _, _ = rules.last_counts(state, player)
    origin = "from_estimate" if rules.is_estimated(state, player, rules.POPULATION) else "from_count"
    return Number(
        "population",
        start,
        values=rules.population_track(),
        stride=_POPULATION_STRIDE,
        corner=player.colour,
        prompt=origin if start else "population_hint",
        result=lambda count: ("total_after", rules.counting(state, player, rules.POPULATION, count)[1]),
        ok="next",
        guarded=True,
    )


def category_sheet(state: State, category: int, counts: list[int] | None = None) -> Sheet:
    """For sectors or the goal; each row ends in the player's new SP. Without `counts`, it starts as known."""
    name, is_goal, cells = _name(state, category), category == rules.GOAL, []
    rate = rules.goal_rate(state) if is_goal else rules.POINTS_PER_SECTOR
    most = rules.most_for_goal(state) if is_goal else rules.MOST_FINAL[category]
    for seat, player in enumerate(state.players):
        start = counts[seat] if counts else rules.last_counts(state, player)[category]
        cell = Cell(player.colour, start, 0, most, (), player.colour, ("sheet_counts_" + name, rate))
        if not counts and rules.is_estimated(state, player, category):
            cell.carried = start
        cells.append(cell)

    def figures(values: list[int]) -> list[list[Text]]:
        rows: list[list[Text]] = []
        for player, count in zip(state.players, values):
            _, total = rules.counting(state, player, category, count)
            row: list[Text] = [count, ("signed", rate * count), total]
            if name == "leadership":
                row[:2] = [plain("✓" if count else "—"), ("token_count", player.tokens)]
            rows.append(row)
        return rows

    colours = [player.colour for player in state.players]
    sheet = Sheet(name, colours, (b"", b"", "points"), cells, figures, ok="score", guarded=True)
    sheet.carried_note = "carried_estimate"
    return sheet


def _counting(state: State, category: int) -> Flow:
    is_recount = rules.next_category(state) is None
    if category != rules.POPULATION:
        return flow_of(_on_one_sheet, category, is_recount)
    colours = [player.colour for player in state.players if not player.final[category]]
    return flow_of(_populations, colours or [player.colour for player in state.players], is_recount)


def _populations(table: Table[State], colours: list[str], is_recount: bool) -> Steps:
    """One after the other, since a wide range needs up and down for its larger steps."""
    state, player = table.state, table.state.player(colours[0])
    count = yield _ask_population(state, player)
    if count != player.final[rules.POPULATION]:
        table.play(rules.counting(state, player, rules.POPULATION, count)[0])
    if colours[1:]:
        return flow_of(_populations, colours[1:], is_recount)
    return _after(state, rules.POPULATION, is_recount)


def _on_one_sheet(table: Table[State], category: int, is_recount: bool) -> Steps:
    state = table.state
    table.play(*rules.counting_all(state, category, (yield category_sheet(state, category))))
    return _after(state, category, is_recount)


def _overview(table: Table[State]) -> Steps:
    state = table.state
    due, entries = rules.next_category(state), []
    for category in rules.categories(state):
        if due is None or category <= due:
            entries.append(Entry(_name(state, category), category, plain("?" if category == due else "✓")))
    category = yield Menu(
        "final_scoring",
        entries + [Entry("declare")],
        prompt=banner(state, Race(state, estimated=True)),
        selected=len(entries) if due is None else due,
        guarded=True,
    )
    if category is not None:
        return _counting(state, category)
    if due is None or (yield confirm("declare", "ask_end_uncounted", "end_now")):
        table.play(("end",))
        return show_race
    return _overview
