"""Things to do on the table, each behind its icon and its number."""

from __future__ import annotations

from orrery_box.drawing.painters import centred
from orrery_box.ui.dialogs import Page, plain
from orrery_box.ui.paging import place_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Unpack

    from orrery_box.ui.dialogs import Listing, Options, Text
    from orrery_box.ui.layout import Layout


class Task:
    def __init__(self, icon: str, words: Text | Callable[[], Text], number: int | None = None) -> None:
        self.icon, self.words, self.number = icon, words, number


class _Words:
    """A task may fetch its words only when they are shown."""

    def __init__(self, tasks: Listing[Task]) -> None:
        self._tasks = tasks

    def __len__(self) -> int:
        return len(self._tasks)

    def __getitem__(self, index: int) -> Text:
        words = self._tasks[index].words
        return words() if callable(words) else words


class Checklist(Page):
    def __init__(self, title: Text, tasks: Listing[Task], **options: Unpack[Options]) -> None:
        Page.__init__(self, title, _Words(tasks), **options)
        self.tasks = tasks

    def place(self, layout: Layout) -> None:
        large, edge = layout.screen.fonts.large, layout.mark_width
        icon_width = layout.line_height + edge
        numbers = [self.tasks[index].number for index in range(len(self.tasks))]
        widths = [0 if number is None else large.width(b"%d" % number) + edge for number in numbers]
        layout.introduce(self)
        x = layout.margin
        for index, y, height in place_page(layout, self, [icon_width + width + 2 * edge for width in widths]):
            task = self.tasks[index]
            layout.add(centred, (x, y, icon_width, height), layout.badge("accent"), plain(task.icon))
            number = b"" if task.number is None else task.number
            layout.add(
                centred, (x + icon_width, y, widths[index] + 2 * edge, height), layout.normal, number, True
            )
