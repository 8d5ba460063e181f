"""What stays in the chip's heap, counted without a clock or an image."""

from pathlib import PurePosixPath

import pytest

from orrery.boards import REFERENCE_BOARD, load_board
from orrery.build.chips import flash_layout
from orrery.build.files import built_files
from orrery.build.renaming import ROM_NAMES, names_in
from orrery.games import RULES
from orrery.official import PICO
from support.boxes import in_game, play

# Bytes of .mpy files. Loaded, they take about half as much again.
MOST_AT_HOME, LARGEST_FILE = 62_000, 6000
# CircuitPython's table after this one needs 7.7 KB in one piece, and no place is held for that.
MOST_NAMES, MADE_WHILE_RUNNING = 1270, 60
SPARE_CLUSTERS = 24  # For the FAT, a long folder, and what CircuitPython and a computer put there.


def modules_of(board=REFERENCE_BOARD):
    return {path: data for path, data in built_files(load_board(board)).items() if path.endswith(".mpy")}


@pytest.mark.parametrize("board", [REFERENCE_BOARD, "breadboard-oled"])
@pytest.mark.parametrize("game", RULES)
def test_the_code_that_cannot_leave_at_home_stays_within_its_budget(game, board):
    """The simulator keeps only that."""
    box = play(in_game(game, board), "power-cut; press right").box
    files = built_files(box.board)
    new_names = {old: new for new, old in map(str.split, files["names"].decode().splitlines())}

    def size(name):
        stem = f"orrery_code/{new_names[name].lower()}" if name in new_names else name.replace(".", "/")
        return len(files.get(f"lib/{stem}.mpy") or files.get(f"lib/{stem}/__init__.mpy", b""))

    assert sum(size(name) for name in box.runtime.modules if name != "adafruit_pixelbuf") < MOST_AT_HOME


def test_no_file_is_too_large_to_come_and_go():
    assert {path: len(data) for path, data in modules_of().items() if len(data) > LARGEST_FILE} == {}


def test_all_names_of_all_games_fit_the_table_that_a_place_is_held_for():
    modules = modules_of()
    names = {name for module in modules.values() for name in names_in(module)} - ROM_NAMES
    # An import also keeps the file's path.
    assert len(names) + len(modules) + MADE_WHILE_RUNNING < MOST_NAMES


@pytest.mark.parametrize("game", RULES)
def test_a_games_short_words_are_names_so_that_no_tuple_holds_a_copy_of_one(game):
    names = {name for module in modules_of().values() for name in names_in(module)} | ROM_NAMES
    assert {word for word in RULES[game].WORDS if len(word) <= 10} <= names


def test_the_build_fits_a_drive_that_an_earlier_uf2_has_made():
    """That of 1.1 has clusters of 2 KB, and an update cannot change them."""
    files = built_files(load_board(REFERENCE_BOARD))
    folders = {folder for path in files for folder in PurePosixPath(path).parents}
    clusters = sum(-(-len(data) // 2048) for data in files.values()) + len(folders)
    assert clusters + SPARE_CLUSTERS <= flash_layout(PICO).drive_size // 2048
