"""Finds the code that a flow may still hold after its call, so that the loader keeps its module meanwhile.

A mistake here costs heap or time, and never changes what the box does.
"""

import ast

from orrery.build.source_edits import running_nodes


def lingering(tree: ast.Module) -> set[str]:
    """Generators, dialogs, what makes a closure or hands on a function, and what uses any of those."""
    definitions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    functions = {name for name, node in definitions.items() if isinstance(node, ast.FunctionDef)}
    found, uses = set(), {}
    for name, definition in definitions.items():
        nodes = [node for node, is_at_import, _ in running_nodes(definition) if not is_at_import]
        called = {node.func for node in nodes if isinstance(node, ast.Call)}
        names = [node for node in nodes if isinstance(node, ast.Name)]
        uses[name] = {node.id for node in names}
        if (
            getattr(definition, "bases", None)
            or any(
                isinstance(node, ast.Yield | ast.YieldFrom | ast.Lambda | ast.FunctionDef) for node in nodes
            )
            or any(node.id in functions and node not in called for node in names)
        ):
            found.add(name)
    while users := {name for name, used in uses.items() if used & found} - found:
        found |= users
    return found
