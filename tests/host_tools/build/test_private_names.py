import pytest

from orrery.build.private_names import with_short_names

BASE = b"_LIMIT = 3\nclass Base:\n    def _step(self):\n        self._count = _LIMIT\n"


def test_modules_share_the_same_short_names():
    assert with_short_names({"base": BASE, "other": b"_WIDTH = 2\nprint(_WIDTH)"}, []) == {
        "base": b"_00 = 3\nclass Base:\n    def _01(self):\n        self._02 = _00\n",
        "other": b"_00 = 2\nprint(_00)",
    }


def test_a_name_that_another_file_has_is_kept():
    short = with_short_names({"base": BASE, "user": b"from base import _LIMIT"}, [b"Base._step = print"])
    assert short["base"] == BASE.replace(b"_count", b"_00")


@pytest.mark.parametrize(
    "source",
    [
        b"_size = 1\nprint(f'{_size}')",
        b"def f(thing):\n    return thing._size, getattr(thing, '_size')",
        b"from native import _size",
        b"class Child(Base):\n    def __init__(self):\n        self._size = 1",
    ],
)
def test_a_name_that_could_be_reached_another_way_is_kept(source):
    assert with_short_names({"module": source}, []) == {"module": source}
