import pytest

from orrery_rules.anomalia.b_sides import unknowns
from support.anomalia import FOUR, game, play


@pytest.mark.parametrize(
    ("lines", "card", "points"),
    [
        ("", "red defensive 1 3", 5),
        ("goal personal-growth", "red defensive 1 3", 11),
        ("", "red spatial 8 3", 4),
        ("", "red spatial 8 5", 5),
        ("", "red military 2 3", 4),
        ("spirituality blue 3", "blue etheric 0 6", 3),
        ("spirituality red 3", "red etheric 0 6", 6),
        ("", "red general-scientific", 2),
        ("spirituality red 4", "red special-scientific 0 2", 4),
        ("", "red alignment", 4),
        ("spirituality blue 2", "blue alignment", 2),
        ("spirituality blue 5; setround 3", "blue alignment", 5),
        ("round; round", "red alignment", 4),
        ("round; round; reveal", "red alignment", 1),
    ],
)
def test_what_a_b_side_pays(lines, card, points):
    [(_, _, amount, _)] = play(game(f"story wars; {lines}", FOUR), f"bside {card}")
    assert amount == points


@pytest.mark.parametrize(
    ("colour", "card", "asked"),
    [
        ("blue", "etheric", []),
        ("red", "etheric", ["military"]),
        ("red", "alignment", []),
        ("red", "general-scientific", []),
        ("blue", "general-scientific", ["lowest_level"]),
        ("red", "economic", ["asteroid_systems", "robotics"]),
    ],
)
def test_only_what_the_box_does_not_know_is_asked(colour, card, asked):
    player = game("spirituality blue 3").player(colour)
    assert [name for name, _, _ in unknowns(player, card)] == asked
