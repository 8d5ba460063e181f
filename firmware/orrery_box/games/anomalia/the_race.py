"""How the race stands and why, as one picture. Once the game is over, that is the verdict."""

from __future__ import annotations

from collections.abc import Iterator

from orrery_box.games.anomalia.strip import FRAME_MS, blinking, bonus_frame, lights, race_frame
from orrery_box.games.anomalia.widgets import banner, holdings, turning
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Steps, Text, joined
from orrery_box.ui.result import Result, Row
from orrery_rules.anomalia.race import CORRUPTION_BONUS, Race
from orrery_rules.anomalia.state import Player, State


def _row(race: Race, player: Player) -> Row:
    """The player's SP, and what they count for."""
    colour, points = player.colour, race.points(player)
    if player.is_anomaly:
        bonus = ("bonus_sum", len(race.corrupted), CORRUPTION_BONUS) if race.corrupted else None
        return Row(colour, colour, "◉", after=points, detail=bonus)
    if player is race.lowest:
        return Row(colour, colour, "▼", after=points, detail=("share", player.alignment))
    return Row(colour, colour, "▲" * (player is race.highest), after=points, detail=player.alignment)


def _working(state: State, race: Race) -> list[Text | Entry]:
    highest, lowest, anomaly = race.highest, race.lowest, state.anomaly
    own = ("anomaly_sum", race.points(anomaly), len(race.corrupted), CORRUPTION_BONUS, race.anomaly_total)
    paragraphs: list[Text | Entry] = [
        Entry(("highest_counts", highest.colour, race.points(highest)), colour=highest.colour),
        Entry(("lowest_counts", lowest.colour, race.points(lowest)), colour=lowest.colour),
        ("team_sum", race.points(highest), race.points(lowest), race.team_total),
        Entry(own, colour=anomaly.colour),
    ]
    for player in race.corrupted:
        paragraphs.append(Entry(("gives_bonus", player.colour, CORRUPTION_BONUS), colour=player.colour))
    return paragraphs


def _players(state: State) -> Result:
    rows = [
        Row(player.colour, player.colour, detail=joined(player.alignment, holdings(state, player)))
        for player in state.players
    ]
    return Result("players", rows, line="tokens_legend" if state.goal == "leadership" else "level_legend")


def verdict_show(state: State, race: Race, count: int) -> Iterator[list[int]]:
    """The 15s one by one, and then the winners."""
    for counted in range(len(race.corrupted)):
        earlier, later = race.corrupted[:counted], race.corrupted[: counted + 1]
        yield from blinking(bonus_frame(state, earlier, count), bonus_frame(state, later, count))
    yield from blinking([0] * count, lights(state, count))


def show_race(table: Table[State]) -> Steps:
    state, count = table.state, table.light_count
    race = Race(state, estimated=True)
    rows, paragraphs = [_row(race, player) for player in state.players], _working(state, race)
    if state.finished:
        team_line = ("team_line", race.highest.points, race.lowest_share, race.team_total)
        line: Text = "tie_for_team" if race.anomaly_total == race.team_total else team_line
        table.animate(verdict_show(state, race, count), FRAME_MS)
        yield Result(banner(state, race), rows, paragraphs, line, ok="done", guarded=True)
        return None
    line, sentence = turning(state, race)
    paragraphs.insert(0, sentence)
    if not all([player.has_final for player in state.players]):
        has_estimates = any([player.expected for player in state.players])
        paragraphs.append("with_estimates" if has_estimates else "race_so_far")
    lights_now = race_frame(state, race, count)
    yield Result(banner(state, race), rows, paragraphs, line, ok="players_word", lights=lights_now)
    yield _players(state)
    return None
