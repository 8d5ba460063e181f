"""Putting this round's reveal right, without taking back what has happened since."""

from __future__ import annotations

from orrery_rules.anomalia.corruption import check_may_buy, team_player, within_supply
from orrery_rules.anomalia.reveal import alignment_card, outcome
from orrery_rules.anomalia.state import ALIGNMENTS, REVEALED, Player, is_enlightened
from orrery_rules.core import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from orrery_rules.anomalia.state import State
    from orrery_rules.core import Note


def _check_revealed(state: State) -> None:
    if state.stage != REVEALED:
        raise Refusal("not_revealed")


def _as_at_reveal(player: Player) -> Player:
    then = Player(player.cells())
    alignment, then.markers, then.spirituality = player.at_reveal
    then.alignment = ALIGNMENTS[alignment]
    return then


def _outcome(state: State, player: Player) -> tuple[str, int, Note]:
    return outcome(_as_at_reveal(player), player.played_switch, state.anomaly.played_switch, state.era)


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


def _marker_before_reveal(state: State, player: Player) -> list[Note]:
    first_alignment = _outcome(state, player)[0]
    player.at_reveal[1] = within_supply(player.at_reveal[1] + 1)
    return _resolve_again(state, player, first_alignment)


def latebuy(state: State, colour: str) -> list[Note]:
    """An action that was bought before the reveal, and entered after it."""
    player = team_player(state, colour)
    _check_revealed(state)
    check_may_buy(_as_at_reveal(player))
    player.has_bought = 1
    return [("bought_before", colour)] + _marker_before_reveal(state, player)


def latecapture(state: State, colour: str) -> list[Note]:
    """A star that was taken before the reveal, and entered after it."""
    player = team_player(state, colour)
    _check_revealed(state)
    return [("captured_before", colour)] + _marker_before_reveal(state, player)


def rereveal(state: State, *colours: str) -> list[Note]:
    """The reveal was entered wrongly: it was `colours` who played the Switch counter."""
    switchers = [state.player(colour) for colour in colours]
    _check_revealed(state)
    first_alignments = [_outcome(state, player)[0] for player in state.team]
    for player in state.players:
        player.played_switch = int(player in switchers)
    notes: list[Note] = [("reveal_replaced",)]
    if state.anomaly.played_switch:
        notes.append(("hostility",))
    for player, first_alignment in zip(state.team, first_alignments):
        notes += _resolve_again(state, player, first_alignment)
    return notes + [alignment_card(state)]


RULES: dict[str, Callable[..., list[Note]]] = {
    "latebuy": latebuy,
    "latecapture": latecapture,
    "rereveal": rereveal,
}
