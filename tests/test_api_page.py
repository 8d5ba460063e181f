"""The page on the Python API is true."""

import re
from pathlib import Path

import pytest

from orrery.sim.box import SimulatedBox
from orrery.sim.player import Player
from orrery_box.table import Table
from orrery_box.ui import dialogs
from orrery_rules import api, core, events

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/api.md").read_text("utf-8")


def examples(page):
    return re.findall(r"```python\n(.*?)```", page, re.DOTALL)


@pytest.mark.parametrize("example", examples(PAGE), ids=range(len(examples(PAGE))))
def test_an_example_runs(example):
    exec(example, {})


@pytest.mark.parametrize("owner", [api, api.Game, core, events, SimulatedBox, Player, Table, dialogs])
def test_every_public_class_and_function_is_listed(owner):
    home = getattr(owner, "__module__", owner.__name__)
    names = {
        name
        for name, member in vars(owner).items()
        if name[0] != "_" and (isinstance(member, property) or getattr(member, "__module__", "") == home)
    }
    assert names
    assert names - set(re.findall(r"[`.](\w+)[`(]", PAGE)) == set()


def test_the_code_on_adding_a_game_is_regattas():
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "tests/third_game").rglob("*.py"))
    shown = "".join(examples((ROOT / "docs/extending.md").read_text("utf-8"))).splitlines()
    assert shown
    assert [line for line in shown if line not in sources] == []
