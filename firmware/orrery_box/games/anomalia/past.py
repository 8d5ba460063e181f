"""What the past results show of Anomalia."""

from __future__ import annotations

from collections.abc import Iterator

from orrery_box.games.anomalia.the_race import show_race
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Steps, Text, plain
from orrery_rules.anomalia.race import TEAM, Race
from orrery_rules.anomalia.sources import OTHER, Sources
from orrery_rules.anomalia.state import State
from orrery_rules.names import person


def verdict(table: Table[State]) -> Steps:
    return show_race(table)


def breakdown(table: Table[State]) -> Iterator[Text | Entry | None]:
    sources = Sources()
    for step in table.journal.forward():
        for event, changes in step:
            sources.follow(event, changes)
        yield None
    for player in table.state.players:
        yield Entry(("points_in_all", player.colour, player.points), colour=player.colour)
        amounts = sources.by_colour.get(player.colour, {})
        for source in sorted(amounts, key=lambda source: (-amounts[source], source)):
            yield ("points_from_source", "other_source" if source == OTHER else (source,), amounts[source])


def record(games: Iterator[tuple[State, dict[str, str]]]) -> Iterator[Text | None]:
    """The games come newest first, and so a person has the latest spelling."""
    spelling: dict[str, str] = {}
    # Games, wins as the Anomaly, and wins in the team.
    counts: dict[str, list[int]] = {}
    for state, names in games:
        team_won, anomaly = Race(state).leader == TEAM, state.anomaly.colour
        for who in {person(name) for name in names.values()}:
            colours = [colour for colour, name in names.items() if person(name) == who]
            spelling.setdefault(who, names[colours[0]])
            count = counts.setdefault(who, [0, 0, 0])
            count[0] += 1
            count[1] += not team_won and anomaly in colours
            count[2] += team_won and colours != [anomaly]
        yield None
    for who in sorted(counts, key=lambda who: (-sum(counts[who][1:]), who)):
        yield ("record_of_a_name", plain(spelling[who])) + tuple(counts[who])
