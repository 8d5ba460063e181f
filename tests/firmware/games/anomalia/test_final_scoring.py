from support.anomalia import FOUR
from support.anomalia_box import at_three, points, seated
from support.boxes import play


def test_ending_in_round_seven_plays_both_rounds_with_their_questions():
    player = play(
        at_three("setround 7; reveal"), "press menu; choose End the game; choose Score rounds 7 to 8"
    )
    play(player, "expect Sole research; set Red 1; choose Next; choose Score; choose Red; choose Reveal")
    play(player, "choose Done; set Blue 2; choose Next; choose Score; expect Final scoring")
    assert points(player) == [0, 4 + 1, 8 + 2]


def test_final_scoring_starts_from_the_estimates_and_steps_along_the_track():
    player = at_three("goal power; estimate purple 54 2 16; setround 8; round")
    play(player, "press menu ok ok; expect From the last estimate; press right; expect 57")
    play(player, "press down down right; expect 89 SP; press ok")
    assert player.box.state()["sources"]["purple"] == {"population": 57, "sectors": 8, "goal": 24}


def test_final_scoring_outlasts_a_power_cut_and_goes_on_with_the_next_player():
    player = at_three("setround 8; round; final purple 20 1 0")
    play(player, "power-cut; press menu ok; expect ✓ 24; press ok; expect Final: Red")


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
