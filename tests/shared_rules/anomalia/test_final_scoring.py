import pytest

from orrery_rules.anomalia import final_scoring
from support.anomalia import game


@pytest.mark.parametrize(
    ("lines", "counts"),
    [
        ("goal power", (None, 0, 0)),
        ("goal discovery; estimate blue 24 3 10", (None, 0, 0)),
        ("goal power; final red 0 2 0", (None, 2, 0)),
        ("goal introductory", (None, 0, 0)),
        ("goal power; estimate red 24 3 16", (24, 3, 2)),
        ("goal power; estimate red 24 3 16; final red 25 2 8", (25, 2, 1)),
        ("goal power; estimate red 24 3 16; goal control", (24, 3, 0)),
        ("final red 25 2 13", (25, 2, 13)),
        (
            "goal leadership; points red 5; setround 2; round; setround 6; points purple 9; round",
            (None, 0, None),
        ),
        ("goal leadership; points red 5; setround 2; round; setround 6; round", (None, 0, None)),
    ],
)
def test_final_scoring_starts_from_what_is_known(lines, counts):
    state = game(lines)
    assert final_scoring.last_counts(state, state.player("red")) == counts


def test_the_population_track():
    track = final_scoring.population_track()
    assert (track[0], track[25:]) == (6, [31, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 57, 60])
