"""Reading text files as people's editors and spreadsheets save them."""

import codecs
import re
import unicodedata
from pathlib import Path

from orrery.errors import OrreryError

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = {
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text document",
    b"PK\x03\x04": "an office document or a zip archive",
    b"\xd0\xcf\x11\xe0": "an office document",
}
# What Excel writes as "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)". The first wins a tie.
_LEGACY_ENCODINGS = ("cp1252", "mac_roman", "cp850")
_LIKELY = "éèàÉäöüÄÖÜ’–\xa0"
_POSSIBLE = "çêëâîïôùûœßáíóúñãõåøæ‘“”„«»—…°×€"
_LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x85\u2028\u2029]")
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
    try:
        text = _decode(data)
    except UnicodeDecodeError as error:
        cause = (
            f"the file is cut short or damaged: it starts as {error.encoding.upper()} and does not go on so"
        )
        raise OrreryError(cause, name) from None
    if _BINARY.search(text):
        raise OrreryError("this is a binary file, not text", name)
    # DOS tools end a file with Ctrl-Z.
    lines = _LINE_END.split(normalised(text.rstrip("\x1a")))
    return lines if lines[-1] else lines[:-1]


def normalised(text: str) -> str:
    """Accents joined to their letters, and none of the invisible marks that pasting leaves behind."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def printable(text: str) -> str:
    """Text that is safe to show: a control character is spelled out, so a terminal cannot obey it."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def size_in_words(size: int) -> str:
    for unit, name in ((2**20, "MB"), (10**6, "MB"), (2**10, "KB"), (10**3, "KB")):
        if size % unit == 0:
            return f"{size // unit} {name}"
    return f"{size} bytes"


def _decode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    # Without a mark, UTF-16 shows by the zero in every other byte of Latin letters.
    for zeros, others, encoding in ((1, 0, "utf-16-le"), (0, 1, "utf-16-be")):
        if data[zeros::2].count(0) > len(data) / 4 > 4 * data[others::2].count(0):
            return data.decode(encoding)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return _decode_legacy(data)


def _decode_legacy(data: bytes) -> str:
    """Line by line, because a file that two programs have added to can mix UTF-8 with an older encoding."""
    lines = data.splitlines(keepends=True)
    older = {line for line in lines if line.decode("utf-8", "ignore").encode() != line}
    sample = b"".join(older)
    encoding = max(_LEGACY_ENCODINGS, key=lambda name: _likelihood(sample.decode(name, "replace")))
    return "".join(line.decode(encoding if line in older else "utf-8", "replace") for line in lines)


def _likelihood(text: str) -> int:
    return 2 * sum(map(text.count, _LIKELY)) + sum(map(text.count, _POSSIBLE))
