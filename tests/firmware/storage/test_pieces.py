"""Large values are read, edited and copied into games without being held whole."""

import random
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from orrery.sim.flash import Flash
from orrery_box.storage.pieces import Pieces, joined, read_once
from support.storage_model import SMALL

spans = st.tuples(st.integers(0, 40), st.none() | st.integers(0, 40))


@given(st.lists(st.binary(max_size=9), max_size=5), spans, spans)
def test_pieces_slice_like_bytes(parts, outer, inner):
    pieces, whole = joined(*parts).part(*outer), b"".join(parts)[slice(*outer)]
    assert (len(pieces), pieces[slice(*inner)]) == (len(whole), whole[slice(*inner)])


@pytest.mark.parametrize("size", [0, 90, 9000], ids=["empty", "in the log", "in the file"])
def test_a_value_is_edited_from_its_own_pieces_which_outlast_making_room(size):
    flash, value = Flash(), random.Random(0).randbytes(size)
    store = flash.store()
    store.put("deck", value)
    pieces = store.pieces("deck")
    assert pieces.read(80, 700) == value[80:780]
    store.make_room()
    store.put("deck", joined(b"new", pieces.part(3, 50), b"card", pieces.part(50)))
    assert flash.store().get("deck") == b"new" + value[3:50] + b"card" + value[50:]
    assert len(store.pieces("missing")) == 0


def test_a_game_shares_the_blocks_of_the_value_that_it_starts_with():
    store = Flash().store()
    store.put("deck", bytes(range(256)) * 400)
    assert store.start(SMALL, [0] * 12, [], store.pieces("deck")).attachment(99_999, 2) == bytes((159, 160))


def test_memory_does_not_grow_with_the_value():
    def peak(size):
        store = Flash().store()
        tracemalloc.start()
        store.put("deck", Pieces(lambda offset, size: bytes([offset % 251]) * size, size))
        store.start(SMALL, [0] * 12, [], joined(store.pieces("deck"), b"tables"))
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(100)
    assert peak(64_000) < peak(16_000) + 6000


def test_pieces_that_are_read_once_give_the_same_slices():
    data = bytes(range(251)) * 3
    held = read_once(joined(data))
    spans = [(start, end) for start in (0, 1, 127, 128, 500, 753) for end in (0, 128, 129, 600, 753, 900)]
    assert [held[start:end] for start, end in spans] == [data[start:end] for start, end in spans]
