"""Which board this is, and whether it can run Orrery."""

from orrery.boards import BOARD_NAMES, Board, load_board
from orrery.build.compiler import CIRCUITPYTHON_MAJOR
from orrery.build.manifest import MANIFEST, Manifest, read_manifest
from orrery.build.uf2 import download_advice
from orrery.errors import OrreryError
from orrery.spelling import one_of
from orrery.usb.drives import BoardDrive
from orrery.usb.link import Facts, Link


def installed_build(link: Link) -> Manifest | None:
    return read_manifest(BoardDrive(link).read(MANIFEST) or b"")


def version_problem(facts: Facts) -> str | None:
    if facts.version[0] == CIRCUITPYTHON_MAJOR:
        return None
    return (
        f"the board runs CircuitPython {facts.version_text}; {download_advice(facts.board_id)}, "
        "hold BOOTSEL while you plug the board in, and copy the file to RPI-RP2"
    )


def choose_board(asked: Board | None, facts: Facts, installed: Manifest | None) -> Board:
    """The board that was asked for; else the one flashed before; else the only one that can be meant."""
    fitting = [name for name in BOARD_NAMES if load_board(name).board_id == facts.board_id]
    choice = f"--board {one_of(fitting)}, or the path of your board file" if fitting else "--board FILE"
    if asked and asked.board_id != facts.board_id:
        raise OrreryError(
            f"{asked.name} needs the board {asked.board_id}, and this one is {facts.board_id}; use {choice}"
        )
    if asked:
        return asked
    known = [installed.board] if installed else fitting
    if len(known) == 1 and known[0] in fitting:
        return load_board(known[0])
    raise OrreryError(f"say what is attached to this {facts.board_id}: use {choice}")
