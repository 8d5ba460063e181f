"""A game as its list of steps: the older ones in the file, the newest in the log."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator, Sequence
from struct import pack, unpack_from

from orrery_box.storage.errors import DamagedRecord, GameFull
from orrery_box.storage.file.blocks import PAYLOAD, Blocks, chain_size
from orrery_box.storage.file.catalog import EARLIER, LATER, Item
from orrery_box.storage.pieces import Pieces
from orrery_rules.core import Change, Event, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    Move = tuple[Event, list[Change]]
    # What one undo takes back.
    Step = list[Move]

    class Keeper(Protocol):
        """The store, as its parts see it."""

        blocks: Blocks
        journals: list[Journal]
        writes: int
        free_heap: Callable[[], object]
        lend_heap: Callable[[], object]

        def settle(self) -> None: ...
        def slot_of(self, journal: Journal) -> int: ...
        def log(self, packet: bytes, grows: bool) -> None: ...
        def logged_values(self) -> dict[str, Pieces]: ...
        def switch(self, journal: Journal, kind: int) -> None: ...
        def commit(self, write: Callable[[], None]) -> None: ...
else:
    Keeper = Step = object


STEP_END = b"\0"
_SPELLED_OUT = 1
_LONG_EVENT = 7
# A change's amount is mostly 1, -1 or the event's last number: then it takes no byte of its own.
_OTHER_AMOUNT = 3
STEP_LIMIT = 6500
STEP_BYTES_LIMIT = 2048
# Up to so many steps, a game is read quickly enough without checkpoints.
SHORT_GAME = 160
# A packet in the log: the game's slot, what is added to its cursor and length, how many cells are set.
_PACKET, _PACKET_SIZE = "<BhbB", 5
_SET_CELL, _SET_CELL_SIZE = "<Bh", 3
# Divides PAYLOAD, so that a look for a step's edge reads no block that it does not need.
_LOOK = PAYLOAD // 4


def pack_cells(cells: Sequence[int]) -> bytes:
    return bytes(array("h", cells))


def unpack_cells(data: bytes) -> list[int]:
    return as_list(array("h", data))


def as_list(cells: Sequence[int]) -> list[int]:
    """On the box, list() grows by doubling, and so needs a larger hole in the heap."""
    copy = [0] * len(cells)
    for index in range(len(cells)):
        copy[index] = cells[index]
    return copy


class _Attachment:
    """Reads what a game has copied in. The rules may keep in `notes` what they have worked out from it."""

    def __init__(self, history: History) -> None:
        self._history = history
        self.notes: dict[object, object] = {}

    def __call__(self, offset: int, size: int) -> bytes:
        return self._history.blocks.read_chain(self._history.item.attachment, offset, size)


class History:
    """A game to read. Where it is damaged, iterating stops and the store is marked as damaged."""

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
        self.cells: list[int] = []
        super().__init__(store.blocks, item)

    def load(self, item: Item) -> None:
        super().load(item)
        if item.cells != pack_cells(self.cells):  # A write seldom changes them, and a new list is large.
            self.cells = unpack_cells(item.cells)
        self.cell_count = len(self.cells)
        item.cells = b""
        # So many steps are as they were when the item was written: its checkpoints hold up to there.
        self.unchanged = STEP_LIMIT
        # The kinds of version that undo and redo can lead to.
        self.versions: set[int] = set()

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
    def can_undo(self) -> bool:
        return self.undoes_mend or bool(self._neighbour(-1))

    @property
    def can_redo(self) -> bool:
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
        old, start = self._to_pass(-1)
        data = self.encode(step)
        self._log(start + len(data) - self.cursor, 0, old, step, data)

    def undo(self) -> Step:
        """Returns the step that was taken back; for a mend, an empty one."""
        self._store.settle()
        if self.undoes_mend:
            self._store.switch(self, EARLIER)
            return []
        step, start = self._to_pass(-1)
        self._log(start - self.cursor, -1, step, [], b"")
        return step

    def redo(self) -> Step:
        self._store.settle()
        if self.redoes_mend:
            self._store.switch(self, LATER)
            return []
        step, end = self._to_pass(1)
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
            self.versions.discard(LATER)

    def _to_pass(self, direction: int) -> tuple[Step, int]:
        found = self._neighbour(direction)
        if not found:
            raise ValueError("nothing to redo" if direction > 0 else "no step to take back")
        return found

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


def encode_step(step: Step, words: tuple[str, ...]) -> bytes:
    """Varints that are never zero, then a zero, so that `find` walks a journal either way."""
    numbers = []
    for event, changes in step:
        numbers.append(1 + min(len(event), _LONG_EVENT) + 8 * len(changes))
        if len(event) >= _LONG_EVENT:
            numbers.append(len(event))
        usual = [1, -1, 0]
        for token in event:
            if isinstance(token, int):
                usual[2] = token
                numbers.append(3 + 4 * token if token >= 0 else 1 - 4 * token)
            elif token in words:
                numbers.append(2 + 2 * words.index(token))
            else:
                numbers += (_SPELLED_OUT, len(token) + 1)
                for letter in token:
                    numbers.append(ord(letter) + 1)
        previous = 0
        for cell, amount in changes:
            number = 1 + 4 * ((cell - previous) & 255)
            previous = cell
            if amount in usual:
                numbers.append(number + usual.index(amount))
            else:
                numbers += (number + _OTHER_AMOUNT, 1 + 2 * amount if amount >= 0 else -2 * amount)
    data = bytearray()
    for number in numbers:
        while number > 127:
            data.append(number & 127 | 128)
            number >>= 7
        data.append(number)
    return bytes(data) + STEP_END


def decode_step(data: bytes, words: tuple[str, ...], cell_count: int = 256) -> Step:
    """Raises IndexError, ValueError or OverflowError if the bytes are no step of such a game."""
    numbers = data if max(data) < 128 else _varints(data)
    step = []
    at = 0
    while numbers[at]:
        head = numbers[at] - 1
        tokens = head & 7
        at += 1
        if tokens == _LONG_EVENT:
            tokens = numbers[at]
            at += 1
        event: list[int | str] = []
        usual = [1, -1, 0]
        for _ in range(tokens):
            number = numbers[at]
            at += 1
            if not number & 1:
                event.append(words[(number >> 1) - 1])
            elif number != _SPELLED_OUT:
                usual[2] = number >> 2 if number & 2 else -(number >> 2)
                event.append(usual[2])
            else:
                start = at + 1
                at += numbers[at]
                event.append("".join([chr(code - 1) for code in numbers[start:at]]))
        changes = []
        cell = 0
        for _ in range(head >> 3):
            number = numbers[at] - 1
            at += 1
            cell = (cell + (number >> 2)) & 255
            if cell >= cell_count:
                raise IndexError
            if number & 3 != _OTHER_AMOUNT:
                changes.append((cell, usual[number & 3]))
            else:
                number = numbers[at]
                at += 1
                changes.append((cell, number >> 1 if number & 1 else -(number >> 1)))
        step.append((tuple(event), changes))
    return step


def _varints(data: bytes) -> list[int]:
    numbers = []
    number = shift = 0
    for byte in data:
        number |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            numbers.append(number)
            number = shift = 0
    return numbers
