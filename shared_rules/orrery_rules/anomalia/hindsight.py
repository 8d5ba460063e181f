"""Putting this round's reveal right, without taking back what has happened since."""

from __future__ import annotations

from orrery_rules.anomalia.corruption import check_may_buy, team_player
from orrery_rules.anomalia.reveal import SWITCHERS, check_may_reveal, count_switches, outcome
from orrery_rules.anomalia.state import (
    ALIGNMENTS,
    COLOUR,
    PICKING,
    REVEALED,
    Player,
    State,
    go_to_war,
    is_enlightened,
    mark_reveal,
    within_supply,
)
from orrery_rules.core import Note, Refusal
from orrery_rules.events import Rule


def is_past_reveal(state: State, player: Player) -> bool:
    """The reveal has been entered, or something of the player's that follows it."""
    return state.stage == REVEALED or (state.stage == PICKING and bool(player.has_grown))


def _past_reveal(state: State, colour: str) -> Player:
    player = team_player(state, colour)
    if not is_past_reveal(state, player):
        raise Refusal("not_revealed")
    return player


def as_at_reveal(player: Player) -> Player:
    then = Player(player.cells())
    alignment, then.markers, then.spirituality = player.at_reveal
    then.alignment = ALIGNMENTS[alignment]
    return then


def _outcome(state: State, player: Player) -> tuple[str, int, Note]:
    return outcome(as_at_reveal(player), player.played_switch, state.anomaly.played_switch, state.era)


def _alignment_after(state: State, player: Player) -> str:
    alignment, _, _ = _outcome(state, player)
    return alignment


def _resolve_again(state: State, player: Player, first_alignment: str) -> list[Note]:
    alignment, markers, reason = _outcome(state, player)
    before = (player.alignment, player.markers)
    if alignment != first_alignment and not is_enlightened(player):
        player.alignment = alignment
    shift, least, most = player.since_reveal
    player.markers = max(least, min(markers + shift, most))
    if before == (player.alignment, player.markers):
        return [reason]
    return [reason, ("corrected", player.colour, player.alignment, player.markers)]


def _add_before_reveal(state: State, player: Player, amount: int) -> list[Note]:
    first_alignment = _alignment_after(state, player)
    alignment, markers, spirituality = player.at_reveal
    player.at_reveal = [alignment, within_supply(markers + amount), spirituality]
    return _resolve_again(state, player, first_alignment)


def latebuy(state: State, colour: str) -> list[Note]:
    """An action that was bought before the reveal, and entered after it."""
    player = _past_reveal(state, colour)
    check_may_buy(as_at_reveal(player))
    player.has_bought = 1
    return [("bought_before", colour)] + _add_before_reveal(state, player, 1)


def latecapture(state: State, colour: str) -> list[Note]:
    """A star that was taken before the reveal, and entered after it."""
    player = _past_reveal(state, colour)
    if as_at_reveal(player).alignment == player.alignment:
        go_to_war(player)
        go_to_war(state.anomaly)
    return [("captured_before", colour)] + _add_before_reveal(state, player, 1)


def earlycapture(state: State, colour: str) -> list[Note]:
    """A star that was entered before the reveal was taken after it. Without one, nothing changes."""
    player = _past_reveal(state, colour)
    if not player.early_markers:
        return [("captured_after", colour)]
    player.early_markers -= 1
    shift, least, most = player.since_reveal
    player.since_reveal = [shift + 1, least, most]
    notes = _add_before_reveal(state, player, -1)
    go_to_war(player)
    return [("captured_after", colour)] + notes


def _resolve_all(state: State, switchers: list[Player]) -> list[Note]:
    first_alignments = [_alignment_after(state, player) for player in state.team]
    for player in state.players:
        player.played_switch = int(player in switchers)
    notes: list[Note] = [("hostility",)] if state.anomaly.played_switch else []
    for player, first_alignment in zip(state.team, first_alignments):
        notes += _resolve_again(state, player, first_alignment)
    return notes + count_switches(state)


def latereveal(state: State, *colours: str) -> list[Note]:
    """The reveal, entered after growth or trade of its round. It came before those."""
    switchers = [state.player(colour) for colour in colours]
    check_may_reveal(state)
    for player in state.team:
        if not player.has_grown:
            mark_reveal(player)
    state.stage = REVEALED
    return _resolve_all(state, switchers)


def rereveal(state: State, *colours: str) -> list[Note]:
    """The reveal was entered wrongly: it was `colours` who played the Switch counter."""
    switchers = [state.player(colour) for colour in colours]
    if state.stage != REVEALED:
        raise Refusal("not_revealed")
    notes: list[Note] = [("reveal_replaced",)]
    return notes + _resolve_all(state, switchers)


EVENTS = {
    "latebuy": Rule(latebuy, COLOUR),
    "latecapture": Rule(latecapture, COLOUR),
    "earlycapture": Rule(earlycapture, COLOUR),
    "latereveal": Rule(latereveal, SWITCHERS),
    "rereveal": Rule(rereveal, SWITCHERS),
}
