"""What a game's package on the computer can provide. Each part has a default: docs/extending.md."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from orrery.errors import OrreryError

if TYPE_CHECKING:
    from orrery.report.season import Season
    from orrery.report.story import Story
    from orrery_rules.core import Event

# What a save keeps beside its games, by name: the settings, the owner's deck, remembered values.
Values = Mapping[str, bytes]

_BYTES_A_LINE = 48
_ATTACHMENT_LIMIT = 0xFFFF


class AttachmentLines:
    """How the bytes that a game copied in at its start stand in its record. By default, in hexadecimal."""

    # The first words of these lines. No event may start with one.
    words: tuple[str, ...] = ("attachment",)

    def write(self, attachment: bytes) -> list[str]:
        starts = range(0, len(attachment), _BYTES_A_LINE)
        return [f"attachment {attachment[start : start + _BYTES_A_LINE].hex()}" for start in starts]

    def read(self, attachment: bytes, line: str) -> bytes:
        """The attachment so far, with one more line. Raises OrreryError or Refusal for a bad one."""
        try:
            attachment += bytes.fromhex("".join(line.partition("#")[0].split()[1:]))
        except ValueError:
            raise OrreryError("an attachment is written as pairs of the digits 0-9 and a-f") from None
        if len(attachment) > _ATTACHMENT_LIMIT:
            raise OrreryError(f"an attachment can have {_ATTACHMENT_LIMIT:,} bytes")
        return attachment

    def letters(self, attachment: bytes) -> str:
        """The text in it that the box shows, and that its font must therefore have."""
        return ""


@dataclass(frozen=True)
class BackupFile:
    """A file of a backup that its owner may edit. It stands for the values with these `names`.

    A backup keeps every value, also those that no file stands for.
    """

    file_name: str
    names: tuple[str, ...]
    write: Callable[[Values, Path], None]
    read: Callable[[Path], Values]
    # Other kinds of file that `read` takes, as the owner may save it again.
    suffixes: tuple[str, ...] = ()


class HostGame:
    """A game's package on the computer has a subclass, and an instance of it named GAME."""

    # None refuses every attachment line.
    attachment: AttachmentLines | None = AttachmentLines()
    backup_files: tuple[BackupFile, ...] = ()
    # What tells the report. None gives the result, the chart and the history.
    story: "type[Story] | None" = None
    # What sums up several games. None gives each side's wins.
    season: "type[Season] | None" = None

    def read_deck(self, path: Path) -> object:
        """What the file of `--deck` holds, for the one game that has a deck. It tells of slips itself."""
        return None

    def deck_values(self, deck: Any) -> Values:
        """The values that such a deck sets."""
        return {}

    def check_values(self, values: Values) -> None:
        """Raises Refusal if one of the game's own is in a format that this release does not know."""

    def values_in_words(self, values: Values) -> list[str]:
        """Lines for `pull`, `restore` and `doctor`."""
        return []

    def letters(self, values: Values) -> str:
        """The text in the game's own values that the box shows."""
        return ""

    def typical_start(self, chance: Random) -> "tuple[list[Event], bytes]":
        """A set-up and an attachment, for the benchmark and the tests of long games."""
        raise NotImplementedError("this game has no typical set-up")

    def largest_values(self) -> tuple[Values, bytes]:
        """The most that an owner can put in, and what a game attaches of it, for weighing the heap."""
        return {}, b""

    def evening_deck(self) -> object:
        """The deck for the package's evening.keys, which the benchmark times."""
        return None

    def typical_step(self, chance: Random, state: Any) -> "list[Event]":
        """What a table might do next, short of ending the game. The rules may refuse it."""
        raise NotImplementedError("this game has no typical actions")
