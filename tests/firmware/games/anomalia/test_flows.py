import pytest

from support.anomalia import THREE
from support.anomalia_box import is_home, seated, standing_of


def choose(player, *labels):
    for label in labels:
        player.choose(label)


def open_menu(player, *labels):
    player.press("menu")
    choose(player, *labels)


def test_looking_changes_nothing():
    player = seated("markers blue 1; setround 2; reveal", THREE)
    writes = player.box.table.store.writes
    open_menu(player, "If hostility came")
    player.expect("In round 3")
    player.find("Blue is forced to STS")
    open_menu(player, "Try final scoring", "Blue")
    player.set("Sectors", 5)
    player.press("ok")
    player.expect("Team leads 20:15")
    choose(player, "Race")
    player.expect("The Anomaly lacks 6 SP")
    player.press("ok", "back")
    player.press("menu", "back")
    player.expect("Anomaly leads 15:0")
    assert player.box.table.store.writes == writes


@pytest.mark.parametrize(
    ("lines", "labels", "reason"),
    [
        ("", ("Buy", "Blue"), "Blue is STO: only STS players can buy"),
        ("buy red", ("Buy", "Red"), "Red has bought an action in this round already"),
        ("reveal blue", ("Buy", "Blue", "Before the reveal"), "Blue is STO"),
        ("spirituality purple 4", ("Research", "Purple"), "The Anomaly never passes Spirituality 4"),
    ],
)
def test_a_refusal_says_why(lines, labels, reason):
    player = seated(lines, THREE)
    before = player.box.state()
    choose(player, "Round", *labels)
    player.expect(reason)
    assert player.box.state() == before


def test_the_corrections_after_a_late_capture_can_be_declined():
    player = seated("markers red 2; reveal red", THREE)
    choose(player, "Round", "Star from", "Red", "Before the reveal")
    player.expect("Red is now STS with 3 markers")
    player.press("back")
    choose(player, "After the reveal")
    assert standing_of(player, "red") == ("sto", 3)


def test_no_new_round_is_offered_after_the_eighth_reveal():
    player = seated("setround 8; reveal", THREE)
    choose(player, "Round", "Reveal")
    player.expect("That one was wrong")
    assert not player.shows("new round")


def test_a_double_press_neither_reveals_nor_ends_the_game():
    player = seated("", THREE)
    player.press("ok")
    player.tap("ok", "ok")
    player.expect("Who played Switch?")
    open_menu(player, "End the game", "Leave it unscored", "Name the winner")
    player.tap("ok")
    assert not player.box.state()["finished"]


@pytest.mark.parametrize(("answer", "points"), [("Score round 8", 1), ("Leave it unscored", 0)])
def test_ending_before_the_eighth_round_offers_its_point(answer, points):
    player = seated("setround 5", THREE)
    open_menu(player, "End the game", answer)
    player.expect("Final scoring")
    assert player.box.state()["players"]["blue"]["points"] == points


def test_final_scoring_outlasts_a_power_cut_and_goes_on_with_the_next_player():
    player = seated("setround 8; round; final purple 20 1 0", THREE)
    player.box.power_cut()
    player.choose("Finish")
    player.expect("✓ 24")
    player.press("ok")
    player.expect("Final: Red")


def test_several_corrections_are_one_undo_step():
    player = seated("spirituality blue 5", THREE)
    before = player.box.state()
    open_menu(player, "Corrections", "Blue")
    for label, value in (("SP", 3), ("Spirituality", 4), ("Alignment", "STS"), ("Markers", 3)):
        player.set(label, value)
    player.press("ok", "ok")
    after = player.box.state()
    assert after["players"]["blue"] == {"alignment": "sts", "markers": 3, "spirituality": 4, "points": 3}
    player.press("undo")
    assert player.box.state() == before
    open_menu(player, "Redo")
    assert is_home(player)
    assert player.box.state() == after


def test_back_in_the_set_up_frees_the_colour_again():
    player = seated("end", THREE)
    open_menu(player, "New game", "New table", "3 players")
    player.set("Colour", "Red")
    player.press("ok", "back")
    player.set("Colour", "Green")
    player.press("ok", "ok", "ok", "ok")
    assert list(player.box.state()["players"]) == ["green", "red", "blue"]


def test_a_game_without_a_story_still_scores_and_says_where_to_choose_one():
    player = seated("", THREE)
    choose(player, "Round", "End the round")
    player.expect("Blue +1 SP: STO in Light")
    open_menu(player, "Rules", "Story")
    player.expect("No story is set")


def test_the_corrections_have_room_for_the_longest_story():
    player = seated("story migrations", language="de")
    open_menu(player, "Corrections")
    player.select("Story")
    player.expect("Geschichte Wanderungen")
