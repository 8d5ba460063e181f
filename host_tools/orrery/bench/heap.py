"""The free heap over a tour of the box, as a probe on the chip reports it."""

import re
from pathlib import Path
from typing import Any

from orrery.bench.figures import Run, Sample
from orrery.bench.long_games import long_save
from orrery.bench.tour import Tour
from orrery.boards import REFERENCE_BOARD, load_board
from orrery.drive import drive_sources
from orrery.emulator.twin import Twin

_KB = 1024
_FURTHER_ROUNDS = 3


def weigh_box(program: bytes, run: Run) -> list[Sample]:
    board = load_board(REFERENCE_BOARD)
    probe = {
        "lib/heap_probe.py": Path(__file__).with_name("heap_probe.py").read_bytes(),
        "code.py": b"import heap_probe\n" + drive_sources(board)["code.py"],
    }
    flash, _ = long_save(run.game, run.actions)
    twin = Twin(program, board, run.language, seed=1, data=flash, drive_files=probe)
    samples: list[Sample] = []

    def note(*_: Any) -> None:
        title = twin.screen_text().partition("\n")[0]
        for moment, free in re.findall(r"heap (\S+) (\d+)", twin.rig.console.text):
            samples.append(Sample("heap_lowest", int(free) / _KB, f"{moment}: {title}"))
        twin.rig.console.output.clear()

    def free_after_a_round() -> float:
        tour.change_scores()
        tour.press("menu", "back")
        return samples[-1].value

    tour = Tour(twin, note)
    tour.change_scores()
    tour.rest_until_room_is_made()
    tour.visit_screens()
    # A module's names stay in the heap from its first import on, so the count begins after the tour.
    first, *_, last = (free_after_a_round() for _ in range(1 + _FURTHER_ROUNDS))
    tour.switch_game()
    return [*samples, Sample("heap_at_rest", last), Sample("heap_lost", first - last)]
