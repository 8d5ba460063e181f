from support.anomalia_box import at_three
from support.boxes import play


def test_ok_on_a_name_ticks_it():
    player = play(at_three(), "press menu ok down ok; expect Who played Switch?")
    assert player.box.dialog.answer() == [0, 1, 0]
