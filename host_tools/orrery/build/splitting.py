"""Moves the functions that play seldom needs out of the modules that it needs all the time.

They go into an annex: a module beside their own, in which each keeps its name and its line. A function is
then imported from there, and a method leaves one behind that only calls it. Linking does the rest.
"""

import ast
from collections.abc import Mapping, Sequence
from functools import cache

from orrery.build.linking import RESIDENT
from orrery.build.source_edits import Edits, bound_by, defined_by, edited, module_name, running_nodes

ANNEX = "_annex"
_INDENT = b"    "


def split(files: dict[str, bytes], seldom_used: Mapping[str, Sequence[str]]) -> dict[str, bytes]:
    """The same drive. A function that cannot move, or is no longer there, is passed over."""
    sources = {path: source for path, source in files.items() if path.endswith(".py")}
    attributes = frozenset().union(*map(_attributes, sources.values()))
    changed = {}
    for path, source in sources.items():
        name = module_name(path)
        # Whoever reads `module.function` must still find it there.
        wanted = frozenset(seldom_used.get(name, ())) - attributes
        if wanted and (halves := _halves(name, source, wanted)):
            changed[path], changed[path.removesuffix(".py") + ANNEX + ".py"] = halves
    return files | changed


@cache
def _attributes(source: bytes) -> frozenset[str]:
    return frozenset(node.attr for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Attribute))


def functions_of(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    """Methods too, as `Class.method`."""
    scopes = [("", tree.body)] + [(f"{n.name}.", n.body) for n in tree.body if isinstance(n, ast.ClassDef)]
    return {
        prefix + node.name: node
        for prefix, body in scopes
        for node in body
        if isinstance(node, ast.FunctionDef)
    }


def _globals_read(root: ast.AST) -> list[ast.Name]:
    return [
        node for node, _, local in running_nodes(root) if isinstance(node, ast.Name) and node.id not in local
    ]


def _tells_apart(tree: ast.Module, own: set[str]) -> bool:
    """Whether it compares with these names, catches them or asks `isinstance` of them."""
    compared: list[ast.AST] = []
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name("isinstance"), [_, kind]) | ast.ExceptHandler(ast.expr() as kind):
                compared += ast.walk(kind)
            case ast.Compare(left, _, others):
                compared += [left, *others]
    return any(isinstance(node, ast.Name) and node.id in own for node in compared)


def _can_forward(method: ast.FunctionDef, taken: set[str]) -> bool:
    given = method.args
    is_plain = not (given.vararg or given.kwarg or given.kwonlyargs or given.posonlyargs)
    is_free = method.name not in taken | {parameter.arg for parameter in given.args}
    return is_plain and is_free and all(node.id != "super" for node in _globals_read(method))


def movable(module: str, tree: ast.Module, wanted: frozenset[str]) -> dict[str, ast.FunctionDef]:
    """Those of the wanted functions that mean the same in an annex."""
    own = {node.name for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    # Between two calls of the annex the module may be loaded anew, and then has other classes and functions.
    if module not in RESIDENT and _tells_apart(tree, own):
        return {}
    called_at_import = {
        ast.unparse(node.func)
        for node, is_at_import, _ in running_nodes(tree)
        if is_at_import and isinstance(node, ast.Call)
    }
    found, taken = {}, own | {node.id for node in _globals_read(tree)}
    for name, function in functions_of(tree).items():
        is_free = name not in called_at_import and not function.decorator_list
        if name in wanted and is_free and ("." not in name or _can_forward(function, taken)):
            found[name] = function
            taken.add(function.name)
    return found


@cache
def _halves(name: str, source: bytes, wanted: frozenset[str]) -> tuple[bytes, bytes] | None:
    tree = ast.parse(source)
    moved = movable(name, tree, wanted)
    return (_rest(name, source, tree, moved), _annex(name, source, tree, moved)) if moved else None


def _rest(name: str, source: bytes, tree: ast.Module, moved: dict[str, ast.FunctionDef]) -> bytes:
    names = ", ".join(function.name for function in moved.values())
    edits: Edits = {_docstring(tree): f"from {name}{ANNEX} import {names}"}
    for full_name, function in moved.items():
        values = ", ".join(parameter.arg for parameter in function.args.args)
        caller = f"def {function.name}({ast.unparse(function.args)}): return {function.name}({values})"
        edits[function] = caller if "." in full_name else ""
    return edited(source, edits)


def _annex(name: str, source: bytes, tree: ast.Module, moved: dict[str, ast.FunctionDef]) -> bytes:
    used = {node.id for function in moved.values() for node in _globals_read(function)}
    imports = [
        statement
        for statement in tree.body
        if isinstance(statement, ast.Import | ast.ImportFrom)
        if used & {bound.partition(".")[0] for alias in statement.names for bound in bound_by(alias)}
    ]
    old = source.split(b"\n")
    lines = [b""] * len(old)
    for statement in (*imports, *moved.values()):
        for index in range(statement.lineno - 1, statement.end_lineno or 0):
            lines[index] = old[index].removeprefix(_INDENT) if statement.col_offset else old[index]
    if left_behind := sorted(used & defined_by(tree) - moved.keys()):
        lines[_docstring(tree).lineno - 1] = f"from {name} import {', '.join(left_behind)}".encode()
    return b"\n".join(lines)


def _docstring(tree: ast.Module) -> ast.stmt:
    """Its line is free for an import."""
    assert ast.get_docstring(tree), "a module that is split begins with a docstring"
    return tree.body[0]
