from support.anomalia_box import at_three, points
from support.boxes import play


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
