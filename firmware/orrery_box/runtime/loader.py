"""Loads code when it is first used, and unloads what was used longest ago when the heap is short.

The heap holds about a third of the program. So the build (`orrery.build.linking`) makes a module reach
another's names through `_code`, and hand on another's function as a `Link`. No module then holds on to
another, and each can leave by itself. Only the few that every press needs stay for good.
"""

from __future__ import annotations

import builtins
import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import ModuleType

# How much heap stays free. A third of it is small holes.
_AMPLE = 39 * 1024  # Code that is not expected leaves for this, so that most screens need no collection.
_AT_REST = 37 * 1024  # Expected code leaves for this while the box waits,
_IN_A_PRESS = 33 * 1024  # and for this in a press.
_SHORT = 28 * 1024  # Below this, code leaves that this very press has used,
_LEAST = 20 * 1024  # and below this even what the open flow may hold.
_TYPICAL_WEIGHT = 2 * 1024
_WHOLE_HEAP = 256 * 1024
_UNEXPECTED, _USED, _TO_COME = range(3)
_GAMES = "orrery_box.games"
# An import reads its folder from end to end, twice. So the renamed modules are spread over several.
_FOLDERS = 8
# A heap that has been played on has few large holes. So one is held for CircuitPython's next table of names,
# which name 631 needs. It is lent to the blocks of a write, and as a last resort to a press.
_PLACE_BYTES = 4200
_NAMES_LACK_ROOM = " 640 "  # CircuitPython's error gives the length of that table in place of its bytes.
_HOLES, _HOLE_BYTES = 4, 800  # Held while that place cannot be had. A game's cells fit in each.

_plain_import = builtins.__import__


def folder_of(renamed_module: str) -> str:
    return "lib/orrery_" + str(sum(renamed_module.encode()) % _FOLDERS)


def _hole(size: int) -> list[int]:
    """Takes up so many bytes in one piece, if the heap has them."""
    try:
        return [0] * (size // 4)
    except MemoryError:
        return []


def _small_holes() -> list[list[int]]:
    return [_hole(_HOLE_BYTES) for _ in range(_HOLES)]


class Link:
    """A function of a module that need not be loaded before it is called."""

    def __init__(self, module: str, function: str) -> None:
        self.module, self.function = module, function

    def __call__(self, *values: object, **options: object) -> object:
        return getattr(loader.load(self.module), self.function)(*values, **options)


class _Loaded(BaseException):
    """Ends a module. CircuitPython collects for 16 ms after each import, unless the module raises."""


class _Visitor:
    """A module that may leave again.

    One that `lingers` has generators, dialogs or closures, which the open flow may hold after their call.
    `needs` are the modules that it holds on to itself.
    """

    used_at = held_at = 0

    def __init__(self, weight: int, lingers: bool, needs: Sequence[str]) -> None:
        self.weight, self.lingers, self.needs = weight, lingers, needs


class _Code:
    """The modules that are in use, as attributes. Only the first use of each has to ask the loader.

    What a flow cannot hold after its call is reached through `_brief`, and all else through `_code`.
    """

    link = Link

    def __init__(self, is_brief: bool) -> None:
        self._is_brief = is_brief

    def __getattr__(self, name: str) -> ModuleType:
        module = loader.load(name.replace("__", "."), self._is_brief)
        setattr(self, name, module)
        return module

    def loaded(self, name: str, weight: int = 0, lingers: bool = False, needs: Sequence[str] = ()) -> None:
        """Each module's last statement. One without a weight stays."""
        if weight:
            loader.visitors[name] = _Visitor(weight, lingers, needs)
            loader.needed += needs
            loader.free -= weight
        if name == loader.loading:
            raise _Loaded(sys.modules[name])


class Loader:
    """Time is counted in uses. A new moment begins with each press and each flow, and its code stays."""

    loading = _game = ""
    free = 0  # As last weighed, and reckoned since: weighing takes a collection.
    _now = moment = 0
    _is_lent = False
    spares_holes = False  # Until the press is over, code that is read leaves a few for the press itself.
    anchor: object = None  # See `power_on`.
    held_since = 1  # The moment at which the oldest flow that is still open began.

    def __init__(self) -> None:
        self._place: list[list[int]] = []  # In one piece, if that can be.
        self.visitors: dict[str, _Visitor] = {}
        self.needed: list[str] = []  # Once for each visitor that holds on to it.
        self.expected: Sequence[str] = ()  # What the next press, or this one, is likely to use.
        self.trail: list[str] = []  # What this press has used so far, in that order.

    def install(self) -> None:
        builtins.__import__ = _import  # type: ignore[assignment]
        sys.path.insert(0, "")  # For the folder of the module that is being read.
        self._weigh()
        self.next_moment()

    def next_moment(self) -> int:
        self.moment = self._now = self._now + 1
        builtins._code, builtins._brief = _Code(False), _Code(True)  # type: ignore[attr-defined]
        return self.moment

    def load(self, name: str, is_brief: bool = False) -> ModuleType:
        module = sys.modules.get(name) or self._read(name)
        visitor = self.visitors.get(name)
        if visitor:
            visitor.used_at = self._now = self._now + 1
            if visitor.lingers and not is_brief:
                visitor.held_at = self._now
            if name not in self.trail:
                self.trail.append(name)
        return module

    def end_press(self, expected: Sequence[str]) -> None:
        """`expected` are the modules that the next one is likely to use, in that order."""
        self.expected, self.trail, self.spares_holes = expected, [], False
        self._relieve()

    def end_replayed_press(self) -> bool:
        """Back gives a flow all its answers again, each as a press of its own. True if the heap is short."""
        self.trail = []
        self.next_moment()
        return self._weigh() < _SHORT

    def load_ahead(self) -> bool:
        """Reads the first expected module that is missing, if there is room. False if it has not."""
        for name in self.expected:
            if name not in sys.modules:
                self._make_room(_AMPLE, 0)
                if self.free < _AT_REST + _TYPICAL_WEIGHT:
                    break
                self.load(name, True)
                return True
        if self.trail:  # Something has been read.
            self.trail = []
            self.tidy()
        return False

    def tidy(self) -> None:
        """Collects, and wins back the free heap. The box does that while no key waits."""
        if self._is_lent:
            self._hold_place()
        count = -1
        while count != len(self.visitors):
            self._weigh()
            count = len(self.visitors)
            self._make_room(_AMPLE, _AT_REST)

    def unload_all(self, spared: int = 0) -> None:
        self._unload_visitors(spared)
        if len(self._place) != 1 and not (self._is_lent and self.spares_holes):
            self._hold_place()

    def _unload_visitors(self, spared: int = 0) -> None:
        """But for the so many that were used last, and the open flow's code if that leaves ample room."""
        uses = sorted([visitor.used_at for visitor in self.visitors.values()], reverse=True)
        self.moment = min([self.next_moment()] + uses[:spared])
        count = -1
        while count != len(self.visitors):  # One that has left may have needed another.
            count = len(self.visitors)
            self._make_room(_WHOLE_HEAP, _WHOLE_HEAP)
        if self._weigh() < _AMPLE:
            self._unload_held_code(_WHOLE_HEAP)

    def lend_place(self) -> None:
        """Until the press is over. If it runs for the first time, only until all code is next unloaded."""
        self._place.clear()
        self._is_lent = True

    def _hold_place(self) -> None:
        self._place.clear()
        whole = _hole(_PLACE_BYTES)
        self._place, self._is_lent = [whole] if whole else _small_holes(), False

    def _lend_place_to_names(self) -> None:
        new_name = "?" + str(self.moment)
        self.lend_place()
        hasattr(self, new_name)  # If their table is full, the next one takes the place before anything else.

    def _relieve(self, is_going_round: bool = False) -> None:
        """A large press lets go of what it has used first. One that comes back for that keeps more."""
        if self.free < (_LEAST if is_going_round else _SHORT):
            self.next_moment()
            self._make_room(_IN_A_PRESS, _IN_A_PRESS)
        if self.free < _LEAST and self._weigh() < _LEAST:
            self._unload_held_code(_IN_A_PRESS)

    def _unload_held_code(self, free: int) -> None:
        """A flow holds far less than it has used. What it does hold stays in the heap, and still works."""
        held_since, self.held_since = self.held_since, self._now + 1
        self._make_room(free, free)
        self.held_since = held_since
        self._weigh()

    def _weigh(self) -> int:
        gc.collect()
        self.free = int(gc.mem_free())  # type: ignore[attr-defined]
        return self.free

    def _read(self, name: str) -> ModuleType:
        package = name.rpartition(".")[0]
        if package == _GAMES:  # The table holds its game, and that holds its rules.
            left, self._game = self._game, name
            if left:
                self.unload_all()
        self._make_room(_AMPLE, _IN_A_PRESS)
        self._relieve(name in self.trail)
        parent = self.load(package) if package else None
        if parent and name in sys.modules:
            return sys.modules[name]
        spared = _small_holes() if self.spares_holes else []
        for remedy in (self._unload_visitors, self._lend_place_to_names):
            try:
                return self._import(name)
            except MemoryError as error:
                spared.clear()
                # Unloading would free no such hole, and code that is running would then be there twice.
                is_for_names = len(self._place) == 1 and _NAMES_LACK_ROOM in str(error)
                (self._lend_place_to_names if is_for_names else remedy)()
        return self._import(name)

    def _import(self, name: str) -> ModuleType:
        outer, self.loading = self.loading, name
        sys.path[0] = folder_of(name)
        try:
            module = _plain_import(name, None, None, ("",))
        except _Loaded as loaded:
            module = loaded.args[0]
        finally:
            self.loading = outer
        sys.modules[name] = module  # CircuitPython leaves its own out, and each use would make room for one.
        return module

    def _make_room(self, wanted: int, least: int) -> None:
        """Until so much is free. Expected code leaves only for the `least`, and what is yet to come last."""
        if self.free >= wanted:
            return
        ranked = []
        for name, visitor in self.visitors.items():
            if visitor.used_at < self.moment and visitor.held_at < self.held_since and name != self._game:
                rank = _USED if name in self.trail else _TO_COME if name in self.expected else _UNEXPECTED
                ranked.append((rank, visitor.used_at, name))
        for rank, _, name in sorted(ranked):
            if self.free >= (wanted if rank == _UNEXPECTED else least):
                break
            if name not in self.needed:
                visitor = self.visitors.pop(name)
                self.free += visitor.weight
                for needed in visitor.needs:
                    self.needed.remove(needed)
                del sys.modules[name]


def _import(
    name: str, scope: None = None, local: None = None, wanted: Sequence[str] = (), level: int = 0
) -> ModuleType:
    return loader.load(name) if wanted and not level else _plain_import(name, scope, local, wanted, level)


loader = Loader()
