import pytest

from support.anomalia import FOUR, THREE
from support.anomalia_box import is_home, points, seated
from support.boxes import play


def test_a_card_by_name_is_doubled_under_personal_growth():
    player = seated("goal personal-growth; points blue 5; reveal purple; round", FOUR)
    play(player, "choose Blue; choose Domination card; choose Alignment; expect +22; choose A side")
    play(player, "choose Blue; choose Domination card; choose By its amount; enter 11")
    assert points(player) == [0, 0, 5 + 1 + 22 + 11, 1]


def test_a_card_by_amount_and_a_count_pay_nothing_on_ok_alone():
    player = seated("story wars; setround 3", FOUR)
    play(player, "choose Red; choose Ships destroyed; press ok")
    play(player, "choose Red; choose Domination card; choose By its amount; press ok ok")
    assert not is_home(player)
    assert points(player) == [0, 0, 0, 0]


def test_the_alignment_card_belongs_to_the_round_that_was_scored():
    player = seated("points red 6; reveal green blue; round", FOUR)
    play(player, "choose Red; select Alignment card; expect For round 1; press ok")
    assert points(player)[1] == 6 + 13
    play(player, "press menu ok; choose Green; choose Reveal")
    assert points(player)[1] == 6 + 13


@pytest.mark.parametrize(
    ("steps", "total"), [("choose Score round 2 first; choose Score; choose Score", 19), ("choose After", 17)]
)
def test_after_a_reveal_the_alignment_card_asks_for_its_round(steps, total):
    player = seated("points red 6; reveal purple; round; reveal green blue", FOUR)
    play(player, f"choose Red; choose Domination card; choose Alignment; choose A side; {steps}")
    assert points(player)[1] == total


@pytest.mark.parametrize(("answer", "total"), [("Cancel", 4), ("Score it anyway", 13)])
def test_an_alignment_card_without_its_condition_is_asked_about(answer, total):
    player = seated("points red 4; round", FOUR)
    play(player, "choose Red; choose Domination card; choose Alignment; choose A side")
    play(player, f"expect needs 5; choose {answer}")
    assert points(player)[1] == total


def test_three_are_not_offered_the_cards_that_they_play_without():
    player = play(seated("", THREE), "choose Red; choose Domination card")
    labels = {entry.label for entry in player.box.dialog.entries}
    assert labels & {"alignment", "central", "density"} == {"density"}


def test_the_alignment_card_is_offered_after_scoring_to_those_who_meet_its_condition():
    player = seated("points red 6; points blue 7; points green 5; reveal purple", FOUR)
    play(player, "press menu ok; choose Score; expect Alignment card: 2 qualify")
    for colour, is_offered in (("Red", True), ("Blue", True), ("Green", False), ("Purple", False)):
        assert play(player, f"choose {colour}").shows("Alignment card +11") == is_offered
        player.press("back")
    assert not play(player, "choose Red; choose Buy; choose Red").shows("Alignment card")


def test_a_b_side_shows_its_rule_and_is_doubled_before_rounding():
    player = play(
        seated("goal personal-growth", FOUR), "choose Red; choose Domination card; choose Defensive"
    )
    play(player, "expect Every star of your home sector; choose B side; expect plus half of Military")
    play(player, "set Home is free Yes; set Military 3; expect +11 SP; choose Score")
    assert points(player)[1] == 11


def test_a_b_side_that_the_box_can_work_out_asks_nothing_and_a_level_is_never_guessed():
    player = seated("spirituality blue 3", FOUR)
    play(player, "choose Blue; choose Domination card; choose Etheric; expect B side +3; choose B side")
    play(player, "choose Red; choose Domination card; choose Etheric; choose B side; press ok ok")
    assert (is_home(player), points(player)) == (False, [0, 0, 3, 0])
