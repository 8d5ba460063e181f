"""The free heap over a tour of the box, with the most that an owner can put in."""

from orrery.bench.figures import Run, Sample
from orrery.bench.long_games import long_save
from orrery.bench.tour import Tour, twin_with
from orrery.emulator.heap_gauge import Lows
from orrery.emulator.stopwatch import Press
from orrery.emulator.twin import Twin

_KB = 1024
_FURTHER_ROUNDS = 3


def weigh_box(program: bytes, run: Run) -> list[Sample]:
    flash, _ = long_save(run.game, run.actions, largest=True)
    twin = twin_with(program, run, flash)
    samples = lowest_heap(twin, "the start")

    def free_after_a_round() -> float:
        tour.change_scores()
        tour.press("menu", "back")
        return (twin.rig.heap.free() or 0) / _KB

    tour = Tour(twin, lambda press: samples.extend(heap_of(press)))
    tour.change_scores()
    tour.rest_until_room_is_made()
    samples += lowest_heap(twin, "making room")
    tour.visit_screens()
    # A module's names stay in the heap from its first import on, so the count begins after the tour.
    first, *_, last = (free_after_a_round() for _ in range(1 + _FURTHER_ROUNDS))
    tour.start_anew()
    tour.take_turns()
    tour.switch_game()
    return [*samples, Sample("heap_at_rest", last), Sample("heap_lost", first - last)]


def weigh_after_switch(program: bytes, run: Run) -> list[Sample]:
    """The names of the game that the box has started with stay in the heap."""
    flash, _ = long_save(run.game, run.actions, largest=True)
    presses: list[Press] = []
    tour = Tour(twin_with(program, run, flash), presses.append)
    tour.switch_game()
    tour.set_up()
    tour.change_scores()
    tour.visit_screens()
    return [Sample("heap_switched", press.heap.at_marks / _KB, press.where) for press in presses]


def heap_of(press: Press) -> list[Sample]:
    return _samples(press.heap, press.where)


def lowest_heap(twin: Twin, where: str) -> list[Sample]:
    """Since the latest key."""
    return _samples(twin.rig.heap.take_lows(), where)


def _samples(lows: Lows, where: str) -> list[Sample]:
    return [Sample("heap_lowest", lows.at_marks / _KB, where), Sample("heap_ever", lows.ever / _KB, where)]
