"""The memory that the build asks of CircuitPython, against what the official image has."""

import re
import tomllib
from pathlib import Path

import pytest

from orrery.bench.long_games import endless_game
from orrery.boards import BOARD_NAMES, REFERENCE_BOARD, load_board
from orrery.build.files import built_files, drive_image
from orrery.drive import drive_sources
from orrery.emulator.images import chosen_image
from orrery.emulator.rig import Rig
from orrery.emulator.twin import Twin, run_on_both
from orrery.errors import OrreryError
from orrery.games import RULES
from orrery.official import cache_path, is_official
from orrery.script import parse_script
from orrery.sim.flash import Flash
from orrery.sim.player import Player
from orrery_box.settings import Settings
from support.emulator import UF2, circuitpython, needs_uf2

BOARD = load_board(REFERENCE_BOARD)
# What the official 10.2.1 for the Pico has for the Python stack and the heap, and what a later one may lack.
POOL, MARGIN = 174_000, 12 * 1024
SIZE_STEP = 8 * 1024  # Its allocator rounds a large request up to this.


def fits(settings, pool):
    """A heap that does not fit is not refused: CircuitPython corrupts its memory, and stays dark."""
    values = tomllib.loads(settings.decode())
    heap = -(-values["CIRCUITPY_HEAP_START_SIZE"] // SIZE_STEP) * SIZE_STEP
    return values["CIRCUITPY_PYSTACK_SIZE"] + heap <= pool


def with_heap(size):
    return re.sub(rb"(?<=HEAP_START_SIZE = )\d+", b"%d" % size, drive_sources(BOARD)["settings.toml"])


@pytest.mark.parametrize("board", BOARD_NAMES)
def test_the_heap_starts_within_the_official_image_with_12_kb_to_spare(board):
    assert fits(drive_sources(load_board(board))["settings.toml"], POOL - MARGIN)


@needs_uf2
@pytest.mark.parametrize("size", [163_840, 164_000])
def test_that_reckoning_tells_a_box_that_starts_from_one_that_stays_dark(size):
    if not is_official(Path(UF2)):
        pytest.skip("the pool is that of the official image")
    drive = drive_image(BOARD, built_files(BOARD) | {"settings.toml": with_heap(size)})
    rig = Rig(BOARD, circuitpython(), drive)
    assert rig.run_until(lambda: len(rig.turns) > 5, 6000) == fits(with_heap(size), POOL)


@pytest.mark.skipif(not is_official(cache_path()), reason="`orrery flash --download-only` gets the image")
def test_the_build_starts_on_the_official_image_and_changes_a_score():
    twin = Twin(chosen_image(None, BOARD).program, BOARD, "en", data=game_in_play())
    before = twin.state()
    Player(twin).press("right")
    twin.catch_up()
    assert twin.state() != before


def game_in_play():
    flash = Flash()
    store = flash.store()
    Settings(store)["game"] = "anomalia"
    next(endless_game(store, RULES["anomalia"]))
    return flash


WEIGHS_ITSELF = b"""
import gc, time
time.sleep(0.3)  # Until the console has connected.
kept = []
for size in (1, 20, 60, 50):
    kept += [[bytearray(1000), str(size) * 9] for _ in range(size)]
    gc.collect()
    free = gc.mem_free()
    litter = [bytearray(100) for _ in range(30)]
    litter.clear()
    print("free", free, "end")
    time.sleep(0.1)
"""


@needs_uf2
def test_the_gauge_reads_what_circuitpython_does_after_a_collection():
    settings = b"CIRCUITPY_HEAP_START_SIZE = 65536\n"  # So that the heap has to grow.
    rig = Rig(
        BOARD, circuitpython(), drive_image(BOARD, {"code.py": WEIGHS_ITSELF, "settings.toml": settings})
    )
    for count in range(1, 5):
        assert rig.run_until(lambda count=count: rig.console.text.count("end") == count, 5000), (
            rig.console.text
        )
        told = int(re.findall(r"free (\d+)", rig.console.text)[-1])
        assert rig.heap.free() == pytest.approx(told, abs=200)
    assert told < 30_000


@needs_uf2
def test_a_crash_is_reported_with_the_sources_own_names_and_lines():
    path = "lib/orrery_box/shell/chart.py"
    flaw = b"\ndef chart(table): deeper_down(table)\ndef deeper_down(table): table.store.selected_row\n"
    source = drive_sources(BOARD)[path] + flaw
    twin = Twin(circuitpython(), BOARD, "en", data=game_in_play(), drive_files={path: source})
    with pytest.raises(OrreryError):
        run_on_both(parse_script(["press menu", "choose Chart"]), twin)
    report = twin.flash_of_chip().store().get("crash").decode()
    assert f'"orrery_box.shell.chart", line {len(source.splitlines())}, in deeper_down\n' in report
    assert "'Store' object has no attribute 'selected_row'" in report
