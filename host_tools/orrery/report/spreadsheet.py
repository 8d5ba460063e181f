"""A season as CSV: a row for each player of each game."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from orrery.assets.catalogue import say
from orrery.messages import printable
from orrery.records import Record
from orrery.report.result import Result
from orrery.report.story import stories
from orrery_box import games

# outputs.py knows an earlier table by the first three.
COLUMNS = (
    "game", "number", "name", "colour", "side", "points", "side_total", "other_total", "result", "verdict",
    "players", "story", "counts", "why_not", "file",
)  # fmt: skip
# A spreadsheet that expects the other separator starts a cell there, whatever the quotes say.
_FORMULA = re.compile(r'(^|[,;])(?=[\s"]*[-+=@－＋＝＠])')


def season_csv(records: Iterable[Record], language: str = "en") -> bytes:
    """Only the separator follows the language, as spreadsheets do. The mark tells Excel that it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter="," if language == "en" else ";")
    writer.writerow(COLUMNS)
    for number, story in stories(records, language):
        result = story.result(number)
        writer.writerows(map(_inert, row) for row in _rows(story.game_name, result, story.state.finished))
    return text.getvalue().encode("utf-8-sig")


def _rows(game: str, result: Result, finished: bool) -> Iterator[list[int | str]]:
    sides = [str(label) for label, _ in games.load(game).SIDES]
    for player in result.participants:
        outcome = "tied" if result.winner is None else "won" if result.winner == player.side else "lost"
        yield [
            game,
            result.number,
            player.name,
            player.colour,
            sides[player.side],
            player.points,
            result.totals[player.side],
            result.totals[1 - player.side],
            outcome if finished else "",
            result.verdict if finished else "",
            len(result.participants),
            result.story,
            int(not result.mark),
            say(result.mark, game) if result.mark else "",
            printable(str(result.file)),
        ]


def _inert(cell: int | str) -> int | str:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell
