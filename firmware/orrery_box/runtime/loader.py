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

_RESERVE = (
    33 * 1024
)  # Stays free: for a press's objects, and because a third of the free heap is small holes.
_HEADROOM = 6 * 1024  # Free besides while the box waits, so that a new screen's garbage needs no collection.
_LEAST_FREE = 24 * 1024  # Below this, even the code that the open flow may hold is unloaded.
_TYPICAL_WEIGHT = 3 * 1024
_GAMES = "orrery_box.games"
RENAMED_MODULES = "lib/orrery_code"
# CircuitPython keeps names in tables that double. Name 631 needs this much in one piece, which a heap that
# has been played on may lack. So may the blocks of a write.
_NAME_TABLE_BYTES = 4200

_plain_import = builtins.__import__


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

    One that `lingers` has generators, classes or closures, which the open flow may hold after their call.
    `needs` are the modules that it holds on to itself.
    """

    used_at = 0

    def __init__(self, weight: int, lingers: bool, needs: Sequence[str]) -> None:
        self.weight, self.lingers, self.needs = weight, lingers, needs


class _Code:
    """The modules that are in use, as attributes. Only the first use of each has to ask the loader."""

    link = Link

    def __getattr__(self, name: str) -> ModuleType:
        module = loader.load(name.replace("__", "."))
        setattr(self, name, module)
        return module

    def loaded(self, name: str, weight: int = 0, lingers: bool = False, needs: Sequence[str] = ()) -> None:
        """Each module's last statement. One without a weight stays."""
        if weight:
            loader.visitors[name] = _Visitor(weight, lingers, needs)
            loader.free -= weight
        if name == loader.loading:
            raise _Loaded(sys.modules[name])


class Loader:
    """Time is counted in moments: a new one begins with each press and with each flow."""

    loading = _game = ""
    free = 0  # As last weighed, and reckoned since: weighing takes a collection.
    moment = 0
    held_since = 0  # The moment at which the oldest flow that is still open began.

    def __init__(self) -> None:
        self.visitors: dict[str, _Visitor] = {}

    def install(self) -> None:
        builtins.__import__ = _import  # type: ignore[assignment]
        sys.path.insert(0, RENAMED_MODULES)
        self._hold_a_place()
        self._weigh()
        self.next_moment()

    def next_moment(self) -> int:
        self.moment += 1
        builtins._code = _Code()  # type: ignore[attr-defined]
        return self.moment

    def load(self, name: str) -> ModuleType:
        module = sys.modules.get(name) or self._read(name)
        if name in self.visitors:
            self.visitors[name].used_at = self.moment
        return module

    def used_since(self, moment: int) -> list[str]:
        return [name for name, visitor in self.visitors.items() if visitor.used_at >= moment]

    def load_ahead(self, names: Sequence[str]) -> bool:
        """Loads one that is missing, if the others leave room for it. False if it has not."""
        missing = [name for name in names if name not in sys.modules]
        for name in names:
            if name not in missing:
                self.load(name)
        if not (missing and self._make_room(_HEADROOM + _TYPICAL_WEIGHT)):
            return False
        self.load(missing[0])
        self.tidy()
        return True

    def tidy(self) -> None:
        """Collects, and wins back the reserve. The box does that while no key waits."""
        count = -1
        while count != len(self.visitors):
            self._weigh()
            count = len(self.visitors)
            self._make_room(_HEADROOM)

    def unload_all(self) -> None:
        """But for what the open flow uses, if that leaves the reserve."""
        self._make_room(1 << 20)
        self.tidy()
        if self.free < _RESERVE + _HEADROOM:
            self._unload_held_code(1 << 20)
        if not self._held_place:
            self._hold_a_place()

    def lend_place(self) -> None:
        """Frees the place that is held, until `unload_all` takes it again."""
        self._held_place.clear()

    def _unload_held_code(self, size: int) -> None:
        """A flow holds far less than it has used. What it does hold stays in the heap, and still works."""
        held_since, self.held_since = self.held_since, self.next_moment()
        self._make_room(size)
        self.held_since = held_since
        self._weigh()

    def _weigh(self) -> None:
        gc.collect()
        self.free = gc.mem_free()  # type: ignore[attr-defined]

    def _hold_a_place(self) -> None:
        try:
            self._held_place = [0] * (_NAME_TABLE_BYTES // 4)
        except MemoryError:
            pass

    def _read(self, name: str) -> ModuleType:
        package = name.rpartition(".")[0]
        if package == _GAMES:  # The table holds its game, and that holds its rules.
            left, self._game = self._game, name
            if left:
                self.unload_all()
        if not self._make_room(_TYPICAL_WEIGHT) and self.free < _LEAST_FREE:
            self._weigh()
            if self.free < _LEAST_FREE:
                self._unload_held_code(_TYPICAL_WEIGHT)
        parent = self.load(package) if package else None
        if parent and name in sys.modules:
            return sys.modules[name]
        for remedy in (self.unload_all, self.lend_place):
            try:
                return self._import(name)
            except MemoryError:
                remedy()
        return self._import(name)

    def _import(self, name: str) -> ModuleType:
        outer, self.loading = self.loading, name
        try:
            return _plain_import(name, None, None, ("",))
        except _Loaded as loaded:
            module: ModuleType = loaded.args[0]
            sys.modules[name] = module
            return module
        finally:
            self.loading = outer

    def _make_room(self, size: int) -> bool:
        while self.free < _RESERVE + size:
            name = self._longest_unused()
            if not name:
                return False
            self.free += self.visitors.pop(name).weight
            del sys.modules[name]
        return True

    def _longest_unused(self) -> str:
        needed = [self._game]
        for visitor in self.visitors.values():
            needed += visitor.needs
        oldest, since = "", self.moment
        for name, visitor in self.visitors.items():
            is_held = visitor.lingers and visitor.used_at >= self.held_since
            if visitor.used_at < since and not is_held and name not in needed:
                oldest, since = name, visitor.used_at
        return oldest


def _import(
    name: str, scope: None = None, local: None = None, wanted: Sequence[str] = (), level: int = 0
) -> ModuleType:
    return loader.load(name) if wanted and not level else _plain_import(name, scope, local, wanted, level)


loader = Loader()
