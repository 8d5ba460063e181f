"""Reading text files as people's editors and spreadsheets save them."""

import re
import unicodedata
from pathlib import Path

from orrery.errors import OrreryError
from orrery.messages import size_in_words

_DOCUMENTS = {b"%PDF-": "a PDF", b"{\\rtf": "rich text", b"PK\x03\x04": "an office document or a zip archive"}
_LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x85\u2028\u2029]")
# Text that is copied from a chat or a README may stand between two of these.
_CODE_FENCE = re.compile(r"\s*```\w*\s*")
_BINARY = re.compile("[\x00-\x06\x0e-\x19]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad]")


def read_lines(path: Path, limit_bytes: int) -> list[str]:
    """The file's lines without their ends, whatever its encoding."""
    return decode_lines(read_bytes(path, limit_bytes), path)


def read_bytes(path: Path, limit_bytes: int) -> bytes:
    """Reads one byte past the limit at most, so an endless device is refused as quickly as a file."""
    if path.is_dir():
        raise OrreryError("this is a folder; name a file", path)
    try:
        with path.open("rb") as file:
            data = file.read(limit_bytes + 1)
    except FileNotFoundError:
        raise OrreryError("there is no such file", path) from None
    except OSError as error:
        raise OrreryError(f"the file cannot be read: {error.strerror}", path) from None
    if len(data) > limit_bytes:
        raise OrreryError(f"the file is too large: the limit is {size_in_words(limit_bytes)}", path)
    return data


def decode_lines(data: bytes, name: Path | str) -> list[str]:
    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            raise OrreryError(f"this is {kind}, not plain text; save it as plain text", name)
    from ftfy import guess_bytes  # It takes a moment to load, and most commands read no text.

    try:
        text = guess_bytes(data)[0]
    except UnicodeDecodeError:
        raise OrreryError("the file is cut short or damaged: it is UTF-16 only in part", name) from None
    if _BINARY.search(text):
        raise OrreryError("this is a binary file, or text in a rare encoding; save it as UTF-8 text", name)
    # DOS tools end a file with Ctrl-Z.
    lines = _LINE_END.split(normalised(text.rstrip("\x1a")))
    filled = [at for at, line in enumerate(lines) if line.strip()]
    if len(filled) > 1 and all(_CODE_FENCE.fullmatch(lines[at]) for at in (filled[0], filled[-1])):
        lines[filled[0]] = lines[filled[-1]] = ""
    return lines if lines[-1] else lines[:-1]


def normalised(text: str) -> str:
    """Accents joined to their letters, and none of the invisible marks that pasting leaves behind."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
