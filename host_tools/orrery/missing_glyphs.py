"""The owner's letters that a font lacks, and that show as boxes."""

import io
from pathlib import Path

from orrery.boards import BOARD_NAMES, load_board
from orrery.drive import board_font
from orrery.errors import OrreryError
from orrery.messages import quoted, warn
from orrery.records import Record
from orrery.records.origin import NAMING
from orrery_box.drawing.font import STAND_IN, Fonts

_MOST_NAMED = 12


def lacking_in(font: bytes, text: str) -> str:
    """The letters of the text that this font shows as a box."""
    encode = Fonts(io.BytesIO(font)).encode
    return "".join(letter for letter in dict.fromkeys(text) if encode(letter) == bytes([STAND_IN]))


def lacking_on_some_screen(text: str) -> str:
    """The same for a colour screen and a 128x64 one, whose fonts are made for this text."""
    boards = {board.display.is_colour: board for board in map(load_board, BOARD_NAMES)}.values()
    letters = "".join(sorted(set(text)))
    return "".join(
        sorted({gap for board in boards for gap in lacking_in(board_font(board, letters), letters)})
    )


def in_words(missing: str) -> str:
    """By number too, because some cannot be seen and others look like a Latin letter."""
    names = [f"{letter if letter.isprintable() else ''} (U+{ord(letter):04X})".strip() for letter in missing]
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def check_screens_have(name: str, file: Path | str, line: int) -> None:
    if not name.isascii() and (missing := lacking_on_some_screen(name)):
        cause = f"a box's screen lacks {in_words(missing)}; spell {quoted(name)} without"
        raise OrreryError(cause, file, line)


def check_names_in(record: Record) -> None:
    for number, event in (line for step in record.steps for line in step):
        if event[0] == NAMING:
            check_screens_have(event[-1], record.name, number)


def warn_of_boxes(font: bytes, text: str) -> None:
    if missing := lacking_in(font, text):
        warn(f"this screen has no glyph for {in_words(missing)} of your texts; each shows as a box")
