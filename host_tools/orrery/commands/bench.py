"""`orrery bench`."""

import json
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, SpinnerColumn, TimeElapsedColumn

from orrery.bench.runs import chosen_runs, measure
from orrery.bench.table import as_table, summarise, worst_places
from orrery.boards import REFERENCE_BOARD, load_board
from orrery.emulator.rig import read_program

_ONLY_HELP = "Run a part: speed, heap or baseline; a game; 600 or 6000; a language. Repeat it, or use commas."
_WIDEST_TABLE = 200


def bench(
    uf2: Annotated[Path, typer.Option(help="CircuitPython's UF2 for the Raspberry Pi Pico.", metavar="FILE")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print JSON: also medians and the worst places.")
    ] = False,
    only: Annotated[list[str] | None, typer.Option(help=_ONLY_HELP, metavar="WORD")] = None,
) -> None:
    """Measure speed and memory on real CircuitPython in an emulated Pico, beside a baseline."""
    runs = chosen_runs(" ".join(only or ()).lower().replace(",", " ").split())
    program = read_program(uf2, load_board(REFERENCE_BOARD))
    results = {}
    columns = (SpinnerColumn(), "Emulating boxes", MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task("", total=len(runs))
        progress.console.print(f"Boxes to emulate: {len(runs)}. Each takes up to a few minutes.")
        for run, samples in measure(program, runs):
            results[run] = samples
            progress.advance(task)
            progress.console.print(f"{len(results)}/{len(runs)} {run}", highlight=False)
    summary = summarise({run: results[run] for run in runs})
    if as_json:
        print(json.dumps(summary, indent=2))
    else:
        Console(width=_WIDEST_TABLE).print(as_table(summary))
        print(*worst_places(summary), sep="\n")
