"""`orrery report`."""

from pathlib import Path
from typing import Annotated

import typer

from orrery.assets.phrases import LANGUAGES, check_language
from orrery.errors import OrreryError
from orrery.messages import counted, warn
from orrery.outputs import Kind, check_output, write_output
from orrery.report import gather, report_page, season_csv, season_page
from orrery.spelling import one_of

_OTHER_TABLES = (".xlsx", ".xls", ".ods", ".tsv")


def report(
    sources: Annotated[
        list[Path],
        typer.Argument(
            help="Game records and backup folders, the oldest first.", metavar="RECORD_OR_FOLDER..."
        ),
    ],
    out: Annotated[
        Path, typer.Option(help="The page to write, or a table if it ends in .csv.", metavar="FILE")
    ],
    language: Annotated[str, typer.Option(help=f"{one_of(LANGUAGES)}.")] = "en",
) -> None:
    """Write a game's story, or a season of games, as one self-contained page or as a table."""
    language = language.lower()
    check_language(language)
    kind: Kind = "csv" if out.suffix.lower() == ".csv" else "html"
    _check_name(out, sources)
    check_output(out, kind)
    found = gather(sources)
    for note in found.notes:
        warn(note, "note")
    is_one_game = len(sources) == 1 and not sources[0].is_dir()
    if kind == "csv":
        data = season_csv(found.records, language)
    elif is_one_game:
        data = report_page(found.records[0], language).encode()
    else:
        data = season_page(found.records, language).encode()
    write_output(out, data, kind)
    games = f": {counted(len(found.records), 'game')} from {counted(found.files, 'record')}"
    typer.echo(f"Wrote {out}{'' if is_one_game else games}")


def _check_name(out: Path, sources: list[Path]) -> None:
    if out.is_file() and any(source.exists() and out.samefile(source) for source in sources):
        raise OrreryError("this is the record itself; give the page another name", out)
    if out.suffix.lower() in _OTHER_TABLES:
        raise OrreryError("a table is written as CSV, which spreadsheets open; end its name in .csv", out)
