from support.anomalia import FOUR
from support.anomalia_box import at_three, points, seated
from support.boxes import play


def test_ending_in_round_seven_plays_both_rounds_with_their_questions():
    player = play(
        at_three("setround 7; reveal"), "press menu; choose End the game; choose Score rounds 7 to 8"
    )
    play(player, "expect Sole research; set Red 1; choose Score; choose Red; choose Reveal")
    play(player, "choose Done; set Blue 2; choose Score; expect Final scoring")
    assert points(player) == [0, 4 + 1, 8 + 2]


def test_each_count_starts_from_the_players_own_estimate_and_says_so():
    player = at_three("goal power; estimate purple 54 2 16; setround 8; round")
    play(player, "press menu ok; expect From the last estimate; press right; expect 57; press ok; expect ?")
    play(player, "enter 20; enter 21; expect From the estimate; expect Purple ↷2 +8; expect Red 0 0")
    play(player, "choose Score; expect Power; expect ↷2; press right; expect Purple 3 +24 89; choose Score")
    assert player.box.state()["sources"]["purple"] == {"population": 57, "sectors": 8, "goal": 24}


def test_final_scoring_outlasts_a_power_cut_and_goes_on_with_the_next_player():
    player = play(at_three("goal power; setround 8; round"), "press menu ok; enter 20; power-cut")
    play(player, "press menu ok ok; expect Population Red; enter 21; enter 22; set Red 1; choose Score")
    play(player, "power-cut; press menu ok; expect Sectors ✓; press ok; expect Power; choose Score")
    assert points(play(player, "choose Name the winner; expect won")) == [20, 25, 23]


def test_final_scoring_pays_only_what_is_entered():
    player = play(seated("goal discovery; setround 8; round", FOUR), "press menu ok ok ok ok")
    assert (player.box.dialog.answer(), points(player)[0]) == (None, 0)
    play(player, "enter 20; enter 20; enter 20; enter 20; choose Score; expect Discovery; choose Score")
    assert player.box.state()["sources"]["red"] == {"population": 20}


def test_leadership_is_ticked_by_the_tokens_that_the_box_has_counted():
    player = seated("goal leadership; points red 3; points blue 1; setround 8; round", FOUR)
    play(player, "press menu ok; enter 20; enter 20; enter 20; enter 20; choose Score; expect Red ✓ ♛1 33")
    play(player, "set Blue 0; choose Score")
    assert points(player) == [20, 33, 22, 21]


def test_the_history_opens_a_categorys_sheet_again():
    player = play(at_three("goal power; setround 8; round"), "press menu ok; enter 20; enter 20; enter 20")
    play(player, "choose Score; set Red 2; choose Score; press back menu; choose History; press ok")
    play(player, "choose Change; expect Red 2 +16; set Red 1; choose Score; choose Confirm")
    assert points(player) == [20, 28, 21]
