"""`orrery replay`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from orrery.records import read_record, standings


def replay(
    record: Annotated[Path, typer.Argument(help="A game record.", metavar="RECORD")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the standings as JSON.")] = False,
) -> None:
    """Apply a game record and show the standings."""
    result = standings(read_record(record))
    typer.echo(json.dumps(result) if as_json else _listing(result))


def _listing(result: dict[str, Any]) -> str:
    """For any game: the JSON's plain values first, then a table for each group."""
    groups = {name: value for name, value in result.items() if isinstance(value, dict)}
    blocks = [[[name, value] for name, value in result.items() if name not in groups and value is not None]]
    for name, group in groups.items():
        first = next(iter(group.values()), None)
        if isinstance(first, dict):
            blocks.append([[name, *first], *([key, *row.values()] for key, row in group.items())])
        else:
            blocks.append([["", name], *map(list, group.items())])
    return "\n\n".join(map(_aligned, blocks))


def _aligned(rows: list[list[Any]]) -> str:
    texts = [[_in_words(value) for value in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in texts)


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value).replace("_", " ")
