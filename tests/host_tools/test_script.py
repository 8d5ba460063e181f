"""`orrery sim` with a script, and with no screen."""

import json

import pytest
from PIL import Image

from support.boxes import SCRIPTS
from support.commands import fails, succeeds

START = "seed 5\nchoose SpaceCorp\nchoose Practice\n"


@pytest.fixture
def script(tmp_path):
    def write(text, encoding="utf-8"):
        path = tmp_path / "steps.keys"
        path.write_bytes(text.encode(encoding))
        return path

    return write


def test_the_printing_steps_give_text_and_json(script, tmp_path):
    shot = tmp_path / "new folder" / "box.png"
    steps = f"state\n{START}hold right 1000\nstate\nlights\nscreen\nshot {shot}".replace("seed 5\n", "")
    nothing, state, lights, *screen = succeeds("sim", "--script", script(steps)).splitlines()
    assert json.loads(nothing) is None
    assert json.loads(state)["profit"] == {"player": 6, "competition": 0}
    assert [len(light) for light in json.loads(lights)] == [3] * 16
    assert "± You  +6  6" in screen
    assert Image.open(shot).width > 480


def test_the_data_folder_keeps_the_game_between_runs(script, tmp_path):
    data = tmp_path / "data"
    succeeds("sim", "--data", data, "--script", script(START + "press right right"))
    assert '"player": 2' in succeeds(
        "sim", "--data", data, "--language", "de", "--script", script("expect Du\nstate")
    )


def test_a_seed_fixes_the_shuffle_and_no_seed_does_not(script):
    flips = "choose Flip\nscreen\npress undo\npress menu\nchoose New game\nchoose Start\nchoose Practice\n"

    def cards(start):
        return succeeds("sim", "--script", script(start + flips * 8))

    assert cards(START) == cards(START)
    assert cards(START.replace("seed 5", "")) != cards(START.replace("seed 5", ""))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_script_reads_as_people_type_it(script, encoding):
    steps = (
        "# note\r\n\r\nCHOOSE  spacecorp\r\n\tchoose practice # ours\r\nPress RIGHT\r\nexpect you +1\r\nstate"
    )
    assert '"player": 1' in succeeds("sim", "--script", script(steps, encoding))


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("pres ok", "did you mean press"),
        ("press okay", "did you mean ok"),
        ("hold ok", "write this step as: hold KEY MS"),
        ("wait -5", "wait MS"),
        ("wait 999999999", "a day at most"),
        ("seed 3", "seed must be the first step"),
        ("shot picture.jpg", "shot FILE.png"),
        ("expect Starfarers", "does not show 'Starfarers'. It shows: Mariners"),
        ("find Starfarers", "does not show"),
        ("choose Starfarers", "there is no entry 'Starfarers'"),
        ("enter 3", "does not ask for one number"),
        ("set You 3", "not a field of a form"),
        ("expect-lit 9", "2 lights are on, not 9"),
        ("expect-lights [[1, 2, 3]]", "the lights are"),
    ],
)
def test_a_step_that_fails_is_named_with_its_line(script, step, message):
    error = fails("sim", "--script", script(START + step))
    assert "steps.keys, line 4: " in error
    assert message in error


def test_an_unknown_language_lists_those_there_are(script):
    assert "en, de, fr" in fails("sim", "--language", "es", "--script", script("screen"))


def test_with_no_screen_the_demo_is_printed_and_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    printed = succeeds("sim", "--board", "breadboard-oled", "--language", "de")
    assert "Runde 1" in printed
    assert "Konkurrenz" in printed
    assert Image.open(tmp_path / "orrery-demo.gif").n_frames > 20


def test_contact_sheets_are_drawn_for_a_board_and_language(tmp_path):
    tour = SCRIPTS / "box-tour.keys"
    assert "macropad, fr" in succeeds(
        "sheets", tour, "--out", tmp_path, "--board", "macropad", "--language", "fr"
    )
    assert Image.open(tmp_path / "macropad-fr-1.png").height > 300
