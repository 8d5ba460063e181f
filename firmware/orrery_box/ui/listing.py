"""Places the entries of a menu or a form, and the notes under them."""

from __future__ import annotations

from orrery_box.drawing.painters import block, line
from orrery_box.ui.dialogs import Field, Form, joined, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.drawing.font import Look
    from orrery_box.ui.dialogs import Dialog, Number, Text
    from orrery_box.ui.layout import Layout

_BEFORE, _AFTER, _NONE = plain("◀"), plain("▶"), plain("")
_PLAYERS_AND_ONE = 6  # A form of up to this many entries hides none.


def place_number(layout: Layout, dialog: Number) -> None:
    notes, field = _notes(layout, dialog, layout.row_height), dialog.fields[0]
    before = _NONE if field.value == field.low else _BEFORE
    after = _NONE if field.value == field.high else _AFTER
    layout.number((before, field.detail or 0, after), layout.bottom - len(notes) * layout.leading - layout.y)
    _close_with(layout, notes)


def place_entries(layout: Layout, dialog: Dialog) -> None:
    entries, selected, height = dialog.entries, dialog.selected, layout.row_height
    total, columns = len(entries), 1
    shows_all = isinstance(dialog, Form) and total <= _PLAYERS_AND_ONE
    notes = _notes(layout, dialog, layout.least_row_height * total if shows_all else height * min(total, 2))
    room = layout.bottom - len(notes) * layout.leading - layout.y
    if shows_all and total * layout.least_row_height > room and _fit_side_by_side(layout, dialog):
        columns = 2
    rows = (total + columns - 1) // columns
    if rows * layout.least_row_height <= room:
        # Rows move closer to show them all, but not as the cursor comes to longer or shorter hints.
        has_hints = [index for index in range(total) if entries[index].hint is not None]
        steady = min(room, layout.bottom - layout.y - 2 * layout.leading) if has_hints else room
        if shows_all or rows * layout.least_row_height <= steady:
            height = max(layout.least_row_height, min(height, steady // rows))
    rows = min(rows, room // height)
    count = min(total, rows * columns)
    first = max(min(dialog.first_shown, selected, total - count), selected - count + 1)
    dialog.first_shown = first
    layout.scroll = first, count, total
    layout.gap(min(layout.paragraph_gap // 2, room - rows * height))
    between = 4 * layout.margin * (columns - 1)
    width = (layout.width - between) // columns
    if between:
        layout.add(block, (layout.margin + width, layout.y, between, rows * height), layout.paper)
    for place in range(rows * columns):
        index = first + place
        area = (
            layout.margin + place // rows * (width + between),
            layout.y + place % rows * height,
            width,
            height,
        )
        if place == count:
            layout.add(block, area, layout.paper)
            continue
        entry = entries[index]
        detail = entry.detail
        if index == selected and isinstance(dialog, Form) and dialog.field and not dialog.on_tick_box:
            detail = joined(_BEFORE, detail or 0, _AFTER)
        layout.row(area, entry, detail, index == selected)
    layout.y += rows * height
    _close_with(layout, notes)


def _fit_side_by_side(layout: Layout, dialog: Dialog) -> bool:
    for index in range(len(dialog.entries)):
        entry = dialog.entries[index]
        widest = joined(entry.label, entry.detail or 0)
        if isinstance(entry, Field) and not entry.is_tick_box:
            widest = joined(widest, _BEFORE, _AFTER)
        if layout.font.width(layout.screen.texts.render(widest)) >= layout.width // 2 - 2 * layout.margin:
            return False
    return True


def _notes(layout: Layout, dialog: Dialog, rows_height: int) -> list[tuple[Look, Text]]:
    """What stands under the entries: a form's result, and as much of the hint as leaves them room."""
    notes: list[tuple[Look, Text]] = []
    if isinstance(dialog, Form) and dialog.result:
        notes.append((layout.accent, _NONE if dialog.untold else dialog.result(dialog.answer())))
    room = (layout.bottom - layout.y - rows_height) // layout.leading - len(notes)
    if room > 0:
        hint = dialog.entries[dialog.selected].hint
        notes += [(layout.muted, words) for words in layout.wrap(hint, layout.width, room)]
    return notes


def _close_with(layout: Layout, notes: list[tuple[Look, Text]]) -> None:
    layout.gap(layout.bottom - len(notes) * layout.leading - layout.y)
    for index, (look, words) in enumerate(notes):
        ruled = not index and layout.leading > layout.font.height  # Or a hint would pass for an entry.
        if ruled:
            layout.add(block, layout.band(1), layout.rule)
        layout.add(line, layout.band(layout.leading - ruled), look, words)
