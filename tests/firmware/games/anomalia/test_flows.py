import pytest

from orrery.assets.phrases import LANGUAGES
from support.anomalia import FIVE, FOUR, THREE
from support.anomalia_box import is_home, seated, standing_of
from support.boxes import play

NAMES = {
    "en": ("Purple", "Red", "Blue", "Green", "Yellow"),
    "de": ("Lila", "Rot", "Blau", "Grün", "Gelb"),
    "fr": ("Violet", "Rouge", "Bleu", "Vert", "Jaune"),
}


def at_three(lines="", **options):
    """Red is STS, Blue STO, and the story Migrations."""
    return seated(f"story migrations; {lines}", THREE, **options)


def points(player):
    return [seat["points"] for seat in player.box.state()["players"].values()]


def test_research_entered_before_the_reveal_does_not_break_the_lock():
    player = play(at_three("markers red 3"), "choose Red; choose Research; press menu ok; choose Red")
    play(player, "choose Reveal; choose It is still round 1; press down; expect locked by 3 markers")
    assert standing_of(player, "red") == ("sts", 2)


def test_research_of_the_round_before_does():
    player = play(at_three("markers red 3; round; research red"), "press menu ok; choose Red; choose Reveal")
    player.choose("Growth was last round")
    assert standing_of(player, "red") == ("sto", 2)


def test_a_war_is_paid_once():
    player = play(at_three("setround 3; reveal"), "choose Red; choose At war; press menu ok")
    assert player.box.dialog.answer() == [0, 1, 0]
    play(player, "choose Next; choose Score")
    assert player.box.state()["sources"]["red"] == {"war": 1, "alignment": 1}


def test_ending_in_round_seven_plays_both_rounds_with_their_questions():
    player = play(
        at_three("setround 7; reveal"), "press menu; choose End the game; choose Score rounds 7 to 8"
    )
    play(player, "expect Sole research; set Red 1; choose Next; choose Score; choose Red; choose Reveal")
    play(player, "choose Done; set Blue 2; choose Next; choose Score; expect Final scoring")
    assert points(player) == [0, 4 + 1, 8 + 2]


def test_hostility_after_a_forgotten_round_asks_the_round():
    player = play(at_three("markers blue 1; round"), "press menu ok; choose Anomaly; choose Reveal")
    play(player, "choose Round 3 has begun; choose Score; expect Hostility in round 3")
    assert (standing_of(player, "blue"), points(player)) == (("sts", 2), [0, 0, 2])


def test_a_second_buy_begins_the_next_round():
    player = play(
        at_three("round; buy red"), "choose Red; choose Buy; choose Round 3 has begun; choose Score"
    )
    assert (player.box.state()["round"], standing_of(player, "red")) == (3, ("sts", 2))


def test_a_capture_in_a_new_round_pays_as_that_round_does():
    player = seated("story wars; round; reveal red", THREE)
    play(player, "choose Red; choose Anomaly's star; choose Round 3 has begun; choose Score")
    assert player.box.state()["sources"]["red"]["star"] == 1


def test_ok_on_a_name_ticks_it():
    player = play(at_three(), "press menu ok down ok; expect Who played Switch?")
    assert player.box.dialog.answer() == [0, 1, 0]


def test_journeys_offers_what_research_has_earned():
    player = seated("story journeys; setround 7; reveal", THREE)
    play(player, "choose Red; choose Research; press menu ok; choose Next; expect +5; choose Score")
    assert points(player) == [0, 5, 1]


@pytest.mark.parametrize("label", ["Research", "Spirit. by trade"])
def test_spirituality_five_reminds_of_peace(label):
    play(at_three("spirituality red 4"), f"choose Red; choose {label}; expect at peace with everyone")


def test_an_entry_tells_its_whole_effect():
    player = play(seated("story wars; setround 3; markers red 2"), "choose Red; select Anomaly's star")
    player.expect("Star from the Anomaly: +1 marker, locked to STS, +1 SP")


def test_a_card_by_name_is_doubled_under_personal_growth():
    player = seated("goal personal-growth; points blue 5; reveal purple; round", FOUR)
    play(player, "choose Blue; choose Domination card; select Alignment; expect +22; choose Alignment")
    play(player, "choose Blue; choose Domination card; enter 11")
    assert points(player) == [0, 0, 5 + 1 + 22 + 11, 1]


def test_what_is_carried_over_can_be_changed_or_left():
    player = at_three("setround 3; points purple 1 war; points red 1 war; round; reveal")
    play(player, "press menu ok; expect Carried over; press ok; expect Score round 4?; press back back back")
    assert is_home(player)
    play(player, "press menu ok ok right; choose Red; choose Blue; choose Next; choose Score")
    assert points(player) == [4, 3, 1]
    player.press("undo")
    assert (player.box.state()["round"], points(player)) == (4, [2, 2, 0])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", ["waveshare-lcd13", "pimoroni-display2"])
def test_the_reveal_the_end_of_a_round_and_the_verdict_need_no_paging_at_five(board, language):
    player = seated("story wars; markers blue 3; setround 4; capture red", FIVE, board, language=language)
    for steps in (
        "press menu ok; choose Anomaly; choose Green; choose Reveal",
        "press menu ok; choose Next",
        "press menu; choose End the game; choose Go to; choose Name the winner; choose End it now",
    ):
        play(player, steps)
        for name in NAMES[language]:
            player.expect(name)
        player.press("ok")
        assert is_home(player)


@pytest.mark.parametrize(
    ("lines", "steps", "rule"),
    [
        ("", "choose Purple; select Conquer a star", "whole population"),
        ("round", "press menu", "whole population"),
        ("", "press menu", "cannot declare war on each other"),
        ("round; reveal", "press menu ok", "No wars within the team"),
        ("reveal", "press menu", "may gain a technology level"),
        ("", "press menu ok; choose Blue; choose Reveal", "Switching makes peace"),
    ],
)
def test_a_rule_shows_at_its_moment(lines, steps, rule):
    play(seated(lines), steps).expect(rule)


def test_estimates_show_the_result_as_it_would_be_and_what_would_turn_it():
    player = play(at_three("goal power; points purple 23"), "expect Before final: 23+15:0")
    play(player, "press menu; choose Estimate the end")
    for _ in range(3):
        play(player, "set Population 30; set Sectors 1; set Power 1; choose Next")
    play(player, "expect Red to STO: team +8; press down; expect Red back to STO: the team leads by 8")
    play(player, "press back; expect Anomaly by est. 80:73")
    assert points(player) == [23, 0, 0]


def test_with_estimates_home_tells_what_would_turn_the_game_and_lights_the_result():
    player = at_three("goal power; points purple 23; estimate red 30 3 0")
    play(player, "expect Red to STO: team +8; press back")
    race = player.box.lights()
    play(player, "press back; select Red")
    assert player.box.lights() == race
    play(player, "press right right right right right; expect Red to STO: team +13")
    assert player.box.lights() != race


def test_the_end_of_an_era_names_who_takes_a_leadership_token():
    player = at_three("goal leadership; points red 3; round; reveal")
    play(player, "press menu ok; choose Score; expect Token: Red and Blue")


def test_final_scoring_starts_from_the_estimates_and_steps_along_the_track():
    player = at_three("goal power; estimate purple 54 2 16; setround 8; round")
    play(player, "press menu ok ok; expect From the last estimate; press right; expect 57")
    play(player, "press down down right; expect 89 SP; press ok")
    assert player.box.state()["sources"]["purple"] == {"population": 57, "sectors": 8, "goal": 24}


def test_final_scoring_outlasts_a_power_cut_and_goes_on_with_the_next_player():
    player = at_three("setround 8; round; final purple 20 1 0")
    play(player, "power-cut; press menu ok; expect ✓ 24; press ok; expect Final: Red")


def test_looking_changes_nothing():
    player = at_three("markers blue 1; setround 2; reveal")
    writes = player.box.table.store.writes
    play(
        player,
        "press menu; choose If hostility came; expect In round 3; find forced to STS; press back back back",
    )
    play(player, "press back ok ok back menu ok back back")
    assert is_home(player)
    assert player.box.table.store.writes == writes


def test_a_double_press_neither_enters_an_action_nor_ends_the_game():
    player = play(at_three(), "select Red; tap ok ok")
    assert standing_of(player, "red") == ("sts", 0)
    play(player, "press back menu; choose End the game; choose Go to; choose Name the winner; tap ok")
    assert not player.box.state()["finished"]


def test_several_corrections_are_one_undo_step():
    player = at_three("spirituality blue 5")
    before = player.box.state()
    play(
        player, "press menu; choose Corrections; choose Blue; set SP 3; set Spirituality 4; set Alignment STS"
    )
    play(player, "set Markers 3; set Seat 1; set Colour Orange; press ok; choose Done")
    after = player.box.state()["players"]
    assert list(after) == ["orange", "purple", "red"]
    assert after["orange"] == {"alignment": "sts", "markers": 3, "spirituality": 4, "points": 3}
    player.press("undo")
    assert player.box.state() == before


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
    player = play(seated("reveal", THREE), "press menu ok down; expect Blue +1 SP: STO in Light; press ok")
    play(player, "press menu; choose Rules; choose Story; expect No story is set")
