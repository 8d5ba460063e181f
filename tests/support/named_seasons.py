"""Long runs with names: the five players' evening, and a look at the oldest of 24 such evenings.

`PYTHONPATH=tests python -m support.named_seasons DIR` writes each as NAME.keys, with the flash that it
starts from in the folder NAME, for `orrery emulate --script DIR/NAME.keys --data DIR/NAME`.
"""

import json
import sys
from pathlib import Path

from orrery.backup.images import Images, write_images
from support.boxes import SCRIPTS
from support.named_games import SIXTEEN, flash_with

COLOURS = ("purple", "red", "green", "blue", "yellow")
AT_THE_TABLE = ("Wolfgang-Uwe", "Noé", "Christiane", "Élodie", "Christoph")
_RECORD = SCRIPTS.parent / "data" / "records" / "evening-anomalia.txt"
_PAST_GAMES = 24


def evening():
    """The shared evening, on a box with sixteen names: each seat picks one before its form."""
    script = (SCRIPTS / "evening-anomalia.keys").read_text("utf-8")
    *pages, rest = script.replace("choose 5 players", "select 5 players\npress right").split(
        "choose Next\n", 5
    )
    picks = [f"{page}choose Next\nchoose {name}\n" for page, name in zip(pages, AT_THE_TABLE, strict=True)]
    return "".join(picks) + rest, flash_with(names=SIXTEEN)


def oldest_game():
    """Only the oldest game has the evening's own people. Another has just been finished."""
    records = [_named_record(AT_THE_TABLE)] + [_named_record(SIXTEEN[3:8])] * _PAST_GAMES
    return (SCRIPTS / "oldest-past-game.keys").read_text("utf-8"), flash_with(*records, names=SIXTEEN)


def _named_record(people):
    lines = [line.partition("#")[0] for line in _RECORD.read_text("utf-8").splitlines()]
    after = 1 + max(number for number, line in enumerate(lines) if line.startswith("seat"))
    names = [f"name {colour} {json.dumps(name)}" for colour, name in zip(COLOURS, people, strict=True)]
    return ";".join(filter(str.strip, lines[:after] + names + lines[after:]))


RUNS = {"evening": evening, "oldest": oldest_game}


def written(name, folder):
    """The options for `orrery sim` or `orrery emulate`."""
    script, flash = RUNS[name]()
    write_images(folder / name, Images(*flash.images()))
    (folder / f"{name}.keys").write_text(script, "utf-8")
    return "--script", folder / f"{name}.keys", "--data", folder / name


if __name__ == "__main__":
    for run in RUNS:
        written(run, Path(sys.argv[1]))
