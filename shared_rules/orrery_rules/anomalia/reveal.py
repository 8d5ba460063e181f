"""The moment when the growth counters are turned over, and every switch resolves at once."""

from orrery_rules.anomalia.cards import pay_bonus
from orrery_rules.anomalia.state import (
    COLOURS,
    DARKNESS,
    FINAL_SCORING,
    MOST_MARKERS,
    PICKING,
    REVEALED,
    STO,
    STS,
    Player,
    State,
    is_enlightened,
    is_locked,
)
from orrery_rules.core import Event, Note, Refusal
from orrery_rules.events import ANY_NUMBER, Rule, word


def outcome(player: Player, played_switch: int, hostility: int, era: str) -> tuple[str, int, Note]:
    """A team player's alignment and markers after a reveal, and the reason."""
    colour, markers = player.colour, player.markers
    if is_enlightened(player):
        return STO, markers, ("stays_enlightened", colour, player.spirituality)
    if not hostility:
        if not played_switch:
            return player.alignment, markers, ("stays", colour, player.alignment)
        if is_locked(player):
            return STS, markers, ("stays_locked", colour, markers)
        alignment = STS if player.alignment == STO else STO
        return alignment, markers, ("switches", colour, alignment)
    if player.alignment == STS:
        reason = "switch_prevented" if played_switch else "corrupted"
    elif played_switch:
        reason = "switches_into_hostility"
    elif not markers:
        return STO, markers, ("stays_unmarked", colour)
    elif era != DARKNESS:
        return STO, markers, ("stays_in_light", colour)
    else:
        reason = "forced"
    if markers == MOST_MARKERS:
        return STS, markers, (reason, colour, "no_fifth_marker")
    return STS, markers + 1, (reason, colour, "one_more_marker")


def check_may_reveal(state: State) -> None:
    if state.stage == FINAL_SCORING:
        raise Refusal("rounds_over")
    if state.stage == REVEALED:
        raise Refusal("revealed_already", state.round)


def is_in_turn(state: State, colours: list[str]) -> bool:
    """Nothing suggests another order or round. Otherwise order.py has to say how the reveal is meant."""
    hostility = state.anomaly.colour in colours
    for player in state.players:
        if player.has_grown or (player.early_markers and (hostility or player.colour in colours)):
            return False
    return state.stage == PICKING and not (hostility and state.ends_era)


def reveal(state: State, *colours: str) -> list[Note]:
    """`colours` played the Switch counter. In the Anomaly's hand it spreads hostility."""
    switchers = [state.player(colour) for colour in colours]
    check_may_reveal(state)
    state.stage = REVEALED
    hostility = state.anomaly in switchers
    notes: list[Note] = [("hostility",)] if hostility else []
    anyone_switched = False
    for player in state.players:
        player.played_switch = int(player in switchers)
    for player in state.team:
        player.mark_reveal()
        alignment, player.markers, reason = outcome(player, player.played_switch, hostility, state.era)
        anyone_switched = anyone_switched or alignment != player.alignment
        player.alignment = alignment
        notes.append(reason)
    notes += count_switches(state)
    return notes + [("peace",)] if anyone_switched else notes


def hostility_ahead(state: State) -> list[Event]:
    """The next reveal, if only the Anomaly played its counter."""
    hostility = ("reveal", state.anomaly.colour)
    if state.stage == REVEALED:
        return [("setround", state.round + 1), hostility]
    return [("latereveal", state.anomaly.colour) if state.has_growth else hostility]


def makes_peace(then: Player, now: Player) -> bool:
    """Whoever switches does, unless a correction only takes the switch back."""
    has_switched = then.alignment != now.alignment
    return has_switched and (is_enlightened(now) or now.as_at_reveal().alignment == then.alignment)


def alignment_card(state: State) -> Note:
    return ("alignment_card", state.switches)


def count_switches(state: State) -> list[Note]:
    """An Alignment card that was entered earlier in the round gets its bonus as this reveal has it."""
    notes = [alignment_card(state)]
    for player in state.players:
        if player.card_bonus:
            notes += pay_bonus(state, player)
    return notes


SWITCHERS = word("colour", COLOURS, ANY_NUMBER, "mend_switched")
EVENTS = {"reveal": Rule(reveal, SWITCHERS)}
