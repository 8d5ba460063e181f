"""Linked modules behave as plain ones do, while the loader takes them in and out."""

import pytest

from orrery.boards import REFERENCE_BOARD, load_board
from orrery.build.linking import RESIDENT, is_program, linked
from orrery.build.source_edits import module_name
from orrery.drive import drive_sources
from support.linked_board import PLENTY, SHORT, LinkedBoard, as_files

BOARD = load_board(REFERENCE_BOARD)
SOURCES = {
    "sums": "LIMITS = (1, 2)\ndef double(n): return 2 * n\ndef half(n): return n // 2\n",
    "shapes": "class Shape:\n    sides = 4\n",
    "asking": "from orrery_box.sums import double\ndef ask():\n    while True:\n        yield double(1)\n",
    "first": "EVENTS = {'one': 1, 'two': 2}\n",
    "second": "EVENTS = {'three': 3}\n",
    "book": """
from typing import NotOnTheChip
from orrery_box import first, second
from orrery_rules.events import Subjects, declared_in

EVENTS: NotOnTheChip = Subjects(declared_in(first, second))
""",
    "user": """
from orrery_box.shapes import Shape
from orrery_box.sums import LIMITS, double as twice, half

TABLE = {"half": half}

class Square(Shape):
    def twice(self, n): return twice(n) + LIMITS[0]

def shadows(twice): return [twice + half for half in (1, 2)]
def hands_on(): return twice
def fails():
    return twice(
        1) // 0
""",
}


def linked_board(free):
    return LinkedBoard(as_files(SOURCES), free)


@pytest.mark.parametrize("free", [0, PLENTY])
def test_calls_constants_bases_and_local_names_mean_what_they_did(free):
    board = linked_board(free)
    user = board.load("user")
    board.next_flow()
    assert (user.Square().twice(3), user.Square.sides, user.shadows(10)) == (7, 4, [11, 12])
    assert (user.hands_on()(4), user.TABLE["half"](n=4)) == (8, 2)


def test_a_function_that_is_handed_on_loads_nothing_until_it_is_called_or_awaited():
    board = linked_board(PLENTY)
    link = board.load("user").hands_on()
    assert board.loaded() == {"user", "shapes"}
    board.loader.end_press([link.module])
    assert board.loader.load_ahead() and not board.loader.load_ahead()
    assert board.loaded() == {"user", "shapes", "sums"}


def test_one_event_is_found_without_loading_the_rules_of_the_others():
    board = linked_board(PLENTY)
    events = board.load("book").EVENTS
    assert (list(events), events["three"], board.loaded()) == (["one", "two", "three"], 3, {"book", "second"})


def test_a_traceback_keeps_its_line():
    with pytest.raises(ZeroDivisionError) as caught:
        linked_board(0).load("user").fails()
    assert caught.traceback[-1].lineno + 1 == SOURCES["user"].split("\n").index("    return twice(") + 1


def test_the_open_flows_code_stays_and_what_it_has_merely_called_leaves():
    board = linked_board(SHORT)
    steps = board.load("asking").ask()
    assert (next(steps), board.loaded()) == (2, {"asking", "sums"})
    board.loader.next_moment()
    board.loader.tidy()
    assert board.loaded() == {"asking"}
    assert next(steps) == 2
    board.next_flow()
    assert board.loaded() == set()


def test_on_a_heap_that_is_nearly_full_even_that_leaves_and_the_flow_goes_on():
    board = linked_board(0)
    steps = board.load("asking").ask()
    assert (next(steps), board.loaded(), next(steps)) == (2, {"sums"}, 2)


def test_a_base_class_stays_as_long_as_its_heir():
    board = linked_board(SHORT)
    board.load("user")
    board.loader.held_since = board.loader.next_moment()
    board.load("user")
    board.loader.tidy()
    assert board.loaded() == {"user", "shapes"}


def test_nothing_leaves_a_roomy_heap_and_the_longest_unused_leaves_a_short_one_first():
    board = linked_board(PLENTY)
    for name in ("sums", "shapes", "sums"):
        board.load(name)
        board.next_flow()
    assert board.loaded() == {"sums", "shapes"}
    reserve = board.runtime.modules["orrery_box.runtime.loader"]
    board.loader.free = reserve._AMPLE - 1
    board.load("asking")
    assert board.loaded() == {"sums", "asking"}


def test_code_that_the_next_press_is_expected_to_use_leaves_last():
    board = linked_board(PLENTY)
    for name in ("sums", "shapes"):
        board.load(name)
        board.next_flow()
    board.loader.end_press(["orrery_box.sums"])
    board.loader.free = board.runtime.modules["orrery_box.runtime.loader"]._AT_REST
    board.load("asking")
    assert board.loaded() == {"sums", "asking"}


def test_a_plain_function_does_not_keep_the_generators_beside_it():
    sources = {
        "mixed": "def plain(): return 1\ndef ask():\n    yield 1\n",
        "user": "from orrery_box.mixed import ask, plain\n"
        "def brief(): return plain()\ndef long(): return ask()",
    }
    for call, stays in (("brief", set()), ("long", {"mixed"})):
        board = LinkedBoard(as_files(sources), SHORT)
        getattr(board.load("user"), call)()
        board.loader.next_moment()
        board.loader.tidy()
        assert board.loaded() == stays


def test_each_resident_is_a_module_of_some_board():
    files = drive_sources(BOARD) | drive_sources(load_board("macropad"))
    assert {module_name(path) for path in files if is_program(path)} >= RESIDENT


def test_other_files_are_left_as_they_are():
    files = drive_sources(BOARD)
    assert all(source == files[path] for path, source in linked(files).items() if not is_program(path))
