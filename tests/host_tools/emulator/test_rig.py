import json
import re

import pytest

from orrery.boards import REFERENCE_BOARD, load_board
from orrery.build.files import drive_image
from orrery.emulator.rig import Rig
from support.emulator import circuitpython, needs_uf2

pytestmark = needs_uf2
BOARD = load_board(REFERENCE_BOARD)

SEND_A_FRAME = """
import board, busio, fourwire, time
spi = busio.SPI(board.GP10, board.GP11)
bus = fourwire.FourWire(spi, command=board.GP8, chip_select=board.GP9, baudrate=62_500_000)
band, started = bytes(11520), time.monotonic_ns()
time.sleep(0.3)  # Until the console has connected, which would fall into the frame.
start = time.monotonic_ns()
for _ in range(10):
    bus.send(0x2C, band)
result = [started // 1000, (time.monotonic_ns() - start) // 1000]
"""


def result_of(code, shortcuts=True):
    code += "\nimport json, time\ntime.sleep(0.1)\nprint('result', json.dumps(result), 'end')"
    drive = drive_image(BOARD, {"code.py": code.encode()})
    rig = Rig(BOARD, circuitpython(), drive, shortcuts=shortcuts)
    rig.run_until(lambda: re.search(" end|Error", rig.console.text), 5000)
    printed = re.search("result (.*) end", rig.console.text)
    assert printed, rig.console.text
    return json.loads(printed[1])


def test_the_shortcuts_keep_the_times():
    start_us, frame_us = result_of(SEND_A_FRAME)
    slow_start_us, slow_frame_us = result_of(SEND_A_FRAME, shortcuts=False)
    assert start_us == pytest.approx(slow_start_us, abs=10_500)  # Its wait ends in steps of 10 ms.
    assert frame_us == pytest.approx(slow_frame_us, abs=100)
    assert 1 < frame_us / (240 * 240 * 16 / 62.5) < 1.2
