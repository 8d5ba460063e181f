"""Which game an exported record is, whatever is done to its file. Texts are as `record_text` writes them."""

from itertools import accumulate
from zlib import crc32

from orrery.games import host_game
from orrery.records.record import ORIGIN, SAME_STEP, Origin
from orrery_box.storage.next_catalog import ID_LIMIT

# Who played can be said later, and it is still the same game.
NAMING = "name"


def events_in(text: str) -> tuple[str, ...]:
    """The game's name and what happened: its lines, less the deck, the names and the undo steps."""
    lines = [line.removeprefix(f"{SAME_STEP} ") for line in text.removesuffix("\n").split("\n")]
    attachment = host_game(lines[0]).attachment
    others = ("format", NAMING, *(attachment.words if attachment else ()))
    return tuple(line for line in lines if line.partition(" ")[0] not in others)


def digests_of(text: str) -> list[int]:
    """What stands in for the id of a game that has none, as it was after each event."""
    sums = accumulate(events_in(text), lambda so_far, line: crc32(f"{line}\n".encode(), so_far), initial=0)
    return [number % ID_LIMIT for number in sums]


def origin_of(text: str, game_id: int = 0, revision: int = 0) -> Origin:
    return Origin(game_id or digests_of(text)[-1], revision if game_id else 0, f"{crc32(text.encode()):08x}")


def origin_now(pulled: Origin, text: str) -> Origin:
    """An edit makes the next revision."""
    checksum = origin_of(text).checksum
    return Origin(pulled.id, pulled.revision + (checksum != pulled.checksum), checksum)


def with_origin(text: str, origin: Origin) -> str:
    game, version, rest = text.split("\n", 2)
    line = f"{ORIGIN} {' '.join(map(str, origin))}  # delete this line if you make another game of this"
    return "\n".join([game, version, line, rest])
