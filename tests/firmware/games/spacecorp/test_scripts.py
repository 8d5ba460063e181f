import json
import re
from pathlib import Path

import pytest

from orrery.boards import REFERENCE_BOARD
from orrery.decks import Deck, read_deck
from orrery.script import run_script
from orrery.sim.box import SimulatedBox
from orrery.sim.player import Player
from support.made_up_tables import TABLES
from support.spacecorp_box import EVENING_DECK, SoloPlayer

SCRIPTS = Path(__file__).parents[3] / "scripts"


@pytest.mark.parametrize(
    ("script", "board", "verdict"),
    [
        ("spacecorp", REFERENCE_BOARD, "dominant"),
        ("spacecorp", "pimoroni-display2", "dominant"),
        ("spacecorp", "macropad", "dominant"),
        ("spacecorp", "breadboard-oled", "dominant"),
        ("spacecorp-table", REFERENCE_BOARD, "bought-out"),
        ("spacecorp-deck", "breadboard-oled", "narrow-win"),
    ],
)
def test_three_eras_end_in_their_verdict(script, board, verdict):
    box = SimulatedBox(board)
    run_script(SCRIPTS / f"{script}.keys", Player(box), show=lambda _: None)
    assert (box.state()["finished"], box.state()["verdict"]) == (True, verdict)


@pytest.mark.parametrize("board", [REFERENCE_BOARD, "breadboard-oled"])
@pytest.mark.parametrize(("script", "most"), [("evening-spacecorp", 309), ("evening-spacecorp-table", 600)])
def test_the_evening_ends_as_on_the_table_within_its_presses(board, script, most):
    shown = []
    box = SimulatedBox(board, language="en", deck=None if "table" in script else read_deck(EVENING_DECK))
    run_script(SCRIPTS / f"{script}.keys", Player(box), show=shown.append)
    *states, presses = shown
    assert [tuple(json.loads(state)["profit"].values()) for state in states] == [(13, 22), (33, 54), (66, 92)]
    assert int(presses.split()[1]) <= most + 2 * (
        board != REFERENCE_BOARD
    )  # Each checklist has a second page.


@pytest.mark.parametrize(("tables", "names_pages"), [(TABLES, False), ({}, True)])
def test_with_a_full_set_of_tables_a_whole_game_names_no_page(tables, names_pages):
    deck = Deck(read_deck(EVENING_DECK).cards, tables=tables)
    player, screens = SoloPlayer(SimulatedBox(language="en", seed=3, deck=deck)), []

    def press(*keys):
        for key in keys:
            player.press(key)
            screens.append(player.box.screen_text())

    player.follow("SpaceCorp", "My deck")
    while not player.game.finished and len(screens) < 500:
        if player.box.dialog.is_home and player.game.turn:
            # The first of the other cases is opened, or taken.
            press("back", "ok")
            player.go_home()
        if None in [field.value for field in getattr(player.box.dialog, "fields", ())]:
            press("right")
        press("ok")
    assert player.game.finished, screens[-6:]
    assert any(re.search(r"\bp\.\s\d", screen) for screen in screens) == names_pages
