import pytest

from orrery.assets.phrases import LANGUAGES
from support.anomalia import FIVE, FOUR, THREE
from support.anomalia_box import at_three, is_home, points, seated
from support.boxes import play


def test_a_war_is_paid_once():
    player = play(at_three("setround 3; reveal"), "choose Red; choose At war; press menu ok")
    assert player.box.dialog.answer() == [0, 1, 0]
    play(player, "choose Next; choose Score")
    assert player.box.state()["sources"]["red"] == {"war": 1, "alignment": 1}


def test_journeys_offers_what_research_has_earned():
    player = seated("story journeys; setround 7; reveal", THREE)
    play(player, "choose Red; choose Research; press menu ok; choose Next; expect +5; choose Score")
    assert points(player) == [0, 5, 1]


def test_what_is_carried_over_can_be_changed_or_left():
    player = at_three("setround 3; points purple 1 war; points red 1 war; round; reveal")
    play(player, "press menu ok; expect Carried over; press ok; expect Score round 4?; press back back back")
    assert is_home(player)
    play(player, "press menu ok ok right; choose Red; choose Blue; choose Next; choose Score")
    assert points(player) == [4, 3, 1]
    player.press("undo")
    assert (player.box.state()["round"], points(player)) == (4, [2, 2, 0])


def test_the_end_of_an_era_names_who_takes_a_leadership_token():
    player = at_three("goal leadership; points red 3; round; reveal")
    play(player, "press menu ok; choose Score; expect Token: Red and Blue")


def test_last_rounds_contacts_are_shown_as_such_before_they_are_paid():
    player = seated("story journeys; points purple 2 contact; points green 1 contact; round", FOUR)
    play(player, "press menu; choose End the round; expect Carried over")
    assert player.box.dialog.answer() == [2, 0, 0, 1]
    play(player, "set Purple 1; choose Next; expect 👤1 ☀1; choose Score")
    assert points(player) == [3, 0, 2, 4]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", ["waveshare-lcd13", "breadboard-oled"])
def test_every_amount_of_a_rounds_end_fits_at_five(board, language):
    """A strict box raises at a text that is cut short."""
    lines = "story rivalry; setround 3; points yellow 1 war; points yellow 4 blockade; round; reveal"
    player = seated(lines, FIVE, board, language=language)
    play(player, "press menu ok; choose Next; choose Next; expect ⚔1 ⚑4 ☾1; choose Score")
    assert points(player) == [1 + 2, 2, 0, 0, 6 + 6]
