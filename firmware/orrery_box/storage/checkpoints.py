"""Going to any past state of a running game without reading all the steps in between.

A checkpoint is the cursor and the cells after step 1, 1 + stride, 1 + 2 * stride and so on. The stride
doubles as the game grows. Checkpoints follow from the steps, so one that is missing only costs time.
"""

from array import array
from collections.abc import Callable, Iterator, Sequence
from struct import pack, unpack_from

from orrery_box.storage.errors import DamagedRecord
from orrery_box.storage.file.blocks import PAYLOAD
from orrery_box.storage.file.catalog import FINISHED
from orrery_box.storage.file.writing import Pool, blocks_needed, cut_chain
from orrery_box.storage.journal import Journal, Step, pack_cells
from orrery_box.storage.next_catalog import NextCatalog
from orrery_box.storage.pieces import Pieces

_MOST_CHECKPOINTS = 39
# A very long game is spread over fewer states: each takes about 12 ms to chart.
_WIDE_STRIDE, _WIDE_SPANS = 128, 17
_STEPS_AT_ONCE = 8  # A few milliseconds' work, so that a key never waits.


def stride_for(length: int, so_far: int) -> int:
    stride = 1
    while (length - 1) // stride >= _MOST_CHECKPOINTS:
        stride *= 2
    # A few undos must not call for checkpoints that were just thinned out.
    return so_far if so_far == 2 * stride else stride


def pack_checkpoint(cursor: int, cells: Sequence[int]) -> bytes:
    return pack("<I", cursor) + pack_cells(cells)


class Place:
    """The state after the first `length` steps of a journal. Moving it raises DamagedRecord at damage."""

    cursor: int

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self._go_to_end()

    def back(self) -> Step:
        step, self.cursor = self.journal.step_before(self.cursor)
        return self._pass(step, -1)

    def forth(self) -> Step:
        step, self.cursor = self.journal.step_after(self.cursor)
        return self._pass(step, 1)

    def approach(self, length: int) -> Iterator[None]:
        """Goes there from the nearest known state, and yields now and then."""
        journal = self.journal
        if journal.length - length < abs(self.length - length):
            self._go_to_end()
        count, stride = journal.valid_checkpoints, journal.item.stride
        if count:
            index = max(0, min(count - 1, (length - 1 + stride // 2) // stride))
            if abs(1 + index * stride - length) < abs(self.length - length):
                self._go_to_checkpoint(index)
        while self.length != length:
            if self.length > length:
                self.back()
            else:
                self.forth()
            if self.length % _STEPS_AT_ONCE == 0:
                yield None

    def go_to(self, length: int, keep_alive: Callable[[], object]) -> None:
        for _ in self.approach(length):
            keep_alive()

    def _go_to_end(self) -> None:
        self.length, self.cursor = self.journal.length, self.journal.cursor
        self.cells = array("h", self.journal.cells)  # Half the heap of a list.

    def _go_to_checkpoint(self, index: int) -> None:
        journal, size = self.journal, self.journal.checkpoint_size
        try:
            data = journal.blocks.read_chain(journal.item.checkpoints, index * size, size)
        except DamagedRecord:
            return
        cursor = unpack_from("<I", data)[0]
        if 0 < cursor <= journal.cursor:
            self.length, self.cursor = 1 + index * journal.item.stride, cursor
            self.cells = array("h", data[4:])

    def _pass(self, step: Step, direction: int) -> Step:
        self.length += direction
        cells = self.cells
        try:
            for _, changes in step if direction > 0 else reversed(step):
                for cell, amount in changes:
                    cells[cell] += direction * amount
        except OverflowError:
            self.journal.blocks.damaged = True
            self._go_to_end()
            raise DamagedRecord
        return step


def spread(journal: Journal) -> Iterator[tuple[int, Sequence[int]] | None]:
    """Up to 40 states, from the present back to the set-up: a length and its cells. None is a pause.

    The cells hold until the next one is asked for. Where the game is damaged, the states end.
    """
    place, stride = Place(journal), stride_for(journal.length, journal.item.stride)
    yield place.length, place.cells
    last = count = (journal.length - 2) // stride
    if stride >= _WIDE_STRIDE:
        if stride == journal.item.stride and last == journal.valid_checkpoints:
            last -= 1  # It is not stored yet, and would cost more than all the others.
        count = min(last, _WIDE_SPANS)
    try:
        for number in range(count, -1, -1):
            index = number * last // max(1, count)
            yield from place.approach(1 + index * stride)
            yield place.length, place.cells
    except DamagedRecord:
        pass


def add_checkpoints(
    catalog: NextCatalog, journal: Journal, keep_alive: Callable[[], object], may_push_out: bool
) -> None:
    """Brings a game's checkpoints up to date, if there is room. They are worked out as they are written."""
    game, place, each = catalog.game_of(journal), Place(journal), journal.checkpoint_size
    stride = stride_for(journal.length, game.stride)
    have = journal.valid_checkpoints if stride == game.stride else 0
    count = (journal.length - 1) // stride + 1
    game.stride, game.checkpoints = stride, cut_chain(game.checkpoints, have * each)

    def read(offset: int, size: int) -> bytes:
        data = b""
        while len(data) < size:
            index, start = divmod(offset + len(data), each)
            try:
                place.go_to(1 + index * stride, keep_alive)
                checkpoint = pack_checkpoint(place.cursor, place.cells)
            except DamagedRecord:
                checkpoint = bytes(each)
            data += checkpoint[start : start + size - len(data)]
        return data

    if have != count and game.cursor == journal.cursor:
        stay = have * each // PAYLOAD * PAYLOAD
        rivals = [item for item in catalog.before if item.kind < FINISHED or not may_push_out]
        if Pool(catalog.blocks, rivals).free >= catalog.needed() + blocks_needed(count * each - stay):
            new = Pieces(read, count * each).part(stay)
            catalog.growth[game, "checkpoints"] = (cut_chain(game.checkpoints, stay), new)
