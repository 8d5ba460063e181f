"""`orrery sim`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from orrery.boards import BOARD_NAMES, REFERENCE_BOARD
from orrery.decks import read_deck
from orrery.script import read_script, run_script
from orrery.sim.box import SimulatedBox
from orrery.sim.player import Player

_DEMO_GIF = Path("orrery-demo.gif")


def sim(
    board: Annotated[str, typer.Option(help=f"{', '.join(BOARD_NAMES)}, or a board file.")] = REFERENCE_BOARD,
    language: Annotated[str | None, typer.Option(help="en, de or fr. Without it, a new box asks.")] = None,
    data: Annotated[Path | None, typer.Option(help="A folder that holds the flash between runs.")] = None,
    deck: Annotated[Path | None, typer.Option(help="Your SpaceCorp deck, as CSV or .xlsx.")] = None,
    script: Annotated[Path | None, typer.Option(help="A key script to run, with no window.")] = None,
) -> None:
    """Run the box in a window, or by a key script."""
    steps = read_script(script) if script else None
    cards = None
    if deck:
        read = read_deck(deck)
        cards = read.cards
        for warning in read.warnings:
            print(f"orrery: {warning}", file=sys.stderr)
    if steps is None:
        # Loaded late: pygame takes a moment, which a script need not wait for.
        from orrery.sim import demo, window

        if not window.has_screen():
            # The demo plays on a box of its own, so that it cannot touch the games in --data.
            demo.play_demo(SimulatedBox(board, language or "en", deck=cards, strict=False), _DEMO_GIF)
            print(f"There is no screen here, so that was the demo. It is also in {_DEMO_GIF}.")
            return
    box = SimulatedBox(board, language, deck=cards, data=data, strict=False)
    try:
        if steps is None:
            print(window.HELP)
            window.Window(box).run()
        else:
            run_script(steps, Player(box))
    finally:
        for line in list(box.console):
            print(line, file=sys.stderr)
