"""Which records are the same game, and which of them tells it best."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from pathlib import Path

from orrery.backup.file_kinds import PULLED_NAME, words_in_name
from orrery.backup.reading import origin_by_name
from orrery.records import Record
from orrery.records.origin import NAMING, events_of
from orrery_rules.names import person

# Putting a game right changes its id. Two evenings never have nine in ten of so many events alike.
_FEWEST_EVENTS, _ALIKE = 30, 0.9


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
        self.was_running = "running" in words
        self.may_go_on = self.was_running or (self.is_exported and "past" not in words)

    @property
    def is_distinctive(self) -> bool:
        """Games that have hardly begun can be alike, so they tell nothing of the order."""
        lines = self.events.lines
        return len(lines) >= _FEWEST_EVENTS or any(line.split()[0] == "end" for line in lines)

    def agrees_on_names(self, other: "Copy") -> bool:
        return all(other.names.get(seat, name) == name for seat, name in self.names.items())

    def leads_to(self, later: "Copy") -> bool:
        lines, more = self.events.lines, later.events.lines
        return self.may_go_on and more[: len(lines)] == lines and self.agrees_on_names(later)

    def was_mended_into(self, later: "Copy") -> bool:
        lines, mended = self.events.lines, later.events.lines
        if not self.was_running or len(lines) < _FEWEST_EVENTS or not self.agrees_on_names(later):
            return False
        enough = _ALIKE * len(lines)
        # Counting is quick, and spares nearly every comparison of the order.
        if (Counter(lines) & Counter(mended)).total() < enough:
            return False
        blocks = SequenceMatcher(None, lines, mended, autojunk=False).get_matching_blocks()
        return sum(block.size for block in blocks) >= enough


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
            self._note(best, game.best if best is copy else copy)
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
        before = [game for game in reversed(self._going_on) if game.may_be(copy)]
        after = [game for game in self._games if game.may_be(copy)] if copy.may_go_on else []
        pairs = [(game, game.best, copy) for game in before] + [(game, copy, game.best) for game in after]
        for follows in (Copy.leads_to, Copy.was_mended_into):
            for game, earlier, later in pairs:
                if follows(earlier, later):
                    if not earlier.leads_to(later):
                        self._note(later, earlier)
                    if later is copy:
                        game.is_outgrown = True
                        del self._going_on[game]
                    return earlier is copy
        return False

    def _keep(self, game: _Game, copy: Copy, best: Copy) -> _Game:
        game.best = best
        game.backups |= copy.backups
        self._going_on.pop(game, None)
        if best.may_go_on:
            self._going_on[game] = None
        return game

    def _note(self, used: Copy, other: Copy) -> None:
        self.notes.append(f"{other.file} is not used: {used.file} is the same game, put right")
