"""The one kind of error that the command line shows without a traceback."""

from pathlib import Path


class OrreryError(Exception):
    """Bad input or a box that needs attention; the message names the cause."""

    def __init__(self, cause: str, file: Path | str | None = None, line: int | None = None) -> None:
        self.cause, self.file, self.line = cause, file, line
        place = ", ".join(words for value, words in ((file, str(file)), (line, f"line {line}")) if value)
        super().__init__(f"{place}: {cause}" if place else cause)
