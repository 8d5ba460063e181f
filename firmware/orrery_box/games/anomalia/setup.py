"""A new game: the checklist for laying the table, the seats, the story and the goal."""

from __future__ import annotations

from orrery_box.ui.checklist import Checklist, Task
from orrery_box.ui.dialogs import Entry, Field, Form, Menu, joined
from orrery_rules.anomalia.goals import goals_for
from orrery_rules.anomalia.seating import anomaly_start_spirituality, checklist
from orrery_rules.anomalia.state import (
    ALIGNMENTS,
    ANOMALY,
    COLOURS,
    ENLIGHTENED_SPIRITUALITY,
    FEWEST_SEATS,
    MOST_SEATS,
    STO,
    STORIES,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Asking, Dialog, Steps, Text
    from orrery_rules.anomalia.state import State
    from orrery_rules.core import Event

    # Colour, role and Spirituality.
    Seat = tuple[str, str, int]

_ICONS = {
    "lay_with_automa": "⬡",
    "lay_board": "⬡",
    "remove_at_three": "✗",
    "remove_diplomacy": "✗",
    "remove_diplomacy_and_goal": "✗",
    "centre_sector": "⌂",
    "centre_star": "★",
    "centre_relic": "◆",
    "extra_ships": "🚀",
    "extra_levels": "⚙",
}


def laying(seats: int) -> Dialog:
    tasks = []
    for note in checklist(seats):
        code, values = note[0], note[1:]
        number = int(values[0]) if code.startswith("extra") else None
        tasks.append(Task(_ICONS[code], (code + "_task",) + values, number))
    return Checklist("set_up", tasks + [Task("☮", "team_task")], ok="next")


def _choice(title: str, words: Sequence[str], current: str | None) -> Menu:
    entries = [Entry(word, word) for word in words]
    return Menu(
        title, entries, prompt="ask_" + title, selected=words.index(current) if current in words else 0
    )


def story_menu(current: str | None) -> Menu:
    return _choice("story", STORIES, current)


def goal_menu(seats: int, current: str | None) -> Menu:
    return _choice("goal", goals_for(seats), current)


def _last_table(table: Table[State]) -> tuple[list[Seat], dict[str, str]]:
    """How the latest game began, its colours and seats as corrected; and its story and goal."""
    events = table.previous_setup()
    roles = [(event[1], event[2]) for event in events if event[0] == "seat"]
    levels = {event[1]: event[2] for event in events if event[0] == "spirituality"}
    if table.journal:
        began = {colour: role for colour, role in roles if role != ANOMALY}
        roles = [
            (player.colour, ANOMALY if player.is_anomaly else began.get(player.colour, STO))
            for player in table.state.players
        ]
    seats = [(colour, role, levels.get(colour, 1)) for colour, role in roles]
    return seats, {event[0]: event[1] for event in events if event[0] in ("story", "goal")}


def new_game(table: Table[State]) -> Steps:
    seats, last = _last_table(table)
    answers = (
        Entry("same_table", True, hint=joined(*[colour for colour, _, _ in seats])),
        Entry("new_table"),
    )
    if seats and (yield Menu("anomalia", answers)):
        seats = yield from _same_seats(seats)
    else:
        counts = [Entry(("player_count", count), count) for count in range(FEWEST_SEATS, MOST_SEATS + 1)]
        count = yield Menu("players", counts, prompt="ask_players")
        yield laying(count)
        seats = yield from _new_seats(count)
    events: list[Event] = [("seat", colour, role) for colour, role, _ in seats]
    events += [("spirituality", colour, level) for colour, _, level in seats if level > 1]
    events.append(("story", (yield story_menu(last.get("story")))))
    events.append(("goal", (yield goal_menu(len(seats), last.get("goal")))))
    table.start(*events)
    return None


def _new_seats(count: int) -> Asking[list[Seat]]:
    free = list(COLOURS)
    seats: list[Seat] = []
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
        title = ("team_seat", seat, count - 1) if seat else "prime_anomaly"
        place, *alignment, level = yield Form(title, fields, ok="next")
        colour = free[place]
        free = [other for other in free if other != colour]
        seats.append((colour, ALIGNMENTS[alignment[0]] if seat else ANOMALY, level))
    return seats


def _same_seats(seats: list[Seat]) -> Asking[list[Seat]]:
    """The same people in the same places. Who is the Anomaly, and how each begins, may change."""
    entries = [Entry(colour, colour, colour=colour) for colour, _, _ in seats]
    roles = [role for _, role, _ in seats]
    anomaly = yield Menu(
        "prime_anomaly", entries, prompt="anomaly_colour_hint", selected=roles.index(ANOMALY)
    )
    team = [(alignment, level) for level in range(1, ENLIGHTENED_SPIRITUALITY) for alignment in ALIGNMENTS]
    alone = [(ANOMALY, level) for level in range(1, anomaly_start_spirituality(len(seats)) + 1)]
    choices = [alone if colour == anomaly else team for colour, _, _ in seats]
    fields = []
    for (colour, role, level), starts in zip(seats, choices):
        options: list[Text] = [
            ("start", "sts" if side == ANOMALY else side, number) for side, number in starts
        ]
        place = starts.index((role, level)) if (role, level) in starts else 0
        fields.append(Field(ANOMALY if colour == anomaly else colour, place, options=options, colour=colour))
    places = yield Form("starting", fields, prompt="ask_start", ok="next")
    return [(colour,) + starts[place] for (colour, _, _), starts, place in zip(seats, choices, places)]
