"""Which records are the same game, and which of them tells it best."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from orrery.backup.file_kinds import PULLED_NAME, words_in_name
from orrery.backup.reading import origin_by_name
from orrery.records import Record
from orrery.records.origin import NAMING, events_in, origin_now, origin_of
from orrery.records.stored import as_exported
from orrery_rules.names import person

# Two evenings at one table can begin alike, but not for so many events.
_FEWEST_EVENTS = 30


class Copy:
    """A record in its file. `pulled` is its text as `pull` wrote it, for one that has no origin."""

    def __init__(self, record: Record, file: Path, pulled: str) -> None:
        self.record, self.file = record, file
        text, origin = as_exported(record), record.origin or origin_by_name(record, pulled)
        self.events, self.is_exported = events_in(text), bool(origin)
        # With revision 0, only the events tell which game it is.
        self.digest, self.has_own_id = origin_of(text).id, bool(origin and origin.revision)
        self.id, self.revision = origin_now(origin, text)[:2] if origin else (self.digest, 0)
        lines = (line for step in record.steps for line in step)
        self.names = {line.event[1]: person(line.event[2]) for line in lines if line.event[0] == NAMING}
        # The records that `pull` wrote side by side are different games, however alike.
        self.backups = {file.parent.resolve()} if PULLED_NAME.fullmatch(file.name) else set()
        words = words_in_name(file)
        is_open = "running" in words or (self.is_exported and "past" not in words)
        self.may_go_on = is_open and self.is_distinctive

    @property
    def is_distinctive(self) -> bool:
        """Games that have hardly begun can be alike, so their events do not tell which they are."""
        return len(self.events) > _FEWEST_EVENTS or any(line.split()[0] == "end" for line in self.events)

    def agrees_on_names(self, other: "Copy") -> bool:
        return all(other.names.get(seat, name) == name for seat, name in self.names.items())

    def leads_to(self, later: "Copy") -> bool:
        may_be = self.may_go_on and not (self.has_own_id and later.has_own_id)
        return may_be and later.begins_with(self) and self.agrees_on_names(later)

    def begins_with(self, other: "Copy") -> bool:
        return self.events[: len(other.events)] == other.events

    def is_behind(self, other: "Copy") -> bool:
        if self.revision != other.revision or self.events == other.events:
            return (self.revision, len(self.names)) < (other.revision, len(other.names))
        return other.begins_with(self)


@dataclass(eq=False)
class _Game:
    best: Copy
    backups: set[Path] = field(default_factory=set)
    is_outgrown: bool = False

    def may_be(self, copy: Copy) -> bool:
        is_of_kind = self.best.record.rules is copy.record.rules
        return is_of_kind and not self.is_outgrown and self.backups.isdisjoint(copy.backups)


def each_once(folders: list[list[Copy]]) -> tuple[list[Record], list[str]]:
    """The games, the oldest first, and a note for each record that differs from the one that is used."""
    every = [copy for copies in folders for copy in copies]
    known = {copy.digest: copy for copy in every if copy.revision and copy.is_distinctive}
    for copy in every:  # One without an id of its own is the known game that had its events.
        if not copy.has_own_id and (twin := known.get(copy.id)) and copy.agrees_on_names(twin):
            copy.id, copy.revision = twin.id, twin.revision + copy.revision
    games = _Games()
    for copies in folders:
        games.add(copies)
    return games.records(), games.notes


class _Games:
    def __init__(self) -> None:
        self.notes: list[str] = []
        self._games: list[_Game] = []
        self._by_id: dict[int, list[_Game]] = defaultdict(list)
        # Those whose best copy was still being played. As a dict, they keep their order.
        self._going_on: dict[_Game, None] = {}

    def records(self) -> list[Record]:
        return [game.best.record for game in self._games if not game.is_outgrown]

    def add(self, copies: list[Copy]) -> None:
        """One folder's, the oldest first. Its new games go before the next one that is known, or last."""
        known = [self._same(copy) for copy in copies]
        new: dict[str, list[_Game]] = defaultdict(list)
        for copy, game in zip(copies, known, strict=True):
            if game and (copy.revision or copy.is_distinctive):
                place = self._games.index(game)
                self._games[place:place] = new.pop(copy.record.rules.NAME, [])
            elif not (game or self._same(copy) or self._is_outgrown(copy)):
                game = self._keep(_Game(copy), copy, copy)
                self._by_id[copy.id].append(game)
                new[copy.record.rules.NAME].append(game)
        for games in new.values():
            self._games += games

    def _same(self, copy: Copy) -> _Game | None:
        games = [game for game in self._by_id[copy.id] if game.may_be(copy)]
        if not copy.revision:  # Other events can have the same digest.
            games = [game for game in games if game.best.revision or game.best.events == copy.events]
        game = next((game for game in games if game.best.agrees_on_names(copy)), None)
        # A name can be corrected later. But typed records of other people are other games.
        if copy.is_exported:
            game = game or next((game for game in games if game.best.is_exported), None)
        if not game:
            return None
        best, other = (game.best, copy) if copy.is_behind(game.best) else (copy, game.best)
        if not best.begins_with(other):
            self.notes.append(f"{other.file} is not used: {best.file} is the same game, put right")
        return self._keep(game, copy, best)

    def _is_outgrown(self, copy: Copy) -> bool:
        """Whether a later stage of this game is known. An earlier one gives way to it."""
        for game in reversed(self._going_on):
            if game.may_be(copy) and game.best.leads_to(copy):
                game.is_outgrown = True
                del self._going_on[game]
                return False
        return copy.may_go_on and any(game.may_be(copy) and copy.leads_to(game.best) for game in self._games)

    def _keep(self, game: _Game, copy: Copy, best: Copy) -> _Game:
        game.best = best
        game.backups |= copy.backups
        self._going_on.pop(game, None)
        if best.may_go_on:
            self._going_on[game] = None
        return game
