"""Packs the glyphs that a board needs into the file that orrery_box.drawing.font reads."""

import struct
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, groupby

from PIL import Image

from orrery.assets import pixel_type, smooth_type
from orrery_box.drawing.font import BLANK_PIXELS, FIRST_CAP, GIANT_LETTERS, INK, STAND_IN, colour_mix
from orrery_box.ui.colour_layout import ColourLayout
from orrery_rules.names import ACCENTS, capital

ICONS = "●○★✓✗→◀▶▲▼↶↷☀☾🔒◆◉▤☐☑±—⊕⊖⚔⚙⚑⌂⇄⚡☮♛🚀👤⬡⚠━☰"
# Half of all text has these looks, so it is coloured here and not on the box. Each takes 37 KB of the drive.
_COLOURED_LOOKS = (ColourLayout.normal, ColourLayout.panel)
_COLOURED_LETTERS = "◀▶±↶☰äöüéèà’"  # The commonest beside ASCII and the keys' caps.
_RARE_LETTERS = '"#$%&*;<=>@[\\]^_`{|}~JQX□'  # A line with one of these is coloured on the box.
_LARGE_LETTERS = "0123456789+-◉▤▲◆★"
_TOO_WIDE = 255  # Marks a glyph that the large font lacks: it never fits, so the normal font shows it.
# Of the table view's digits, for five players, four and fewer.
_GIANT_HEIGHTS = {True: (42, 50, 62), False: (11, 13, 17)}


@cache
def pack_font(is_colour: bool, key_labels: tuple[str, ...], sample: str) -> bytes:
    """ASCII, the icons, the keys' caps, names' accents and `sample`, as far as the typeface and a byte go."""
    typeface = smooth_type if is_colour else pixel_type
    glyphs = {chr(code): typeface.glyph(chr(code)) if code >= 32 else None for code in range(STAND_IN)}
    glyphs |= {letter: typeface.glyph(letter) for letter in "□…"}
    glyphs |= {chr(FIRST_CAP + index): typeface.key_cap(label) for index, label in enumerate(key_labels)}
    glyphs |= {letter: typeface.glyph(letter) for letter in _COLOURED_LETTERS}
    commonest = [letter for letter in glyphs if letter not in _RARE_LETTERS]
    for letter in dict.fromkeys(ICONS + ACCENTS + capital(ACCENTS) + sample):
        if letter not in glyphs and len(glyphs) < 256 and (drawing := typeface.glyph(letter)):
            glyphs[letter] = drawing
    large = [typeface.large_glyph(letter) if letter in _LARGE_LETTERS else None for letter in glyphs]
    letters = b"".join(letter.encode().ljust(4) for letter in list(glyphs)[STAND_IN + 1 :])
    return b"".join(
        (
            bytes(BLANK_PIXELS),
            struct.pack("<H", len(letters)),
            letters,
            _font(
                typeface.HEIGHT,
                list(glyphs.values()),
                0,
                is_colour,
                [letter in commonest for letter in glyphs],
            ),
            _coloured([glyphs[letter] for letter in commonest], _COLOURED_LOOKS if is_colour else ()),
            _font(typeface.LARGE_HEIGHT, large, _TOO_WIDE, is_colour),
            *(_giant_font(height, is_colour) for height in _GIANT_HEIGHTS[is_colour]),
        )
    )


def _shades(drawing: Image.Image, is_colour: bool) -> bytes:
    """Column by column, from 0 for paper to INK; to 1 where there are no colours."""
    levels = [(level * INK + 127) // 255 if is_colour else int(level > 110) for level in range(256)]
    return drawing.transpose(Image.Transpose.TRANSPOSE).point(levels).tobytes()


def _packed(
    height: int, widths: Iterable[int], glyphs: list[bytes], unit: int, first: Sequence[bool] = ()
) -> bytes:
    """The glyphs that are marked as `first` lie before the others."""
    order = sorted(range(len(glyphs)), key=lambda code: not (first and first[code]))
    *places, end = [place // unit for place in accumulate((len(glyphs[code]) for code in order), initial=0)]
    starts = [place for _, place in sorted(zip(order, places, strict=True))]
    head = struct.pack(f"<3H{len(starts) + 1}H", height, len(glyphs), unit, *starts, end)
    return head + bytes(widths) + b"".join(glyphs[code] for code in order)


def _font(
    height: int,
    drawings: list[Image.Image | None],
    no_width: int,
    is_colour: bool,
    first: Sequence[bool] = (),
) -> bytes:
    glyphs = [_shades(drawing, is_colour) if drawing else b"" for drawing in drawings]
    widths = [drawing.width if drawing else no_width for drawing in drawings]
    return _packed(height, widths, glyphs, height, first)


def _coloured(drawings: list[Image.Image | None], looks: tuple[tuple[int, int], ...]) -> bytes:
    """For each look, the blank and these glyphs as they go onto the display's wire."""
    shades = bytes(BLANK_PIXELS) + b"".join(_shades(drawing, True) for drawing in drawings if drawing)
    packed = struct.pack("<HB", sum(drawing.width for drawing in drawings if drawing), len(looks))
    for look in looks:
        paper, step = colour_mix(*look)
        pixels = [struct.pack(">H", (paper + shade * step) & 0xFFFF) for shade in range(INK + 1)]
        packed += struct.pack("<3I", *look, 2 * len(shades)) + b"".join(pixels[shade] for shade in shades)
    return packed


def _giant_font(height: int, is_colour: bool) -> bytes:
    """Its glyphs are runs, which end with their column: a shade, and how many pixels have it."""
    digits = [smooth_type.giant_digit(letter, height) for letter in GIANT_LETTERS.decode()]
    glyphs = []
    for digit in digits:
        shades = _shades(digit, is_colour)
        columns = [shades[start : start + height] for start in range(0, len(shades), height)]
        runs = [(shade, len(list(run))) for column in columns for shade, run in groupby(column)]
        glyphs.append(bytes(length * (INK + 1) + shade for shade, length in runs))
    return _packed(height, [digit.width for digit in digits], glyphs, 1)
