"""The options of the commands that talk to a box."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from orrery.backup.images import SavePlace
from orrery.backup.simulator import SimulatorSave
from orrery.usb.link import connect
from orrery.usb.save import BoxSave

Port = Annotated[
    str | None, typer.Option(help="The serial port, if there are several boards.", metavar="PORT")
]
Timeout = Annotated[float, typer.Option(help="Seconds to wait for an answer.", min=0.1, max=3600)]
Data = Annotated[
    Path | None, typer.Option(help="Use the simulator's data folder instead of a box.", metavar="DIR")
]


@contextmanager
def save_place(port: str | None, data: Path | None, timeout: float) -> Iterator[SavePlace]:
    if port and data:
        raise typer.BadParameter("--port is for a box and --data for the simulator; give one of them")
    if data:
        yield SimulatorSave(data)
    else:
        with connect(port, timeout) as link:
            yield BoxSave(link)
