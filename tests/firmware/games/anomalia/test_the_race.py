from support.anomalia_box import at_three, points
from support.boxes import play


def test_estimates_show_the_result_as_it_would_be_and_what_would_turn_it():
    player = play(
        at_three("goal power; points purple 23"),
        "expect Anomaly 38 ahead so far; expect STS players: Anomaly +15",
    )
    play(player, "press menu; choose Estimate the end")
    for _ in range(3):
        play(player, "set Population 30; set Sectors 1; set Power 1; choose Next")
    play(player, "expect Red STO? Team wins; press down; expect Red back to STO: the team leads by 8")
    play(player, "press back; expect Anomaly 7 ahead (est.)")
    assert points(player) == [23, 0, 0]


def test_with_estimates_home_tells_what_would_turn_the_game_and_lights_the_result():
    player = at_three("goal power; points purple 23; estimate red 30 3 0")
    play(player, "expect Red STO? Team wins; press back")
    race = player.box.lights()
    play(player, "press back; select Red")
    assert player.box.lights() == race
    play(player, "press right right right right right; expect Anomaly 2 ahead (est.)")
    assert player.box.lights() != race


def test_spirituality_and_tokens_are_shown_for_all():
    player = at_three("goal leadership; spirituality blue 3; points red 2; round; round")
    play(player, "press back ok; expect Blue STO ◆3 ♛1; expect Purple STS ◆1 ♛0; expect ♛ Tokens")
