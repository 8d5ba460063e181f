"""What stays in the chip's heap, counted without a clock or an image."""

from pathlib import PurePosixPath

import pytest

from orrery.boards import REFERENCE_BOARD, load_board
from orrery.build.chips import flash_layout
from orrery.build.compiler import arranged
from orrery.build.files import built_files
from orrery.build.linking import RESIDENT
from orrery.build.renaming import ROM_NAMES, names_in, plan_modules
from orrery.build.source_edits import module_name
from orrery.drive import drive_sources
from orrery.games import RULES
from orrery.official import PICO
from orrery_box.runtime.loader import folder_of
from support.boxes import arranged_as_built, in_game, play

# Bytes of .mpy files. Loaded, they take about half as much again.
MOST_AT_HOME, LARGEST_FILE = 62_000, 6000
# CircuitPython's table after this one needs 7.7 KB in one piece, and no place is held for that.
MOST_NAMES, MADE_WHILE_RUNNING = 1270, 60
SPARE_CLUSTERS = 16  # Half for the FAT and CircuitPython's own files, half for what a computer puts there.


def modules_of(board=REFERENCE_BOARD):
    return {path: data for path, data in built_files(load_board(board)).items() if path.endswith(".mpy")}


def sizes_by_module(board):
    files, sizes = built_files(board), {}
    sources = arranged(drive_sources(board))[0]
    new_names = plan_modules(sources)
    for path in [path for path in sources if path.startswith("lib/")]:
        new = new_names.get(module_name(path))
        built = f"{folder_of(new)}/{new.lower()}.mpy" if new else path.removesuffix("py") + "mpy"
        sizes[module_name(path)] = len(files.get(built, b""))
    assert sum(sizes.values()) == sum(len(data) for path, data in files.items() if path.endswith(".mpy"))
    return sizes


@pytest.mark.parametrize("board", [REFERENCE_BOARD, "breadboard-oled"])
@pytest.mark.parametrize("game", RULES)
def test_the_code_that_cannot_leave_at_home_stays_within_its_budget(game, board):
    """The simulator keeps only that."""
    with arranged_as_built():
        box = play(in_game(game, board), "power-cut; press right").box
    sizes = sizes_by_module(box.board)
    assert sum(sizes.get(name, 0) for name in box.runtime.modules) < MOST_AT_HOME


def test_no_file_is_too_large_to_come_and_go():
    sizes = sizes_by_module(load_board(REFERENCE_BOARD))
    assert {name: size for name, size in sizes.items() if size > LARGEST_FILE and name not in RESIDENT} == {}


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
