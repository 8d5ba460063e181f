"""What each story pays for, era by era, and the round's end with its alignment point and tokens."""

from __future__ import annotations

from orrery_rules.anomalia.state import (
    ALIGNMENTS,
    DARK_ROUNDS,
    FINAL_SCORING,
    LAST_ROUND,
    PICKING,
    STORIES,
    TOP_SPIRITUALITY,
    State,
)
from orrery_rules.core import Note, Refusal, add_score
from orrery_rules.events import Rule, number, word

TYPE_CHECKING = False
if TYPE_CHECKING:
    # The source of the SP, the SP for each one counted, and whether it waits for the scoring phase.
    Reward = tuple[str, int, bool]

# In place of a rate: the highest of this round's researchers in that field gets 7 minus the level.
BY_LEVEL = 0
LEVEL_BASE = 7
ERAS = ((1, 2), (3, 6), (7, 8))  # The first and the last round of each.
_FIELDS = 5
_MOST_COUNTED = 99

_REWARDS: dict[str, tuple[tuple[Reward, ...], ...]] = {
    "journeys": (
        (("contact", 1, True),),
        (("war", 1, True), ("star", 2, False), ("battle", 2, False)),
        (("spirituality", BY_LEVEL, True), ("propulsion", BY_LEVEL, True)),
    ),
    "migrations": (
        (("growth", 3, False),),
        (("war", 1, True), ("removal", 1, False), ("battle", 1, False)),
        (("solitary", 4, True),),
    ),
    "rivalry": (
        (("expansion", 1, False),),
        (("war", 1, True), ("blockade", 1, True), ("retreat", -2, False)),
        (("lead", 3, True),),
    ),
    "wars": (
        (("building", 2, False),),
        (("war", 2, True), ("star", 1, False), ("ship", 1, False)),
        (("military", BY_LEVEL, True), ("robotics", BY_LEVEL, True)),
    ),
}


def chapter(state: State) -> int:
    """0 in the first era of Light, 1 in Darkness, 2 in the second era of Light."""
    return (state.round >= DARK_ROUNDS[0]) + (state.round > DARK_ROUNDS[-1])


def rewards(state: State, eras_ahead: int = 0) -> tuple[Reward, ...]:
    eras = _REWARDS[state.story][chapter(state) + eras_ahead :] if state.story else ()
    return eras[0] if eras else ()


def phase_rewards(state: State) -> list[Reward]:
    """Those that wait for the scoring phase, in the order of a player's `paid`."""
    return [(source, rate, waits) for source, rate, waits in rewards(state) if waits]


def needs_leaving_home(state: State, source: str) -> bool:
    """Journeys pays for stars and battles only outside the player's home sector."""
    return state.story == "journeys" and source in ("star", "battle")


def most_counted(reward: Reward) -> int:
    source, rate, _ = reward
    if rate == BY_LEVEL:
        return TOP_SPIRITUALITY
    return {"war": 1, "solitary": _FIELDS, "lead": _FIELDS}.get(source, _MOST_COUNTED)


def awards(reward: Reward, counts: list[int]) -> list[int]:
    """Each player's SP for their count, or for the level they researched (0: none)."""
    _, rate, _ = reward
    if rate != BY_LEVEL:
        return [rate * count for count in counts]
    return [LEVEL_BASE - level if level and level == max(counts) else 0 for level in counts]


def choose_story(state: State, story: str) -> list[Note]:
    state.story = story
    return [("story_chosen", story)]


def _open_round(state: State, number: int) -> None:
    state.round = number
    state.stage = PICKING
    for player in state.players:
        player.has_bought = player.played_switch = player.has_grown = 0
        player.researched = player.early_markers = player.card_bonus = 0
        player.paid = [0, 0]


def _remember_round(state: State) -> None:
    """What the next scoring phase starts from."""
    sources = [source for source, _, _ in phase_rewards(state)]
    for player in state.players:
        player.paid_before = [0, 0] if state.ends_era else list(player.paid)
        if not (player.paid[sources.index("war")] if "war" in sources else player.is_at_war()):
            player.war = 0
    if not state.anomaly.war:
        state.anomaly_fights_automa = 0
    state.switches_before = state.switches


def _give_tokens(state: State) -> list[Note]:
    """Leadership: after each era, the leader in SP of each alignment gets a token."""
    notes: list[Note] = []
    for alignment in ALIGNMENTS:
        rivals = [player for player in state.players if player.alignment == alignment]
        for player in rivals:
            if player.points == max([rival.points for rival in rivals]):
                player.tokens = min(player.tokens + 1, 99)
                notes.append(("token", player.colour, alignment))
    return notes


def end_round(state: State) -> list[Note]:
    """1 SP to each player whose alignment matches the era, the Anomaly included."""
    if state.stage == FINAL_SCORING:
        raise Refusal("rounds_over")
    era, favoured = state.era, state.favoured
    paid = [player for player in state.players if player.alignment == favoured]
    totals = [add_score(player.points, 1) for player in paid]
    notes: list[Note] = []
    for player, total in zip(paid, totals):
        player.points = total
        notes.append(("alignment_point", player.colour, favoured, era))
    if not paid:
        notes.append(("no_alignment_point", favoured, era))
    if state.goal == "leadership" and state.ends_era:
        notes += _give_tokens(state)
    _remember_round(state)
    if state.round == LAST_ROUND:
        state.stage = FINAL_SCORING
        return notes + [("last_round_scored",)]
    _open_round(state, state.round + 1)
    return notes + [("round_begins", state.round, state.era)]


def set_round(state: State, number: int) -> list[Note]:
    if number != state.round:
        state.switches_before = -1
    _open_round(state, number)
    return [("round_set", number, state.era)]


_ROUND = number("round", 1, LAST_ROUND, label="mend_round", refusal=("round_range", LAST_ROUND))
EVENTS = {
    "story": Rule(choose_story, word("story", STORIES, label="mend_story")),
    "round": Rule(end_round),
    "setround": Rule(set_round, _ROUND),
}
