"""A game as its list of steps: the older ones in the file, the newest in the log."""

from __future__ import annotations

from struct import pack, unpack_from

from orrery_box.storage.blocks import PAYLOAD, chain_size
from orrery_box.storage.catalog import EARLIER, LATER
from orrery_box.storage.errors import DamagedRecord, GameFull
from orrery_box.storage.steps import STEP_END, decode_step, encode_step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Protocol

    from orrery_box.storage.blocks import Blocks
    from orrery_box.storage.catalog import Item
    from orrery_box.storage.steps import Step
    from orrery_rules.core import Rules

    class Keeper(Protocol):
        """What a journal needs of the store."""

        blocks: Blocks

        def settle(self) -> None: ...

        def slot_of(self, journal: Journal) -> int: ...

        def log(self, packet: bytes, grows: bool) -> None: ...

        def switch(self, journal: Journal, kind: int) -> None: ...


STEP_LIMIT = 6500
STEP_BYTES_LIMIT = 2048
# Up to so many steps, a game is read quickly enough without checkpoints.
SHORT_GAME = 160
# A packet in the log: the game's slot, what is added to its cursor and length, how many cells are set.
_PACKET = "<BhbB"
_PACKET_SIZE = 5
_SET_CELL = "<Bh"
_SET_CELL_SIZE = 3
# Divides PAYLOAD, so that a look for a step's edge reads no block that it does not need.
_LOOK = PAYLOAD // 4


def unpack_cells(data: bytes) -> list[int]:
    cells = [0] * (len(data) // 2)  # On the box, list() would take up to twice the heap.
    cells[:] = unpack_from(f"<{len(cells)}h", data)
    return cells


class _Attachment:
    """Reads what a game has copied in. The rules may keep in `notes` what they have worked out from it."""

    def __init__(self, history: History) -> None:
        self._history = history
        self.notes: dict[int, object] = {}

    def __call__(self, offset: int, size: int) -> bytes:
        return self._history.blocks.read_chain(self._history.item.attachment, offset, size)


class History:
    """A game to read. Where it is damaged, iterating stops and the store is marked as damaged."""

    can_undo = can_redo = False
    cell_count: int

    def __init__(self, blocks: Blocks, item: Item) -> None:
        self.blocks = blocks
        self.words: tuple[str, ...] = ()
        self.attachment = _Attachment(self)
        self.load(item)

    def load(self, item: Item) -> None:
        self.item = item
        self.length = item.length
        self.cursor = item.cursor
        self.attachment_size = chain_size(item.attachment)
        # The steps, undone ones too, take `size` bytes: the first `kept` of the chain, and then the tail.
        self.size = self.kept = chain_size(item.chain)
        # In pieces of _LOOK bytes, as the heap may have no large one.
        self._tail: list[bytes] = []

    def forward(self) -> Iterator[Step]:
        at = 0
        try:
            while at < self.cursor:
                step, at = self.step_after(at)
                yield step
        except DamagedRecord:
            pass

    def backward(self) -> Iterator[Step]:
        at = self.cursor
        try:
            while at:
                step, at = self.step_before(at)
                yield step
        except DamagedRecord:
            pass

    def step_before(self, at: int) -> tuple[Step, int]:
        """The step that ends there, and where it starts. Raises DamagedRecord."""
        data = b""
        end = at - 1
        while end > 0 and STEP_END not in data:
            start = max((end - 1) // _LOOK * _LOOK, self.kept if end > self.kept else 0)
            data = self.read(start, end) + data
            end = start
            if end == self.kept:
                break
        data = data[data.rfind(STEP_END) + 1 :] + STEP_END if at > 0 else b""
        return self._decode(data), at - len(data)

    def step_after(self, at: int) -> tuple[Step, int]:
        """The step that starts there, and where it ends. Raises DamagedRecord."""
        data = b""
        start = at
        while start < self.size and STEP_END not in data:
            end = (start // _LOOK + 1) * _LOOK
            data += self.read(start, end)
            start = end
        data = data[: data.find(STEP_END) + 1]
        return self._decode(data), at + len(data)

    def read(self, start: int, end: int) -> bytes:
        kept = self.kept
        data = self.blocks.read_chain(self.item.chain, start, min(end, kept) - start) if start < kept else b""
        start, end = max(start, kept), min(end, self.size)
        while start < end:
            index, offset = divmod(start - kept, _LOOK)
            data += self._tail[index][offset : offset + end - start]
            start += _LOOK - offset
        return data

    def check(self, rules: Rules, cells: list[int]) -> None:
        """Raises DamagedRecord if the rules can make no state of the cells."""
        try:
            rules.State(cells, self.attachment)
        except (LookupError, ValueError):
            self.blocks.damaged = True
            raise DamagedRecord

    def _decode(self, data: bytes) -> Step:
        try:
            return decode_step(data, self.words, self.cell_count)
        except (IndexError, ValueError, OverflowError):
            self.blocks.damaged = True
            raise DamagedRecord


class Journal(History):
    """A running game. Whatever is done to it is in flash when the call returns."""

    def __init__(self, store: Keeper, item: Item) -> None:
        self._store = store
        super().__init__(store.blocks, item)

    def load(self, item: Item) -> None:
        super().load(item)
        self.cells = unpack_cells(item.cells)
        self.cell_count = len(self.cells)
        item.cells = b""
        # So many steps are as they were when the item was written: its checkpoints hold up to there.
        self.unchanged = STEP_LIMIT
        # The kinds of version that undo and redo can lead to.
        self.versions: list[int] = []

    @property
    def checkpoint_size(self) -> int:
        return 4 + 2 * self.cell_count

    @property
    def valid_checkpoints(self) -> int:
        """How many of the stored ones lie in the game as it stands."""
        stride, stored = self.item.stride, chain_size(self.item.checkpoints) // self.checkpoint_size
        return min(stored, (min(self.unchanged, self.length) - 1) // stride + 1) if stride else 0

    @property
    def undoes_mend(self) -> bool:
        return self.length == self.item.mended_at and EARLIER in self.versions

    @property
    def redoes_mend(self) -> bool:
        return self.cursor == self.size and LATER in self.versions

    @property
    def can_undo(self) -> bool:  # type: ignore[override]
        return self.undoes_mend or bool(self._neighbour(-1))

    @property
    def can_redo(self) -> bool:  # type: ignore[override]
        return self.redoes_mend or bool(self._neighbour(1))

    def append(self, step: Step) -> None:
        self._store.settle()
        if self.length >= STEP_LIMIT:
            raise GameFull
        data = self.encode(step)
        self._log(len(data), 1, [], step, data)

    def amend(self, step: Step) -> None:
        """Replace the last step. The new one's changes count from the state before the old one."""
        self._store.settle()
        found = self._neighbour(-1)
        if not found:
            raise ValueError("no step to take back")
        old, start = found
        data = self.encode(step)
        self._log(start + len(data) - self.cursor, 0, old, step, data)

    def undo(self) -> Step:
        """Returns the step that was taken back; for a mend, an empty one."""
        self._store.settle()
        if self.undoes_mend:
            self._store.switch(self, EARLIER)
            return []
        found = self._neighbour(-1)
        if not found:
            raise ValueError("no step to take back")
        step, start = found
        self._log(start - self.cursor, -1, step, [], b"")
        return step

    def redo(self) -> Step:
        self._store.settle()
        if self.redoes_mend:
            self._store.switch(self, LATER)
            return []
        found = self._neighbour(1)
        if not found:
            raise ValueError("nothing to redo")
        step, end = found
        self._log(end - self.cursor, 1, [], step, b"")
        return step

    def encode(self, step: Step) -> bytes:
        data = encode_step(step, self.words)
        if len(data) > STEP_BYTES_LIMIT:
            raise ValueError("the step is too long")
        return data

    def replay(self, packet: bytes | bytearray) -> None:
        """Do what a packet says. It holds the new cells, so that no step is decoded.

        Raises IndexError if it does not fit this game.
        """
        step_at = _PACKET_SIZE + packet[_PACKET_SIZE - 1] * _SET_CELL_SIZE
        _, distance, steps, _ = unpack_from(_PACKET, packet)
        self.cursor += distance
        self.length += steps
        start = self.cursor - (len(packet) - step_at)
        if not (0 < start <= min(self.cursor, self.size) and 0 < self.length <= STEP_LIMIT):
            raise IndexError
        for at in range(_PACKET_SIZE, step_at, _SET_CELL_SIZE):
            cell, value = unpack_from(_SET_CELL, packet, at)
            self.cells[cell] = value
        if start < self.cursor:
            self.size, self.kept = self.cursor, min(self.kept, start)
            index, offset = divmod(start - self.kept, _LOOK)
            data = (self._tail[index][:offset] if offset else b"") + packet[step_at:]
            del self._tail[index:]
            for at in range(0, len(data), _LOOK):
                self._tail.append(data[at : at + _LOOK])
            self.unchanged = min(self.unchanged, self.length - 1)
            if LATER in self.versions:
                self.versions.remove(LATER)

    def _neighbour(self, direction: int) -> tuple[Step, int] | None:
        """The step that undo (-1) or redo (1) would pass, and the cursor beyond it."""
        try:
            if direction > 0:
                return self.step_after(self.cursor) if self.cursor < self.size else None
            if self.length > 1:
                step, start = self.step_before(self.cursor)
                return (step, start) if start else None
        except DamagedRecord:
            pass
        return None

    def _log(self, distance: int, steps: int, undone: Step, done: Step, data: bytes) -> None:
        cells = self.cells
        values: dict[int, int] = {}
        for sign, step in ((-1, undone), (1, done)):
            for _, changes in step:
                for cell, amount in changes:
                    values[cell] = values.get(cell, cells[cell]) + sign * amount
        packet = pack(_PACKET, self._store.slot_of(self), distance, steps, len(values))
        for cell, value in values.items():
            packet += pack(_SET_CELL, cell, value)
        # A list that the caller took earlier keeps its values.
        self.cells = cells[:]
        self._store.log(packet + data, grows=bool(data))
