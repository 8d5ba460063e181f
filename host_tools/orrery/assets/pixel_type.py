"""Glyphs for 128x64 screens. Outline fonts fall apart at seven pixels, so these are drawn dot by dot.

pixel_glyphs.txt holds blocks of a line of letters and eight lines of their dots; ◌ marks an accent.
"""

import unicodedata
from functools import cache
from pathlib import Path

from PIL import Image, ImageChops, ImageOps

HEIGHT, LARGE_HEIGHT = 8, 14
_CAPITAL_ROWS_KEPT = (0, 2, 3, 4, 6)


@cache
def _drawings() -> dict[str, Image.Image]:
    drawings = {" ": Image.new("L", (2, HEIGHT))}
    for block in Path(__file__).with_name("pixel_glyphs.txt").read_text("utf-8").split("\n\n"):
        letters, *lines = (line.split() for line in block.splitlines())
        for letter, *rows in zip(letters, *lines, strict=True):
            dots = bytes(255 * (dot == "#") for dot in "".join(rows))
            drawings[letter.removeprefix("◌")] = Image.frombytes("L", (len(rows[0]), HEIGHT), dots)
    return drawings


def glyph(letter: str) -> Image.Image | None:
    if letter.isspace():
        return _drawings()[" "]
    drawing = _drawings().get(letter) or _composed(letter)
    return drawing and ImageOps.expand(drawing, (0, 0, 1, 0))


def large_glyph(letter: str) -> Image.Image | None:
    small = glyph(letter)
    if small is None:
        return None
    doubled = small.resize((2 * small.width, 2 * HEIGHT), Image.Resampling.NEAREST)
    return doubled.crop((0, 0, doubled.width - 1, LARGE_HEIGHT))


def key_cap(label: str) -> Image.Image:
    letters = [_drawings().get(letter.upper(), _drawings()["□"]) for letter in label]
    cap = Image.new("L", (sum(letter.width + 1 for letter in letters) + 4, HEIGHT))
    cap.paste(255, (0, 1, cap.width - 1, HEIGHT))
    x = 2
    for letter in letters:
        is_tall = (letter.getbbox() or (0, 0))[1] == 0
        cap.paste(0, (x, 0 if is_tall else 1), _shortened(letter) if is_tall else letter)
        x += letter.width + 1
    return cap


def _composed(letter: str) -> Image.Image | None:
    base, *accents = list(unicodedata.normalize("NFD", letter))
    drawings = _drawings()
    if len(accents) != 1 or base not in drawings or accents[0] not in drawings:
        return None
    body, accent = drawings["ı" if base == "i" else base], drawings[accents[0]]
    if accents[0] != "\N{COMBINING CEDILLA}" and body.crop((0, 0, body.width, 2)).getbbox():
        body = _shortened(body)
    return ImageChops.lighter(body, accent.resize(body.size, Image.Resampling.NEAREST))


def _shortened(capital: Image.Image) -> Image.Image:
    """A tall letter at the height of a small one."""
    short = Image.new("L", capital.size)
    for place, row in enumerate(_CAPITAL_ROWS_KEPT, 2):
        short.paste(capital.crop((0, row, capital.width, row + 1)), (0, place))
    return short
