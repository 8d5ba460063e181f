from orrery_rules.spacecorp import State
from support.spacecorp import game, play


def test_a_state_neither_holds_nor_changes_the_cells_that_it_is_made_from():
    before = game("profit player 4")
    cells = before.cells()
    state = State(cells, before.attachment)
    play(state, "profit player 2; beyond competition; era 0")
    assert cells == before.cells() != state.cells()
    assert not State.keeps_cells and all(value is not cells for value in vars(state).values())
