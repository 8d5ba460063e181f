from contextlib import suppress

import pytest

from orrery.games import RULES
from orrery_rules.core import Refusal
from support.grammar_games import drawn_game


@pytest.mark.parametrize("name", RULES)
def test_a_state_neither_holds_nor_changes_the_cells_that_it_is_made_from(name):
    rules, (attachment, events) = RULES[name], drawn_game(name, 0)
    first = cells = rules.State().cells()
    assert not rules.State.keeps_cells
    for event in events:
        copy, state = cells[:], rules.State(cells, lambda at, size: attachment[at : at + size])
        with suppress(Refusal):
            rules.apply(state, event)
        assert cells == copy and all(value is not cells for value in vars(state).values())
        cells = state.cells()
    assert cells != first
