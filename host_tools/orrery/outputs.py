"""The files that commands write, which replace only their own kind."""

import io
import re
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from orrery.errors import OrreryError

if TYPE_CHECKING:
    from PIL.Image import Image

Kind = Literal["html", "csv", "svg", "png", "gif", "webp", "stl", "uf2"]

_HEAD_SIZE = 1024
_STARTS: dict[Kind, bytes] = {
    "html": rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html)",
    # Only a table of `orrery report`: a deck is a CSV too.
    "csv": rb'(?:\xef\xbb\xbf)?"?game\W+number\W+name\W',
    "svg": rb"(?:\xef\xbb\xbf)?\s*(?:<[?!][^>]*>\s*)*<svg",
    "png": rb"\x89PNG",
    "gif": rb"GIF8",
    "webp": rb"(?s)RIFF....WEBP",
    "stl": rb"solid[^\n]*\n\s*facet",
    "uf2": rb"UF2\nWQ\]\x9e",
}
_STL_HEADER, _STL_TRIANGLE = 84, 50


def check_output(path: Path, kind: Kind) -> None:
    """Refuses a path that holds anything but a file of this kind. Its content tells, not its name."""
    if path.is_dir():
        raise OrreryError("this is a folder; name a file", path)
    if in_the_way := next((parent for parent in path.parents if parent.is_file()), None):
        raise OrreryError("this is a file, and a folder is needed here; choose another name", in_the_way)
    if not path.is_file() or not (size := path.stat().st_size):
        return
    with path.open("rb") as file:
        head = file.read(_HEAD_SIZE)
    triangles = int.from_bytes(head[_STL_HEADER - 4 : _STL_HEADER], "little")
    is_binary_stl = size == _STL_HEADER + triangles * _STL_TRIANGLE
    if not (re.match(_STARTS[kind], head) or (kind == "stl" and is_binary_stl)):
        what = "table of a season" if kind == "csv" else kind.upper()
        raise OrreryError(f"this file is no {what}, so it is not replaced; choose another name", path)


def write_output(path: Path, data: bytes, kind: Kind) -> None:
    check_output(path, kind)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def write_png(path: Path, picture: "Image") -> None:
    png = io.BytesIO()
    picture.save(png, "png")
    write_output(path, png.getvalue(), "png")


def picture_kind(path: Path, usual: Kind) -> Kind:
    """The kind that a picture's name asks for."""
    kinds: dict[str, Kind] = {".png": "png", ".gif": "gif", ".webp": "webp"}
    return kinds.get(path.suffix.lower(), usual)
