from support.anomalia import THREE
from support.anomalia_box import at_three, seated
from support.boxes import play


def test_the_same_table_has_its_corrected_colours_and_may_change_the_rest():
    player = play(at_three("recolour blue yellow; end"), "press menu; choose New game; choose Same table")
    play(player, "choose Red; set Anomaly 3; choose Next; choose Wars; choose Legacy")
    state = player.box.state()
    assert (state["anomaly"], state["story"], state["goal"]) == ("red", "wars", "legacy")
    assert {colour: seat["spirituality"] for colour, seat in state["players"].items()} == {
        "purple": 1,
        "red": 3,
        "yellow": 1,
    }


def test_the_checklist_comes_before_the_anomalys_level_and_back_frees_a_colour():
    player = play(at_three("end"), "press menu; choose New game; choose New table; choose 3 players")
    play(player, "find technology levels; choose Next; set Colour Red; press ok back; set Colour Green")
    player.press("ok", "ok", "ok", "ok", "ok")
    assert list(player.box.state()["players"]) == ["green", "red", "blue"]


def test_a_game_without_a_story_still_scores_and_says_where_to_choose_one():
    player = play(seated("reveal", THREE), "press menu ok down; expect Blue 1 +1; press ok")
    play(player, "press menu; choose Rules; choose Story; expect No story is set")
