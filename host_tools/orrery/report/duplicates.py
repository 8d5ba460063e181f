"""Which records are the same game, and which of them tells it best."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from orrery.backup.file_kinds import PULLED_NAME, words_in_name
from orrery.backup.reading import origin_by_name
from orrery.records import Record
from orrery.records.origin import NAMING, events_of
from orrery_rules.names import person

# Two evenings at one table can begin alike, but not for so many events.
_FEWEST_EVENTS = 30


class Copy:
    """A record in its file. `pulled` is its text as `pull` wrote it, for one that has no origin."""

    def __init__(self, record: Record, file: Path, pulled: str) -> None:
        self.record, self.file = record, file
        self.events = events_of(record)
        origin = record.origin or origin_by_name(record, pulled)
        self.is_exported = bool(origin)
        self.id = self.events.id
        self.origin = origin.game if origin else self.id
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
        lines = self.events.lines
        return len(lines) >= _FEWEST_EVENTS or any(line.split()[0] == "end" for line in lines)

    def agrees_on_names(self, other: "Copy") -> bool:
        return all(other.names.get(seat, name) == name for seat, name in self.names.items())

    def leads_to(self, later: "Copy") -> bool:
        lines, more = self.events.lines, later.events.lines
        return self.may_go_on and more[: len(lines)] == lines and self.agrees_on_names(later)


@dataclass(eq=False)
class _Game:
    best: Copy
    backups: set[Path] = field(default_factory=set)
    is_outgrown: bool = False

    def may_be(self, copy: Copy) -> bool:
        is_of_kind = self.best.events.game == copy.events.game
        return is_of_kind and not self.is_outgrown and self.backups.isdisjoint(copy.backups)


def each_once(folders: list[list[Copy]]) -> tuple[list[Record], list[str]]:
    """The games, the oldest first, and a note for each record that differs from the one that is used."""
    edits = {copy.id: copy.origin for copies in folders for copy in copies if copy.id != copy.origin}
    games = _Games(edits)
    for copies in folders:
        games.add(copies)
    return games.records(), games.notes


class _Games:
    def __init__(self, edits: dict[str, str]) -> None:
        """`edits` has the id of each edited record, with the id that it had before."""
        self.notes: list[str] = []
        self._edits = edits
        self._games: list[_Game] = []
        self._by_id: dict[str, list[_Game]] = defaultdict(list)
        # Those whose best copy was still being played. As a dict, they keep their order.
        self._going_on: dict[_Game, None] = {}

    def records(self) -> list[Record]:
        return [game.best.record for game in self._games if not game.is_outgrown]

    def add(self, copies: list[Copy]) -> None:
        """One folder's, the oldest first. Its new games go before the next one that is known, or last."""
        known = [self._same(copy) for copy in copies]
        new: dict[str, list[_Game]] = defaultdict(list)
        for copy, game in zip(copies, known, strict=True):
            if game and copy.is_distinctive:
                place = self._games.index(game)
                self._games[place:place] = new.pop(copy.events.game, [])
            elif not (game or self._same(copy) or self._is_outgrown(copy)):
                game = self._keep(_Game(copy), copy, copy)
                self._by_id[self._first_id(copy)].append(game)
                new[copy.events.game].append(game)
        for games in new.values():
            self._games += games

    def _same(self, copy: Copy) -> _Game | None:
        games = [game for game in self._by_id[self._first_id(copy)] if game.may_be(copy)]
        game = next((game for game in games if game.best.agrees_on_names(copy)), None)
        # A name can be corrected later. But typed records of other people are other games.
        if copy.is_exported:
            game = game or next((game for game in games if game.best.is_exported), None)
        if not game:
            return None
        # The owner's latest edit comes first, then the names, then the backup that was named last.
        best = max(copy, game.best, key=lambda copy: (len(self._ids(copy)), len(copy.names)))
        if copy.events != game.best.events:
            other = game.best if best is copy else copy
            self.notes.append(f"{other.file} is not used: {best.file} is the same game, put right")
        return self._keep(game, copy, best)

    def _ids(self, copy: Copy) -> list[str]:
        """Its id, and those before each edit. An edited game that is restored is pulled with a new origin."""
        ids = list(dict.fromkeys((copy.id, copy.origin)))
        while (earlier := self._edits.get(ids[-1])) and earlier not in ids:
            ids.append(earlier)
        return ids

    def _first_id(self, copy: Copy) -> str:
        """Where an edit was taken back, the ids form a ring, and any one of them will do."""
        ids = self._ids(copy)
        return min(ids[ids.index(self._edits.get(ids[-1], ids[-1])) :])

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
