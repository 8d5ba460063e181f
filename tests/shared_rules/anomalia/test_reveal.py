from itertools import product

import pytest

from support.anomalia import FOUR, game, play, standing

LIGHT = (1, 2, 7, 8)
DARKNESS = (3, 4, 5, 6)
ALWAYS = LIGHT + DARKNESS
ANY = (False, True)
YES = (True,)
NO = (False,)
BELOW_FIVE = (1, 4)

# Alignment, markers, Spirituality, played Switch, hostility, rounds -> alignment, markers gained, reason.
TABLE = [
    ("sto", range(5), (5, 6), ANY, ANY, ALWAYS, "sto", 0, "stays_enlightened"),
    ("sts", range(5), BELOW_FIVE, NO, YES, ALWAYS, "sts", 1, "corrupted"),
    ("sts", range(5), BELOW_FIVE, YES, YES, ALWAYS, "sts", 1, "switch_prevented"),
    ("sts", range(3), BELOW_FIVE, YES, NO, ALWAYS, "sto", 0, "switches"),
    ("sts", (3, 4), BELOW_FIVE, YES, NO, ALWAYS, "sts", 0, "stays_locked"),
    ("sto", range(5), BELOW_FIVE, YES, NO, ALWAYS, "sts", 0, "switches"),
    ("sto", range(5), BELOW_FIVE, YES, YES, ALWAYS, "sts", 1, "switches_into_hostility"),
    ("sto", range(1, 5), BELOW_FIVE, NO, YES, DARKNESS, "sts", 1, "forced"),
    ("sto", range(1, 5), BELOW_FIVE, NO, YES, LIGHT, "sto", 0, "stays_in_light"),
    ("sto", (0,), BELOW_FIVE, NO, YES, ALWAYS, "sto", 0, "stays_unmarked"),
    ("sto", range(5), BELOW_FIVE, NO, NO, ALWAYS, "sto", 0, "stays"),
    ("sts", range(5), BELOW_FIVE, NO, NO, ALWAYS, "sts", 0, "stays"),
]


def situations(row):
    return product((row[0],), *row[1:6])


@pytest.mark.parametrize("row", TABLE, ids=lambda row: f"{row[0]}-{row[-1]}")
def test_each_row_of_the_reveal_table(row):
    becomes, gained, reason = row[6:]
    for alignment, markers, level, switched, hostility, number in situations(row):
        state = game(
            f"alignment red {alignment}; markers red {markers}; spirituality red {level}; setround {number}"
        )
        notes = play(state, "reveal" + " red" * switched + " purple" * hostility)
        assert standing(state, "red") == (becomes, min(markers + gained, 4))
        assert [note[0] for note in notes if "red" in note] == [reason]
        assert standing(state, "purple") == ("sts", 0)


def test_the_table_has_exactly_one_row_for_every_situation():
    listed = sorted(situation for row in TABLE for situation in situations(row))
    possible = product(("sto", "sts"), range(5), (1, 4, 5, 6), ANY, ANY, ALWAYS)
    assert listed == sorted(each for each in possible if each[0] == "sto" or each[2] < 5)


def test_a_fifth_marker_is_named_as_not_taken():
    assert ("corrupted", "red", "no_fifth_marker") in play(game("markers red 4"), "reveal purple")
    assert ("corrupted", "red", "one_more_marker") in play(game("markers red 3"), "reveal purple")


def test_the_alignment_card_counts_prevented_switches_and_hostility_but_not_forced_ones():
    state = game("markers blue 1; setround 3", FOUR)
    assert ("alignment_card", 2) in play(state, "reveal purple red")
    assert standing(state, "blue") == ("sts", 2)


def test_peace_is_recalled_only_when_somebody_switched():
    assert ("peace",) in play(game(), "reveal red")
    assert ("peace",) not in play(game(), "reveal purple red")
