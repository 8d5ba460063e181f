"""Gives our identifiers names that CircuitPython has in ROM, where they cost no heap.

Any other name stays in the heap from its first import on. Only the compiled files' tables of names change.
An image that lacks some of these names runs the same, and keeps those in its heap.
"""

import ast
import io
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from string import ascii_letters

from orrery.build.linking import RESIDENT, is_program
from orrery.build.source_edits import bound_by, module_name, running_nodes

# The identifiers in the ROM of the official 10.2.1 for the Pico.
ROM_NAMES = frozenset(Path(__file__).with_name("rom_names.txt").read_text().split())
# CircuitPython itself looks for these on any object.
_PROTOCOLS = """args close errno flush ioctl items keys message read readblocks readinto readline seek send
throw value write writeblocks"""
# CircuitPython's own types, which a crash report would otherwise mistake for names of ours.
_IN_CRASH_REPORTS = (
    r".*(Error|Exception|Iteration|Interrupt|Type|IO)|Bitmap|ndarray|array|bound_method|bytearray|closure"
    r"|float|function|generator|iterator|memoryview|module|slice|type"
)
_BESIDE_MODULES = ("link", "loaded", "_is_brief")  # In `_code`, where a module's new name could hide them.
_DEVICES = {"aux", "con", "nul", "prn"}  # Windows has no files of these names.
_HEADER = 4

Plan = dict[str, str]


def plan_names(files: dict[str, bytes]) -> Plan:
    """The new name of each identifier that only the program itself uses."""
    uses, bound, reached, fixed = (
        Counter[str](),
        set[str](),
        set[str](),
        {*_PROTOCOLS.split(), *_BESIDE_MODULES},
    )
    for path, source in files.items():
        if path.endswith(".py"):
            names = _Names.of(source)
            fixed |= names.fixed | set(module_name(path).split("."))
            if is_program(path):
                uses.update(names.bound | names.reached)
                bound, reached = bound | names.bound, reached | names.reached
            else:
                fixed |= names.bound | names.reached
    ours = {name for name in bound - fixed - ROM_NAMES if not name.startswith("__")}
    taken = fixed | uses.keys() | {name for name in ROM_NAMES if re.fullmatch(_IN_CRASH_REPORTS, name)}
    made_up = ("".join(letters) for letters in product(ascii_letters, repeat=2))
    spare = (
        name for name in dict.fromkeys([*sorted(ROM_NAMES, key=_shortest), *made_up]) if name not in taken
    )
    # No code refers to a parameter by its name, unless it is passed by keyword.
    plan = dict.fromkeys(ours - reached, next(spare))
    return plan | {name: next(spare) for name in sorted(ours & reached, key=lambda name: (-uses[name], name))}


def plan_modules(files: dict[str, bytes]) -> Plan:
    """The new name of each module that is only ever imported by its full name, and by the program itself.

    That spares the heap its long name and its long path. A package keeps its name.
    """
    words: set[str] = set()
    for path, source in files.items():
        if path.endswith(".py"):
            names = _Names.of(source)
            words |= {text for text in names.fixed if text.startswith(".")}
            # Linking rewrites `from package import module` only at the top, and only for one that may leave.
            words |= names.late_submodules | (names.submodules & RESIDENT)
            words |= set() if is_program(path) else names.modules | names.submodules
    modules = [module_name(path) for path in files if is_program(path) and not path.endswith("/__init__.py")]
    free = [name for name in modules if not {name, "." + name.rpartition(".")[2]} & words]
    # No module of CircuitPython's has a capital letter, and FAT does not tell those from small ones.
    capitals = {name.lower(): name for name in sorted(ROM_NAMES) if name != name.lower()}
    spare = sorted((capitals[name] for name in capitals.keys() - _DEVICES), key=_shortest)
    return dict(zip(sorted(free), spare, strict=False))


def _shortest(name: str) -> tuple[int, str]:
    return len(name), name


def old_names(plan: Plan) -> bytes:
    """For the box's crash reports: a line for each new name that stands for one old one."""
    count = Counter(plan.values())
    return "".join(f"{new} {old}\n" for old, new in sorted(plan.items()) if count[new] == 1).encode()


class _Names:
    """Those that a module binds, those that its bytecode looks up, and those that must stay as they are."""

    def __init__(self, tree: ast.Module) -> None:
        self.bound, self.reached, self.fixed = set[str](), set[str](), set[str]()
        self.modules, self.submodules = set[str](), set[str]()  # Both sides of `from a import b`.
        self.late_submodules = set[str]()  # Inside a function.
        for node, is_at_import, local in running_nodes(tree):
            if isinstance(node, ast.ImportFrom):
                self.modules.add(node.module or "")
                found = self.submodules if is_at_import else self.late_submodules
                found.update(f"{node.module}.{alias.name}" for alias in node.names)
            if not (isinstance(node, ast.Name) and node.id in local):
                self.bound.update(bound_by(node))
                self._note(node)

    @staticmethod
    @cache
    def of(source: bytes) -> "_Names":
        return _Names(ast.parse(source))

    def _note(self, node: ast.AST) -> None:
        match node:
            case ast.Constant(str(text)):
                self.fixed.add(text)
            case ast.Import(aliases):
                self.fixed.update(part for alias in aliases for part in alias.name.split("."))
            case ast.ImportFrom(module, aliases) if not (module or "").startswith("orrery_"):
                self.fixed.update([module or "", *(alias.name for alias in aliases)])
            case ast.Attribute(_, name, context):
                self.reached.add(name)
                self.bound.update([name] if isinstance(context, ast.Store) else [])
            case ast.keyword(str(name)) | ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name):
                self.reached.add(name)
            case ast.alias(name, alias):
                self.reached.update({name, alias or name})
            case ast.arguments(kwonlyargs=parameters):
                self.reached.update(parameter.arg for parameter in parameters)


def names_in(mpy: bytes) -> list[str]:
    """Those of an .mpy file's table that are not among the few that its format numbers."""
    return [name for name, _, _ in _table(mpy)]


def renamed(mpy: bytes, plan: Plan) -> bytes:
    parts, done = [], 0
    for name, start, end in _table(mpy):
        new = plan.get(name, name).encode()
        parts += [mpy[done:start], _packed(2 * len(new)), new, b"\0"]
        done = end
    return b"".join([*parts, mpy[done:]])


def _table(mpy: bytes) -> Iterator[tuple[str, int, int]]:
    """Each name that is spelt out, and where its entry lies."""
    stream = io.BytesIO(mpy)
    stream.seek(_HEADER)
    count, _objects = _number(stream), _number(stream)
    for _ in range(count):
        start, size = stream.tell(), _number(stream)
        if not size & 1:
            yield stream.read(size // 2 + 1)[:-1].decode(), start, stream.tell()


def _number(stream: io.BytesIO) -> int:
    value, byte = 0, 0x80
    while byte & 0x80:
        byte = stream.read(1)[0]
        value = value << 7 | byte & 0x7F
    return value


def _packed(value: int, more: int = 0) -> bytes:
    return (_packed(value >> 7, 0x80) if value > 0x7F else b"") + bytes([value & 0x7F | more])
