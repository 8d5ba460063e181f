"""Setting any value to what the table shows."""

from __future__ import annotations

from orrery_box.games.anomalia.seating import choice
from orrery_box.games.anomalia.widgets import marked, seat_entry, show_page, standing
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Field, Form, Menu, Number, Page, Steps
from orrery_box.ui.flows import flow_of
from orrery_rules.anomalia.seating import goals_for
from orrery_rules.anomalia.state import ALIGNMENTS, COLOURS, LAST_ROUND, MOST_MARKERS, STORIES, Player, State
from orrery_rules.core import SCORE_LIMIT, Event


def correct(table: Table[State]) -> Steps:
    state = table.state
    entries = [seat_entry(player, standing(player)) for player in state.players]
    entries += [
        Entry("round_word", "round", state.round),
        Entry("story", "story", hint=state.story),
        Entry("goal", "goal", hint=state.goal),
    ]
    subject = yield Menu("corrections", entries)
    if subject in COLOURS:
        return (yield from _correct_player(table, state.player(subject)))
    if subject == "round":
        event = ("setround", (yield Number("round_word", state.round, 1, LAST_ROUND, prompt="ask_round")))
    elif subject == "story":
        event = (subject, (yield choice(subject, STORIES, state.story)))
    else:
        event = (subject, (yield choice(subject, goals_for(len(state.players)), state.goal)))
    return flow_of(show_page, Page("corrected_title", marked(table.play(event)), ok="done"))


def _correct_player(table: Table[State], player: Player) -> Steps:
    players = table.state.players
    # In the order of applying them: Spirituality decides which alignment is allowed.
    fields = [
        Field("points", player.points, -SCORE_LIMIT if player.points < 0 else 0, SCORE_LIMIT),
        Field("spirituality", player.spirituality, 1, player.top_spirituality(), hint="other_means_hint"),
    ]
    if not player.is_anomaly:
        fields.append(
            Field("alignment", ALIGNMENTS.index(player.alignment), options=ALIGNMENTS, hint="from_now_hint")
        )
        fields.append(Field("markers", player.markers, 0, MOST_MARKERS))
    fields.append(Field("reseat", players.index(player) + 1, 1, len(players), hint="reseat_hint"))
    fields.append(Field("recolour", COLOURS.index(player.colour), options=COLOURS, hint="recolour_hint"))
    before = [field.value for field in fields]
    events: list[Event] = []
    for field, old, new in zip(fields, before, (yield Form(player.colour, fields, names={}))):
        if new != old:
            value = new - old if field.label == "points" else field.options[new] if field.options else new
            events.append((field.label, player.colour, value))
    if events:
        return flow_of(show_page, Page("corrected_title", marked(table.play(*events)), ok="done"))
    return None
