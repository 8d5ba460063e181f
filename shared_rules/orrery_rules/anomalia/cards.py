"""Domination cards: a player scores two at most, and only one of them by its A side."""

from orrery_rules.anomalia.rounds import phase
from orrery_rules.anomalia.state import COLOUR, FINAL_SCORING, MOST_CARDS, REVEALED, Player, State
from orrery_rules.core import SCORE_LIMIT, Event, Note, Refusal, add_score
from orrery_rules.events import OPTIONAL, Rule, number, word

# What each A side pays. Anomalia is played without the Diplomatic card.
CARDS = (
    ("density", 7), ("economic", 7), ("etheric", 8), ("alignment", 9), ("defensive", 9),
    ("general-scientific", 9), ("acquisition", 10), ("military", 10), ("spatial", 11),
    ("special-scientific", 11), ("central", 12), ("exploratory", 13),
)  # fmt: skip
MOST_FOR_CARD = 30
ALIGNMENT_NEEDS = 5
_POINTS_PER_SWITCH = 2


def worth(state: State, points: int) -> int:
    """Under Personal Growth a domination card pays double."""
    return 2 * points if state.goal == "personal-growth" else points


def bonus_due(state: State) -> int:
    """Of the Alignment card, for the round under way."""
    return worth(state, _POINTS_PER_SWITCH * state.switches)


def scored_round(state: State) -> tuple[int, int] | None:
    """The round that was scored last and its Switch counters, if the box has seen them."""
    if state.stage == FINAL_SCORING:
        return state.round, state.switches
    return (state.round - 1, state.switches_before) if state.switches_before >= 0 else None


def alignment_waits(state: State) -> bool:
    """The Alignment card is played after a round's scoring. From a reveal on, that may be the one to come."""
    return state.stage == REVEALED or not scored_round(state)


def alignment_points(state: State) -> int:
    """For the round that was scored last."""
    scored = scored_round(state)
    if not scored:
        raise Refusal("no_round_scored")
    _, switches = scored
    return worth(state, dict(CARDS)["alignment"] + _POINTS_PER_SWITCH * switches)


def alignment_doubt(state: State, player: Player) -> Note | None:
    """Why the Alignment card's condition is not met. The table has the last word, so it is no refusal."""
    if player.points < ALIGNMENT_NEEDS:
        return ("alignment_needs", player.colour, player.points, ALIGNMENT_NEEDS)
    for other in state.players:
        if other is not player and other.alignment == player.alignment and other.points >= player.points:
            return ("alignment_rival", player.colour, other.colour, player.alignment)
    return None


def may_play_alignment(state: State, player: Player) -> bool:
    """A round has just been scored, and the player meets the condition of the A side."""
    if state.has_automa or player.has_a_side or player.cards == MOST_CARDS or alignment_waits(state):
        return False
    if state.stage == FINAL_SCORING:
        is_moment = not any([any(other.final) for other in state.players])
    else:
        is_moment = phase(state) == "combat"
    return is_moment and not alignment_doubt(state, player)


def card_points(state: State, name: str) -> int:
    """What the card's A side pays now, with all that adds to it."""
    return worth(state, dict(CARDS)[name]) + (bonus_due(state) if name == "alignment" else 0)


def by_amount(state: State, colour: str, amount: int) -> Event:
    """The event of a card that pays that many SP, after any doubling."""
    return ("domination", colour) + (divmod(amount, 2) if worth(state, 1) > 1 else (amount,))


def score(player: Player, amount: int) -> None:
    if player.cards == MOST_CARDS:
        raise Refusal("no_third_card", player.colour)
    player.points = add_score(player.points, amount)
    player.cards += 1


def _score_a_side(player: Player, name: str, amount: int) -> list[Note]:
    if player.has_a_side:
        raise Refusal("no_second_a_side", player.colour)
    score(player, amount)
    player.has_a_side = 1
    return [("card_scored", player.colour, amount, name)]


def dominate(state: State, colour: str, name: str) -> list[Note]:
    """An A side, by its name. The Alignment card then follows the reveal of the round under way."""
    player, amount = state.player(colour), card_points(state, name)
    if name != "alignment":
        return _score_a_side(player, name, amount)
    notes = _score_a_side(player, name, amount - max(0, player.card_bonus - 1))
    player.card_bonus = 1 + bonus_due(state)
    return notes


def aligned(state: State, colour: str) -> list[Note]:
    """The Alignment card's A side, for the round that was scored last."""
    return _score_a_side(state.player(colour), "alignment", alignment_points(state))


def domination(state: State, colour: str, points: int, half: int = 0) -> list[Note]:
    """A card by the SP that it counts for, before any doubling. A further half counts only when doubled."""
    player = state.player(colour)
    amount = worth(state, 2 * points + half) // 2
    score(player, amount)
    return [("scored_for", colour, amount, "domination")]


def pay_bonus(state: State, player: Player) -> list[Note]:
    """Pays what is missing of the Alignment card's bonus, or takes back what was too much."""
    amount = bonus_due(state) - max(0, player.card_bonus - 1)
    player.card_bonus = 1 + bonus_due(state)
    player.points = max(-SCORE_LIMIT, min(player.points + amount, SCORE_LIMIT))
    return [("bonus_scored", player.colour, amount)] if amount else []


def bonus(state: State, colour: str) -> list[Note]:
    """The bonus alone, for an Alignment card that was entered by its amount."""
    return pay_bonus(state, state.player(colour)) or [("bonus_scored", colour, 0)]


_POINTS = number("points", 0, MOST_FOR_CARD, label="mend_points", refusal=("card_range", MOST_FOR_CARD))
_HALF = number("half", 0, 1, OPTIONAL, "mend_half", _POINTS.refusal)
EVENTS = {
    "dominate": Rule(dominate, COLOUR, word("card", tuple([name for name, _ in CARDS]), label="")),
    "aligned": Rule(aligned, COLOUR),
    "domination": Rule(domination, COLOUR, _POINTS, _HALF),
    "bonus": Rule(bonus, COLOUR),
}
