import pytest

from orrery.build.compiler import slimmed_drive
from orrery.build.slimming import slimmed
from orrery.script import run_script
from orrery.sim.box import SimulatedBox
from orrery.sim.player import Player
from support.boxes import SCRIPTS

SIZES = b"""from __future__ import annotations
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any
LOW, HIGH = range(2)
WIDE = 4 * (HIGH + 1)
BY_NAME = 7
def scale(size, factor=WIDE):
    return [size * factor + LOW for _ in range(2)]
"""
USER = b"from sizes import WIDE, scale\nimport sizes\nresult = scale(WIDE, factor=sizes.BY_NAME)\n"


def test_names_go_where_nothing_needs_them():
    assert slimmed({"sizes": SIZES, "user": USER}) == {
        "sizes": b"\n" * 6
        + b"BY_NAME = 7\ndef scale(size, factor=(8)):\n    return [size * factor + (0) for _ in range(2)]\n",
        "user": b"from sizes import scale\nimport sizes\nresult = scale((8), factor=sizes.BY_NAME)\n",
    }


@pytest.mark.parametrize(
    "source",
    [
        b"A = 1\nA = 2\nprint(A)",
        b"A = 1\ndef f(self):\n    A = 2\n    return A",
    ],
)
def test_a_name_with_two_meanings_is_left_alone(source):
    assert slimmed({"module": source}) == {"module": source}


def test_words_and_a_modules_own_bytes_and_tuples_go_in_place_and_larger_shared_ones_stay():
    source = """LONG = "é" * 6
WORD = "é" * 5
PAIR = 1, 2
_OWN, _MARK = ("it's", -1), b"\\xff"
_SHOWN = 1
x = LONG, WORD, PAIR, _OWN, _MARK, f"{_SHOWN}"
"""
    slim = slimmed({"module": source.encode()})["module"]
    before, after = {}, {}
    exec(source, before)
    exec(slim, after)
    assert after["x"] == before["x"]
    assert before.keys() - after.keys() == {"WORD", "_OWN", "_MARK"}


def test_the_chip_runs_our_names():
    source = b"def _pay(amount):\n    return amount\npaid = _pay(**{'amount': 3})"
    assert slimmed_drive({"lib/orrery_box/pay.py": source}) == {"lib/orrery_box/pay.py": source}


def test_what_stands_in_for_typing_is_kept():
    source = b"TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import A\nelse:\n    A = object\nx = A"
    assert slimmed({"module": source}) == {"module": b"\nA = object\n\n\n\nx = A"}


@pytest.mark.parametrize("game", ["anomalia", "spacecorp"])
def test_the_slimmed_firmware_shows_the_same_screens(game):
    def pictures(slim):
        box = SimulatedBox(language="en", seed=1)
        if slim:
            box.files = slimmed_drive(box.files)
            box.power_cut()
        run_script(SCRIPTS / f"{game}-tour.keys", Player(box), lambda _: None)
        return box.picture(), box.hardware.wire_bytes, box.state()

    assert pictures(slim=True) == pictures(slim=False)
