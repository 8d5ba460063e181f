from orrery_rules.anomalia import State
from support.anomalia import FIVE, game


def test_the_first_releases_cells_are_the_same_game():
    state = game("story wars; markers red 2; points blue 7; round", FIVE)
    state.switches_before = -1  # That release did not count them.
    assert State(state.cells()[:95]).cells() == state.cells()
