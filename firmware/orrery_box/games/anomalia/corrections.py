"""Setting any value to what the table shows."""

from __future__ import annotations

from orrery_box.games.anomalia.widgets import marked, seat_entry, standing
from orrery_box.ui.dialogs import Entry, Field, Form, Menu, Number, Page
from orrery_rules.anomalia.state import ALIGNMENTS, LAST_ROUND, MOST_MARKERS, TOP_SPIRITUALITY
from orrery_rules.core import SCORE_LIMIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps
    from orrery_rules.anomalia.state import Player
    from orrery_rules.core import Event


def correct(table: Table) -> Steps:
    state = table.state
    entries = [seat_entry(player, standing(player)) for player in state.players]
    entries += [Entry("round_word", "round", state.round), Entry("story", "story", hint=state.story)]
    subject = yield Menu("corrections", entries)
    if subject == "round":
        number = yield Number("round_word", state.round, 1, LAST_ROUND, prompt="ask_round")
        events = [("setround", number)]
    elif subject == "story":
        from orrery_box.games.anomalia.setup import story_menu

        events = [("story", (yield story_menu()))]
    else:
        events = yield from _correct_player(state.player(subject))
    if events:
        yield Page("corrected_title", marked(table.play(*events)), ok="done")


def _correct_player(player: Player) -> Steps:
    # In the order of applying them: Spirituality decides which alignment is allowed.
    fields = [
        Field("points", player.points, -SCORE_LIMIT if player.points < 0 else 0, SCORE_LIMIT),
        Field("spirituality", player.spirituality, 1, TOP_SPIRITUALITY, hint="other_means_hint"),
    ]
    if not player.is_anomaly:
        fields.append(Field("alignment", ALIGNMENTS.index(player.alignment), options=ALIGNMENTS))
        fields.append(Field("markers", player.markers, 0, MOST_MARKERS))
    before = [field.value for field in fields]
    events: list[Event] = []
    for field, old, new in zip(fields, before, (yield Form(player.colour, fields))):
        if new != old:
            value = new - old if field.label == "points" else ALIGNMENTS[new] if field.options else new
            events.append((field.label, player.colour, value))
    return events
