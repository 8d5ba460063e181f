"""Which game an exported record is, whatever is done to its file afterwards."""

import hashlib
from typing import NamedTuple

from orrery.games import host_game
from orrery.records.record import ORIGIN, SAME_STEP, Origin, Record

# Who played can be said later, and it is still the same game.
NAMING = "name"


class Events(NamedTuple):
    """What happened in a game: its record's lines, less the deck, the names and the undo steps."""

    game: str
    lines: list[str]

    @property
    def id(self) -> str:
        """It starts with their number, so that the game can be found again after it has gone on."""
        return f"{len(self.lines)}-{_digest([self.game, *self.lines])[:12]}"

    def begin_with(self, game_id: str) -> bool:
        return Events(self.game, self.lines[: int(game_id.partition("-")[0])]).id == game_id


def events_in(text: str) -> Events:
    """The text is as `record_text` writes it."""
    game, *lines = (line.removeprefix(f"{SAME_STEP} ") for line in text.removesuffix("\n").split("\n"))
    attachment = host_game(game).attachment
    others = ("format", NAMING, *(attachment.words if attachment else ()))
    return Events(game, [line for line in lines if line.partition(" ")[0] not in others])


def events_of(record: Record) -> Events:
    events = (line.event for step in record.steps for line in step if line.event[0] != NAMING)
    return Events(record.rules.NAME, [" ".join(map(str, event)) for event in events])


def origin_of(text: str) -> Origin:
    """The text is as `record_text` writes it."""
    return Origin(events_in(text).id, _digest(text.split("\n")[2:])[:8])


def with_origin(text: str, origin: Origin) -> str:
    game, version, rest = text.split("\n", 2)
    line = f"{ORIGIN} {origin.game} {origin.checksum}  # delete this line if you make another game of this"
    return "\n".join([game, version, line, rest])


def _digest(lines: list[str]) -> str:
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()
