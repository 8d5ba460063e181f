"""`orrery flash`."""

from pathlib import Path
from typing import Annotated

import typer

from orrery.boards import BOARD_NAMES, load_board
from orrery.build.chips import PICO_W
from orrery.build.circuitpython import read_image
from orrery.commands.options import Port, Timeout
from orrery.errors import OrreryError
from orrery.games import deck_in, deck_values
from orrery.official import PICO, cache_path
from orrery.usb.circuitpython import Installer
from orrery.usb.flashing import flash_at
from orrery.usb.link import DEFAULT_TIMEOUT
from orrery.usb.ports import bootloader_at


def flash(
    board: Annotated[
        str | None,
        typer.Option(
            help=f"{', '.join(BOARD_NAMES)}, or a board file's path. By default, the same as before."
        ),
    ] = None,
    deck: Annotated[
        Path | None, typer.Option(help="A deck or tables to replace the box's.", metavar="FILE")
    ] = None,
    port: Port = None,
    drive: Annotated[
        Path | None,
        typer.Option(help="The folder of CIRCUITPY or of the bootloader, if it is not found.", metavar="DIR"),
    ] = None,
    timeout: Timeout = DEFAULT_TIMEOUT,
    uf2: Annotated[
        Path | None, typer.Option(help="Install this CircuitPython; needs no network.", metavar="FILE")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Download CircuitPython without asking.")] = False,
    download_only: Annotated[
        bool, typer.Option("--download-only", help="Put CircuitPython into the cache; needs no board.")
    ] = False,
) -> None:
    """Install or update Orrery over USB, and CircuitPython on a new board. Games, deck and settings stay."""
    asked = None if board is None else load_board(board)
    values = deck_values(deck_in(deck))
    given = read_image(uf2, asked.board_id if asked else None) if uf2 else None
    installer = Installer(asked, given, yes or download_only, timeout, typer.echo, _ask)
    if download_only:
        if uf2:
            raise typer.BadParameter("--uf2 needs no download; give it or --download-only")
        typer.echo(_cached(installer, asked.board_id if asked and asked.board_id != PICO_W else PICO))
        return
    circuitpy = None if drive and bootloader_at(drive) else drive
    port = installer.port_with_circuitpython(port, drive)
    for line in flash_at(port, timeout, installer.board, values, circuitpy):
        typer.echo(line)
    typer.echo("The box is restarting.")


def _cached(installer: Installer, board_id: str) -> str:
    image, path = installer.download(board_id), cache_path(board_id)
    if not (path.is_file() and path.read_bytes() == image.uf2):
        raise OrreryError("the cache cannot be written; name another folder in ORRERY_CACHE", path)
    return f"CircuitPython {image.version} is in {path}."


def _ask(question: str) -> bool | None:
    try:
        return typer.confirm(question, default=None)
    except typer.Abort:
        return None
