from support.anomalia_box import at_three
from support.boxes import play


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
