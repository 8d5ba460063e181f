import pytest

from support.anomalia import game, play, standing


@pytest.mark.parametrize(
    ("entered", "happened"),
    [
        ("markers red 2; reveal red; latebuy red", "markers red 2; buy red; reveal red"),
        ("setround 3; reveal purple; latecapture blue", "setround 3; capture blue; reveal purple"),
        ("reveal red; rereveal blue", "reveal blue"),
        ("reveal; research red; rereveal purple", "reveal purple; research red"),
        ("markers red 4; reveal purple; research red; rereveal", "markers red 4; reveal; research red"),
        ("reveal; research blue 4; rereveal blue", "reveal blue; research blue 4"),
    ],
)
def test_hindsight_arrives_where_the_right_order_would_have(entered, happened):
    late, right = game(entered), game(happened)
    for colour in ("red", "blue"):
        assert standing(late, colour) == standing(right, colour)


def test_hindsight_says_what_to_correct_on_the_table():
    assert play(game("markers red 2; reveal red"), "latebuy red") == [
        ("bought_before", "red"),
        ("stays_locked", "red", 3),
        ("corrected", "red", "sts", 3),
    ]


def test_hindsight_keeps_an_alignment_that_was_corrected_by_hand():
    assert standing(game("reveal; alignment blue sts; rereveal red"), "blue") == ("sts", 0)
