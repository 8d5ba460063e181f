"""SP that are scored at once, and what their source tells about the table."""

from orrery_rules.anomalia.state import COLOUR, MOST_CARDS, Player, State
from orrery_rules.anomalia.story import phase_rewards
from orrery_rules.core import SCORE_LIMIT, Note, add_score
from orrery_rules.events import OPTIONAL, Rule, number, word

SOURCES = (
    "contact", "war", "star", "battle", "spirituality", "propulsion", "growth", "removal", "solitary",
    "expansion", "blockade", "retreat", "lead", "building", "ship", "military", "robotics", "domination",
    "trade", "declaration", "extra", "tactic",
)  # fmt: skip
_MOST_PAID = 999
_WARLIKE = ("war", "star", "battle", "removal", "ship", "blockade", "declaration", "tactic")
_GROWTH_ACTIONS = ("growth", "building")


def points(state: State, colour: str, amount: int, source: str | None = None) -> list[Note]:
    player = state.player(colour)
    player.points = add_score(player.points, amount)
    if source in SOURCES:
        _remember(state, player, amount, source)
        return [("scored_for", colour, amount, source)]
    return [("scored", colour, amount)]


def _remember(state: State, player: Player, amount: int, source: str) -> None:
    for place, (paid_for, _, _) in enumerate(phase_rewards(state)):
        if source == paid_for:
            player.paid[place] = max(0, min(player.paid[place] + amount, _MOST_PAID))
    if source == "domination" and amount:
        player.cards = max(0, min(player.cards + (1 if amount > 0 else -1), MOST_CARDS))
    elif source in _GROWTH_ACTIONS:
        state.grow(player)
    elif source in _WARLIKE and (amount > 0 or source == "declaration"):
        player.go_to_war()
        # The team is at peace with itself, which leaves the Anomaly and, at three, the automa.
        if not state.has_automa and source != "war":
            state.anomaly.go_to_war()


_AMOUNT = number("points", -SCORE_LIMIT, label="mend_points", refusal=("score_limit", SCORE_LIMIT))
EVENTS = {"points": Rule(points, COLOUR, _AMOUNT, word("source", None, OPTIONAL))}
