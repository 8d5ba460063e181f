"""After each step, `orrery emulate` fails unless pixels, lights and saved game equal the simulator's."""

from pathlib import Path

import pytest
from PIL import Image

from orrery.boards import REFERENCE_BOARD, load_board
from orrery.drive import drive_sources
from orrery.emulator.twin import Twin, run_on_both
from orrery.errors import OrreryError
from orrery.script import parse_script
from support.commands import succeeds
from support.emulator import MACROPAD_UF2, UF2, circuitpython, needs_uf2

pytestmark = needs_uf2
SCRIPTS = Path(__file__).parents[2] / "scripts"
BOARD = load_board(REFERENCE_BOARD)
SET_UP = "seed 7\nchoose SpaceCorp\nchoose Practice deck\n"
BOXES = {
    "installed by mpremote": ("--uf2", UF2, "--install"),
    "with 12 KB less": ("--uf2", UF2, "--less-ram", 12),
    "MacroPad": ("--uf2", MACROPAD_UF2, "--board", "macropad"),
}


@pytest.mark.parametrize("box", BOXES)
@pytest.mark.parametrize("game", ["anomalia", "spacecorp"])
def test_a_whole_game_with_a_power_cut(game, box, tmp_path):
    if box == "MacroPad" and not Path(MACROPAD_UF2).is_file():
        pytest.skip("no MacroPad image")
    script = tmp_path / "game.keys"
    script.write_text((SCRIPTS / f"{game}.keys").read_text("utf-8") + "\nstate\n", "utf-8")
    assert "power-cut" in script.read_text("utf-8")
    *_, state = (
        line for line in succeeds("emulate", *BOXES[box], "--script", script).splitlines() if "{" in line
    )
    assert '"finished": true' in state
    assert state == succeeds("sim", "--script", script).splitlines()[-1]


@pytest.mark.parametrize(("board", "language"), [("breadboard-oled", "de"), ("pimoroni-display2", "fr")])
def test_other_boards_with_fast_and_held_keys(board, language, tmp_path):
    script, shot = tmp_path / "game.keys", tmp_path / "shot.png"
    steps = "choose Flip\npress back\ntap right right right left\nhold right 1000\nwait 2500\n"
    script.write_text(f"{SET_UP}{steps}screen\nlights\nstate\nshot {shot}\n", "utf-8")
    outcomes = []
    for command in (("sim",), ("emulate", "--uf2", UF2)):
        printed = succeeds(*command, "--script", script, "--board", board, "--language", language)
        with Image.open(shot) as picture:
            outcomes.append((printed, picture.tobytes()))
    assert outcomes[0] == outcomes[1]


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        (
            "from orrery_box.table import Table\nTable.nudge = lambda *_: 1 // 0",
            "(?s)line 4: .*pixels.*ZeroDiv",
        ),
        (
            "from orrery_box.drivers.lights import Lights\nLights.show = lambda *_: 0",
            "line 3: .*the lights are",
        ),
        ("from orrery_box.table import Table\nTable.seed = lambda _: 8", "line 3: .*the saved game differs"),
    ],
)
def test_a_difference_is_found_with_its_line(fault, complaint):
    code = drive_sources(BOARD)["code.py"].replace(b"\nmain(", f"\n{fault}\nmain(".encode())
    twin = Twin(circuitpython(), BOARD, "en", seed=7, drive_files={"code.py": code})
    with pytest.raises(OrreryError, match=complaint):
        run_on_both(parse_script(f"{SET_UP}press right".splitlines()), twin)
