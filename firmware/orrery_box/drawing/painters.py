"""What patches are painted with. Each covers its whole area, and every pixel once, so nothing flickers."""

from __future__ import annotations

from orrery_box.drawing.fitting import fitted, fitted_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.drawing.font import Font, Look
    from orrery_box.drawing.screen import Area, Screen
    from orrery_box.ui.dialogs import Text

_SPACE = 32


def block(screen: Screen, area: Area, colour: int) -> None:
    x, y, width, height = area
    screen.display.fill(x, y, width, height, colour)


def line(
    screen: Screen,
    area: Area,
    look: Look,
    left: Text | None,
    right: Text | None = None,
    inset: int = 0,
    end: int = 0,
) -> None:
    """A text at each end, `inset` from the left and `end` from the right. The left one gives way."""
    x, y, width, _ = area
    font = screen.fonts.normal
    room, left_codes, right_codes = width - inset - end, b"", b""
    if screen.texts.names:
        left, right = fitted_line(screen, left, right, room)
    if right is not None:
        right_codes, used = font.clip(screen.texts.render(right), room)
        room -= used
    if left is not None:
        left_codes, used = font.clip(
            screen.texts.render(left), room - (font.widths[_SPACE] if right_codes else 0)
        )
        room -= used
    y += _pad(screen, area, look, font)
    if right_codes:
        screen.write(x, y, font, look, (inset, left_codes), (room, right_codes), (end, b""))
    else:
        screen.write(x, y, font, look, (inset, left_codes), (room + end, b""))


def centred(screen: Screen, area: Area, look: Look, text: Text, large: bool = False) -> None:
    _place(screen, area, look, text, large, True)


def banner(screen: Screen, area: Area, look: Look, codes: bytes) -> None:
    """Centred. Over words of the same width, it paints from the first glyph that differs."""
    x, y, width, _ = area
    font = screen.fonts.normal
    _, old = screen.replaced or (look, b"")
    used, same = font.width(codes), 0
    if not isinstance(old, bytes) or used != font.width(old) or used > width:
        _place(screen, area, look, codes, False, True)
        return
    while same < len(codes) and codes[same] == old[same]:
        same += 1
    x += (width - used) // 2 + font.width(codes[:same])
    screen.write(x, y + _pad(screen, area, look, font), font, look, (0, codes[same:]))


def score(screen: Screen, area: Area, look: Look, text: Text) -> None:
    """At the right end, and large."""
    _place(screen, area, look, text, True, False)


def _place(screen: Screen, area: Area, look: Look, text: Text, large: bool, in_middle: bool) -> None:
    x, y, width, height = area
    codes = fitted(screen, text, width) if screen.texts.names else screen.texts.render(text)
    font = screen.fonts.large
    used = font.width(codes) if large and font.height <= height else width + 1
    if used > width:
        font = screen.fonts.normal
        codes, used = font.clip(codes, width)
    if large:  # What was here may have had the other height.
        screen.replaced = None
    before = (width - used) // 2 if in_middle else width - used
    y += _pad(screen, area, look, font)
    screen.write(x, y, font, look, (before, codes), (width - used - before, b""))


def _pad(screen: Screen, area: Area, look: Look, font: Font) -> int:
    """Fills the area above and below a line of text, and says how far down that lies."""
    x, y, width, height = area
    _, paper = look
    below = (height - font.height) // 2 if height > font.height + 2 else 0
    above = height - font.height - below
    if above and not screen.replaced:
        screen.display.fill(x, y, width, above, paper)
        if below:
            screen.display.fill(x, y + height - below, width, below, paper)
    return above
