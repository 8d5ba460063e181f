"""Runs a drive's Python files with a module table of their own, so that a power cut can forget them all."""

import __future__

import builtins
import importlib
from collections.abc import Callable, Sequence
from functools import cache, partial
from types import ModuleType, SimpleNamespace
from typing import Any

from orrery.build.linking import linked
from orrery.drive import library_source
from orrery.sim.hardware import Hardware
from orrery.sim.native_display import builtin_display, display_modules
from orrery.sim.native_pins import Pins, pin_modules
from orrery.sim.native_system import Drive, system_modules

# The standard modules that CircuitPython has too. Any other import fails here as it does there.
SHARED_WITH_CPYTHON = (
    "__future__",
    "array",
    "binascii",
    "collections",
    "errno",
    "io",
    "json",
    "math",
    "re",
    "struct",
)


@cache
def _compiled(path: str, source: bytes) -> Any:
    # CircuitPython drops annotations unread.
    return compile(source, path, "exec", __future__.annotations.compiler_flag, dont_inherit=True)


@cache
def _pixelbuf() -> bytes:
    """Built into CircuitPython; Adafruit's Python twin of it stands in."""
    return library_source("adafruit_pixelbuf")


class Runtime:
    def __init__(
        self,
        hardware: Hardware,
        files: dict[str, bytes],
        console: list[str],
        on_fault: Callable[[Exception], None],
    ) -> None:
        self._files = linked(files) | {"lib/adafruit_pixelbuf.py": _pixelbuf()}
        self.modules: dict[str, Any] = {}
        pins, drive = Pins(), Drive(hardware, files)
        board = SimpleNamespace(**{pin: pin for pin, _ in hardware.board.pin_uses()})
        if hardware.board.display.kind == "builtin":
            board.DISPLAY = builtin_display(hardware)
        self.native = {
            "board": board,
            "sys": SimpleNamespace(
                modules=self.modules,
                path=[],
                platform="RP2040",
                implementation=SimpleNamespace(version=(10, 2, 1)),
            ),
            **{name: importlib.import_module(name) for name in SHARED_WITH_CPYTHON},
            **pin_modules(hardware, pins),
            **display_modules(hardware, pins),
            **system_modules(hardware, drive, on_fault),
        }
        self.native["builtins"] = SimpleNamespace(**vars(builtins))
        self._builtins = vars(self.native["builtins"])
        self._builtins |= {
            "__import__": self._import,
            "open": drive.open,
            "print": lambda *words: console.append(" ".join(map(str, words))),
        }

    def run(self, path: str) -> None:
        self._execute(path, ModuleType("__main__"))

    def _execute(self, path: str, module: ModuleType) -> None:
        vars(module)["__builtins__"] = self._builtins
        exec(_compiled(path, self._files[path]), vars(module))

    def _import(
        self, name: str, _: Any = None, __: Any = None, names: Sequence[str] = (), level: int = 0
    ) -> Any:
        if level:
            raise ImportError("the box's modules import each other by their full names")
        module = self._load(name)
        return module if names else self._load(name.partition(".")[0])

    def _submodule(self, package: str, part: str) -> Any:
        """What `from package import part` gives if the package has no such name."""
        if not self._path_of(f"{package}.{part}"):
            raise AttributeError(f"module {package!r} has no attribute {part!r}")
        return self._builtins["__import__"](f"{package}.{part}", None, None, ("",))

    def _load(self, name: str) -> Any:
        if found := self.modules.get(name) or self.native.get(name):
            return found
        package, _, last = name.rpartition(".")
        parent = self._load(package) if package else None
        if name in self.modules:
            return self.modules[name]
        path = self._path_of(name)
        if path is None:
            raise ImportError(f"no module named {name!r}")
        module = self.modules[name] = ModuleType(name)
        if path.endswith("/__init__.py"):
            vars(module)["__getattr__"] = partial(self._submodule, name)
        try:
            self._execute(path, module)
        except BaseException:
            del self.modules[name]
            raise
        if parent:
            setattr(parent, last, module)
        return module

    def _path_of(self, name: str) -> str | None:
        stem = "lib/" + name.replace(".", "/")
        return next((path for path in (f"{stem}/__init__.py", f"{stem}.py") if path in self._files), None)
