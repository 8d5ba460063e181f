"""The files of a box's drive, before any is compiled. The build and the simulator both start from these."""

import io
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import orrery_box
import orrery_rules
from orrery.assets.font import pack_font
from orrery.assets.packed_texts import pack_texts
from orrery.assets.phrases import BOX_SCOPES, LANGUAGES, PLACEHOLDER, box_phrases
from orrery.boards import Board
from orrery_box.drawing.font import Fonts

_FIRMWARE = Path(orrery_box.__file__).parent
# The grammar of records and the checked way into the rules, which the box has no use for.
_LIBRARY_ONLY = ("record.py", "api.py")
_TYPES_ONLY = "board_file.py"
_COLOUR_ONLY = ("drivers/st7789.py", "ui/colour_layout.py")
_MONO_ONLY = ("drivers/oled.py", "ui/mono_layout.py")
# A heap that starts larger than CircuitPython has in one piece corrupts memory. This one fills up while the
# program loads, and then doubles, which takes in all that is left: a press has that room for its garbage.
_MEMORY = "CIRCUITPY_PYSTACK_SIZE = 3584\nCIRCUITPY_HEAP_START_SIZE = 98304\n"


def drive_sources(board: Board, owners_letters: str = "") -> dict[str, bytes]:
    """By their paths on the drive. The font gets `owners_letters` too."""
    unused = _MONO_ONLY if board.display.is_colour else _COLOUR_ONLY
    files = {
        path: source for path, source in _packages().items() if not path.endswith((*unused, _TYPES_ONLY))
    }
    files["lib/orrery_boards/__init__.py"] = b""
    files[f"lib/orrery_boards/{board.module}.py"] = board.source.encode()
    files["lib/neopixel.py"] = library_source("neopixel")
    if board.display.kind == "ssd1306":
        files["lib/adafruit_displayio_ssd1306.py"] = library_source("adafruit_displayio_ssd1306")
    files["settings.toml"] = f'ORRERY_BOARD = "{board.module}"\n{_MEMORY}'.encode()
    font = board_font(board, owners_letters)
    return dict(sorted((files | {"font": font} | _texts(font)).items()))


def board_font(board: Board, owners_letters: str) -> bytes:
    """Where the font fills up, the letters that come first in `owners_letters` get in."""
    known = {*_all_words(), *map(chr, range(128))}
    added = "".join(letter for letter in dict.fromkeys(owners_letters) if letter not in known)
    return pack_font(board.display.is_colour, tuple(key.label for key in board.keys), _all_words() + added)


def library_source(module: str) -> bytes:
    """Found without importing it: Adafruit's libraries look for hardware when they load."""
    spec = find_spec(module)
    assert spec and spec.origin, f"{module} is a dependency of orrery"
    return Path(spec.origin).read_bytes()


@cache
def _packages() -> dict[str, bytes]:
    files = {path.name: path.read_bytes() for path in (_FIRMWARE / "drive").glob("*.py")}
    for folder in (_FIRMWARE, Path(orrery_rules.__file__).parent):
        for path in folder.rglob("*.py"):
            if path.parent.name != "drive" and (folder is _FIRMWARE or path.name not in _LIBRARY_ONLY):
                files[f"lib/{path.relative_to(folder.parent).as_posix()}"] = path.read_bytes()
    return files


@cache
def _all_words() -> str:
    return "".join(
        PLACEHOLDER.sub(r"1\2", phrase.template) for code in LANGUAGES for phrase in box_phrases(code)
    )


@cache
def _texts(font: bytes) -> dict[str, bytes]:
    return {
        f"texts/{code}": pack_texts(code, Fonts(io.BytesIO(font)).encode, BOX_SCOPES) for code in LANGUAGES
    }
