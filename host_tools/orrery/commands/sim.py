"""`orrery sim`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from orrery.boards import BOARD_NAMES, REFERENCE_BOARD
from orrery.commands.options import Deck, KeptFlash, Language
from orrery.games import deck_in
from orrery.missing_glyphs import warn_of_boxes
from orrery.script import read_script, run_script
from orrery.sim.box import SimulatedBox
from orrery.sim.data_folder import data_folder
from orrery.sim.demo import play_demo
from orrery.sim.player import Player

_KEEPS_NOTHING = "Nothing is kept when the window closes. To keep your games, add --data FOLDER."


def sim(
    board: Annotated[str, typer.Option(help=f"{', '.join(BOARD_NAMES)}, or a board file.")] = REFERENCE_BOARD,
    language: Language = None,
    data: KeptFlash = None,
    deck: Deck = None,
    script: Annotated[Path | None, typer.Option(help="A key script to run, with no window.")] = None,
    demo: Annotated[Path | None, typer.Option(help="Play the demo, and write it to this GIF.")] = None,
) -> None:
    """Run the box in a window, or by a key script."""
    if script and demo:
        raise typer.BadParameter("give --script or --demo, not both")
    steps = read_script(script) if script else None
    owned = deck_in(deck)
    if steps is None and demo is None:
        from orrery.sim import window  # Loading pygame takes a moment that a script need not wait.

        if not window.has_screen():
            print("There is no screen here, so this is the demo.\n")
            demo = Path("orrery-demo.gif")
    if demo:
        # On a box of its own, so that it cannot touch the games in --data.
        play_demo(SimulatedBox(board, language or "en", seed=1, strict=False), demo)
        print(f"The demo is in {demo}.")
        return
    with data_folder(data, owned):
        box = SimulatedBox(board, language, deck=owned, data=data, strict=False)
        warn_of_boxes(box.files["font"], box.owners_letters)
        try:
            if steps is None:
                print(window.HELP if data else f"{window.HELP}\n{_KEEPS_NOTHING}")
                window.Window(box).run()
            else:
                run_script(steps, Player(box))
        finally:
            for line in list(box.console):
                print(line, file=sys.stderr)
