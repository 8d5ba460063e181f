"""What a player can do now, the likeliest first, each with its whole effect."""

from __future__ import annotations

from orrery_rules.anomalia.state import (
    ALIGNMENTS,
    ANOMALY_SPIRITUALITY,
    DARK_ROUNDS,
    FINAL_SCORING,
    LAST_ROUND,
    LOCKING_MARKERS,
    MOST_MARKERS,
    PICKING,
    REVEALED,
    STS,
    TOP_SPIRITUALITY,
    Player,
    State,
    enlightens,
)
from orrery_rules.anomalia.story import BY_LEVEL, MOST_CARDS, needs_leaving_home, phase_rewards, rewards
from orrery_rules.core import Event

# What comes in numbers, where the others come one at a time.
_COUNTED = ("contact", "removal", "ship", "blockade", "solitary", "lead")
# What a story may pay for a star that changes hands.
_FOR_A_STAR = ("star", "removal", "expansion")
# What cannot be done without a war, and does not say with whom.
_FIGHTS = ("conquest", "battle", "removal", "ship", "blockade", "declaration")
_TRADE_POINTS, _DECLARATION_POINTS = 2, -3


class Offer:
    """`word` is the event, if the thing has one. SP come from `source`, and `is_counted` ones for each."""

    markers = 0
    level = 0  # The Spirituality that it leads to.
    locks = enlightens = False
    is_in_doubt = False  # It is out of turn, so order.py has to say how it is meant.

    def __init__(self, name: str, word: str = "", source: str = "", points: int = 0) -> None:
        self.name, self.word, self.source, self.points = name, word, source, points
        self.is_counted, self.is_fight = source in _COUNTED, name in _FIGHTS

    def payment(self, colour: str, count: int = 1) -> list[Event]:
        amount = self.points * count
        return [("points", colour, amount, self.source)] if self.source and amount else []


def _with_marker(offer: Offer, player: Player) -> Offer:
    offer.markers = int(not player.is_anomaly and player.markers < MOST_MARKERS)
    offer.locks = player.alignment == STS and player.markers + 1 == LOCKING_MARKERS
    return offer


def _with_level(offer: Offer, player: Player) -> list[Offer]:
    offer.level = player.spirituality + 1
    offer.enlightens = enlightens(player, offer.level)
    return [offer] if offer.level <= (ANOMALY_SPIRITUALITY if player.is_anomaly else TOP_SPIRITUALITY) else []


def _buys(state: State, player: Player) -> tuple[list[Offer], list[Offer]]:
    """In its turn, and out of it: entered late, or in a round that the box has not heard of."""
    if player.is_anomaly:
        return [], []
    could = player.alignment == STS and player.markers < MOST_MARKERS
    has_growth = any([other.has_grown for other in state.players])
    if state.stage == PICKING and not (player.has_bought or has_growth):
        return [_with_marker(Offer("buy", "buy"), player)] if could else [], []
    if state.stage == REVEALED or player.has_grown:
        alignment, markers, _ = player.at_reveal
        could_then = ALIGNMENTS[alignment] == STS and markers < MOST_MARKERS
    else:
        could_then = could
    late = _with_marker(Offer("late_buy", "buy"), player)
    late.is_in_doubt = True
    in_this_round, in_the_next = could_then and not player.has_bought, could and state.round < LAST_ROUND
    return [], [late] if in_this_round or in_the_next else []


def _stars(state: State, player: Player) -> list[Offer]:
    """A star from the other side; and the same where the story does not pay for it."""
    name, word = ("conquest", "") if player.is_anomaly else ("capture", "capture")
    stars = [Offer(name, word, source, rate) for source, rate, _ in rewards(state) if source in _FOR_A_STAR]
    if not stars:
        stars = [Offer(name, word)]
    elif needs_leaving_home(state, stars[0].source) and word:
        stars.append(Offer("home_capture", word))
    for star in stars:
        star.is_in_doubt = bool(
            word and (player.has_grown or player.played_switch or state.anomaly.played_switch)
        )
        _with_marker(star, player)
    return stars


def _story(state: State, player: Player) -> tuple[list[Offer], list[Offer]]:
    """What pays at once, and what the scoring phase has not paid yet."""
    at_once = [
        Offer(source, "", source, rate)
        for source, rate, waits in rewards(state)
        if not waits and source != "star"
    ]
    unpaid = [
        Offer(source, "", source, rate)
        for (source, rate, _), paid in zip(phase_rewards(state), player.paid)
        if rate != BY_LEVEL and not paid
    ]
    return at_once, unpaid


def _trades(state: State, player: Player) -> list[Offer]:
    if state.goal != "cooperation":
        return _with_level(Offer("traded_level", "trade"), player)
    return (
        _with_level(Offer("traded_level", "trade", "trade", _TRADE_POINTS), player)
        + [Offer("trade", "", "trade", _TRADE_POINTS)]
        + _with_level(Offer("other_level", "trade"), player)
        + [Offer("declaration", "", "declaration", _DECLARATION_POINTS)]
    )


def _cards(player: Player) -> list[Offer]:
    return [Offer("domination")] if player.cards < MOST_CARDS else []


def offers(state: State, player: Player) -> list[Offer]:
    if state.finished:
        return []
    if state.stage == FINAL_SCORING:
        return [Offer("final")] + _cards(player)
    buy, late_buy = _buys(state, player)
    stars = _stars(state, player)
    at_once, unpaid = _story(state, player)
    research = _with_level(Offer("research", "research"), player)
    again: list[Offer] = []
    for offer in research:
        offer.markers = -min(1, player.markers)
        offer.is_in_doubt = bool(player.researched)
    if player.researched:
        research, again = again, research
    star = stars[:1]
    if player.is_anomaly and state.round < DARK_ROUNDS[0]:
        first = at_once + research + star
    elif state.round not in DARK_ROUNDS or (state.stage == REVEALED and not star[0].is_counted):
        first = buy + research + star + at_once
    elif research and research[0].enlightens:
        first = research + star + buy + at_once if buy else star + research + at_once
    else:
        first = buy + star + research + at_once
    rare = stars[1:] + _trades(state, player) + _cards(player) + unpaid + [Offer("estimate")]
    # A list wraps round, so its last entries are near too.
    return first + rare + again + late_buy
