"""The times of the box's keys, each under the figure that it counts for."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import orrery.games
from orrery.bench.figures import MENDED_ENTRY, Run, Sample
from orrery.bench.heap import heap_of, lowest_heap
from orrery.bench.long_games import long_save
from orrery.bench.tour import PausingTour, Tour, twin_with
from orrery.boards import load_board
from orrery.emulator.stopwatch import Press
from orrery.emulator.twin import Twin, run_on_both
from orrery.games import host_game
from orrery.script import read_script

EVENING_SEED = 7
# These open at once, and take keys while they fill in.
_FILLING_IN = ("chart", "past_results")


def time_box(program: bytes, run: Run) -> list[Sample]:
    flash, room_every = long_save(run.game, run.actions)
    twin = twin_with(program, run, flash)
    twin.power_cut()  # At its very first start, CircuitPython takes a second longer.
    rig, presses = twin.rig, list[Press]()
    samples = [Sample("start", rig.wire.last_pixel_ms), Sample("room_every", room_every)]
    samples.append(Sample("heap_start", (rig.heap.free() or 0) / 1024))
    tour = Tour(twin, presses.append)
    tour.change_scores()
    turns, erases = len(rig.turns), len(rig.flash.erased)
    tour.rest_until_room_is_made()
    samples.append(Sample("room", max(end.ms - start.ms for start, end in pairwise(rig.turns[turns:]))))
    samples.append(Sample("room_erases", len(rig.flash.erased) - erases))
    samples += lowest_heap(twin, "making room")
    tour.visit_screens()
    tour.leave_alone()
    tour.switch_game()
    *presses, switch = presses
    return [*samples, *_samples_of(presses), Sample("other_game", switch.ms or 0)]


def time_board(program: bytes, run: Run) -> list[Sample]:
    flash, _ = long_save(run.game, run.actions)
    twin = twin_with(program, run, flash)
    presses: list[Press] = []
    tour = Tour(twin, presses.append)
    tour.rest_until_room_is_made()
    tour.visit_screens()
    figure = f"screen_{twin.board.display.width}x{twin.board.display.height}"
    return [
        Sample(figure if sample.figure == "screen" else sample.figure, sample.value, sample.where)
        for sample in _samples_of(presses)
        if sample.figure in ("screen", "heap_lowest", "heap_ever")
    ]


def time_mend(program: bytes, run: Run) -> list[Sample]:
    flash, _ = long_save(run.game, run.actions)
    twin = twin_with(program, run, flash)
    samples: list[Sample] = []
    tour = Tour(twin, lambda press: samples.extend(heap_of(press)))
    tour.rest_until_room_is_made()
    ms = tour.mend(MENDED_ENTRY)
    return [*samples, Sample("mend", ms)]


def evening_script(game: str) -> Path:
    """The set-up and the first turns of a whole evening, if the game's package has them."""
    return Path(orrery.games.__file__).parent / game / "evening.keys"


def time_evening(program: bytes, run: Run) -> list[Sample]:
    twin = Twin(
        program, load_board(run.board), run.language, EVENING_SEED, host_game(run.game).evening_deck()
    )
    presses: list[Press] = []
    run_on_both(read_script(evening_script(run.game)), twin, PausingTour(twin, presses.append))
    return [
        replace(sample, figure="evening_screen") if sample.figure == "screen" else sample
        for sample in _samples_of(presses)
    ]


def _samples_of(presses: Iterable[Press]) -> Iterator[Sample]:
    for press in presses:
        yield from heap_of(press)
        if press.ms is None or press.filled_ms is None:
            continue
        figure = _figure_of(press)
        yield Sample(figure, press.ms, press.where)
        if figure == "score":
            yield Sample("score_erases", press.erases)
        if press.after.title in _FILLING_IN and press.after is not press.before:
            yield Sample(press.after.title, press.filled_ms, press.where)
        if press.key == "ok" and press.before.ok == "key_flip" and not press.erases:
            yield Sample("flip", press.ms, press.where)
        if press.key == "menu" and press.before.is_home:
            yield Sample("to_menu", press.ms, press.where)
        elif press.key == "back" and press.before.title == "menu":
            yield Sample("to_scoreboard", press.ms, press.where)


def _figure_of(press: Press) -> str:
    if press.key in ("left", "right") and press.before.is_home and press.after.is_home:
        return "score"
    if press.erases:
        return "erasing_key"
    if press.key == "undo":
        return "undo"
    return "screen" if press.is_new_screen else "other_key"
