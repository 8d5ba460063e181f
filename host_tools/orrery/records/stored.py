"""From a game in a box's save to its record, and back."""

import io
import os
from collections.abc import Iterable, Iterator
from typing import Any

from orrery.errors import OrreryError
from orrery.games import host_game
from orrery.records.grammar import event_words
from orrery.records.origin import origin_now
from orrery.records.record import FORMAT_VERSION, SAME_STEP, Event, Record, record_module
from orrery.records.referee import moments, state_of
from orrery.saves import BLANK_NVM, blank_save
from orrery_box.storage.errors import GameFull
from orrery_box.storage.file.catalog import FINISHED, RUNNING, Item
from orrery_box.storage.journal import STEP_BYTES_LIMIT, STEP_LIMIT, encode_step, pack_cells
from orrery_box.storage.store import Store
from orrery_rules import api
from orrery_rules.core import changes_between

Step = list[tuple[Event, list[tuple[int, int]]]]


def record_text(rules: Any, journal: Any) -> str:
    """A running or past game as a record, without the steps that were undone. The rules are not run."""
    steps = ([event for event, _ in step] for step in journal.forward())
    return _text(rules, bytes(journal.attachment(0, journal.attachment_size)), steps)


def as_exported(record: Record) -> str:
    return _text(record.rules, record.attachment, ([line.event for line in step] for step in record.steps))


def _text(rules: Any, attachment: bytes, steps: Iterable[list[Event]]) -> str:
    lines = [rules.NAME, f"format {FORMAT_VERSION}"]
    if attachment and (attachment_lines := host_game(rules.NAME).attachment):
        lines += attachment_lines.write(attachment)
    form = record_module(rules)
    for position, step in enumerate(steps):
        for index, event in enumerate(step):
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
    cells, steps, finished = _played(record)
    running = not finished if running is None else running
    kind = RUNNING if running else FINISHED
    # It is played in a save of its own, and goes in whole.
    scratch = Store(io.BytesIO(blank_save({})), bytearray(BLANK_NVM), os.urandom)
    try:
        journal = scratch.start(rules, cells, steps[0], record.attachment)
        for step in steps[1:]:
            journal.append(step)
        item = Item(kind, rules.NAME, len(rules.WORDS), journal.length, journal.cursor)
        chain, ending = journal.read(0, journal.size), pack_cells(journal.cells)
        if record.origin:
            origin = origin_now(record.origin, as_exported(record))
            item.id, item.revision = origin.id if origin.revision else 0, origin.revision
        elif running:  # A past one gets no id, so that it is known by its events on any box.
            item.id, item.revision = journal.item.id, journal.item.revision
        if running and store.running(rules):
            store.retire(rules)
        item.cells, chain = (ending, chain) if running else (b"", chain + ending)
        store.add(item, chain, record.attachment)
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


def _played(record: Record) -> tuple[list[int], list[Step], bool]:
    """The cells after the set-up, the steps, and whether the game is finished."""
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
    return set_up.cells(), steps, state.finished
