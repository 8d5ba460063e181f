"""Rewrites plain imports, so that the box's loader can take each module in and out by itself.

After `from a.b import flip, Card, Steps`:

- a call or a value, as in `flip(Card())`, becomes `_code.a__b.flip(_code.a__b.Card())`;
- where that is over at once, though other code of a.b may linger, it is `_brief.a__b.flip(...)`;
- a function that is handed on, as in `Entry("flip", flip)`, is `_code.link("a.b", "flip")`;
- a name that only annotations use, such as `Steps`, is not imported at all.
"""

import ast
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from orrery.build.lingering import lingering
from orrery.build.source_edits import Edits, edited, module_name, names_in_formats, running_nodes

_BEFORE_THE_LOADER = ("orrery_box", "orrery_box.runtime", "orrery_box.runtime.loader")
_BOX = (
    "games settings table shell shell.menus texts "
    "runtime runtime.controls runtime.foresight runtime.idle runtime.loader runtime.loop runtime.main "
    "runtime.navigator "
    "drawing drawing.colouring drawing.font drawing.painters drawing.screen "
    "drivers drivers.clock drivers.keys drivers.lights drivers.oled drivers.st7789 "
    "storage storage.errors storage.file storage.file.blocks storage.file.catalog storage.journal "
    "storage.log storage.store "
    "ui ui.colour_layout ui.dialogs ui.key_hints ui.layout ui.listing ui.mono_layout"
)
# What every press needs. These stay in the heap, and are imported in the ordinary way.
RESIDENT = {
    "orrery_box",
    "orrery_rules",
    "orrery_rules.core",
    "orrery_rules.events",
    *(f"orrery_box.{name}" for name in _BOX.split()),
}
_PACKAGES = ("lib/orrery_box/", "lib/orrery_rules/")
# A loaded module takes about so much heap, and so much more for each node of its syntax tree.
MODULE_BYTES, _NODE_BYTES = 300, 4


class _Origin(NamedTuple):
    module: str
    name: str | None  # None for the module itself.
    is_function: bool = False
    is_brief: bool = False

    @property
    def reached(self) -> str:
        way = "_brief" if self.is_brief else "_code"
        return ".".join([way, self.module.replace(".", "__"), *filter(None, [self.name])])


def is_program(path: str) -> bool:
    return path.startswith(_PACKAGES) and path.endswith(".py")


def weight_of(code: ast.AST) -> int:
    """About so many bytes of heap it takes."""
    return _NODE_BYTES * sum(1 for _ in running_nodes(code))


def linked(files: dict[str, bytes], spelt: Callable[[str], str] = str) -> dict[str, bytes]:
    """The same drive. `spelt` gives the name that a module or a function has after renaming."""
    paths = {module_name(path): path for path in files if is_program(path)}
    modules = {name: _parse(files[path], path.endswith("/__init__.py")) for name, path in paths.items()}
    asked_late = {source for module in modules.values() for source in module.imported_late}
    asked = asked_late.union(*(module.imported.values() for module in modules.values()))
    may_leave = modules.keys() - RESIDENT

    def origin(module: str, name: str) -> _Origin:
        if f"{module}.{name}" in modules:
            return _Origin(f"{module}.{name}", None)
        if module not in modules:
            return _Origin(module, name)
        owner = modules[module]
        if name in owner.imported:
            return origin(*owner.imported[name])
        is_brief = bool(owner.lingering) and name not in owner.lingering
        return _Origin(module, name, name in owner.functions, is_brief)

    changed = {}
    for name, module in modules.items():
        origins = {alias: origin(*source) for alias, source in module.imported.items()}
        visitors = {alias: found for alias, found in origins.items() if found.module in may_leave}
        public = {
            alias
            for alias in origins
            if module.is_package or (name, alias) in (asked_late if alias in visitors else asked)
        }
        subjects = {
            call: {word: spelt(found.module) for found in arguments for word in modules[found.module].events}
            for call in module.declarations
            if (arguments := [origins[ast.unparse(argument)] for argument in call.args])
        }
        if name not in _BEFORE_THE_LOADER:
            changed[paths[name]] = module.linked(name, visitors, public, subjects, spelt)
    return files | changed


@cache
def _parse(source: bytes, is_package: bool) -> "_Module":
    return _Module(source, is_package)


def _declared_by(statement: ast.stmt) -> list[str]:
    match statement:
        case ast.Assign([ast.Name("EVENTS")], ast.Dict(words)) | ast.AugAssign(
            ast.Name("EVENTS"), _, ast.Dict(words)
        ):
            return [ast.literal_eval(word) for word in words if word]
    return []


class _Use(NamedTuple):
    node: ast.Name
    is_called: bool
    is_at_import: bool


class _Module:
    def __init__(self, source: bytes, is_package: bool) -> None:
        self._source, self.is_package = source, is_package
        tree = ast.parse(source)
        self._imports = [node for node in tree.body if isinstance(node, ast.ImportFrom)]
        self.imported = {
            alias.asname or alias.name: (node.module or "", alias.name)
            for node in self._imports
            for alias in node.names
        }
        self.functions = {
            node.name for node in tree.body if isinstance(node, ast.FunctionDef) and not node.decorator_list
        }
        running = list(running_nodes(tree))
        nodes = [node for node, *_ in running]
        # An import inside a function is left as it is, so what it asks for must be there under that name.
        self.imported_late = {
            (node.module, alias.name)
            for node in nodes
            if isinstance(node, ast.ImportFrom) and node not in self._imports
            for alias in node.names
        }
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        called = {call.func for call in calls}
        # See `orrery_rules.events`.
        self.events = [word for statement in tree.body for word in _declared_by(statement)]
        self.declarations = [call for call in calls if getattr(call.func, "id", "") == "declared_in"]
        worked_out = {node for call in self.declarations for node in ast.walk(call)}
        self._uses = [
            _Use(node, node in called, is_at_import)
            for node, is_at_import, local in running
            if isinstance(node, ast.Name) and node.id in self.imported and node.id not in local
            if node not in worked_out
        ]
        self._in_formats = names_in_formats(nodes)
        self._weight = MODULE_BYTES + weight_of(tree)
        self.lingering = lingering(tree)

    def linked(
        self,
        name: str,
        visitors: dict[str, _Origin],
        public: set[str],
        subjects: dict[ast.Call, dict[str, str]],
        spelt: Callable[[str], str],
    ) -> bytes:
        edits: Edits = {call: repr(modules) for call, modules in subjects.items()}
        bound = (public | self._in_formats) & visitors.keys()
        plain = (public | {use.node.id for use in self._uses}) - visitors.keys()
        needs = set[str]()
        for node, is_called, is_at_import in self._uses:
            found = visitors.get(node.id)
            if not found or node.id in self._in_formats:
                continue
            if found.is_function and not is_called:
                bound.add(node.id)
            else:
                edits[node] = found.reached
                needs |= {found.module} if is_at_import else set()
        needs |= {visitors[alias].module for alias in bound if not visitors[alias].is_function}

        def binding(alias: str) -> str:
            found = visitors[alias]
            link = f"_code.link({spelt(found.module)!r}, {spelt(found.name or '')!r})"
            return f"{alias} = {link if found.is_function else found.reached}"

        for statement in self._imports:
            aliases = {alias.asname or alias.name: alias for alias in statement.names}
            kept = [alias for word, alias in aliases.items() if word in plain]
            parts = [ast.unparse(ast.ImportFrom(statement.module, kept, 0))] if kept else []
            parts += [binding(alias) for alias in aliases if alias in bound]
            edits[statement] = "; ".join(parts) or "pass"
        held = [spelt(module) for module in sorted(needs - RESIDENT)]
        facts = "" if name in RESIDENT else f", {self._weight}, {bool(self.lingering)}, {held}"
        return edited(self._source, edits) + f"\n_code.loaded(__name__{facts})\n".encode()
