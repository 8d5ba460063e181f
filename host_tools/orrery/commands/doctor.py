"""`orrery doctor`."""

import re
from collections.abc import Iterator
from importlib.metadata import version

import typer

from orrery.backup.contents import CRASH, UnusableSave, read_contents
from orrery.backup.images import Images
from orrery.backup.summary import summary_lines
from orrery.commands.options import Port, Timeout
from orrery.messages import counted, printable
from orrery.usb.drives import BoardDrive
from orrery.usb.identity import image_problem, installed_build
from orrery.usb.link import DEFAULT_TIMEOUT, Link, connect
from orrery.usb.one_piece import is_split
from orrery.usb.save import BoxSave


def doctor(port: Port = None, timeout: Timeout = DEFAULT_TIMEOUT) -> None:
    """Show a box's versions, free memory, saves and last crash. Nothing is changed."""
    with connect(port, timeout) as link:
        for lines in (_board(link), _program(link), _saves(link)):
            for line in lines:
                typer.echo(printable(line))


def _board(link: Link) -> Iterator[str]:
    facts = link.facts
    yield f"Board: {facts.board_id} on {link.port}, serial number {facts.uid}"
    yield f"CircuitPython: {facts.version_text}"
    if problem := image_problem(facts):
        yield f"Problem: {problem}"
    if facts.safe_mode != "NONE":
        yield f"Safe mode: {facts.safe_mode}. The program does not start; unplug the box and plug it in again"
    in_play = re.search(rb"Free memory: (\d+)", link.last_words)
    while_playing = f"{int(in_play[1]) // 1000} KB in play, " if in_play else ""
    yield f"Free memory: {while_playing}{facts.free_memory // 1000} KB with the program stopped"
    yield f"Free on the drive: {facts.free_space // 1000} KB"


def _program(link: Link) -> Iterator[str]:
    installed = installed_build(link)
    if not installed:
        yield "Orrery: not installed, or not completely; run `orrery flash`"
        return
    yield f"Orrery: {installed.release} for {installed.board}; this computer has {version('orrery')}"
    found = BoardDrive(link).checksums(list(installed.checksums))
    if wrong := [path for path, checksum in found.items() if checksum != installed.checksums[path]]:
        yield f"Program: {counted(len(wrong), 'file')} wrong or missing, first {wrong[0]}; run `orrery flash`"
    else:
        yield f"Program: all {len(found)} files have the right checksum"


def _saves(link: Link) -> Iterator[str]:
    images = BoxSave(link).read()
    if not images:
        yield "Saves: none"
        return
    if is_split(BoardDrive(link)):
        yield "Save file: split, so a power cut could harm other files; run `orrery flash`, which joins it"
    else:
        yield "Save file: in one piece"
    yield from _contents(images)


def _contents(images: Images) -> Iterator[str]:
    try:
        contents = read_contents(images)
    except UnusableSave as error:
        yield f"Saves: {error}. `orrery pull` keeps its bytes"
        return
    yield "Saves: " + (
        "partly damaged; `orrery pull` keeps what can be read" if contents.damaged else "sound"
    )
    yield from (f"  {line}" for line in summary_lines(contents))
    crash = contents.values.get(CRASH, b"").decode(errors="replace").splitlines()
    yield "Last crash:" if crash else "Last crash: none"
    yield from (f"  {line}" for line in crash)
