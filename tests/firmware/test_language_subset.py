"""The box's code keeps to what CircuitPython has, and its imports point one way."""

import ast
from pathlib import Path

import pytest

from orrery.build.compiler import compile_drive
from orrery.build.linking import linked
from orrery.errors import OrreryError
from orrery.sim.box import SimulatedBox
from orrery.sim.runtime import SHARED_WITH_CPYTHON

ROOT = Path(__file__).parents[2]
MAY_IMPORT = {
    "shared_rules": {"orrery_rules"},
    "board_configs": set(),
    "firmware": {"orrery_rules", "orrery_box", "neopixel", "adafruit_displayio_ssd1306"},
}
# What CPython's built-in types and functions have, and CircuitPython's lack.
MISSING_NAMES = {"ascii", "breakpoint", "vars", "FileNotFoundError", "PermissionError", "RecursionError"}
MISSING_METHODS = {
    *("capitalize", "casefold", "title", "swapcase", "zfill", "ljust", "rjust", "expandtabs", "translate"),
    *(
        "removeprefix",
        "removesuffix",
        "isalnum",
        "isascii",
        "isdecimal",
        "isnumeric",
        "isprintable",
        "format_map",
    ),
    *("bit_count", "add_note"),
}
MISSING_KEYWORDS = {("zip", "strict"), ("sum", "start"), ("int", "base"), ("split", "maxsplit")}


def running_nodes(tree):
    for node in ast.iter_child_nodes(tree):
        if not (isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING"):
            yield node
            yield from running_nodes(node)


def faults_in(source, allowed):
    faults = []
    for node in running_nodes(ast.parse(source)):
        match node:
            case ast.Import(names):
                faults += [alias.name for alias in names if alias.name.split(".")[0] not in allowed]
            case ast.ImportFrom(module) if (module or "").split(".")[0] not in allowed:
                faults.append(module)
            case ast.Name(name) if name in MISSING_NAMES:
                faults.append(name)
            case ast.Call(function, _, keywords):
                name = getattr(function, "attr", getattr(function, "id", ""))
                faults += [name] * (isinstance(function, ast.Attribute) and name in MISSING_METHODS)
                faults += [word.arg for word in keywords if (name, word.arg) in MISSING_KEYWORDS]
                faults += ["ties" for word in keywords if name in ("sorted", "sort") and leaves_ties(word)]
    return faults


def leaves_ties(keyword):
    """CircuitPython's sort is not stable, so a key is a tuple that ends in something of the item's own."""
    return keyword.arg == "key" and not isinstance(getattr(keyword.value, "body", None), ast.Tuple)


def sources(folder):
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in (ROOT / folder).rglob("*.py")}


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_only_what_circuitpython_has_is_used(folder):
    native = set(SimulatedBox().runtime.native) if folder == "firmware" else set(SHARED_WITH_CPYTHON)
    files = sources(folder)
    if folder == "firmware":  # It always goes through the build. The rules also run as they are.
        del files["firmware/orrery_box/board_file.py"]
        files = linked({path.replace("firmware", "lib"): source for path, source in files.items()})
    faults = {path: faults_in(source, MAY_IMPORT[folder] | native) for path, source in files.items()}
    assert faults
    assert {path: found for path, found in faults.items() if found} == {}


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_circuitpythons_compiler_takes_every_file(folder):
    compiled = compile_drive(sources(folder))
    assert len(compiled) == len(sources(folder))
    assert {data[:1] for data in compiled.values()} == {b"C"}


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("from dataclasses import dataclass", "dataclasses"),
        ("def late():\n import typing", "typing"),
        ("from orrery.errors import OrreryError", "orrery.errors"),
        ("from orrery_box import table", "orrery_box"),
        ("name.title()", "title"),
        ("sorted(rows, key=lambda row: abs(row - 3))", "ties"),
        ("zip(a, b, strict=True)", "strict"),
    ],
)
def test_a_missing_module_or_method_is_noticed(source, fault):
    assert faults_in(source, set(SHARED_WITH_CPYTHON) | MAY_IMPORT["shared_rules"]) == [fault]


@pytest.mark.parametrize("source", [b"x = [*a, b]", b"match x:\n case 1: pass"])
def test_missing_syntax_is_noticed(source):
    with pytest.raises(OrreryError, match="cannot compile"):
        compile_drive({"lib/new.py": source})
