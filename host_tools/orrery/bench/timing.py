"""Times the box from outside: from a key's contact to what arrives on its wires."""

from itertools import pairwise
from typing import Any

from orrery.bench.figures import Run, Sample
from orrery.bench.long_games import long_save
from orrery.bench.tour import Tour
from orrery.boards import REFERENCE_BOARD, load_board
from orrery.emulator.rig import Rig
from orrery.emulator.twin import Twin

# These open at once, and take keys while they fill in.
_FILLING_IN = ("chart", "past_results")


def time_box(program: bytes, run: Run) -> list[Sample]:
    flash, room_every = long_save(run.game, run.actions)
    twin = Twin(program, load_board(REFERENCE_BOARD), run.language, seed=1, data=flash)
    twin.power_cut()  # At its very first start, CircuitPython takes a second longer.
    rig, stopwatch = twin.rig, _Stopwatch(twin)
    samples = [Sample("start", rig.wire.last_pixel_ms), Sample("room_every", room_every)]
    tour = Tour(twin, stopwatch.note)
    tour.change_scores()
    turns, erases = len(rig.turns), len(rig.flash.erased)
    tour.rest_until_room_is_made()
    samples.append(Sample("room", max(end[0] - start[0] for start, end in pairwise(rig.turns[turns:]))))
    samples.append(Sample("room_erases", len(rig.flash.erased) - erases))
    tour.visit_screens()
    tour.switch_game()
    *presses, switch = stopwatch.samples
    return [*samples, *presses, Sample("other_game", switch.value)]


def finished_ms(rig: Rig, contact_ms: float, picture_ms: float) -> float:
    """From contact until the picture, the flash and the lights are all done; an animation has begun."""
    writes = [write.ms for write in rig.flash.writes[-1:]]
    lights = [ms for ms, _ in rig.light_frames if ms > contact_ms][:1]
    return max(picture_ms, *writes, *lights, contact_ms) - contact_ms


class _Stopwatch:
    def __init__(self, twin: Twin) -> None:
        self.samples: list[Sample] = []
        self._twin = twin
        self._pixel_bytes, self._erased = twin.rig.wire.pixel_bytes, len(twin.rig.flash.erased)

    def note(self, key: str, before: Any) -> None:
        twin, rig = self._twin, self._twin.rig
        pictures = sorted({pixel_ms for _, pixel_ms in rig.turns if pixel_ms > twin.contact_ms})
        sent, self._pixel_bytes = rig.wire.pixel_bytes - self._pixel_bytes, rig.wire.pixel_bytes
        erased, self._erased = len(rig.flash.erased) - self._erased, len(rig.flash.erased)
        if not pictures:
            return
        is_half_a_frame = sent >= twin.board.display.width * twin.board.display.height
        if key == "undo":
            figure = "undo"
        elif key in ("left", "right") and before.is_home:
            figure = "score"
            self.samples.append(Sample("score_erases", erased))
        elif is_half_a_frame or _name(before) != _name(twin.dialog):
            figure = "screen"
        else:
            figure = "other_key"
        where = f"{key} on {_name(before)}, to {_name(twin.dialog)}"
        if twin.dialog.title in _FILLING_IN and twin.dialog is not before:
            self.samples.append(Sample(twin.dialog.title, pictures[-1] - twin.contact_ms, where))
        ms = finished_ms(rig, twin.contact_ms, pictures[0])
        if key == "menu" and before.is_home:
            self.samples.append(Sample("to_menu", ms, where))
        elif key == "back" and before.title == "menu":
            self.samples.append(Sample("to_scoreboard", ms, where))
        self.samples.append(Sample(figure, ms, where))


def _name(dialog: Any) -> str:
    title = dialog.title[0] if isinstance(dialog.title, tuple) else dialog.title
    return f"{type(dialog).__name__} {title}"
