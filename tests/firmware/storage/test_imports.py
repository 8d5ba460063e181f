"""The modules of storage/ import each other in one direction only, for types too."""

import ast
import graphlib
from pathlib import Path

import pytest

from orrery_box import storage


def check_order(sources):
    graph = {}
    for name, source in sources.items():
        graph[name] = set()
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                graph[name] |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                assert not node.level
                graph[name] |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    graphlib.TopologicalSorter(graph).prepare()


def sources():
    folder = Path(storage.__file__).parent
    names = {file: file.relative_to(folder.parents[1]).with_suffix("") for file in folder.rglob("*.py")}
    return {".".join(name.parts).removesuffix(".__init__"): file.read_text() for file, name in names.items()}


def test_there_is_no_circle():
    check_order(sources())


def test_a_circle_for_a_type_would_be_noticed():
    planted = sources()
    planted["orrery_box.storage.journal"] += "if TYPE_CHECKING:\n from orrery_box.storage.store import Store"
    with pytest.raises(graphlib.CycleError):
        check_order(planted)
