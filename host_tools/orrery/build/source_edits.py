"""Reading and changing a module's source. Every statement keeps its line, for tracebacks."""

import ast
from collections.abc import Iterator

Edits = dict[ast.stmt | ast.expr, str]


def edited(source: bytes, edits: Edits) -> bytes:
    lines = source.split(b"\n")
    for node in sorted(edits, key=lambda node: (node.lineno, node.col_offset), reverse=True):
        assert node.end_lineno is not None
        first, last = node.lineno - 1, node.end_lineno - 1
        line = lines[first][: node.col_offset] + edits[node].encode() + lines[last][node.end_col_offset :]
        lines[first : last + 1] = [line] + [b""] * (last - first)
    return b"\n".join(lines)


def names_in_formats(nodes: list[ast.AST]) -> set[str]:
    """These cannot be edited: Python 3.11 does not say exactly where a name stands within an f-string."""
    formats = [node for node in nodes if isinstance(node, ast.JoinedStr)]
    return {name.id for node in formats for name in ast.walk(node) if isinstance(name, ast.Name)}


def bound_by(node: ast.AST) -> Iterator[str]:
    match node:
        case (
            ast.Name(name, ast.Store() | ast.Del())
            | ast.arg(name)
            | ast.FunctionDef(name)
            | ast.ClassDef(name)
        ):
            yield name
        case ast.alias(name, alias):
            yield alias or name


def defined_by(tree: ast.Module) -> set[str]:
    """A module's own global names, without those that it imports."""
    statements = [node for node in tree.body if not isinstance(node, ast.Import | ast.ImportFrom)]
    nodes = [part for node in statements for part in ([node] if hasattr(node, "name") else ast.walk(node))]
    return {name for node in nodes if not isinstance(node, ast.alias) for name in bound_by(node)}


def module_name(path: str) -> str:
    """Of a file on the drive."""
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def running_nodes(
    node: ast.AST, is_at_import: bool = True, local: frozenset[str] = frozenset()
) -> Iterator[tuple[ast.AST, bool, frozenset[str]]]:
    """Each node but those for the type checker, whether it runs at import, and the local names there."""
    yield node, is_at_import, local
    is_for_typing = isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING"
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns", "ctx") or (is_for_typing and field == "body"):
            continue
        is_body = field == "body" and isinstance(node, ast.FunctionDef | ast.Lambda)
        inner = local | _locals_of(node) if is_body or hasattr(node, "generators") else local
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield from running_nodes(child, is_at_import and not is_body, inner)


def _locals_of(scope: ast.AST) -> set[str]:
    """The names that a function or a comprehension binds itself."""
    names, waiting = set[str](), list(ast.iter_child_nodes(scope))
    while waiting:
        node = waiting.pop()
        names.update(bound_by(node))
        if not isinstance(node, ast.FunctionDef | ast.Lambda) and not hasattr(node, "generators"):
            waiting += ast.iter_child_nodes(node)
    return names
