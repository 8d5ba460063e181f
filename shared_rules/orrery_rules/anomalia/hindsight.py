"""Putting this round's reveal right, without taking back what has happened since."""

from orrery_rules.anomalia.corruption import check_may_buy, team_player
from orrery_rules.anomalia.reveal import SWITCHERS, check_may_reveal, count_switches, outcome
from orrery_rules.anomalia.state import COLOUR, REVEALED, Player, State, is_enlightened, within_supply
from orrery_rules.core import Note, Refusal
from orrery_rules.events import Rule


def _past_reveal(state: State, colour: str) -> Player:
    player = team_player(state, colour)
    if not state.is_past_reveal(player):
        raise Refusal("not_revealed")
    return player


def _outcome(state: State, player: Player, more_markers: int = 0) -> tuple[str, int, Note]:
    then = player.as_at_reveal()
    then.markers = within_supply(then.markers + more_markers)
    return outcome(then, player.played_switch, state.anomaly.played_switch, state.era)


def alignment_after(state: State, player: Player, more_markers: int = 0) -> str:
    """How this round's reveal goes for the player, or would go with so many more markers."""
    alignment, _, _ = _outcome(state, player, more_markers)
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
    first_alignment = alignment_after(state, player)
    alignment, markers, spirituality = player.at_reveal
    player.at_reveal = [alignment, within_supply(markers + amount), spirituality]
    return _resolve_again(state, player, first_alignment)


def latebuy(state: State, colour: str) -> list[Note]:
    """An action that was bought before the reveal, and entered after it."""
    player = _past_reveal(state, colour)
    check_may_buy(player.as_at_reveal())
    player.has_bought = 1
    return [("bought_before", colour)] + _add_before_reveal(state, player, 1)


def latecapture(state: State, colour: str) -> list[Note]:
    """A star that was taken before the reveal, and entered after it."""
    player = _past_reveal(state, colour)
    if player.as_at_reveal().alignment == player.alignment:
        player.go_to_war()
        state.anomaly.go_to_war()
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
    player.go_to_war()
    return [("captured_after", colour)] + notes


def _resolve_all(state: State, switchers: list[Player]) -> list[Note]:
    first_alignments = [alignment_after(state, player) for player in state.team]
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
            player.mark_reveal()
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
