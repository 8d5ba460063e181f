"""How the race stands, and why."""

from __future__ import annotations

from orrery_box.games.anomalia.strip import SHADES, WHITE
from orrery_box.ui.dialogs import Entry, Page
from orrery_rules.anomalia.race import CORRUPTION_BONUS, Race

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps, Text
    from orrery_rules.anomalia.state import State

_SP_PER_LIGHT = 5
_DIM_WHITE = 0x161616


def race_frame(state: State, race: Race, count: int) -> list[int]:
    """A tug of war, the Anomaly from the first light and the team from the last. The leader burns bright."""
    lit, dim = SHADES[state.anomaly.colour]
    lead = race.anomaly_total - race.team_total
    pulled = (abs(lead) + _SP_PER_LIGHT - 1) // _SP_PER_LIGHT
    held = min(max(1, count - 1), (count + 1) // 2 + pulled)
    if lead > 0:
        return [lit] * held + [_DIM_WHITE] * (count - held)
    return [dim] * (count - held) + [WHITE] * held


def counting_scores(race: Race) -> list[Text | Entry]:
    highest, lowest = race.highest, race.lowest
    return [
        Entry(("highest_counts", highest.colour, highest.points), colour=highest.colour),
        Entry(("lowest_counts", lowest.colour, lowest.points), colour=lowest.colour),
    ]


def race_page(state: State, light_count: int) -> Page:
    race, anomaly = Race(state), state.anomaly
    anomaly_sum = ("anomaly_sum", anomaly.points, len(race.corrupted), CORRUPTION_BONUS, race.anomaly_total)
    paragraphs: list[Text | Entry] = [("needed_against_" + race.leader, race.needed)]
    paragraphs += counting_scores(race)
    paragraphs.append(("team_in_short", race.highest.points, race.lowest.points, race.team_total))
    paragraphs.append(Entry(anomaly_sum, colour=anomaly.colour))
    paragraphs += [
        Entry(("gives_bonus", player.colour, CORRUPTION_BONUS), colour=player.colour)
        for player in race.corrupted
    ]
    if not (state.finished or all([player.has_final for player in state.players])):
        paragraphs.append("race_so_far")
    return Page("race", paragraphs, lights=race_frame(state, race, light_count))


def explain(table: Table) -> Steps:
    yield race_page(table.state, table.light_count)
