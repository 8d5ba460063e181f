from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest

from orrery.boards import REFERENCE_BOARD, load_board
from orrery.build.files import drive_image
from orrery.emulator.rig import Rig
from orrery_rules.spacecorp.shuffle import SEED_LIMIT, shuffled
from support.emulator import circuitpython, needs_uf2


def chi_square(counts, outcomes):
    expected = sum(counts.values()) / len(outcomes)
    return sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)


# Seeds that differ in few bits are the hard case for a small generator.
@pytest.mark.parametrize(
    "shuffles",
    [
        [(seed, 0) for seed in range(6000)],
        [(seed << 16, 1) for seed in range(6000)],
        [(7, stream) for stream in range(6000)],
    ],
    ids=["low bits", "high bits", "streams"],
)
def test_every_order_of_five_cards_is_as_likely(shuffles):
    counts = Counter(tuple(shuffled(5, seed, stream)) for seed, stream in shuffles)
    # 119 degrees of freedom: a fair shuffle passes 172.4 once in a thousand times.
    assert chi_square(counts, list(permutations(range(5)))) < 172.4


@pytest.mark.parametrize("position", [0, 49, 98])
def test_every_card_of_a_full_deck_is_as_likely_at_a_position(position):
    counts = Counter(list(shuffled(99, seed, 2))[position] for seed in range(1500))
    # 98 degrees of freedom, at the same level.
    assert chi_square(counts, range(99)) < 147.0


def test_a_seed_keeps_its_order_so_that_old_records_replay():
    assert list(shuffled(12, 1, 0)) == [10, 11, 9, 8, 0, 4, 5, 1, 2, 6, 7, 3]
    assert list(shuffled(12, SEED_LIMIT, 2)) == [9, 3, 5, 10, 4, 0, 8, 7, 6, 1, 2, 11]


@needs_uf2
def test_circuitpython_deals_the_same_order():
    shuffles = [(99, 0, 0), (36, 1, 2), (1, 5, 0), (99, 123456789, 1), (99, SEED_LIMIT, 29996)]
    code = f"""{Path(shuffled.__code__.co_filename).read_text()}
import time
time.sleep(0.2)
print([list(shuffled(*shuffle)) for shuffle in {shuffles}], "dealt")
"""
    board = load_board(REFERENCE_BOARD)
    rig = Rig(board, circuitpython(), drive_image(board, {"code.py": code.encode()}))
    assert rig.run_until(lambda: "dealt" in rig.console.text, 5000), rig.console.text
    assert str([list(shuffled(*shuffle)) for shuffle in shuffles]) in rig.console.text
