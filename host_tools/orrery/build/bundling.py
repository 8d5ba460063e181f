"""Joins modules that are used together into one file, a bundle, which takes the name of the first.

Each file costs heap and time of its own: a table of names, one of globals, and a search of the drive.
A module that would mean something else in its bundle stays by itself.
"""

import ast
from collections.abc import Sequence
from functools import cache
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from orrery.build.linking import RESIDENT, is_program
from orrery.build.renaming import plan_modules
from orrery.build.source_edits import Edits, defined_by, edited, module_name, running_nodes

# A module and one of its names. Without a name, the module itself.
_Meaning = tuple[str, str | None]


class Place(NamedTuple):
    bundle: str
    lines_before: int


class _Module:
    def __init__(self, source: bytes) -> None:
        self.source, self.tree = source, ast.parse(source)
        self.imports = [node for node in self.tree.body if isinstance(node, ast.ImportFrom)]
        self.imported = {a.asname or a.name: (s.module or "", a.name) for s in self.imports for a in s.names}
        self.defined = defined_by(self.tree)
        uses = [
            (node.id, is_at_import)
            for node, is_at_import, local in running_nodes(self.tree)
            if isinstance(node, ast.Name) and node.id not in local
        ]
        self.used = {name for name, _ in uses}
        self.used_at_import = {name for name, is_at_import in uses if is_at_import}

    @staticmethod
    @cache
    def of(source: bytes) -> "_Module":
        return _Module(source)


class Bundler:
    """Takes a drive that has been slimmed."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self._files, self._paths = files, {module_name(path): path for path in files if is_program(path)}
        self._modules = {name: _Module.of(files[path]) for name, path in self._paths.items()}
        # Nothing asks for these by their names, and none is for a display that this board lacks.
        self.free = {name for name in plan_modules(files) if not self._lacks_an_import(name)}
        self._meanings = {name: self._meanings_in(name) for name in self._modules}
        self._needs = {name: self._needed_at_import(name) for name in self._modules}
        self._bundle_of = {name: name for name in self._modules}

    def members(self, module: str) -> list[str]:
        """Of its bundle, each after those that it needs."""
        names = [name for name, bundle in self._bundle_of.items() if bundle == self._bundle_of[module]]
        return list(
            TopologicalSorter({name: sorted(self._needs[name] & {*names}) for name in names}).static_order()
        )

    def join(self, first: str, second: str) -> bool:
        """Makes one bundle of theirs, if that changes no meaning and no bundles then need each other."""
        if not {first, second} <= self.free or (first in RESIDENT) != (second in RESIDENT):
            return False
        if self._clash(self.members(first) + self.members(second)):
            return False
        bundle_of = self._bundle_of | dict.fromkeys(self.members(second), self._bundle_of[first])
        order = TopologicalSorter[str]()
        for name, needs in self._needs.items():
            order.add(bundle_of[name], *{bundle_of[other] for other in needs} - {bundle_of[name]})
        try:
            order.prepare()
        except CycleError:
            return False
        self._bundle_of = bundle_of
        return True

    def drive(self) -> tuple[dict[str, bytes], dict[str, Place]]:
        """The new drive, and where each module lies on it."""
        files = {path: data for path, data in self._files.items() if not is_program(path)}
        places = {}
        for bundle in dict.fromkeys(self._bundle_of.values()):
            source, has_events = b"", False
            for member in self.members(bundle):
                places[member] = Place(bundle, source.count(b"\n"))
                source += self._rewritten(member, has_events).rstrip() + b"\n"
                has_events |= "EVENTS" in self._modules[member].defined
            files[self._paths[bundle]] = source
        return files, places

    def _clash(self, members: list[str]) -> bool:
        """Whether a word means two things among them, or one has another's thing under a name of its own."""
        shared: dict[str, _Meaning] = {}
        for member in members:
            for word, meaning in self._meanings[member].items():
                owner, name = meaning
                if shared.setdefault(word, meaning) != meaning or (owner in members and name != word):
                    return True
        return False

    def _lacks_an_import(self, name: str) -> bool:
        module = self._modules[name]
        sources = [module.imported[word] for word in module.used & module.imported.keys()]
        return any(
            source.startswith("orrery_") and not {source, f"{source}.{word}"} & self._modules.keys()
            for source, word in sources
        )

    def _origin(self, module: str, name: str) -> _Meaning:
        if f"{module}.{name}" in self._modules:
            return f"{module}.{name}", None
        hands_on = module in self.free and name in self._modules[module].imported
        return self._origin(*self._modules[module].imported[name]) if hands_on else (module, name)

    def _meanings_in(self, name: str) -> dict[str, _Meaning]:
        module = self._modules[name]
        meanings = {
            word: self._origin(*module.imported.get(word, ("builtins", word))) for word in module.used
        }
        meanings |= {word: (name, word) for word in module.defined}
        if any(map(_declares_events, module.tree.body)):
            meanings["EVENTS"] = ("", "EVENTS")  # A bundle has one dict of them, where `Subjects` finds each.
        return meanings

    def _needed_at_import(self, name: str) -> set[str]:
        """Among its own kind. A resident module imports other such ones for all that it uses."""
        module = self._modules[name]
        words = module.used if name in RESIDENT else module.used_at_import
        owners = {self._meanings[name][word][0] for word in words} & self._modules.keys() - {name}
        return {owner for owner in owners if (owner in RESIDENT) == (name in RESIDENT)}

    def _rewritten(self, name: str, adds_events: bool) -> bytes:
        module, edits = self._modules[name], Edits()
        is_alone = len(self.members(name)) == 1
        for node in ast.walk(module.tree):
            if isinstance(node, ast.ImportFrom):
                is_shared = node in module.imports and not is_alone
                aliases = [a for a in node.names if not is_shared or (a.asname or a.name) in module.used]
                edits[node] = self._imports(
                    node.module or "", aliases, self._bundle_of[name] if is_shared else ""
                )
            elif isinstance(node, ast.Assign) and adds_events and _declares_events(node):
                edits[node] = f"EVENTS |= {ast.unparse(node.value)}"
        return edited(module.source, edits)

    def _imports(self, source: str, aliases: list[ast.alias], own_bundle: str) -> str:
        """From where those names are now."""
        by_source: dict[str, list[ast.alias]] = {}
        for alias in aliases:
            word, (module, name) = alias.asname or alias.name, self._origin(source, alias.name)
            bundle = self._bundle_of.get(module, module)
            if name is None:
                bundle, _, name = bundle.rpartition(".")
            if bundle != own_bundle:
                by_source.setdefault(bundle, []).append(ast.alias(name, word if word != name else None))
        return "; ".join(ast.unparse(ast.ImportFrom(*found, 0)) for found in by_source.items()) or "pass"


def _declares_events(node: ast.AST) -> bool:
    match node:
        case ast.Assign([ast.Name("EVENTS")], ast.Dict()):
            return True
    return False


def bundled(
    files: dict[str, bytes], bundles: Sequence[Sequence[str]]
) -> tuple[dict[str, bytes], dict[str, Place]]:
    bundler = Bundler(files)
    for bundle in bundles:
        present = [name for name in bundle if name in bundler.free]
        for name in present[1:]:
            bundler.join(present[0], name)
    return bundler.drive()
