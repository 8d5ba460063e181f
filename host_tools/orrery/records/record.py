"""A record once it has been read, before the rules have seen it."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

FORMAT_VERSION = 1
# Starts a line whose event is undone together with the one above.
SAME_STEP = "&"
ORIGIN = "origin"

Event = tuple[Any, ...]


class Line(NamedTuple):
    number: int
    event: Event


class Origin(NamedTuple):
    """Which game an exported record is. With `revision` 0, `id` is only a digest of its events."""

    id: int
    revision: int
    checksum: str


@dataclass(frozen=True)
class Record:
    """`steps` are the undo steps. The first is the set-up, and may be empty."""

    name: Path | str
    rules: Any
    steps: list[list[Line]]
    attachment: bytes = b""
    origin: Origin | None = None


def record_module(rules: Any) -> Any:
    """The game's GRAMMAR, SET_UP, `summary` and perhaps `check_complete`."""
    return import_module(f"{rules.__name__}.record")
