"""A third game needs its own packages and one line in a list: Regatta, in third_game/.

Its files are laid over a copy of the project. `python tests/test_third_game.py DIR` leaves that copy in DIR.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
GAME = ROOT / "tests" / "third_game"
PACKAGES = ("board_configs", "firmware", "host_tools", "shared_rules")
# The tests that hold for every game in the list. Of these, the cases that name Regatta are run.
FOR_EVERY_GAME = (
    "tests/shared_rules/test_api.py",
    "tests/firmware/test_costs.py",
    "tests/host_tools/bench/test_runs.py",
)
FOR_THE_WHOLE_BOX = (
    "tests/firmware/test_texts.py::test_a_language_has_every_text_in_its_place_with_the_same_values",
    "tests/firmware/test_texts.py::test_every_text_fits_its_place_with_the_longest_values",
    "tests/firmware/test_language_subset.py::test_only_what_circuitpython_has_is_used",
    "tests/host_tools/games/test_own_packages.py",
)


def copy_with_regatta(copy):
    litter = shutil.ignore_patterns("__pycache__")
    for folder in (*PACKAGES, "tests", "docs"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=litter)
    for file in ("pyproject.toml", "package.json", "README.md"):
        shutil.copy(ROOT / file, copy)
    for file in (file for folder in PACKAGES for file in (GAME / folder).rglob("*")):
        if file.suffix in (".py", ".toml"):
            path = file.relative_to(GAME)
            assert "regatta" in str(path) and not (copy / path).exists()
            (copy / path).parent.mkdir(exist_ok=True)
            shutil.copy(file, copy / path)
    listing = copy / "firmware/orrery_box/games/__init__.py"
    text, lines = re.subn(r"(?m)^(GAMES = .*)\)$", r'\1, "regatta")', listing.read_text("utf-8"))
    assert lines == 1
    listing.write_text(text, "utf-8")


def runner_in(copy):
    copy_with_regatta(copy)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(str(copy / folder) for folder in PACKAGES)}

    def run_module(*arguments):
        command = [sys.executable, "-m", *arguments]
        done = subprocess.run(command, cwd=copy, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout[-6000:] + done.stderr

    return run_module


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return runner_in(tmp_path_factory.mktemp("project"))


def test_it_plays_survives_a_cut_undoes_exports_restores_and_gets_a_report(run):
    run("pytest", "-q", "tests/third_game/regatta_checks.py")


def test_the_tests_of_every_game_hold_for_it(run):
    run("pytest", "-q", *FOR_EVERY_GAME, "-k", "regatta")


def test_its_texts_fit_and_its_code_suits_the_chip(run):
    run("pytest", "-q", *FOR_THE_WHOLE_BOX)


def test_mypy_holds_it_against_the_protocols(run):
    run("mypy", "-p", "orrery_box.games.regatta", "-p", "orrery.games.regatta", "-p", "orrery_rules.regatta")


A_FOUL = (
    (
        "shared_rules/orrery_rules/regatta/__init__.py",
        '"tern")\nBOATS',
        '"tern", "foul")\nBOATS',
    ),
    (
        "shared_rules/orrery_rules/regatta/__init__.py",
        "EVENTS = {",
        "def foul(state, boat):\n    return add_points(state, boat, -1)\n"
        'EVENTS = {"foul": Rule(foul, word("boat", BOATS)),',
    ),
    ("firmware/orrery_box/texts/en.regatta.toml", "[entries]", '[entries]\nfoul = "Foul"'),
    (
        "firmware/orrery_box/games/regatta/__init__.py",
        "    return []\n",
        '    return [Entry("foul", foul)]\n'
        "from orrery_box.ui.dialogs import Menu\n"
        "def foul(table):\n"
        '    table.play(("foul", (yield Menu("foul", [Entry(boat, boat) for boat in BOATS]))))\n',
    ),
)


def test_one_more_event_touches_its_rule_its_texts_and_its_screen(tmp_path):
    run = runner_in(tmp_path)
    for path, old, new in A_FOUL:
        text = (tmp_path / path).read_text("utf-8")
        assert text.count(old) == 1
        (tmp_path / path).write_text(text.replace(old, new), "utf-8")
    steps = "choose Regatta; enter 3; press menu; choose Foul; choose Tern; power-cut; expect Gull leads"
    steps += "; press menu; choose History; press ok; choose Change; set Who Gull; press ok; choose Confirm"
    (tmp_path / "foul.keys").write_text(steps.replace("; ", "\n") + "\nwait 1000\nexpect Tern leads\n")
    run("orrery", "sim", "--language", "en", "--data", "box", "--script", "foul.keys")
    run("orrery", "pull", "backup", "--data", "box")
    (record,) = (tmp_path / "backup").glob("regatta*.txt")
    assert record.read_text("utf-8").splitlines()[-1] == "foul gull"
    run("orrery", "replay", record)


if __name__ == "__main__":
    copy_with_regatta(Path(sys.argv[1]))
