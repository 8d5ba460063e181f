"""Corruption markers and Spirituality, outside the reveal."""

from orrery_rules.anomalia.state import (
    ALIGNMENTS,
    COLOUR,
    FINAL_SCORING,
    MOST_MARKERS,
    PICKING,
    REVEALED,
    STO,
    STS,
    TOP_SPIRITUALITY,
    Player,
    State,
    is_enlightened,
    is_locked,
    within_supply,
)
from orrery_rules.core import Note, Refusal
from orrery_rules.events import OPTIONAL, Rule, number, word

_NO_SUCH_LEVEL = ("spirituality_range", TOP_SPIRITUALITY)


def change_markers(player: Player, amount: int) -> list[Note]:
    """Take or shed markers, and say so if that locks or frees the player."""
    was_locked = is_locked(player)
    player.markers = within_supply(player.markers + amount)
    # Any run of gains and losses comes down to one shift between two bounds. With those three
    # numbers a reveal can be corrected later in its round, and what followed it still counts.
    shift, least, most = player.since_reveal
    player.since_reveal = [shift + amount, within_supply(least + amount), within_supply(most + amount)]
    if is_locked(player) == was_locked:
        return []
    return [("now_unlocked" if was_locked else "now_locked", player.colour, player.markers)]


def team_player(state: State, colour: str) -> Player:
    player = state.player(colour)
    if player.is_anomaly:
        raise Refusal("anomaly_has_no_markers")
    return player


def check_may_buy(player: Player) -> None:
    if player.has_bought:
        raise Refusal("bought_already", player.colour)
    if player.alignment == STO:
        raise Refusal("sto_cannot_buy", player.colour)
    if player.markers == MOST_MARKERS:
        raise Refusal("too_corrupt_to_buy", player.colour)


def buy(state: State, colour: str) -> list[Note]:
    """While counters are picked, an STS player may take a marker for one extra growth action."""
    player = team_player(state, colour)
    if state.stage == FINAL_SCORING:
        raise Refusal("rounds_over")
    if state.stage == REVEALED:
        raise Refusal("buy_after_reveal")
    check_may_buy(player)
    player.has_bought = 1
    lock = change_markers(player, 1)
    return [("bought", colour, player.markers)] + lock


def capture(state: State, colour: str) -> list[Note]:
    """A star taken from the Anomaly brings a marker, whatever the alignment."""
    player = team_player(state, colour)
    code = "captured_no_fifth" if player.markers == MOST_MARKERS else "captured"
    if state.stage == PICKING and not player.has_grown and player.markers < MOST_MARKERS:
        player.early_markers = within_supply(player.early_markers + 1)
    player.go_to_war()
    state.anomaly.go_to_war()
    lock = change_markers(player, 1)
    return [(code, colour, player.markers)] + lock


def _check_level(player: Player, level: int) -> None:
    if level > TOP_SPIRITUALITY:
        raise Refusal(*_NO_SUCH_LEVEL)
    if level > player.top_spirituality():
        raise Refusal("anomaly_spirituality", player.top_spirituality())


def _reach_spirituality(player: Player, level: int) -> list[Note]:
    player.spirituality = level
    if player.turns_sto_at(level):
        player.alignment = STO
        return [("enlightened", player.colour, level), ("peace",)]
    return []


def research(state: State, colour: str, levels: int = 1) -> list[Note]:
    """Each level of Spirituality gained by research sheds one marker."""
    player = state.player(colour)
    gained = min(levels, TOP_SPIRITUALITY - player.spirituality)
    if not gained:
        return [("researched_at_top", colour, TOP_SPIRITUALITY)]
    _check_level(player, player.spirituality + gained)
    state.grow(player)
    player.researched = player.spirituality + gained
    turned = _reach_spirituality(player, player.researched)
    shed = min(gained, player.markers)
    lock = change_markers(player, -gained)
    if shed:
        return [("researched_and_shed", colour, player.spirituality, shed)] + turned + lock
    return [("researched", colour, player.spirituality)] + turned


def trade(state: State, colour: str) -> list[Note]:
    """One level of Spirituality by trade, which sheds no marker."""
    player = state.player(colour)
    level = player.spirituality + 1
    _check_level(player, level)
    state.grow(player)
    return [("traded", colour, level)] + _reach_spirituality(player, level)


def set_spirituality(state: State, colour: str, level: int) -> list[Note]:
    """Trade, conquest and relics shed no marker."""
    player = state.player(colour)
    _check_level(player, level)
    return [("spirituality_set", colour, level)] + _reach_spirituality(player, level)


def set_markers(state: State, colour: str, markers: int) -> list[Note]:
    player = team_player(state, colour)
    player.early_markers = 0
    return [("markers_set", colour, markers)] + change_markers(player, markers - player.markers)


def set_alignment(state: State, colour: str, alignment: str) -> list[Note]:
    player = state.player(colour)
    if player.is_anomaly:
        raise Refusal("anomaly_always_sts")
    if alignment == STS and is_enlightened(player):
        raise Refusal("enlightened_stays_sto", colour, player.spirituality)
    player.alignment = alignment
    return [("alignment_set", colour, alignment)]


# A record may name more levels than there are to gain.
_LEVELS = number("levels", 1, 2**30 - 1, OPTIONAL, "mend_levels", ("levels_range",))
_LEVEL = number("level", 1, TOP_SPIRITUALITY, label="spirituality", refusal=_NO_SUCH_LEVEL)
_MARKERS = number("markers", 0, MOST_MARKERS, label="mend_markers", refusal=("markers_range", MOST_MARKERS))
EVENTS = {
    "buy": Rule(buy, COLOUR),
    "capture": Rule(capture, COLOUR),
    "research": Rule(research, COLOUR, _LEVELS),
    "trade": Rule(trade, COLOUR),
    "spirituality": Rule(set_spirituality, COLOUR, _LEVEL),
    "markers": Rule(set_markers, COLOUR, _MARKERS),
    "alignment": Rule(set_alignment, COLOUR, word("alignment", ALIGNMENTS, label="mend_side")),
}
