"""No SP move for something that the box was never told."""

import pytest

from orrery.assets.phrases import LANGUAGES
from support.anomalia import FIVE, FOUR, THREE
from support.anomalia_box import is_home, seated
from support.boxes import play


def points(player):
    return [seat["points"] for seat in player.box.state()["players"].values()]


def test_final_scoring_pays_only_what_is_entered():
    player = seated("goal discovery; setround 8; round", FOUR)
    play(player, "press menu ok; choose Red; press ok ok ok; expect Final: Red")
    assert (player.box.dialog.answer(), points(player)[1]) == ([None, 0, 0], 0)
    play(player, "set Population 20; choose Next")
    assert player.box.state()["sources"]["red"] == {"population": 20}


def test_leadership_is_asked_with_the_tokens_that_the_box_has_counted():
    player = seated("goal leadership; points red 3; setround 8; round", FOUR)
    play(player, "press menu ok; choose Red; set Population 20; press ok; select Leadership; expect Has 1")
    assert points(player)[1] == 3
    play(player, "set Leadership 1; choose Next")
    assert points(player)[1] == 33


def test_a_card_by_amount_and_a_count_pay_nothing_on_ok_alone():
    player = seated("story wars; setround 3", FOUR)
    play(player, "choose Red; choose Ships destroyed; press ok")
    play(player, "choose Red; choose Domination card; choose By its amount; press ok ok")
    assert not is_home(player)
    assert points(player) == [0, 0, 0, 0]


def test_last_rounds_contacts_are_shown_as_such_before_they_are_paid():
    player = seated("story journeys; points purple 2 contact; points green 1 contact; round", FOUR)
    play(player, "press menu; choose End the round; expect Carried over")
    assert player.box.dialog.answer() == [2, 0, 0, 1]
    play(player, "set Purple 1; choose Next; expect 👤1 ☀1; choose Score")
    assert points(player) == [3, 0, 2, 4]


def test_the_alignment_card_belongs_to_the_round_that_was_scored():
    player = seated("points red 6; reveal green blue; round", FOUR)
    play(player, "choose Red; choose Domination card; select Alignment; expect For round 1; press ok")
    assert points(player)[1] == 6 + 13
    play(player, "press menu ok; choose Green; choose Reveal")
    assert points(player)[1] == 6 + 13


@pytest.mark.parametrize(
    ("steps", "total"), [("choose Score round 2 first; choose Score", 19), ("choose After", 17)]
)
def test_after_a_reveal_the_alignment_card_asks_for_its_round(steps, total):
    player = seated("points red 6; reveal purple; round; reveal green blue", FOUR)
    play(player, f"choose Red; choose Domination card; choose Alignment; {steps}")
    assert points(player)[1] == total


@pytest.mark.parametrize(("answer", "total"), [("Cancel", 4), ("Score it anyway", 13)])
def test_an_alignment_card_without_its_condition_is_asked_about(answer, total):
    player = seated("points red 4; round", FOUR)
    play(player, f"choose Red; choose Domination card; choose Alignment; expect needs 5; choose {answer}")
    assert points(player)[1] == total


def test_three_are_not_offered_the_cards_that_they_play_without():
    player = play(seated("", THREE), "choose Red; choose Domination card")
    labels = {entry.label for entry in player.box.dialog.entries}
    assert labels & {"alignment", "central", "density"} == {"density"}


@pytest.mark.parametrize(("place", "paid"), [("Yes, at home", 0), ("No, elsewhere", 2)])
def test_a_conquest_names_its_other_side_and_in_journeys_its_place(place, paid):
    player = seated("story journeys; setround 3", FOUR)
    play(player, f"choose Purple; choose Conquer a star; choose Green; choose {place}")
    assert points(player) == [paid, 0, 0, 0]
    play(player, "press menu; choose End the round; choose Next; choose Score")
    assert points(player) == [paid + 1 + 1, 1, 0, 1]


@pytest.mark.parametrize(("foe", "at_war"), [("Automa", [0, 1, 0]), ("Purple", [1, 1, 0])])
def test_at_three_a_battle_may_be_against_the_automa(foe, at_war):
    player = seated("story migrations; setround 3; reveal", THREE)
    play(player, f"choose Red; choose Battles won; choose {foe}; press menu ok")
    assert player.box.dialog.answer() == at_war


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", ["waveshare-lcd13", "breadboard-oled"])
def test_every_amount_of_a_rounds_end_fits_at_five(board, language):
    """A strict box raises at a text that is cut short."""
    lines = "story rivalry; setround 3; points yellow 1 war; points yellow 4 blockade; round; reveal"
    player = seated(lines, FIVE, board, language=language)
    play(player, "press menu ok; choose Next; choose Next; expect ⚔1 ⚑4 ☾1; choose Score")
    assert points(player) == [1 + 2, 2, 0, 0, 6 + 6]
