"""A game as its list of steps: the older ones in the file, the newest in the log."""

from __future__ import annotations

from struct import pack, unpack_from

from orrery_box.storage.blocks import PAYLOAD, chain_size
from orrery_box.storage.errors import DamagedRecord, GameFull
from orrery_box.storage.steps import STEP_END, decode_step, encode_step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from orrery_box.storage.blocks import Blocks
    from orrery_box.storage.catalog import Item
    from orrery_box.storage.steps import Step
    from orrery_box.storage.store import Store

STEP_LIMIT = 6500
STEP_BYTES_LIMIT = 2048
# A record in the log: the game's slot, how far cursor and length move, how many cells are set.
_MOVE = "<BhbB"
_MOVE_SIZE = 5
_SET_CELL = "<Bh"
# Divides PAYLOAD, so that a look for a step's edge reads no block that it does not need.
_STRIDE = PAYLOAD // 4


def unpack_cells(data: bytes) -> list[int]:
    return list(unpack_from(f"<{len(data) // 2}h", data))


class History:
    """A game to read. At a damaged block, iterating stops and the store is marked as damaged."""

    can_undo = can_redo = False

    def __init__(self, blocks: Blocks, item: Item) -> None:
        self._blocks = blocks
        self.words: tuple[str, ...] = ()
        self.load(item)

    def load(self, item: Item) -> None:
        self.item = item
        self.length = item.length
        self.cursor = item.cursor
        self.attachment_size = chain_size(item.attachment)
        # The steps are the first `kept` bytes of the item's chain, and then the tail.
        self.kept = chain_size(item.chain)
        self.tail = bytearray()

    def attachment(self, offset: int, size: int) -> bytes:
        return self._blocks.read_chain(self.item.attachment, offset, size)

    def forward(self) -> Iterator[Step]:
        at = 0
        rest = b""
        while at < self.cursor:
            try:
                data = self._read(at, min(at + _STRIDE, self.cursor))
            except DamagedRecord:
                return
            at += _STRIDE
            parts = (rest + data).split(STEP_END)
            rest = parts.pop()
            for part in parts:
                yield decode_step(part + STEP_END, self.words)

    def backward(self) -> Iterator[Step]:
        at = self.cursor
        while at:
            data = self._step_before(at)
            if not data:
                return
            yield decode_step(data, self.words)
            at -= len(data)

    def _read(self, start: int, end: int) -> bytes:
        kept = self.kept
        data = (
            self._blocks.read_chain(self.item.chain, start, min(end, kept) - start) if start < kept else b""
        )
        return data + self.tail[max(0, start - kept) : max(0, end - kept)]

    def _step_before(self, at: int) -> bytes:
        """The step that ends there; empty if it is damaged."""
        data = b""
        at -= 1
        try:
            while at and STEP_END not in data:
                start = max((at - 1) // _STRIDE * _STRIDE, self.kept if at > self.kept else 0)
                data = self._read(start, at) + data
                at = start
                if at == self.kept:
                    break
        except DamagedRecord:
            return b""
        return data[data.rfind(STEP_END) + 1 :] + STEP_END


class Journal(History):
    """A running game. Every change is in flash when its call returns."""

    def __init__(self, store: Store, item: Item) -> None:
        self._store = store
        super().__init__(store.blocks, item)

    def load(self, item: Item) -> None:
        super().load(item)
        self.cells = unpack_cells(item.cells)
        item.cells = b""

    @property
    def can_undo(self) -> bool:  # type: ignore[override]
        return self.length > 1 and bool(self._step_before(self.cursor))

    @property
    def can_redo(self) -> bool:  # type: ignore[override]
        return bool(self._next_step())

    def append(self, step: Step) -> None:
        self._store.settle()
        if self.length >= STEP_LIMIT:
            raise GameFull
        data = self._encode(step)
        self._move(len(data), 1, [], step, data)

    def amend(self, step: Step) -> None:
        """Replace the last step. The new one's changes count from the state before the old one."""
        old = self._last_step()
        data = self._encode(step)
        self._move(len(data) - len(old), 0, decode_step(old, self.words), step, data)

    def undo(self) -> Step:
        data = self._last_step()
        step = decode_step(data, self.words)
        self._move(-len(data), -1, step, [], b"")
        return step

    def redo(self) -> Step:
        self._store.settle()
        data = self._next_step()
        if not data:
            raise ValueError("nothing to redo")
        step = decode_step(data, self.words)
        self._move(len(data), 1, [], step, b"")
        return step

    def _encode(self, step: Step) -> bytes:
        data = encode_step(step, self.words)
        if len(data) > STEP_BYTES_LIMIT:
            raise ValueError("the step is too long")
        return data

    def replay(self, record: bytes | bytearray) -> None:
        """Do what a record of the log says. It holds the new cells, so that no step is decoded."""
        _, distance, steps, count = unpack_from(_MOVE, record)
        self.cursor += distance
        self.length += steps
        at = _MOVE_SIZE
        for _ in range(count):
            cell, value = unpack_from(_SET_CELL, record, at)
            self.cells[cell] = value
            at += 3
        if at < len(record):
            start = self.cursor - (len(record) - at)
            self.kept = min(self.kept, start)
            self.tail[start - self.kept :] = record[at:]

    def _last_step(self) -> bytes:
        self._store.settle()
        data = self._step_before(self.cursor) if self.length > 1 else b""
        if not data:
            raise ValueError("no step to take back")
        return data

    def _next_step(self) -> bytes:
        data = b""
        at = self.cursor
        try:
            while at < self.kept + len(self.tail) and STEP_END not in data:
                end = (at // _STRIDE + 1) * _STRIDE
                data += self._read(at, end)
                at = end
        except DamagedRecord:
            return b""
        return data[: data.find(STEP_END) + 1]

    def _move(self, distance: int, steps: int, undone: Step, done: Step, data: bytes) -> None:
        cells = self.cells
        values: dict[int, int] = {}
        for sign, step in ((-1, undone), (1, done)):
            for _, changes in step:
                for cell, amount in changes:
                    values[cell] = values.get(cell, cells[cell]) + sign * amount
        record = pack(_MOVE, self._store.slot_of(self), distance, steps, len(values))
        for cell, value in values.items():
            record += pack(_SET_CELL, cell, value)
        # A list that the caller took earlier keeps its values.
        self.cells = cells[:]
        self._store.record(record + data, grows=bool(data))
