"""From a game in a box's save to its record, and back."""

import io
import os
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from orrery.errors import OrreryError
from orrery.games import host_game
from orrery.records.grammar import event_words
from orrery.records.record import FORMAT_VERSION, SAME_STEP, Event, Record, record_module
from orrery.records.referee import moments, state_of
from orrery.saves import BLANK_NVM, blank_save
from orrery_box.storage.errors import GameFull
from orrery_box.storage.file.catalog import FINISHED, Item
from orrery_box.storage.journal import STEP_BYTES_LIMIT, STEP_LIMIT, encode_step
from orrery_box.storage.store import Store
from orrery_rules import api
from orrery_rules.core import changes_between

Step = list[tuple[Event, list[tuple[int, int]]]]


@dataclass(frozen=True)
class _Game:
    """`cells` are those after the set-up."""

    cells: list[int]
    steps: list[Step]
    attachment: bytes


def record_text(rules: Any, journal: Any) -> str:
    """A running or past game as a record, without the steps that were undone. The rules are not run."""
    lines = [rules.NAME, f"format {FORMAT_VERSION}"]
    if journal.attachment_size and (attachment_lines := host_game(rules.NAME).attachment):
        lines += attachment_lines.write(bytes(journal.attachment(0, journal.attachment_size)))
    form = record_module(rules)
    for position, step in enumerate(journal.forward()):
        for index, (event, _) in enumerate(step):
            joined = index > 0 if position else event[0] not in form.SET_UP
            lines.append(" ".join([SAME_STEP] * joined + event_words(event, form.GRAMMAR)))
    return "\n".join(lines) + "\n"


def stored_standings(rules: Any, journal: Any) -> dict[str, Any]:
    """A stored game as the JSON of `orrery replay`."""
    state = rules.State(list(journal.cells), journal.attachment)
    return api.standings(record_module(rules), state, _transitions(rules, journal))


def restore_record(store: Store, record: Record, running: bool | None = None) -> None:
    """Adds the game to a save: as the running one, or as a past one. By default, past if it is finished.

    A running game that has to give way joins the past games. A refused record changes nothing.
    """
    rules = record.rules
    game, finished = _played(record)
    try:
        if not finished if running is None else running:
            if store.running(rules):
                store.retire(rules)
            _write(store, rules, game)
        else:
            _add_as_past(store, rules, game)
    except GameFull:
        raise OrreryError("the save has no room left for this game", record.name) from None


def _transitions(rules: Any, journal: Any) -> Iterator[tuple[Event, Any, Any]]:
    """From the changes that were stored: the rules are not run."""
    after = rules.State(None, journal.attachment)
    cells = after.cells()
    for step in journal.forward():
        for event, changes in step:
            for cell, amount in changes:
                cells[cell] += amount
            before, after = after, rules.State(list(cells), journal.attachment)
            yield event, before, after


def _played(record: Record) -> tuple[_Game, bool]:
    if len(record.steps) > STEP_LIMIT:
        cause = f"a box holds at most {STEP_LIMIT} steps of one game"
        raise OrreryError(cause, record.name, record.steps[STEP_LIMIT][0].number)
    steps: list[Step] = [[] for _ in record.steps]
    set_up = state = state_of(record)
    for moment in moments(record):
        state = moment.after
        steps[moment.step].append((moment.event, changes_between(moment.before.cells(), state.cells())))
        if not moment.step:
            set_up = state
    for step, lines in zip(steps, record.steps, strict=True):
        if len(encode_step(step, record.rules.WORDS)) > STEP_BYTES_LIMIT:
            raise OrreryError("too many events are joined into one undo step", record.name, lines[0].number)
    return _Game(set_up.cells(), steps, record.attachment), state.finished


def _write(store: Store, rules: Any, game: _Game) -> None:
    journal = store.start(rules, game.cells, game.steps[0], game.attachment)
    for step in game.steps[1:]:
        journal.append(step)


def _add_as_past(store: Store, rules: Any, game: _Game) -> None:
    """It is played in a save of its own and goes in whole, so that the running game is never touched."""
    scratch = Store(io.BytesIO(blank_save({})), bytearray(BLANK_NVM), os.urandom)
    _write(scratch, rules, game)
    scratch.retire(rules)
    (played,) = scratch.past(rules)
    item = Item(FINISHED, rules.NAME, played.item.words, played.length, played.cursor)
    store.add(item, played.read(0, played.size), game.attachment)
