"""Events in words. They are read from the states around them, so the rules do not run again."""

from orrery_box.games.anomalia.widgets import names
from orrery_box.ui.dialogs import Text, joined, plain
from orrery_rules.anomalia.points import SOURCES
from orrery_rules.anomalia.race import Race
from orrery_rules.anomalia.scoring import final_points
from orrery_rules.anomalia.state import ANOMALY, Player, State
from orrery_rules.core import Event

# Events whose own values are all that their sentence needs.
_AS_ENTERED = {
    "story": "story_chosen",
    "goal": "goal_chosen",
    "spirituality": "spirituality_set",
    "markers": "markers_set",
    "alignment": "alignment_set",
    "recolour": "recoloured",
    "reseat": "reseated",
    "reopen": "reopened",
}
_OUT_OF_TURN = {
    "latebuy": "bought_before",
    "latecapture": "captured_before",
    "earlycapture": "captured_after",
}


def describe(event: Event, before: State, after: State) -> Text:
    word, values = event[0], event[1:]
    if word in _AS_ENTERED:
        return (_AS_ENTERED[word],) + values
    if word == "name":
        return ("seat_was_named", values[0], plain(values[1]))
    if word == "seat":
        return ("seated_anomaly" if values[1] == ANOMALY else "seated",) + values
    if word == "points":
        return ("scored_for" if values[-1] in SOURCES else "scored",) + values
    if word == "war":
        return ("fights" if values[1:] else "fights_automa",) + values
    if word == "round":
        paid = [now for then, now in zip(before.players, after.players) if now.points > then.points]
        point = ("point_for", names(paid), paid[0].alignment) if paid else "point_for_nobody"
        return joined(("round_was_scored", before.round), point)
    if word == "setround":
        return ("round_set", after.round, after.era)
    if word == "end":
        race = Race(after)
        return (race.leader + "_wins", race.anomaly_total, race.team_total)
    if word in _OUT_OF_TURN:
        return _with_changes([(_OUT_OF_TURN[word],) + values], before, after)
    if word.endswith("reveal"):
        heading: Text = "reveal_replaced" if word == "rereveal" else ("was_revealed", after.round)
        plays: list[Text] = [
            "hostility" if colour == after.anomaly.colour else ("played_switch", colour) for colour in values
        ]
        return _with_changes([heading] + (plays or ["nobody_switched"]), before, after)
    text = _about_player(event, before.player(values[0]), after.player(values[0]))
    return _with_changes([text], before, after) if word in ("research", "trade") else text


def _about_player(event: Event, then: Player, now: Player) -> Text:
    word, colour, amount = event[0], now.colour, now.points - then.points
    if word == "final":
        code = "recounted" if then.has_final else "final_scored"
        return (code, colour, final_points(*now.final), now.points)
    if word == "estimate":
        return ("estimated", colour, now.expected)
    if word in ("dominate", "bside", "aligned"):
        return ("card_scored", colour, amount, "alignment" if word == "aligned" else event[2])
    if word == "count":
        return ("scored_for", colour, amount, event[2])
    if word == "domination":
        return ("scored_for", colour, amount, word)
    if word == "bonus":
        return ("bonus_scored", colour, amount)
    if word in ("research", "trade"):
        return ("traded" if word == "trade" else "researched", colour, now.spirituality)
    if word == "buy":
        return ("bought", colour, now.markers)
    return ("captured" if now.markers > then.markers else "captured_no_fifth", colour, now.markers)


def _with_changes(texts: list[Text], before: State, after: State) -> Text:
    for then, now in zip(before.players, after.players):
        if (then.alignment, then.markers) != (now.alignment, now.markers):
            texts.append(("corrected", now.colour, now.alignment, now.markers))
        if then.points != now.points:
            texts.append(("bonus_scored", now.colour, now.points - then.points))
    return joined(*texts)
