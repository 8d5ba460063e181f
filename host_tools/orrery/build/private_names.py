"""Lets the box's modules share a few short names in place of their private ones, which saves heap."""

import ast
import re
from collections import Counter
from functools import cache

_PRIVATE = re.compile(r"\b_[A-Za-z]\w+")


def with_short_names(modules: dict[str, bytes], outsiders: list[bytes]) -> dict[str, bytes]:
    """A name is kept if a second module, or one of the `outsiders`, has it too."""
    users = Counter(name for source in [*modules.values(), *outsiders] for name in _mentioned(source))
    return {
        module: _renamed(source, [name for name in _free_to_change(source) if users[name] == 1])
        for module, source in modules.items()
    }


def _mentioned(source: bytes) -> list[str]:
    return list(dict.fromkeys(_PRIVATE.findall(source.decode())))


@cache
def _free_to_change(source: bytes) -> list[str]:
    nodes = list(ast.walk(ast.parse(source)))
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    kept = [ast.unparse(node) for node in nodes if isinstance(node, ast.Constant | ast.JoinedStr | ast.alias)]
    if any(node.bases for node in classes):
        # Its objects may have the short names already, from a base class in another module.
        kept += [node.attr for node in nodes if isinstance(node, ast.Attribute)]
    fixed = set(_PRIVATE.findall(" ".join(kept)))
    return [name for name in _mentioned(source) if name not in fixed]


def _renamed(source: bytes, names: list[str]) -> bytes:
    short = {name: f"_0{place:x}" for place, name in enumerate(names)}
    return _PRIVATE.sub(lambda match: short.get(match[0], match[0]), source.decode()).encode()
