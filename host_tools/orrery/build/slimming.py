"""Takes out of the box's modules what would only cost heap and start-up time there.

Every name in an .mpy file stays in the heap for good, and makes each later import slower. So the parts for
the type checker go, and constants take the place of their names. Every statement keeps its line.
"""

import ast
from collections import Counter
from functools import cache

from orrery.build.source_edits import Edits, bound_by, edited, names_in_formats

_ARITHMETIC = (ast.Constant, ast.Tuple, ast.BinOp, ast.UnaryOp, ast.Name, ast.operator, ast.unaryop, ast.Load)
_SMALL_INT = 1 << 30  # A larger one would be a new object at each use.
_LONGEST_WORD = 10  # The compiler makes a name of such a string, and all modules share that.

_Constants = dict[str, object]


def slimmed(modules: dict[str, bytes]) -> dict[str, bytes]:
    """Sources by their modules' full names."""
    parsed = {name: _parse(source) for name, source in modules.items()}
    # A constant that someone reads as `module.NAME`, or hands on, must keep its name.
    by_name = {word for module in parsed.values() for word in module.attributes}
    exported = {
        name: {key: value for key, value in module.constants.items() if key not in by_name}
        for name, module in parsed.items()
    }
    for module in parsed.values():
        for statement in module.imports:
            for alias in statement.names:
                if alias.asname or module.bindings[alias.name] > 1 or module.hands_on(alias.name):
                    exported.get(statement.module or "", {}).pop(alias.name, None)
    return {name: module.rewritten(exported[name], exported) for name, module in parsed.items()}


@cache
def _parse(source: bytes) -> "_Module":
    return _Module(source)


class _Module:
    def __init__(self, source: bytes) -> None:
        self._source = source
        body = ast.parse(source).body
        self._typing = [statement for statement in body if _is_for_typing(statement)]
        running = [statement for statement in body if statement not in self._typing]
        nodes = [node for statement in running for node in ast.walk(statement)]
        self.imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
        self.attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        self._loads = [
            node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
        ]
        self._in_formats = names_in_formats(nodes)
        self.bindings = Counter(name for node in nodes for name in bound_by(node))
        self.constants: _Constants = {}
        self._definitions: list[tuple[ast.stmt, set[str]]] = []
        for statement in body:
            if constants := self._constants_of(statement):
                self.constants |= constants
                self._definitions.append((statement, set(constants)))

    def hands_on(self, name: str) -> bool:
        return all(node.id != name for node in self._loads)

    def rewritten(self, own: _Constants, exported: dict[str, _Constants]) -> bytes:
        constants = dict(self.constants)
        dropped = self._typing + [statement for statement, names in self._definitions if names <= own.keys()]
        edits: Edits = {statement: "" for statement in dropped}
        edits |= {
            test: ast.unparse(test.orelse[0])
            for test in self._typing
            if isinstance(test, ast.If) and test.orelse
        }
        for statement in self.imports:
            theirs = exported.get(statement.module or "", {})
            constants |= {alias.name: theirs[alias.name] for alias in statement.names if alias.name in theirs}
            kept = [alias for alias in statement.names if alias.name not in theirs]
            if len(kept) < len(statement.names):
                edits[statement] = ast.unparse(ast.ImportFrom(statement.module, kept, 0)) if kept else "pass"
        inside_dropped = {node for statement in dropped for node in ast.walk(statement)}
        for node in self._loads:
            if node.id in constants and node not in inside_dropped:
                edits[node] = f"({constants[node.id]!r})"
        return edited(self._source, edits)

    def _constants_of(self, statement: ast.stmt) -> _Constants:
        """What `A = 5`, `A, B = 1, 2 * C` or `A, B = range(2)` defines, if nothing else binds those names."""
        match statement:
            case ast.Assign([ast.Name() | ast.Tuple()], ast.Call(ast.Name("range"), [ast.Constant()], [])):
                pass
            case ast.Assign([ast.Name() | ast.Tuple()], value):
                if not all(isinstance(node, _ARITHMETIC) for node in ast.walk(value)):
                    return {}
            case _:
                return {}
        defined: _Constants = {}
        try:
            exec(ast.unparse(statement), {"__builtins__": {"range": range}, **self.constants}, defined)
        except NameError:
            return {}
        are_plain = all(_is_plain(name, value) for name, value in defined.items())
        are_free = all(self.bindings[name] == 1 and name not in self._in_formats for name in defined)
        return defined if are_plain and are_free else {}


def _is_plain(name: str, value: object) -> bool:
    """All but a small number or a word is an object, of which each module that uses it would hold a copy."""
    if type(value) is int:
        return abs(value) < _SMALL_INT
    if type(value) is str and len(value.encode()) <= _LONGEST_WORD:
        return not name.startswith("__")
    return name.startswith("_") and not name.startswith("__") and isinstance(value, str | bytes | tuple)


def _is_for_typing(statement: ast.stmt) -> bool:
    match statement:
        case ast.ImportFrom("__future__") | ast.If(ast.Name("TYPE_CHECKING"), _, [] | [ast.Assign()]):
            return True
        case ast.Assign([ast.Name("TYPE_CHECKING" | "__all__")]):
            return True
    return False
