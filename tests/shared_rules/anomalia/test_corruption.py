import pytest

from support.anomalia import game, play, standing

EIGHT_ROUNDS = "setround 8; round"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("buy red; round; buy red", ("sts", 2)),
        ("buy red; reveal; setround 1; buy red", ("sts", 2)),
        ("markers red 4; capture red", ("sts", 4)),
        ("spirituality red 6; capture red", ("sto", 1)),
        ("markers red 3; research red 2", ("sts", 1)),
        ("markers red 3; spirituality red 3", ("sts", 3)),
        ("markers red 4; spirituality red 5; research red 3", ("sto", 3)),
        ("markers red 2; spirituality red 6; research red", ("sto", 2)),
        ("markers red 2; reveal red", ("sto", 2)),
        ("markers red 3; research red; reveal red", ("sto", 2)),
        ("markers red 3; research red; latereveal red", ("sts", 2)),
        ("markers red 2; capture red; reveal red; earlycapture red", ("sto", 3)),
        ("spirituality red 4; trade red; latereveal purple", ("sto", 1)),
        (f"{EIGHT_ROUNDS}; capture red", ("sts", 1)),
    ],
)
def test_markers_come_and_go(lines, expected):
    assert standing(game(lines), "red") == expected


def test_gaining_and_losing_the_lock_is_announced():
    state = game("markers red 2")
    assert play(state, "capture red") == [("captured", "red", 3), ("now_locked", "red", 3)]
    assert play(state, "research red") == [("researched_and_shed", "red", 2, 1), ("now_unlocked", "red", 2)]
