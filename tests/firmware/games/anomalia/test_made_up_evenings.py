import pytest

from support.anomalia_evenings import Scorekeeper
from support.anomalia_table import KINDS_OF_EVENING, Table


@pytest.mark.parametrize(
    ("seed", "board"), [(1, "waveshare-lcd13"), (3, "breadboard-oled"), (4, "pimoroni-display2")]
)
def test_the_box_ends_with_the_tables_own_totals(seed, board):
    assert Scorekeeper(Table(seed), board).play() > 150


def test_seeds_in_a_row_have_every_story_goal_and_player_count():
    tables = [Table(seed) for seed in range(len(KINDS_OF_EVENING))]
    assert len({(table.story, table.goal, len(table.seats)) for table in tables}) == 4 * (9 * 3 - 1)
