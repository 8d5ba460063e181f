import pytest

from orrery_rules.anomalia import seating


@pytest.mark.parametrize(
    ("seats", "lay", "remove", "ships", "levels"),
    [
        (3, ("lay_with_automa",), "remove_at_three", 4, (2, 3, 3)),
        (4, ("lay_board", 3), "remove_diplomacy", 6, (3, 4, 4)),
        (5, ("lay_board", 4), "remove_diplomacy_and_goal", 8, (4, 5, 4)),
    ],
)
def test_the_checklist_follows_the_player_count(seats, lay, remove, ships, levels):
    assert {lay, (remove,), ("extra_ships", ships), ("extra_levels", *levels)} <= set(
        seating.checklist(seats)
    )
