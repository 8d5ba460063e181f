from orrery_rules.api import new_game
from support.anomalia import THREE, events


def summary(lines):
    played = new_game("anomalia")
    for event in events(f"{THREE}; {lines}"):
        played.play(*event)
    return played.summary()


def test_sp_by_source_and_alignment_points_follow_a_seat_through_its_corrections():
    result = summary(
        "points red 2 building; points red 3; round; dominate red central; recolour red blue; reseat blue 3;"
        "setround 3; round; final blue 20 2 8; final blue 20 1 0; points red 1 luck"
    )
    assert list(result["players"]) == ["purple", "red", "blue"]
    assert result["sources"] == {
        "purple": {"alignment": 1},
        "red": {"alignment": 1, "luck": 1},
        "blue": {"building": 2, "other": 3, "domination": 12, "alignment": 1, "population": 20, "sectors": 4},
    }
    assert result["alignment_points"] == [
        {"round": 1, "players": ["red"]},
        {"round": 3, "players": ["purple", "blue"]},
    ]
