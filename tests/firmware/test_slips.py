"""Slips that a newcomer makes are caught before the box runs: by mypy, or by reading the screens' strings."""

import ast
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

from orrery.assets.phrases import LANGUAGES, phrases
from orrery.boards import LOGICAL_KEYS
from orrery_box.games import GAMES
from orrery_box.settings import DEFAULTS
from orrery_box.ui.colour_layout import PALETTE

ROOT = Path(__file__).parents[2]
# Names of stored values and notes, and parts of ids that are put together in other ways.
NO_TEXTS = (
    "tables",
    "deck_pass",
    "game_pass",
    "cards_followed",
    "language_",
    "sites_of_era_",
    "step_",
    "extra",
    "unprompted",
    "is_objection",
)
FLOWS = """
from orrery_box.games import Game
from orrery_box.table import Table
from orrery_box.ui.dialogs import Menu, Steps
from orrery_box.ui.dialogs import Flow
from orrery_rules.anomalia import State
import planted_game

def flow(table: Table[State]) -> Steps:
    print(table.state.players, table.journal.can_redo)
    print(table.state.playerz)  # slip
    print(table.journal.can_reddo)  # slip
    yield Menu("menu", [], guarded=True)
    yield Menu("menu", [], gaurded=True)  # slip
    return None

def later() -> Flow:
    from orrery_box.games.anomalia.forgoten import flow  # slip
    return lambda table: None

checked: Game[State] = planted_game  # slip
"""


def test_mypy_catches_each_planted_slip_and_nothing_else(tmp_path):
    members = [name for name in import_module("orrery_box.games.anomalia").__all__ if name != "winner"]
    imports = ", ".join(f"{name} as {name}" for name in members)
    (tmp_path / "planted_game.py").write_text(f"from orrery_box.games.anomalia import {imports}\n")
    (tmp_path / "planted.py").write_text(FLOWS)
    command = [sys.executable, "-m", "mypy", tmp_path / "planted.py", tmp_path / "planted_game.py"]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    caught = {int(line) for line in re.findall(r"planted\.py:(\d+): error", report)}
    assert caught == {number for number, line in enumerate(FLOWS.split("\n"), 1) if line.endswith("# slip")}
    assert re.search(r"note: +winner\n", report), report


def running_nodes(tree):
    for node in ast.iter_child_nodes(tree):
        if not (isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING"):
            yield node
            yield from running_nodes(node)


def ids_in(source):
    nodes = [node for node in running_nodes(ast.parse(source)) if isinstance(node, ast.Constant)]
    return [node.value for node in nodes if re.fullmatch(r"[a-z_][a-z_0-9]+", str(node.value))]


@cache
def ids_within(source, kind):
    nodes = [node for node in running_nodes(ast.parse(source)) if isinstance(node, kind)]
    return {word for node in nodes for word in ids_in(ast.unparse(node))}


def sources_of(package):
    folder = Path(import_module(package).__file__).parent
    return {path.name: path.read_text("utf-8") for path in folder.glob("*.py")}


def slips_in(source, game, others=()):
    """Events that the rules lack, and strings that name no text, no part of one, and nothing else.

    A part counts where something is added to it, and an answer where it is also compared.
    """
    texts = [text for scope, text in phrases("en") if scope in (game, "shared")]
    known = {*texts, *PALETTE, *LOGICAL_KEYS, *DEFAULTS, *dir(import_module("orrery_box.ui.dialogs").Page)}
    known |= {*LANGUAGES, "long", "shifted", "rb", *re.findall(r'^[A-Z_, ]+ = "(\w+)"', source, re.MULTILINE)}
    known |= {name for each in GAMES for name in import_module(f"orrery_box.games.{each}").__all__}
    known |= set(re.findall(r'(?:get|has)attr\(.*?, "(\w+)"[,)]', source))
    slips = []
    if game in GAMES:
        known |= {word for rules in sources_of(f"orrery_rules.{game}").values() for word in ids_in(rules)}
        grammar = import_module(f"orrery_rules.{game}.record").GRAMMAR
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("play", "trial", "start"):
                events = [event.elts[0] for event in node.args if isinstance(event, ast.Tuple) and event.elts]
                slips += [word.value for word in events if isinstance(word, ast.Constant)]
        slips = [word for word in slips if word not in grammar]
    uses = Counter(word for text in (source, *others) for word in ids_in(text))
    compared = {word for text in (source, *others) for word in ids_within(text, ast.Compare)}
    known |= {*NO_TEXTS, *re.findall(r'name="(\w+)"', source)}
    for word in set(ids_in(source)) - known:
        is_added_to = word != word.strip("_") or word in ids_within(source, ast.BinOp)
        is_part = is_added_to and any(text.startswith(word) or text.endswith(word) for text in texts)
        if not is_part and not (word in compared and uses[word] > 1):
            slips.append(word)
    return sorted(set(slips))


@pytest.mark.parametrize("game", [*GAMES, "shell"])
def test_the_screens_name_only_events_and_texts_that_exist(game):
    sources = sources_of("orrery_box.shell" if game == "shell" else f"orrery_box.games.{game}")
    found = {
        name: slips_in(source, game, [other for other in sources.values() if other is not source])
        for name, source in sources.items()
    }
    assert len(found) > 3
    assert {name: slips for name, slips in found.items() if slips} == {}


@pytest.mark.parametrize(
    ("source", "slips"),
    [
        ('table.play(("capture", colour)); Page("history", [("round", 1)])', []),
        ('table.play(("captuer", colour))', ["captuer"]),
        ('table.play(("history", colour))', ["history"]),
        ('event = ("reveel",)', ["reveel"]),
        ('Page("histroy", [("rund", 1)])', ["histroy", "rund"]),
        ('Page("histroy", []); Menu("histroy", [])', ["histroy"]),
        ('Page("results", [name + "_about"])', ["results"]),
    ],
)
def test_a_misspelt_event_or_text_is_caught(source, slips):
    assert slips_in(source, "anomalia") == slips


def test_any_stays_rare_on_the_box():
    paths = [path for folder in ("firmware", "shared_rules") for path in (ROOT / folder).rglob("*.py")]
    names = [node for path in paths for node in ast.walk(ast.parse(path.read_bytes()))]
    assert sum(getattr(node, "id", getattr(node, "name", "")) == "Any" for node in names) <= 30
