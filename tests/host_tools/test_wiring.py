from pathlib import Path
from xml.etree import ElementTree

import pytest

from orrery.boards import BOARD_NAMES, load_board
from orrery.wiring.connections import PICO_PINS, connections
from support.commands import succeeds

ROOT = Path(__file__).parents[2]


def test_pins_have_their_numbers_on_the_pico():
    numbers = {"GP0": 1, "GP4": 6, "GP15": 20, "GP16": 21, "GP22": 29, "GP28": 34, "3V3": 36, "VSYS": 39}
    assert {pin: PICO_PINS.index(pin) + 1 for pin in numbers} == numbers
    assert [number for number, pin in enumerate(PICO_PINS, 1) if pin == "GND"] == list(range(3, 39, 5))


@pytest.mark.parametrize("name", BOARD_NAMES)
def test_no_pin_in_use_is_left_out(name):
    board = load_board(name)
    assert {pin for pin, _ in board.pin_uses()} <= {use.pin for use in connections(board)}


def test_an_own_board_gets_its_picture_and_table_with_its_text_as_text(tmp_path):
    source = (ROOT / "board_configs/orrery_boards/breadboard_oled.py").read_text("utf-8")
    source = source.replace("GP22", "GP28").replace("Pico with", "<b>&").replace('"+"', '"|"')
    (tmp_path / "mine.py").write_text(source, "utf-8")
    output = succeeds("build", "--board", tmp_path / "mine.py", "--out", tmp_path, "--wiring")
    assert "| GP28 | 34 | Data in of the 16 lights |" in output
    assert "Key \\|" in output
    assert "<b>& an SSD1306" in "".join(ElementTree.parse(tmp_path / "wiring.svg").getroot().itertext())
