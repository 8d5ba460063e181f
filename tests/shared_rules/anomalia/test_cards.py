from pathlib import Path

import pytest

from orrery_rules.anomalia.cards import CARDS, alignment_doubt
from orrery_rules.anomalia.race import Race
from orrery_rules.anomalia.seating import cards_for
from support.anomalia import FOUR, game

RELEASED = Path(__file__).parents[2] / "data" / "records" / "anomalia-release-1.1.txt"


def points_of_red(lines):
    return game(lines, FOUR).player("red").points


@pytest.mark.parametrize(
    ("before", "after", "amount"),
    [
        ("reveal green blue; round", "reveal green", 13),
        ("reveal green blue; round", "reveal green; rereveal purple blue", 13),
        ("reveal green blue; round; reveal green", "", 13),
        ("reveal green blue; round; round", "reveal green", 9),
        ("setround 8; reveal purple; round", "", 11),
        ("goal personal-growth; reveal green; round", "", 22),
    ],
)
def test_the_alignment_card_counts_the_scored_round_and_nothing_later(before, after, amount):
    assert points_of_red(f"{before}; aligned red; {after}") == amount


@pytest.mark.parametrize(
    ("lines", "doubt"),
    [
        ("points red 4", ("alignment_needs", "red", 4, 5)),
        ("points red 5; points purple 5", ("alignment_rival", "red", "purple", "sts")),
        ("points red 5; points purple 4; points blue 20", None),
    ],
)
def test_the_alignment_cards_condition_is_told_and_refuses_nothing(lines, doubt):
    state = game(f"round; {lines}", FOUR)
    assert alignment_doubt(state, state.player("red")) == doubt
    assert points_of_red(f"round; {lines}; aligned red") == state.player("red").points + 9


@pytest.mark.parametrize(("goal", "amount"), [("personal-growth", 11), ("power", 5)])
def test_personal_growth_doubles_before_rounding(goal, amount):
    assert points_of_red(f"goal {goal}; domination red 5 1") == amount


def test_three_play_without_the_alignment_and_central_cards_but_a_record_may_have_them():
    assert cards_for(4) == cards_for(5) == [name for name, _ in CARDS]
    assert set(cards_for(4)) - set(cards_for(3)) == {"alignment", "central"}
    state = game("dominate red central; dominate blue alignment")
    assert [player.points for player in state.players] == [0, 12, 9]


def test_a_record_of_an_earlier_release_keeps_its_totals():
    state = game(";".join(RELEASED.read_text().splitlines()[1:]), seats="")
    assert [player.points for player in state.players] == [62, 64, 47]
    assert (Race(state).anomaly_total, Race(state).team_total) == (77, 99)


@pytest.mark.parametrize(
    ("lines", "points"),
    [
        ("dominate red exploratory", 13),
        ("goal personal-growth; dominate red density; domination red 3", 20),
        ("reveal purple blue; dominate red alignment", 13),
        ("dominate red alignment; reveal purple blue", 13),
        ("dominate red alignment; reveal purple blue; rereveal blue", 11),
        ("dominate red alignment; round; reveal blue", 9),
        ("reveal blue; domination red 9; bonus red; bonus red", 11),
        ("reveal blue; bonus red; dominate red alignment", 11),
        ("goal personal-growth; reveal blue; dominate red alignment", 22),
    ],
)
def test_domination_cards(lines, points):
    assert game(lines).player("red").points == points
