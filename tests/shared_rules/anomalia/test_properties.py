from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from orrery_rules.anomalia import State, apply
from orrery_rules.anomalia.race import Race
from orrery_rules.core import Refusal, changes_between
from support.anomalia import game, play, random_games, standing


def check_invariants(state):
    for player in state.players:
        assert 0 <= player.markers <= 4
        assert 1 <= player.spirituality <= 6
        assert player.alignment == "sto" or player.spirituality < 5
        if player.is_anomaly:
            assert (player.alignment, player.markers) == ("sts", 0)
            assert player.spirituality <= 4
    assert 1 <= state.round <= 8


@given(random_games())
def test_the_invariants_hold_and_a_refused_event_changes_nothing(events):
    state = State()
    for event in events:
        before = state.cells()
        try:
            assert apply(state, event)
        except Refusal:
            assert state.cells() == before
        check_invariants(state)
    race = Race(state)
    assert race.lowest is not race.highest


@given(random_games())
def test_the_cells_hold_the_whole_game_and_undo_then_redo_is_the_identity(events):
    unbroken = State()
    cells = unbroken.cells()
    for event in events:
        resumed = State(cells)
        for state in (unbroken, resumed):
            with suppress(Refusal):
                apply(state, event)
        after = resumed.cells()
        assert after == unbroken.cells()
        assert all(-32768 <= cell <= 32767 for cell in after)
        changes = changes_between(cells, after)
        walked = list(after)
        for sign, expected in ((-1, cells), (1, after)):
            for index, amount in changes:
                walked[index] += sign * amount
            assert State(walked).cells() == expected
        cells = after


switchers = st.lists(st.sampled_from(["purple", "red", "blue"]), unique=True).map(" ".join)
afterwards = st.lists(st.sampled_from(["capture red", "research red", "research blue 2", "capture blue"]))


@given(st.integers(0, 4), st.integers(0, 4), st.integers(2, 3), switchers, switchers, afterwards)
def test_a_corrected_reveal_equals_one_entered_rightly(red, blue, number, wrong, right, later):
    start = f"markers red {red}; markers blue {blue}; setround {number}"
    corrected = game(f"{start}; reveal {wrong}; {';'.join(later)}")
    play(corrected, f"latecapture blue; rereveal {right}")
    flawless = game(f"{start}; capture blue; reveal {right}; {';'.join(later)}")
    for colour in ("red", "blue"):
        assert standing(corrected, colour) == standing(flawless, colour)
