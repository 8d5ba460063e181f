"""Things are not always entered as they happened. Where the order matters, the table has to be asked.

`ways` lists the ways in which an entry can be meant, the likeliest first.
With one way there is nothing to ask. The events of NEXT_ROUND are to be played after this round's end.
"""

from orrery_rules.anomalia.events import apply
from orrery_rules.anomalia.hindsight import alignment_after
from orrery_rules.anomalia.state import LAST_ROUND, MOST_MARKERS, PICKING, REVEALED, STS, State
from orrery_rules.core import Action, Event, Refusal

NEXT_ROUND = "next_round"


def _standings(state: State, *events: Event) -> list[tuple[str, int]] | None:
    """The team after the events, or None if one is refused."""
    trial = State(state.cells())
    try:
        for event in events:
            apply(trial, event)
    except Refusal:
        return None
    return [(player.alignment, player.markers) for player in trial.team]


def _next_round(state: State, event: Event) -> list[Action]:
    return [Action(NEXT_ROUND, [event])] if state.round < LAST_ROUND else []


def _ways_to_buy(state: State, colour: str) -> list[Action]:
    player = state.player(colour)
    event = ("latebuy" if state.is_past_reveal(player) else "buy", colour)
    found = [Action("before_reveal", [event])] if _standings(state, event) else []
    return found + _next_round(state, ("buy", colour)) if player.could_buy() else found


def _ways_to_capture(state: State, colour: str) -> list[Action]:
    player = state.player(colour)
    now, earlier = ("capture", colour), ("latecapture", colour)
    if not state.is_past_reveal(player):
        return [Action("before_reveal", [now])]
    found = [Action("after_reveal", [now]), Action("before_reveal", [earlier])]
    # One marker may not tip the reveal, where it would together with another that is yet to be entered.
    tips = alignment_after(state, player) != alignment_after(state, player, MOST_MARKERS)
    if state.stage == PICKING or tips or _standings(state, now) != _standings(state, earlier):
        return found + _next_round(state, now)
    return found[:1]


def _ways_to_research(state: State, colour: str) -> list[Action]:
    event = ("research", colour)
    found = [Action("second_level", [event])]
    return found + _next_round(state, event) if state.player(colour).researched else found


def _ways_to_reveal(state: State, *colours: str) -> list[Action]:
    event, late = ("reveal",) + colours, ("latereveal",) + colours
    if state.stage == REVEALED:
        return _next_round(state, event) + [Action("reveal_was_wrong", [("rereveal",) + colours])]
    if state.has_growth:
        found = [Action("this_round", [late])] + _next_round(state, event)
        if state.round > 1 and _standings(state, event) != _standings(state, late):
            found.append(Action("grew_last_round", [event]))
        return found
    found = [Action("this_round", [event])]
    # A round without a reveal leaves no trace, and what hostility does depends on the era.
    return found + _next_round(state, event) if state.anomaly.colour in colours and state.ends_era else found


def ways(state: State, event: Event) -> list[Action]:
    ways_to = {"buy": _ways_to_buy, "capture": _ways_to_capture, "research": _ways_to_research}
    return ways_to.get(event[0], _ways_to_reveal)(state, *event[1:])


def captures_in_doubt(state: State, reveal: Event) -> list[tuple[str, int]]:
    """Who has stars that were entered before this reveal and tip it, and how many."""
    after = State(state.cells())
    apply(after, reveal)
    found = []
    for player in after.team:
        may_have_bought = player.as_at_reveal().alignment == STS and not player.has_bought
        with_fewest = alignment_after(after, player, -player.early_markers)
        if player.early_markers and with_fewest != alignment_after(after, player, may_have_bought):
            found.append((player.colour, player.early_markers))
    return found
