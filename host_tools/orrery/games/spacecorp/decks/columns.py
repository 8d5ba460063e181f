"""Which column holds what: by its heading, or by its cells where they leave no doubt."""

import re
from itertools import pairwise

from orrery.errors import OrreryError
from orrery.games.spacecorp.decks.cards import is_action
from orrery.games.spacecorp.decks.grid import COLUMN_LIMIT, Grid, Row, cells_by_column, mostly
from orrery.games.spacecorp.decks.headings import bare, heading_of
from orrery.games.spacecorp.decks.words import count_in, era_of, is_count, is_total, named_era
from orrery_rules.spacecorp.deck_format import MOST_CARDS

_NUMBER_OR_MARK = re.compile(r"(?i)[a-z]{0,2}[-#.×' ]{0,2}([0-9]{1,9})(?:[.,]0+)?(?:e\+0+| ?[.)x×])?|[-–x×]")
_has_times = re.compile("[xX×]").search


class Columns:
    """Of the rows below one header, which may be empty. Ask for the era, the card, then the copies."""

    def __init__(self, grid: Grid, header: Row, rows: list[Row], span: range) -> None:
        grid.use_header(header)
        self.grid, self.header = grid, header
        self.rows = [row for row in rows if not (row.era or any(map(is_total, row.filled)))]
        self.cells = cells_by_column(self.rows)
        self.headings = {at: heading_of(header.cell(at)) for at in span if at < COLUMN_LIMIT}
        self.wordy = [at for at in self.headings if not all(map(_NUMBER_OR_MARK.fullmatch, self.cells[at]))]

    def era(self, is_given: bool) -> int | None:
        found = self._headed("era") or [at for at in self._headed(None) if mostly(named_era, self.cells[at])]
        if not (found or is_given or self.header.cells):
            found = [at for at in self._headed(None)[:1] if mostly(era_of, self.cells[at])]
        return self._take("era", found) if found or not is_given else None

    def card(self) -> int:
        cards, names, unknown = self._headed("card"), self._headed("name"), self._headed(None)
        acting = [at for at in cards + names + unknown if any(map(is_action, self.cells[at]))]
        # A column that only numbers the cards gives way.
        cards = [at for at in cards if at in self.wordy or not (acting or (names and self.runs_on(at)))]
        headed, wordy = cards or names, [at for at in unknown if at in self.wordy]
        if headed and acting and not set(headed) & set(acting):
            raise self._doubt("card", headed[0], acting[0])
        in_order = unknown[:1] if not self.header.cells and wordy[:1] in ([], unknown[:1]) else wordy
        column = self._take("card", [at for at in headed if at in acting] or headed or acting or in_order)
        for other in [] if column in cards else self._headed(None, "name"):
            if other in self.wordy and any(row.cell(other) and not row.cell(column) for row in self.rows):
                raise self._doubt("card", column, other)
        before = (row.cell(column - 1) for row in self.grid.rows if not row.is_comment)
        if column and not (self.header.cells or column in self.wordy or any(before)):
            raise self._doubt("card", column - 1, column)
        return column

    def copies(self, card: int) -> int | None:
        counts = [at for at in self._headed("count", "card", None) if mostly(is_count, self.cells[at])]
        # A number past the header's end, or beside offers alone, may be the rest of a card: Offers 1,3.
        counts = [at for at in counts if at < len(self.header.cells) or not self.header.cells]
        marked = [at for at in counts if self.headings[at] == "count" or mostly(_has_times, self.cells[at])]
        pairs = [(row.cell(card), row.cell(card + 1)) for row in self.rows if row.cell(card + 1)]
        may_be_cut = all(is_action(f"{start},{end}") and start[-1:] < end for start, end in pairs)
        in_order = [at for at in counts if at == card + 1 and not (self.header.cells or may_be_cut)]
        if found := self._headed("copies") or marked or in_order:
            return self._take("copies", found)
        for at in counts:
            numbers = {count_in(cell) or 0 for cell in self.cells[at]}
            if numbers != {1} and max(numbers) <= MOST_CARDS and not (len(numbers) > 2 and self.runs_on(at)):
                cause = "may be the copies, or other numbers; head it copies, or notes"
                raise self.grid.error(f"{self.grid.column_name(at)} {cause}", self.header.line)
        return None

    def runs_on(self, column: int, mark: re.Pattern[str] = _NUMBER_OR_MARK) -> bool:
        """Whether each cell has the mark, and its numbers count up from 1, at most once for each era."""
        marks = list(map(mark.match, self.cells[column]))
        numbers = [int(found[1]) for found in marks if found and found[1]]
        counts_up = all(later in (1, earlier + 1) for earlier, later in pairwise([0, *numbers]))
        return all(marks) and counts_up and numbers.count(1) <= 3

    def _headed(self, *headings: str | None) -> list[int]:
        return [at for at, name in self.headings.items() if name in headings and (name or self.cells[at])]

    def _take(self, role: str, found: list[int]) -> int:
        found = [at for at in found if bare(self.header.cell(at)) == role] or found
        if len(found) != 1:
            raise self._doubt(role, *found[:2])
        del self.headings[found[0]]
        return found[0]

    def _doubt(self, role: str, *columns: int) -> OrreryError:
        names = " or ".join(map(self.grid.column_name, columns))
        cause = f"{names} may be the {role}; head the right one {role}, and the other notes"
        missing = f"no column holds the {role}s; head one {role}"
        return self.grid.error(cause if names else missing, self.header.line)
