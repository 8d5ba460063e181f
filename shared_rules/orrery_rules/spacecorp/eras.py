"""The era that a game starts in, the end of an era, and the end of the game."""

from orrery_rules.core import SCORE_LIMIT, Note, Refusal
from orrery_rules.events import OPTIONAL, Rule, number, word
from orrery_rules.spacecorp.bases import clear_tiles
from orrery_rules.spacecorp.deck.flip import notice_missed_turn
from orrery_rules.spacecorp.deck.moves import deck_size, new_deck
from orrery_rules.spacecorp.profit import lose_track, pay, verdict
from orrery_rules.spacecorp.sites import clear_board
from orrery_rules.spacecorp.state import ERAS, HOLDERS, SIDES, STARFARERS, UNKNOWN, State

MOST_COLONIES = 20


def start_in(state: State, era: str, player: int = 0, competition: int = 0) -> list[Note]:
    if state.era or any(state.profit) or any(state.holders) or any(state.discards) or state.cards_aside:
        raise Refusal("already_begun")
    new_deck(state, deck_size(state, state.way, ERAS.index(era)))
    state.era = state.first_era = ERAS.index(era)
    state.profit = [player, competition]
    return [("started", era, player, competition)]


def set_beyond(state: State, side: str) -> list[Note]:
    """The 1st Beyond marker gives its holder a better set-up in the next era."""
    state.beyond = HOLDERS.index(side)
    return [("beyond_set", side)]


def end_era(state: State, best_production: int) -> list[Note]:
    if state.era == STARFARERS:
        raise Refusal("last_era")
    size = deck_size(state, state.way, state.era + 1)
    notes = pay(state, "competition", best_production, ("era_ended", ERAS[state.era], best_production))
    notice_missed_turn(state)
    if not state.turn and state.table_eras >> state.era & 1:
        lose_track(state)
    if any(state.tiles):
        clear_tiles(state)
    clear_board(state)
    state.era += 1
    state.head_start, state.beyond = state.beyond, 0
    new_deck(state, size)
    return notes


def end_game(state: State, colony_adjustment: int, colonies: int | None = None) -> list[Note]:
    if state.era != STARFARERS:
        raise Refusal("ends_in_starfarers")
    notes = pay(state, "player", colony_adjustment, ("colonies_scored", colony_adjustment))
    state.colony_adjustment = colony_adjustment
    state.colonies = UNKNOWN if colonies is None else colonies
    state.finished = True
    return notes + [("game_ended", verdict(state))]


def reopen(state: State) -> list[Note]:
    if not state.finished:
        raise Refusal("not_over")
    notes = pay(state, "player", -state.colony_adjustment, ("reopened", -state.colony_adjustment))
    state.colony_adjustment, state.colonies = 0, UNKNOWN
    state.finished = False
    return notes


_PROFITS = [number(side, -SCORE_LIMIT, count=OPTIONAL, label=side) for side in SIDES]
_ADJUSTMENT = number("adjustment", -SCORE_LIMIT, refusal=("score_limit", SCORE_LIMIT))
EVENTS = {
    "start": Rule(start_in, word("era", ERAS), *_PROFITS),
    "beyond": Rule(set_beyond, word("side", HOLDERS, label="mend_who")),
    "era": Rule(end_era, number("production", label="mend_value")),
    "end": Rule(end_game, _ADJUSTMENT, number("colonies", 0, MOST_COLONIES, OPTIONAL, label="mend_colonies")),
    "reopen": Rule(reopen),
}
