"""Times ordinary_box.py on the same chip, with the same keys and by the same stopwatch."""

import json
from functools import partial
from importlib.metadata import distribution
from pathlib import Path

from orrery.bench.figures import Run, Sample
from orrery.bench.timing import finished_ms
from orrery.boards import REFERENCE_BOARD, Board, load_board
from orrery.build.compiler import compile_drive
from orrery.build.files import drive_image
from orrery.drive import drive_sources
from orrery.emulator.rig import Rig
from orrery.errors import OrreryError

_LIBRARIES = {
    "adafruit_st7789.py": "adafruit-circuitpython-st7789",
    "adafruit_display_text/__init__.py": "adafruit-circuitpython-display-text",
    "adafruit_display_text/label.py": "adafruit-circuitpython-display-text",
}
_SIDES = {
    "anomalia": {"title": "Round 3", "names": ["Purple", "Red", "Blue", "Green", "Yellow"]},
    "spacecorp": {"title": "Mariners", "names": ["You", "Competition"]},
}
_MENU = ["Menu", "End the round", "The race", "Corrections", "Rules", "Undo", "History", "A OK  B Back"]
_PRESSES = (*[("right", "score")] * 4, *[("menu", "screen"), ("back", "screen")] * 2)
_KEY_DOWN_MS, _LIMIT_MS = 40, 10_000


def time_baseline(program: bytes, run: Run) -> list[Sample]:
    board = load_board(REFERENCE_BOARD)
    rig = Rig(board, program, drive_image(board, compile_drive(_sources(board, run.game))))
    _wait_for_picture(rig)
    rig = rig.power_cut()  # At its very first start, CircuitPython takes a second longer.
    _wait_for_picture(rig)
    samples = [Sample("start", rig.wire.last_pixel_ms)]
    for action, figure in _PRESSES:
        pin, contact_ms = next(key.pin for key in board.keys if key.press == action), rig.ms
        rig.set_key(pin, True)
        rig.chip.after(_KEY_DOWN_MS, partial(rig.set_key, pin, False))
        _wait_for_picture(rig)
        samples.append(Sample(figure, finished_ms(rig, contact_ms, rig.wire.last_pixel_ms), action))
    return samples


def _wait_for_picture(rig: Rig) -> None:
    sent = rig.wire.pixel_bytes
    if not (
        rig.run_until(lambda: rig.wire.pixel_bytes > sent, _LIMIT_MS) and rig.run_until_at_rest(_LIMIT_MS)
    ):
        raise OrreryError(f"the baseline draws nothing on this CircuitPython: {rig.console.text}")
    if "Traceback" in rig.console.text:
        raise OrreryError(f"the baseline fails on this CircuitPython: {rig.console.text}")


def _sources(board: Board, game: str) -> dict[str, bytes]:
    """With the box's own boot.py, settings, board file and NeoPixel library."""
    files = {
        path: source
        for path, source in drive_sources(board).items()
        if path in ("boot.py", "settings.toml", "lib/neopixel.py") or path.startswith("lib/orrery_boards/")
    }
    code = f"import ordinary_box\nfrom orrery_boards import {board.module} as config\nordinary_box.main(config)\n"
    files["code.py"] = code.encode()
    files["lib/ordinary_box.py"] = Path(__file__).with_name("ordinary_box.py").read_bytes()
    for path, package in _LIBRARIES.items():
        files[f"lib/{path}"] = Path(str(distribution(package).locate_file(path))).read_bytes()
    sides = _SIDES[game]
    files["game.json"] = json.dumps({**sides, "scores": [42] * len(sides["names"]), "menu": _MENU}).encode()
    return files
