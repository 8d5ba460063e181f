"""Annexes and bundles change which file holds a piece of code, and nothing that it does."""

import ast

import pytest

from orrery.boards import REFERENCE_BOARD, load_board
from orrery.build.arrangement import BUNDLES
from orrery.build.bundling import bundled
from orrery.build.compiler import arranged, compile_drive
from orrery.build.linking import is_program
from orrery.build.source_edits import module_name
from orrery.build.splitting import split
from orrery.drive import drive_sources
from orrery.games import host_game
from orrery.script import read_script, run_script
from orrery.sim.box import SimulatedBox
from orrery.sim.player import Player
from support.boxes import SCRIPTS, arranged_as_built, box_module, in_game
from support.linked_board import PLENTY, LinkedBoard, as_files

SUMS = '''"""Sums."""
STEP = [10]

def usual(n): return n + STEP[0]
def seldom(n):
    return usual(n) // n

class Tally:
    def __init__(self): self.total = 0
    def add(self, n, times=2):
        self.total += times * seldom(n)
        return self.total
'''
SELDOM = {"orrery_box.sums": ["seldom", "Tally.add", "no_longer_there"]}


def names_of(*modules):
    return [f"orrery_box.{module}" for module in modules]


@pytest.mark.parametrize("free", [0, PLENTY])
def test_an_annex_is_read_only_when_one_of_its_functions_is_called(free):
    board = LinkedBoard(split(as_files({"sums": SUMS}), SELDOM), free)
    sums = board.load("sums")
    tally = sums.Tally()
    assert (sums.usual(1), board.loaded()) == (11, {"sums"})
    assert (tally.add(5), tally.add(n=10, times=1)) == (6, 8)
    assert "sums_annex" in board.loaded() or not free


def test_a_function_in_an_annex_keeps_its_name_and_its_line():
    with pytest.raises(ZeroDivisionError) as caught:
        LinkedBoard(split(as_files({"sums": SUMS}), SELDOM), PLENTY).load("sums").Tally().add(0)
    last = caught.traceback[-1]
    assert (last.name, SUMS.split("\n")[last.lineno]) == ("seldom", "    return usual(n) // n")


@pytest.mark.parametrize(
    "use", ["def is_one(it): return isinstance(it, Tally)", "def is_it(flow): return flow is usual"]
)
def test_a_module_that_tells_its_own_things_apart_is_not_split(use):
    files = as_files({"sums": SUMS + use})
    assert split(files, SELDOM) == files


def test_a_function_that_is_read_from_its_module_stays_there():
    files = as_files({"sums": SUMS, "user": "from orrery_box import sums\ndef go(): return sums.seldom(5)"})
    assert LinkedBoard(split(files, SELDOM), PLENTY).load("user").go() == 3


def test_a_bundle_is_one_file_and_the_others_find_their_names_in_it():
    sources = {
        "rules": "from orrery_box.sums import usual\nEVENTS = {'one': usual}\n",
        "sums": SUMS,
        "more": "EVENTS = {'two': 2}\n",
        "book": "from orrery_box import more, rules\nfrom orrery_box.sums import seldom as share\n"
        "from orrery_rules.events import Subjects, declared_in\n"
        "EVENTS = Subjects(declared_in(rules, more))\ndef go(): return share(5)\n",
    }
    files, places = bundled(as_files(sources), [names_of("rules", "sums", "more")])
    board = LinkedBoard(files, PLENTY)
    book = board.load("book")
    assert (book.go(), book.EVENTS["one"](1), book.EVENTS["two"]) == (3, 11, 2)
    assert board.loaded() == {"book", "rules"}
    lines = files["lib/orrery_box/rules.py"].decode().split("\n")
    assert lines[places["orrery_box.sums"].lines_before + 1] == "STEP = [10]"


@pytest.mark.parametrize(
    "other",
    [
        "def usual(): return 0",
        "def go(): return seldom",  # The builtin of that name, if there were one.
        "from orrery_box.sums import usual as same\ndef go(): return same(1)",
        "from orrery_box.between import Middle\nclass Last(Middle): pass",
    ],
)
def test_a_module_that_would_mean_something_else_or_close_a_circle_stays_by_itself(other):
    between = "from orrery_box.sums import Tally\nclass Middle(Tally): pass"
    _, places = bundled(
        as_files({"sums": SUMS, "between": between, "other": other}), [names_of("sums", "other")]
    )
    assert places["orrery_box.other"] == ("orrery_box.other", 0)


@pytest.mark.parametrize(
    ("script", "board"),
    [
        ("evening-anomalia", REFERENCE_BOARD),
        ("anomalia-tour", "breadboard-oled"),
        ("evening-spacecorp", REFERENCE_BOARD),
        ("evening-spacecorp-table", "macropad"),
        ("spacecorp-tour", REFERENCE_BOARD),
        ("put-right", REFERENCE_BOARD),
    ],
)
def test_the_scripts_play_on_the_files_of_a_build(script, board):
    deck = host_game("spacecorp").evening_deck() if script == "evening-spacecorp" else None
    with arranged_as_built():
        box = SimulatedBox(board, "en", seed=1, deck=deck)
    assert any(path.endswith("_annex.py") for path in box.files)
    run_script(read_script(SCRIPTS / f"{script}.keys"), Player(box))  # It checks what the screens show.


def test_each_file_of_a_build_can_be_the_first_that_is_read():
    files = arranged(drive_sources(load_board(REFERENCE_BOARD)))[0]
    board = LinkedBoard(files, PLENTY)
    at_start = dict(board.runtime.modules)
    for name in [module_name(path) for path in files if is_program(path)]:
        assert board.loader.load(name).__name__ == name
        for loaded in board.runtime.modules.keys() - at_start.keys():
            del board.runtime.modules[loaded]
        board.loader.next_moment()


def test_a_crash_report_names_the_sources_module_and_line_for_each_part_of_a_bundle():
    sources = drive_sources(load_board(REFERENCE_BOARD))
    files, places = arranged(sources)
    player = in_game()
    player.box.files["names"] = names = compile_drive(sources)["names"]
    file_at = {tuple(place): new for new, *place in map(str.split, names.decode().splitlines())}
    in_source_names = box_module(player, "shell.faults")._in_source_names
    bundle = next(bundle for bundle in BUNDLES if "orrery_box.storage.journal" in bundle)
    assert len(bundle) > 2
    joined = files["lib/" + places[bundle[0]].bundle.replace(".", "/") + ".py"]
    for module in bundle:
        source = sources["lib/" + module.replace(".", "/") + ".py"]
        first_class = next(node for node in ast.parse(source).body if isinstance(node, ast.ClassDef))
        line = next(n.lineno for n in ast.parse(joined).body if getattr(n, "name", "") == first_class.name)
        file = file_at[module, str(places[module].lines_before)]
        assert in_source_names(f'  File "{file}", line {line}, in __init__\n') == (
            f'  File "{module}", line {first_class.lineno}, in __init__\n'
        )
