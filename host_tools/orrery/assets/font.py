"""Packs the glyphs that a board needs into the file that orrery_box.drawing.font reads."""

import struct
from functools import cache
from itertools import accumulate

from PIL import Image

from orrery.assets import pixel_type, smooth_type
from orrery.assets.pair_coding import pair_code
from orrery_box.drawing.font import FIRST_CAP, SHADES, STAND_IN

ICONS = "●○★✓✗→◀▶▲▼↶↷☀☾🔒◆◉▤☐☑±—"
_LARGE_LETTERS = "0123456789+-◉▤▲◆★"
_MOST_LETTERS = 255 - STAND_IN
_TOO_WIDE = 255  # Marks a glyph that the large face lacks: it never fits, so the normal face shows it.
# More and longer tokens paint faster, but each pair of colours in use keeps a table of them in the heap.
_TOKENS, _LONGEST_TOKEN = 80, 23


@cache
def pack_font(is_colour: bool, key_labels: tuple[str, ...], letters: str) -> bytes:
    """ASCII, the icons, the keys' caps, and as many of `letters` as the typeface and a byte can hold."""
    typeface = smooth_type if is_colour else pixel_type
    glyphs = {"…": typeface.glyph("…")}
    glyphs |= {chr(FIRST_CAP + index): typeface.key_cap(label) for index, label in enumerate(key_labels)}
    for letter in dict.fromkeys(ICONS + letters):
        if not letter.isascii() and letter not in glyphs and len(glyphs) < _MOST_LETTERS:
            glyphs |= {letter: drawing} if (drawing := typeface.glyph(letter)) else {}
    ascii_letters = [chr(code) for code in range(STAND_IN)]
    normal = [typeface.glyph(letter) if letter.isprintable() else None for letter in ascii_letters]
    normal += [typeface.glyph("□"), *glyphs.values()]
    large = [
        typeface.large_glyph(letter) if letter in _LARGE_LETTERS else None
        for letter in (*ascii_letters, "□", *glyphs)
    ]
    pairs, tokens = pair_code(
        [_shades(drawing) for drawing in normal + large], SHADES, _TOKENS, _LONGEST_TOKEN
    )
    names = "".join(glyphs).encode()
    return b"".join(
        (
            struct.pack("<HH", len(pairs), len(names)),
            *(bytes(side) for side in zip(*pairs, strict=True)),
            names,
            _pack_face(typeface.HEIGHT, normal, tokens[: len(normal)], 0),
            _pack_face(typeface.LARGE_HEIGHT, large, tokens[len(normal) :], _TOO_WIDE),
        )
    )


def _shades(drawing: Image.Image | None) -> str:
    if drawing is None:
        return ""
    columns = drawing.transpose(Image.Transpose.TRANSPOSE)
    return columns.point([(level * (SHADES - 1) + 127) // 255 for level in range(256)]).tobytes().decode()


def _pack_face(height: int, drawings: list[Image.Image | None], tokens: list[bytes], no_width: int) -> bytes:
    widths = bytes(drawing.width if drawing else no_width for drawing in drawings)
    starts = struct.pack(f"<{len(tokens) + 1}H", *accumulate(map(len, tokens), initial=0))
    return bytes((height, len(drawings))) + widths + starts + b"".join(tokens)
