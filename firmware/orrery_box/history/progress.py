"""A long job that keeps the keys alive, shows how far it is, and can be given up."""

from __future__ import annotations

from orrery_box.drawing.painters import block, centred
from orrery_box.ui.dialogs import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from orrery_box.ui.dialogs import Asking, Text
    from orrery_box.ui.layout import Layout

    # It yields the percent that are done, or None to be stopped for a while.
    Job = Iterator[int | None]
else:
    Job = object

# Each painting costs as much as twenty steps of a game.
_NOTCH = 20


class _Progress(Dialog):
    working = irreversible = guarded = True
    back = undo = False
    ok = back_label = "cancel"
    error: Exception | None = None

    def __init__(self, title: Text, job: Job, percent: int) -> None:
        self.title, self._job, self._percent = title, job, percent

    def work(self) -> bool:
        try:
            percent = next(self._job)
        except StopIteration:
            percent = None
        except Exception as error:  # It belongs to the flow, which is not running now.
            percent, self.error = None, error
        if percent is None:
            self.finished = True
            return False
        if percent < self._percent + _NOTCH:
            return False
        self._percent = percent
        return True

    def answer(self) -> bool:
        return self.finished

    def place(self, layout: Layout) -> None:
        layout.header(self.title, None)
        height = layout.line_height
        layout.gap((layout.bottom - layout.y - 2 * height) // 2)
        layout.add(centred, layout.band(height), layout.normal, ("mend_percent", self._percent))
        x, y, width, _ = layout.band(height)
        done = width * self._percent // 100
        (ink, _), (_, ground) = layout.accent, layout.panel
        for start, end, colour in ((0, done, ink), (done, width, ground)):
            if end > start:
                layout.add(block, (x + start, y, end - start, height), colour)


def work_through(title: Text, job: Job, percent: int = 0) -> Asking[bool]:
    """Runs the job until it stops or ends, and raises what it raises. False if the player gives it up."""
    progress = _Progress(title, job, percent)
    if not (yield progress):
        return False
    if progress.error:
        raise progress.error
    return True
