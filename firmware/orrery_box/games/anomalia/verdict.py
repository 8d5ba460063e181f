"""The end, told in order: the Anomaly's 15s one by one, the team's sum, the winner."""

from __future__ import annotations

from orrery_box.games.anomalia.explanation import counting_scores
from orrery_box.games.anomalia.shows import FRAME_MS, blinking, bonus_frame
from orrery_box.games.anomalia.strip import winners
from orrery_box.ui.dialogs import Card, Entry, Page
from orrery_rules.anomalia.race import CORRUPTION_BONUS, TEAM, Race

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps, Text


def ceremony(table: Table) -> Steps:
    state, count = table.state, table.light_count
    race, anomaly = Race(state), state.anomaly
    frame = bonus_frame(state, [], count)
    own = Entry(("anomaly_own", anomaly.points), colour=anomaly.colour)
    outlook = ("bonus_due", len(race.corrupted), CORRUPTION_BONUS) if race.corrupted else "no_bonus"
    yield Page(("anomaly_at", anomaly.points), [own, outlook], ok="next", lights=frame, guarded=True)
    for place, player in enumerate(race.corrupted, 1):
        earlier, frame = frame, bonus_frame(state, race.corrupted[:place], count)
        table.animate(blinking(earlier, frame), FRAME_MS)
        total = anomaly.points + place * CORRUPTION_BONUS
        card = Card(("gives_bonus", player.colour, CORRUPTION_BONUS), "◉", player.colour)
        yield Page(("anomaly_at", total), [("anomaly_now", total)], card=card, ok="next", lights=frame)
    working = counting_scores(race)
    working.append(("lowest_share", race.lowest.points, race.lowest_share))
    working.append(("team_sum", race.highest.points, race.lowest_share, race.team_total))
    yield Page(("team_at", race.team_total), working, ok="next", lights=frame)
    table.animate(blinking([0] * count, winners(state, count)), FRAME_MS)
    card = Card(
        (race.leader + "_victory", race.anomaly_total, race.team_total),
        "★",
        "accent" if race.leader == TEAM else anomaly.colour,
    )
    side = state.team if race.leader == TEAM else [anomaly]
    names: list[Text | Entry] = [
        Entry(("player_sp", player.colour, player.points), colour=player.colour) for player in side
    ]
    if race.anomaly_total == race.team_total:
        names.insert(0, "tie_for_team")
    yield Page("verdict", names, card=card, ok="done")
