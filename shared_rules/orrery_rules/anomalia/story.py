"""What each story pays for, era by era."""

from __future__ import annotations

from orrery_rules.anomalia.state import DARK_ROUNDS, TOP_SPIRITUALITY, State

TYPE_CHECKING = False
if TYPE_CHECKING:
    # The source of the SP, the SP for each one counted, and whether it waits for the scoring phase.
    Reward = tuple[str, int, bool]

# In place of a rate: the highest of this round's researchers in that field gets 7 minus the level.
BY_LEVEL = 0
LEVEL_BASE = 7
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


def rewards(state: State) -> tuple[Reward, ...]:
    return _REWARDS[state.story][chapter(state)] if state.story else ()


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
