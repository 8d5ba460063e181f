import pytest

from orrery.assets.phrases import LANGUAGES
from support.anomalia import FIVE, FOUR, THREE
from support.anomalia_box import at_three, is_home, points, seated
from support.boxes import play


def test_a_war_is_paid_once():
    player = play(at_three("setround 3; reveal"), "choose Red; choose At war; press menu ok")
    assert player.box.dialog.answer() == [0, 1, 0]
    play(player, "choose Score")
    assert player.box.state()["sources"]["red"] == {"war": 1, "alignment": 1}


def test_journeys_offers_what_research_has_earned():
    player = seated("story journeys; setround 7; reveal", THREE)
    play(player, "choose Red; choose Research; press menu ok; expect +5; choose Score")
    assert points(player) == [0, 5, 1]


def test_what_is_carried_over_can_be_changed_or_left():
    player = at_three("setround 3; points purple 1 war; points red 1 war; round; reveal")
    play(player, "press menu ok; expect Carried over; expect Red ↷✓ 1 +2; press back back")
    assert is_home(player)
    play(player, "press menu ok; set Red 0; set Blue 1; choose Score")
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
    play(player, "set Purple 1; expect Purple 1 — +1; expect Green ↷1 1 +2; choose Score")
    assert points(player) == [3, 0, 2, 4]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", ["waveshare-lcd13", "breadboard-oled"])
def test_every_amount_of_a_rounds_end_fits_at_five(board, language):
    """A strict box raises at a text that is cut short."""
    lines = "story rivalry; setround 3; points yellow 1 war; points yellow 4 blockade; round; reveal"
    player = seated(lines, FIVE, board, language=language)
    play(player, "press menu ok; expect ↷✓ ↷4 1 +6; choose Score")
    assert points(player) == [1 + 2, 2, 0, 0, 6 + 6]


def test_the_anomalys_war_follows_the_teams_on_the_sheet():
    player = play(seated("story wars; setround 3; reveal"), "press menu ok; expect Purple — 1 +1")
    play(player, "set Green 1; expect Purple ✓ 1 +3; choose Score")
    assert points(player) == [3, 1, 0, 2, 1]


@pytest.mark.parametrize("board", ["waveshare-lcd13", "breadboard-oled"])
def test_a_round_without_a_reveal_says_so(board):
    play(seated("story wars; setround 3; research red", board=board), "press menu ok; expect No reveal")


def test_without_guidance_a_forgotten_rounds_point_is_shown_before_it_is_paid():
    player = play(at_three("buy red", guided=False), "choose Red; choose Buy; choose Round 2 has begun")
    assert points(play(player, "expect Blue 1 +1; choose Score")) == [0, 0, 1]


@pytest.mark.parametrize("cell", ["Red: At war 1", "Yellow: At war 0", "Purple: Stars 1", "Red: Stars 1"])
def test_a_wrong_count_two_rounds_back_is_put_right_on_the_same_sheet_in_fifteen_presses(cell):
    """On the largest sheet. The last two cells are the farthest from where the cursor opens."""

    def played(*in_round_three):
        player = play(seated("story rivalry; setround 3"), "press menu; choose End the round")
        play(player, ";".join(["set Blue 1; set Yellow 1; set Blue: Stars 2", *in_round_three]))
        sheet = player.box.dialog.answer()
        play(player, "choose Score; choose Green; choose Research; press menu ok")
        for label, count in (("Red", 0), ("Yellow", 1), ("Purple: Stars", 0), ("Red: Stars", 0)):
            player.set(label, count)
        return play(player, "choose Score; choose Red; choose Buy"), sheet

    player, sheet = played()
    before = player.presses
    play(player, "press menu; choose History; press left left ok; choose Change")
    assert player.box.dialog.answer() == sheet
    play(player, f"set {cell}; choose Score; choose Confirm")
    assert player.presses - before <= 15
    assert points(player) == points(played(f"set {cell}")[0])
