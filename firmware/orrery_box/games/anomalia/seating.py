"""A new game: the checklist for laying the table, the seats, the story and the goal."""

from __future__ import annotations

from collections.abc import Sequence

from orrery_box.history.seated import Names, as_texts
from orrery_box.shell.name_picker import NamePicker, NamingMenu
from orrery_box.shell.people import kept_names
from orrery_box.table import Table
from orrery_box.ui.checklist import Checklist, Task
from orrery_box.ui.dialogs import Asking, Entry, Field, Form, Menu, Steps, Text, joined, plain
from orrery_rules.anomalia import seating as rules
from orrery_rules.anomalia.state import ALIGNMENTS, ANOMALY, COLOURS, STO, STORIES, State
from orrery_rules.core import Event

TYPE_CHECKING = False
if TYPE_CHECKING:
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


def _laying(seats: int) -> Checklist:
    tasks = []
    for note in rules.checklist(seats):
        code, values = note[0], note[1:]
        number = int(values[0]) if code.startswith("extra") else None
        tasks.append(Task(_ICONS[code], (code + "_task",) + values, number))
    return Checklist("set_up", tasks + [Task("☮", "team_task")], ok="next")


def choice(title: str, words: Sequence[str], current: str | None) -> Menu:
    entries = [Entry(word, word) for word in words]
    selected = words.index(current) if current in words else 0
    return Menu(title, entries, prompt="ask_" + title, selected=selected)


def _last_table(table: Table[State]) -> tuple[list[Seat], dict[str, str]]:
    """How the latest game began, its colours and seats as corrected; and its story and goal."""
    events = table.previous_setup()
    roles = [(event[1], event[2]) for event in events if event[0] == "seat"]
    levels = {event[1]: event[2] for event in events if event[0] == "spirituality"}
    if table.in_play:
        began = {colour: role for colour, role in roles if role != ANOMALY}
        roles = [
            (player.colour, ANOMALY if player.is_anomaly else began.get(player.colour, STO))
            for player in table.state.players
        ]
    seats = [(colour, role, levels.get(colour, 1)) for colour, role in roles]
    return seats, {event[0]: event[1] for event in events if event[0] in ("story", "goal")}


def _last_names(table: Table[State]) -> dict[str, str]:
    """By the colours that `_last_table` gives."""
    if table.in_play:
        return Names(table, table.journal, table.state).at()
    for game in table.store.each_past(table.game.RULES):
        return Names(table, game, State(game.cells)).at(0)
    return {}


def new_game(table: Table[State]) -> Steps:
    (seats, last), names = _last_table(table), _last_names(table)
    colours = joined(*[colour for colour, _, _ in seats])
    answers = (Entry("same_table", True, hint=colours), Entry("new_table"))
    if seats and (yield Menu("anomalia", answers, names=as_texts(names))):
        seats = yield from _same_seats(seats, as_texts(names))
    else:
        counts = [Entry(("player_count", count), count) for count in rules.SEAT_COUNTS]
        people = kept_names(table.store)
        offers = len(counts) if people else 0
        count, is_named = yield NamingMenu("players", counts, offers, prompt="ask_players")
        yield _laying(count)
        seats, names = yield from _new_seats(table, count, people if is_named else [])
    events: list[Event] = [("seat", colour, role) for colour, role, _ in seats]
    events += [("name", colour, names[colour]) for colour, _, _ in seats if colour in names]
    events += [("spirituality", colour, level) for colour, _, level in seats if level > 1]
    events.append(("story", (yield choice("story", STORIES, last.get("story")))))
    events.append(("goal", (yield choice("goal", rules.goals_for(len(seats)), last.get("goal")))))
    table.start(*events)
    return None


def _new_seats(
    table: Table[State], count: int, people: list[str]
) -> Asking[tuple[list[Seat], dict[str, str]]]:
    names: dict[str, str] = {}
    free, anomaly_top = list(COLOURS), rules.anomaly_start_spirituality(count)
    seats: list[Seat] = []
    for seat in range(count):
        if seat:
            fields = [
                Field("colour", options=free, hint="team_colour_hint"),
                Field("alignment", options=ALIGNMENTS, hint="alignment_hint"),
                Field("spirituality", 1, 1, rules.TEAM_START_SPIRITUALITY, hint="team_level_hint"),
            ]
        else:
            fields = [
                Field("colour", free.index("purple"), options=free, hint="anomaly_colour_hint"),
                Field("spirituality", 1, 1, anomaly_top, hint="anomaly_level_hint"),
            ]
        title = ("team_seat", seat, count - 1) if seat else "prime_anomaly"
        taken = list(names.values())
        name = (yield NamePicker(title, table.keys, people, taken)) if len(taken) < len(people) else None
        place, *alignment, level = yield Form(plain(name) if name else title, fields, ok="next", names={})
        colour = free[place]
        if name:
            names[colour] = name
        free = [other for other in free if other != colour]
        seats.append((colour, ALIGNMENTS[alignment[0]] if seat else ANOMALY, level))
    return seats, names


def _same_seats(seats: list[Seat], names: dict[str, Text]) -> Asking[list[Seat]]:
    """The same people in the same places. Who is the Anomaly, and how each begins, may change."""
    entries = [Entry(colour, colour, colour=colour) for colour, _, _ in seats]
    last = [role for _, role, _ in seats].index(ANOMALY)
    anomaly = yield Menu("prime_anomaly", entries, prompt="anomaly_colour_hint", selected=last, names=names)
    choices = [rules.starts(len(seats), colour == anomaly) for colour, _, _ in seats]
    fields = []
    for (colour, role, level), starts in zip(seats, choices):
        options: list[Text] = [
            ("start", "sts" if side == ANOMALY else side, number) for side, number in starts
        ]
        place = starts.index((role, level)) if (role, level) in starts else 0
        fields.append(Field(ANOMALY if colour == anomaly else colour, place, options=options, colour=colour))
    places = yield Form("starting", fields, prompt="ask_start", ok="next", names=names)
    return [(colour,) + starts[place] for (colour, _, _), starts, place in zip(seats, choices, places)]
