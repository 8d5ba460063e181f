import pytest

from support.anomalia import FOUR, THREE
from support.anomalia_box import at_three, points, seated
from support.boxes import play


@pytest.mark.parametrize("label", ["Research", "Spirit. by trade"])
def test_spirituality_five_reminds_of_peace(label):
    play(at_three("spirituality red 4"), f"choose Red; choose {label}; expect at peace with everyone")


def test_an_entry_tells_its_whole_effect():
    player = play(seated("story wars; setround 3; markers red 2"), "choose Red; select Anomaly's star")
    player.expect("Star from the Anomaly: +1 marker, locked to STS, +1 SP")


@pytest.mark.parametrize(("place", "paid"), [("Yes, at home", 0), ("No, elsewhere", 2)])
def test_a_conquest_names_its_other_side_and_in_journeys_its_place(place, paid):
    player = seated("story journeys; setround 3", FOUR)
    play(player, f"choose Purple; choose Conquer a star; choose Green; choose {place}")
    assert points(player) == [paid, 0, 0, 0]
    play(player, "press menu; choose End the round; choose Score")
    assert points(player) == [paid + 1 + 1, 1, 0, 1]


@pytest.mark.parametrize(("foe", "at_war"), [("Automa", [0, 1, 0]), ("Purple", [1, 1, 0])])
def test_at_three_a_battle_may_be_against_the_automa(foe, at_war):
    player = seated("story migrations; setround 3; reveal", THREE)
    play(player, f"choose Red; choose Battles won; choose {foe}; press menu ok")
    assert player.box.dialog.answer() == at_war


@pytest.mark.parametrize(
    ("steps", "amount"),
    [
        ("choose Extra action; choose Usual price", -3),
        ("choose Extra action; choose At Genetics 6", -1),
        ("choose Win by tactic; choose No, elsewhere", 5),
        ("choose Win by tactic; choose Yes, at home", 3),
        ("choose Battles won; choose Yes, at home", 0),
    ],
)
def test_everyday_sp_need_no_arithmetic(steps, amount):
    player = play(seated("story journeys; setround 3", FOUR), f"choose Red; {steps}")
    assert points(player)[1] == amount
    assert player.box.table.state.anomaly.is_at_war() == ("Extra" not in steps)
