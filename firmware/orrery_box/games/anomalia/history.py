"""Events in words. They are read from the states around them, so the rules do not run again."""

from __future__ import annotations

from orrery_box.ui.dialogs import joined
from orrery_rules.anomalia.race import Race
from orrery_rules.anomalia.scoring import SOURCES, final_points
from orrery_rules.anomalia.state import ANOMALY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.ui.dialogs import Text
    from orrery_rules.anomalia.state import State
    from orrery_rules.core import Event

# Events whose own values are all that their sentence needs.
_AS_ENTERED = {
    "story": "story_chosen",
    "spirituality": "spirituality_set",
    "markers": "markers_set",
    "alignment": "alignment_set",
    "reopen": "reopened",
}
_LATE = {"latebuy": "bought_before", "latecapture": "captured_before"}


def in_words(event: Event, before: State, after: State) -> Text:
    word, values = event[0], event[1:]
    if word in _AS_ENTERED:
        return (_AS_ENTERED[word],) + values
    if word == "seat":
        return ("seated_anomaly" if values[1] == ANOMALY else "seated",) + values
    if word == "points":
        return ("scored_for" if values[-1] in SOURCES else "scored",) + values
    if word == "round":
        return ("round_was_scored", before.round)
    if word == "setround":
        return ("round_set", after.round, after.era)
    if word == "end":
        race = Race(after)
        return (race.leader + "_wins", race.anomaly_total, race.team_total)
    if word in _LATE:
        return _with_changes([(_LATE[word],) + values], before, after)
    if word in ("reveal", "rereveal"):
        heading: Text = ("was_revealed", after.round) if word == "reveal" else "reveal_replaced"
        plays: list[Text] = [
            "hostility" if colour == after.anomaly.colour else ("played_switch", colour) for colour in values
        ]
        return _with_changes([heading] + (plays or ["nobody_switched"]), before, after)
    return _about_player(word, values[0], before, after)


def _about_player(word: str, colour: str, before: State, after: State) -> Text:
    then, now = before.player(colour), after.player(colour)
    if word == "final":
        return (
            "recounted" if then.has_final else "final_scored",
            colour,
            final_points(*now.final),
            now.points,
        )
    if word == "research":
        return _with_changes([("researched", colour, now.spirituality)], before, after)
    if word == "buy":
        return ("bought", colour, now.markers)
    return ("captured" if now.markers > then.markers else "captured_no_fifth", colour, now.markers)


def _with_changes(texts: list[Text], before: State, after: State) -> Text:
    for then, now in zip(before.team, after.team):
        if (then.alignment, then.markers) != (now.alignment, now.markers):
            texts.append(("corrected", now.colour, now.alignment, now.markers))
    return joined(*texts)
