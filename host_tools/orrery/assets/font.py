"""Packs the glyphs that a board needs into the file that orrery_box.drawing.font reads."""

import struct
from collections import Counter, defaultdict
from functools import cache
from itertools import accumulate

from PIL import Image

from orrery.assets import pixel_type, smooth_type
from orrery.assets.pair_coding import pair_code
from orrery_box.drawing.font import FIRST_CAP, STAND_IN
from orrery_box.ui.colour_layout import ColourLayout
from orrery_box.ui.mono_layout import MonoLayout

ICONS = "●○★✓✗→◀▶▲▼↶↷☀☾🔒◆◉▤☐☑±—"
_LARGE_LETTERS = "0123456789+-◉▤▲◆★"
_TOO_WIDE = 255  # Marks a glyph that the large face lacks: it never fits, so the normal face shows it.
_SHADES = "0123"
_LONGEST_TOKEN, _PAIRS_AT_ONCE = 200, 3


@cache
def pack_font(is_colour: bool, key_labels: tuple[str, ...], sample: str) -> bytes:
    """ASCII, the icons, the keys' caps, and the letters of `sample`, as far as the typeface and a byte go.

    The commoner a letter is in the sample, the fewer tokens it gets, and the faster it is painted.
    """
    typeface = smooth_type if is_colour else pixel_type
    counts = Counter(sample)
    # Every screen has key caps, and the scoreboard has markers and digits, which few texts hold.
    counts.update(dict.fromkeys("○0123456789" + chr(FIRST_CAP) + chr(FIRST_CAP + 1), len(sample) // 100))
    glyphs = {chr(code): typeface.glyph(chr(code)) if code >= 32 else None for code in range(STAND_IN)}
    glyphs |= {letter: typeface.glyph(letter) for letter in "□…"}
    glyphs |= {chr(FIRST_CAP + index): typeface.key_cap(label) for index, label in enumerate(key_labels)}
    for letter in [*ICONS, *counts]:
        if letter not in glyphs and len(glyphs) < 256 and (drawing := typeface.glyph(letter)):
            glyphs[letter] = drawing
    large = {letter: typeface.large_glyph(letter) if letter in _LARGE_LETTERS else None for letter in glyphs}

    by_weight = defaultdict(list)
    for letter, drawing in [*glyphs.items(), *large.items()]:
        by_weight[1 << (1000 * counts[letter] // len(sample)).bit_length()].append(_shades(drawing))
    meanings, coded = pair_code(by_weight, list(_SHADES), _LONGEST_TOKEN, _PAIRS_AT_ONCE)
    used = bytes(sorted(set(b"".join(coded.values()))))
    renumbered = bytes.maketrans(used, bytes(range(len(used))))
    tokens = {shades: codes.translate(renumbered) for shades, codes in coded.items()}

    inks = (ColourLayout if is_colour else MonoLayout).inks
    swatch, size = _overlapped([meanings[token] for token in used]), 1 + is_colour
    spans = [
        size * number for token in used for number in (swatch.index(meanings[token]), len(meanings[token]))
    ]
    letters = b"".join(letter.encode().ljust(4) for letter in list(glyphs)[STAND_IN + 1 :])
    return b"".join(
        (
            struct.pack(f"<3H{len(spans)}H", size * len(swatch), len(used), len(letters), *spans),
            letters,
            _pack_face(typeface.HEIGHT, list(glyphs.values()), tokens, 0),
            _pack_face(typeface.LARGE_HEIGHT, list(large.values()), tokens, _TOO_WIDE),
            *(_dyed(swatch, ink, paper, is_colour) for ink, paper in inks),
        )
    )


def _shades(drawing: Image.Image | None) -> str:
    if drawing is None:
        return ""
    nearest = [ord(_SHADES[(level * (len(_SHADES) - 1) + 127) // 255]) for level in range(256)]
    return drawing.transpose(Image.Transpose.TRANSPOSE).point(nearest).tobytes().decode()


def _overlapped(parts: list[str]) -> str:
    """A short string that holds every part."""
    whole = ""
    for part in sorted(parts, key=len, reverse=True):
        if part not in whole:
            whole += part[max(size for size in range(len(part)) if whole.endswith(part[:size])) :]
    return whole


def _dyed(swatch: str, ink: int, paper: int, is_colour: bool) -> bytes:
    pixels = {}
    for step, shade in enumerate(_SHADES):
        red, green, blue = (
            low + (high - low) * step // (len(_SHADES) - 1)
            for high, low in zip(ink.to_bytes(3), paper.to_bytes(3), strict=True)
        )
        colour = red >> 3 << 11 | green >> 2 << 5 | blue >> 3
        pixels[shade] = colour.to_bytes(2) if is_colour else bytes([blue >> 7])
    return b"".join(pixels[shade] for shade in swatch)


def _pack_face(
    height: int, drawings: list[Image.Image | None], tokens: dict[str, bytes], no_width: int
) -> bytes:
    glyphs = [tokens[_shades(drawing)] for drawing in drawings]
    widths = bytes(drawing.width if drawing else no_width for drawing in drawings)
    starts = accumulate(map(len, glyphs), initial=0)
    return struct.pack(f"<2H{len(glyphs) + 1}H", height, len(glyphs), *starts) + widths + b"".join(glyphs)
