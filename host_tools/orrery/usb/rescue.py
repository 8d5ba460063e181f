"""The copy of a box's save that stays on the computer until `flash` has finished.

Writing any file erases the flash sector with the drive's directory. A cable pulled just then loses
the whole drive, as does a CircuitPython that keeps its drive elsewhere. Only this copy can then bring
the games back. Other people's files wait beside it while their drive is made anew.
"""

import shutil
import zipfile
from pathlib import Path

from orrery.backup.contents import UnusableSave, read_contents
from orrery.backup.images import Images, read_images, write_images
from orrery.backup.safety import safety_folder
from orrery.errors import OrreryError
from orrery.usb.fresh_drive import Files
from orrery.usb.link import Link
from orrery.usb.save import BoxSave


class Rescue:
    def __init__(self, uid: str) -> None:
        self._folder = safety_folder() / f"unfinished-flash-{uid}"
        self._archive = self._folder / "other-files.zip"

    def replacement_for(self, on_box: Images | None) -> Images | None:
        """The copy from a run that was broken off, if the box's own save did not survive it."""
        copy = read_images(self._folder)
        # One that is cut short may still open.
        if copy and (on_box is None or is_cut_short(on_box, copy.save) or _is_lost(on_box)):
            return copy
        return None

    def keep(self, images: Images) -> None:
        write_images(self._folder, images)

    def keep_files(self, files: Files) -> Path:
        """In an archive, which takes any name that the drive does."""
        self._folder.mkdir(parents=True, exist_ok=True)
        draft = self._archive.with_suffix(".part")
        with zipfile.ZipFile(draft, "w") as archive:
            for path, data in (self.files() | files).items():
                archive.writestr(f"{path}/" if data is None else path, data or b"")
        return draft.replace(self._archive)

    def files(self) -> Files:
        if not self._archive.exists():
            return {}
        try:
            with zipfile.ZipFile(self._archive) as archive:
                return {
                    entry.filename.removesuffix("/"): None if entry.is_dir() else archive.read(entry)
                    for entry in archive.infolist()
                }
        except zipfile.BadZipFile:
            raise OrreryError(
                "this copy of the board's files is damaged; move it away", self._archive
            ) from None

    def release(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)


def keep_for_next_run(link: Link) -> None:
    """Before the board gets another CircuitPython."""
    rescue, on_box = Rescue(link.facts.uid), BoxSave(link).read()
    if on_box and not rescue.replacement_for(on_box):
        rescue.keep(on_box)


def is_cut_short(on_box: Images, whole: bytes) -> bool:
    return len(on_box.save) < len(whole) and (whole.startswith(on_box.save) or _is_lost(on_box))


def _is_lost(images: Images) -> bool:
    try:
        read_contents(images)
    except UnusableSave as error:
        return not error.is_newer
    return False
