"""Scoring, from the choice of a story through each round's end to the end of the game."""

from orrery_rules.anomalia.race import Race, final_points
from orrery_rules.anomalia.state import ALIGNMENTS, COLOUR, FINAL_SCORING, LAST_ROUND, PICKING, STORIES, State
from orrery_rules.anomalia.story import phase_rewards
from orrery_rules.core import Note, Refusal, add_score
from orrery_rules.events import Rule, number, word

FINAL_COUNTS = ("population", "sectors", "goal")
# These keep a recount inside the cells; no table comes near them.
MOST_FINAL = (99, 20, 199)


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


def final(state: State, colour: str, *counts: int) -> list[Note]:
    """A player's final scoring: population track, sectors led, galactic goal. It replaces an earlier one."""
    player = state.player(colour)
    amount = final_points(*counts)
    player.points = add_score(player.points, amount - final_points(*player.final))
    code = "recounted" if player.has_final else "final_scored"
    player.final = list(counts)
    player.has_final = 1
    return [(code, colour, amount, player.points)]


def estimate(state: State, colour: str, *counts: int) -> list[Note]:
    """As `final`, but it moves no SP. One of nothing but zeros takes the estimate back."""
    player = state.player(colour)
    player.estimate, player.expected = list(counts), final_points(*counts)
    return [("estimated", colour, player.expected)]


def end(state: State) -> list[Note]:
    state.finished = True
    race = Race(state)
    return [(race.leader + "_wins", race.anomaly_total, race.team_total)]


def reopen(state: State) -> list[Note]:
    if not state.finished:
        raise Refusal("not_over")
    state.finished = False
    return [("reopened",)]


_ROUND = number("round", 1, LAST_ROUND, label="mend_round", refusal=("round_range", LAST_ROUND))
_COUNTS = [
    number(name, 0, most, label="mend_" + name, refusal=("final_range",) + MOST_FINAL)
    for name, most in zip(FINAL_COUNTS, MOST_FINAL)
]
EVENTS = {
    "story": Rule(choose_story, word("story", STORIES, label="mend_story")),
    "round": Rule(end_round),
    "setround": Rule(set_round, _ROUND),
    "estimate": Rule(estimate, COLOUR, *_COUNTS),
    "final": Rule(final, COLOUR, *_COUNTS),
    "end": Rule(end),
    "reopen": Rule(reopen),
}
