from support.spacecorp_box import playing


def test_a_stopped_game_is_kept_as_unfinished():
    player = playing()
    player.press("right", "right")
    player.menu("Corrections", "Stop this game", "Stop this game")
    assert player.box.state() is None
    player.follow("SpaceCorp", "Table cards")
    player.menu("Past results")
    player.find("unfinished")
