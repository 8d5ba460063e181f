"""`orrery restore`."""

from pathlib import Path
from typing import Annotated

import typer

from orrery.backup.contents import read_contents
from orrery.backup.images import Images
from orrery.backup.merge import plan_merge
from orrery.backup.reading import read_backup
from orrery.backup.safety import keep_save
from orrery.backup.summary import summary_lines
from orrery.commands.options import Data, Port, Timeout
from orrery.commands.save_place import save_place
from orrery.errors import OrreryError
from orrery.messages import counted, printable, warn
from orrery.saves import BLANK_NVM, blank_save
from orrery.sim.data_folder import locked
from orrery.usb.identity import installed_build
from orrery.usb.lettering import renew_font
from orrery.usb.link import DEFAULT_TIMEOUT
from orrery.usb.save import BoxSave
from orrery_box.storage.file.blocks import VERSION as SAVE_VERSION


def restore(
    source: Annotated[Path, typer.Argument(help="A folder from `pull`, or one record.", metavar="FOLDER")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Back up what the box holds, then keep only FOLDER's.")
    ] = False,
    port: Port = None,
    data: Data = None,
    timeout: Timeout = DEFAULT_TIMEOUT,
) -> None:
    """Put a backup onto a box, beside the games that it has."""
    backup = read_backup(source)
    for note in backup.notes:
        warn(printable(note), "note")
    with save_place(port, data, timeout) as place, locked(data):
        images = place.read() or (data and Images(blank_save({}), BLANK_NVM))
        if not images:
            raise OrreryError("Orrery is not on this board yet; run `orrery flash` first")
        installed = installed_build(place.link) if isinstance(place, BoxSave) else None
        if installed and installed.save_version < SAVE_VERSION:
            cause = "the box has an older Orrery, which could not open the restored save"
            raise OrreryError(f"{cause}; run `orrery flash` first, which keeps its games")
        merge = plan_merge(images, backup, replace)
        if merge.displaces:
            typer.echo(f"The save as it was is in {keep_save(images)}.")
        place.change(merge.rehearsal)
        contents = read_contents(merge.rehearsal.images)
        for line in renew_font(place.link, contents) if isinstance(place, BoxSave) else ():
            typer.echo(line)
    for change in merge.changes:
        if old := change.old:
            game = f"{'the running' if old.running else 'its past'} game of {old.name}"
            steps = f"{counted(old.length, 'step')} before, {change.new.length} now"
            reason = "was edited" if change.record.is_edited else "has come further"
            typer.echo(f"{change.record.path.name} {reason}, and replaces {game} ({steps}).")
    for record in merge.overtaken:
        since = (
            "played on since the backup, or changed" if record.game.running else "changed since the backup"
        )
        typer.echo(f"The game of {record.path.name} has been {since}, and stays as it is.")
        if record.is_edited:
            typer.echo(f"The edit of {record.path.name} is not applied; pull again, and edit that record.")
    heading = f"Restored {counted(len(merge.changes), 'game')}. The save now holds:"
    typer.echo("\n  ".join([heading, *summary_lines(contents)]))
