"""A new game: the seats, the story, and the checklist for laying the table."""

from __future__ import annotations

from orrery_box.ui.dialogs import Entry, Field, Form, Menu, Page, joined
from orrery_rules.anomalia.seating import anomaly_start_spirituality, checklist
from orrery_rules.anomalia.state import (
    ALIGNMENTS,
    ANOMALY,
    COLOURS,
    ENLIGHTENED_SPIRITUALITY,
    FEWEST_SEATS,
    MOST_SEATS,
    STORIES,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps
    from orrery_rules.core import Event


def new_game(table: Table) -> Steps:
    events = table.previous_setup()
    if events:
        colours = joined(*[event[1] for event in events if event[0] == "seat"])
        answers = (Entry("same_table", True, hint=colours), Entry("new_table", False))
        if (yield Menu("anomalia", answers)):
            table.start(*events)
            return None
    counts = [Entry(("player_count", count), count) for count in range(FEWEST_SEATS, MOST_SEATS + 1)]
    events = yield from _seats((yield Menu("players", counts, prompt="ask_players")))
    events.append(("story", (yield story_menu())))
    table.start(*events)
    return _lay_table


def story_menu() -> Menu:
    return Menu("story", [Entry(story, story) for story in STORIES], prompt="ask_story")


def _seats(count: int) -> Steps:
    free = list(COLOURS)
    seats: list[Event] = []
    levels: list[Event] = []
    for seat in range(count):
        if seat:
            fields = [
                Field("colour", options=free, hint="team_colour_hint"),
                Field("alignment", options=ALIGNMENTS, hint="alignment_hint"),
                Field("spirituality", 1, 1, ENLIGHTENED_SPIRITUALITY - 1, hint="team_level_hint"),
            ]
        else:
            fields = [
                Field("colour", free.index("purple"), options=free, hint="anomaly_colour_hint"),
                Field("spirituality", 1, 1, anomaly_start_spirituality(count), hint="anomaly_level_hint"),
            ]
        answers = yield Form(("team_seat", seat, count - 1) if seat else "prime_anomaly", fields, ok="next")
        colour = free[answers[0]]
        free = [other for other in free if other != colour]
        seats.append(("seat", colour, ALIGNMENTS[answers[1]] if seat else ANOMALY))
        if answers[-1] > 1:
            levels.append(("spirituality", colour, answers[-1]))
    return seats + levels


def _lay_table(table: Table) -> Steps:
    steps = checklist(len(table.state.players)) + [("no_secrets",), ("scoreboard_keys",)]
    if not table.guided:
        yield Page("set_up", steps, ok="done")
        return
    for number, step in enumerate(steps, 1):
        yield Page(("set_up_step", number, len(steps)), [step], ok="next" if number < len(steps) else "done")
