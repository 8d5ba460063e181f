"""A simulated box with a game of Anomalia under way."""

from orrery.boards import REFERENCE_BOARD
from orrery.records import parse_record, restore_record
from orrery.sim.box import SimulatedBox
from orrery.sim.flash import Flash
from orrery.sim.player import Player
from orrery_box.settings import Settings
from support.anomalia import FIVE, THREE


def seated(lines="", seats=FIVE, board=REFERENCE_BOARD, guided=True, language="en"):
    flash = Flash()
    store = flash.store()
    restore_record(
        store, parse_record(f"anomalia; {seats}; {lines}".replace(";", "\n"), "game"), running=True
    )
    settings = Settings(store)
    settings["game"], settings["guidance"] = "anomalia", guided
    return Player(SimulatedBox(board, language, data=flash))


def standing_of(player, colour):
    entry = player.box.state()["players"][colour]
    return entry["alignment"], entry["markers"]


def is_home(player):
    return hasattr(player.box.dialog, "banner")


def at_three(lines="", **options):
    """Red is STS, Blue STO, and the story Migrations."""
    return seated(f"story migrations; {lines}", THREE, **options)


def points(player):
    return [seat["points"] for seat in player.box.state()["players"].values()]
