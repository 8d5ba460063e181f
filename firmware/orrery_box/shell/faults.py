"""What the box does after a crash or a hang. It waits for a choice, so a fault cannot repeat by itself."""

from __future__ import annotations

import traceback

from orrery_box import games
from orrery_box.shell.choosing import choose_game
from orrery_box.shell.restart import restart
from orrery_box.storage import DamagedRecord, Journal
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Flow, Menu, Page, Steps, confirm
from orrery_rules.core import Rules

_REPORT_LIMIT = 900


def after_crash(table: Table, error: Exception) -> Flow:
    if not isinstance(error, MemoryError) and _is_impossible(table):
        return unreadable_game
    report = _in_source_names("".join(traceback.format_exception(error)))
    print(report)
    _keep(table, report[-_REPORT_LIMIT:])
    # Only a restart frees the names of every screen so far, and makes the heap whole again.
    return (lambda table: _way_out(table, restart)) if isinstance(error, MemoryError) else _way_out


def _in_source_names(report: str) -> str:
    """The build has renamed modules, functions, classes and attributes, and has left a list of them."""
    text = ("\n" + report).encode().replace(b"\r", b"")
    try:
        with open("/names", "rb") as names:
            for line in names:
                new, old, *lines_before = line.split()
                if lines_before:
                    text = _in_source_file(text, new, old, int(lines_before[0]))
                elif new in text:
                    for form in (b", in %s\n", b"'%s'", b"\n%s:"):
                        text = text.replace(form.replace(b"%s", new), form.replace(b"%s", old))
    except OSError:  # It runs from source.
        pass
    return text[1:].decode()


def _in_source_file(text: bytes, file: bytes, module: bytes, lines_before: int) -> bytes:
    """A file may hold several modules, one after the other."""
    start = b'File "' + file + b'", line '
    text, *frames = text.split(start)
    for frame in frames:
        digits, comma, rest = frame.partition(b",")
        line = int(digits) - lines_before
        text += b'File "' + module + b'", line %d' % line + comma + rest if line > 0 else start + frame
    return text


def after_hang(table: Table) -> Flow:
    _keep(table, "The watchdog restarted the program: it hung, or had no memory left to report a fault.")
    return _way_out


def _is_impossible(table: Table) -> bool:
    """Whether the save holds what no release wrote. Then that is at fault, and not the program."""
    try:
        rules = games.load(table.settings["game"]).RULES
        journal = table.store.running(rules)
    except Exception:  # The store or the game may be what failed.
        return False
    try:
        if journal:
            _check_steps(table, rules, journal)
        __import__("orrery_box.games." + rules.NAME + ".checks", None, None, ("",)).check(
            table.store, journal
        )
    except (ImportError, MemoryError, OSError, DamagedRecord):  # These tell nothing of what it holds.
        return False
    except Exception:
        return True
    return False


def _check_steps(table: Table, rules: Rules, journal: Journal) -> None:
    """The rules have taken each event once, and the changes add up to the state."""
    cells, length = rules.State().cells(), 0
    tried = set()  # The rules are too slow to be asked about each event of a long game.
    for step in journal.forward():
        table.store.keep_alive()
        length += 1
        for event, changes in step:
            if hash(event) not in tried:
                tried.add(hash(event))
                rules.apply(rules.State(cells[:], journal.attachment), event)
            for cell, amount in changes:
                cells[cell] += amount
    if length == journal.length and cells != journal.cells:
        raise ValueError


def _keep(table: Table, report: str) -> None:
    try:
        if table.store.get("crash") != report.encode():
            table.store.put("crash", report.encode())
    except Exception as error:  # The store itself may be what failed.
        print("The report could not be kept:", repr(error))


def _way_out(table: Table, resume: Flow | None = None) -> Steps:
    """None of these but the first runs the screen that may have failed."""
    entries = [Entry("resume", resume), Entry("other_game", choose_game)]
    if table.settings["game"]:
        entries += [Entry("undo", _undo), Entry("set_aside", _set_aside)]
    chosen: Flow | None = yield Menu("fault", entries, prompt="fault_text")
    return chosen


def _undo(table: Table) -> None:
    journal = table.store.running(games.load(table.settings["game"]).RULES)
    if journal and journal.can_undo:
        journal.undo()


def _set_aside(table: Table) -> Steps:
    if (yield confirm("fault", "new_game_question", "set_aside")):
        rules = games.load(table.settings["game"]).RULES
        if table.store.running(rules):
            table.store.retire(rules)
    return None


def newer_game(table: Table) -> Steps:
    table.stand_up()
    yield Page("save_newer", ("save_newer_text",))
    return choose_game


def unreadable_game(table: Table) -> Steps:
    table.stand_up()
    yield Page("save_unreadable", ("save_unreadable_text",), ok="next")
    if (yield confirm("save_unreadable", "new_game_question", "set_aside")):
        table.store.retire(games.load(table.settings["game"]).RULES)
    return choose_game
