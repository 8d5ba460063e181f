"""Simulated boxes with a game under way."""

from contextlib import contextmanager
from functools import cache
from pathlib import Path
from unittest.mock import patch

from orrery.assets.catalogue import say
from orrery.boards import REFERENCE_BOARD
from orrery.build.compiler import arranged
from orrery.drive import drive_sources
from orrery.script import parse_script, run_script
from orrery.sim.box import SimulatedBox
from orrery.sim.player import Player

SCRIPTS = Path(__file__).parents[1] / "scripts"
_FIRST_STEPS = {
    "anomalia": "choose Anomalia; choose 5 players",
    "spacecorp": "choose SpaceCorp; choose Practice",
}


def play(player, steps):
    """Script steps, with semicolons between them."""
    run_script(parse_script(steps.split(";")), player)
    return player


def start_game(player, game):
    play(player, _FIRST_STEPS.get(game) or f"choose {say(game)}")
    while not player.box.dialog.is_home:
        player.press("ok")
    player.wait(2500)
    return player


def in_game(game="anomalia", board=REFERENCE_BOARD, language="en", **options):
    return start_game(Player(SimulatedBox(board, language, seed=1, **options)), game)


def score(box):
    """Of the first line on the scoreboard."""
    state = box.state()
    return state["profit"]["player"] if "profit" in state else next(iter(state["players"].values()))["points"]


def key_number(box, action):
    return [key.press for key in box.board.keys].index(action)


def box_module(player, name):
    """The simulated box's own copy of a module of the firmware."""
    return player.box.runtime.modules["orrery_box.runtime.loader"].loader.load(f"orrery_box.{name}")


def show(player, *dialogs):
    """Opens them one after the other, as a flow would. Gives the list that their answers join."""
    answers = []

    def flow(table):
        answers.clear()
        for dialog in dialogs:
            answers.append((yield dialog))

    player.box.loop.navigator.go(flow)
    player.box.loop._place()
    player.wait(50)
    return answers


@contextmanager
def arranged_as_built():
    """Boxes that are made meanwhile run the annexes and bundles of a build."""
    with patch("orrery.sim.box.drive_sources", _arranged):
        yield


def _arranged(board, letters):
    sources = drive_sources(board, letters)
    code = {path: data for path, data in sources.items() if path.endswith(".py")}
    return {path: sources[path] for path in sources.keys() - code} | _arranged_code(tuple(code.items()))


@cache
def _arranged_code(sources):
    return arranged(dict(sources))[0]
