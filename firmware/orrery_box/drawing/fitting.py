"""Makes room for players' names in a line that was written to hold the word for a colour."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.drawing.screen import Screen
    from orrery_box.ui.dialogs import Text

_MOST_LETTERS_KEPT = 10


def fitted(screen: Screen, text: Text, room: int) -> bytes:
    """Its names are cut as far as that takes. One that could then be another's gives way to its colour."""
    texts, width = screen.texts, screen.fonts.normal.width
    short = codes = texts.render(text)
    if not texts.names or width(codes) <= room:
        return codes
    names = [(texts.render(name), colour) for colour, name in texts.names.items()]
    # The longest first, since one can be a part of another.
    shown = sorted([pair for pair in names if pair[0] in codes], key=lambda pair: (-len(pair[0]), pair))
    for letters in range(_MOST_LETTERS_KEPT if shown else 0, 0, -1):
        short = codes
        for name, colour in shown:
            if len(name) > letters + 1:
                start = name[:letters]
                alike = [other for other, _ in names if other.startswith(start)]
                is_clear = len(alike) == 1 or alike.count(name) > 1  # One person can have two seats.
                short = short.replace(name, start.rstrip() + b"." if is_clear else texts.render((colour,)))
        if width(short) <= room:
            break
    return short


def fitted_line(screen: Screen, left: Text | None, right: Text | None, room: int) -> tuple[bytes, bytes]:
    """A name that stands alone has its colour in words too, where the screen has no colours."""
    texts, width = screen.texts, screen.fonts.normal.width
    start, end = b"" if left is None else texts.render(left), b""
    if right is not None:
        room -= width(b" ")
        end = fitted(screen, right, room - width(fitted(screen, start, room // 2)))
        room -= width(end)
    if isinstance(left, str) and texts.names and left in texts.names and len(screen.display.pixel(0)) == 1:
        both = texts.render(("name_and_colour", start, (left,)))
        if width(both) <= room:
            return both, end
    return fitted(screen, start, room), end
