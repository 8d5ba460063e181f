"""`orrery deck`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from orrery.games.spacecorp.decks import write_template
from orrery.games.spacecorp.decks.listing import deck_lines
from orrery.games.spacecorp.decks.packed import packed_values, shown_text
from orrery.games.spacecorp.decks.reader import read_aloud
from orrery.messages import warn


def deck(
    file: Annotated[Path, typer.Argument(help="The deck, as CSV or a workbook.", metavar="FILE")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the cards and tables as JSON.")] = False,
    template: Annotated[bool, typer.Option("--template", help="Write an empty deck to FILE.")] = False,
) -> None:
    """Show how a deck file is read, or write a template for one."""
    if template:
        if as_json:
            raise typer.BadParameter("a template is a spreadsheet; leave out --json")
        write_template(file)
        typer.echo(f"Wrote {file}. Type your cards into it, then check it with `orrery deck`.")
        return
    found = read_aloud(file)
    if not (text := shown_text(packed_values(found))).isascii():
        from orrery.missing_glyphs import in_words, lacking_on_some_screen  # The fonts are slow to load.

        if missing := lacking_on_some_screen(text):
            warn(f"{file}: not every screen has a glyph for {in_words(missing)}; there it shows as a box")
    if as_json:
        typer.echo(json.dumps({**found.cards, **({"tables": found.tables} if found.tables else {})}))
    else:
        typer.echo("\n".join(deck_lines(found)))
