"""What the box believes is at each site, through the keys."""

from orrery.saves import NVM_NAME, SAVE_NAME
from orrery.sim.box import SimulatedBox
from orrery.sim.flash import Flash
from support.sample_saves import SAMPLES, read_sample
from support.spacecorp_box import SoloPlayer, playing


def test_undo_and_a_power_cut_restore_what_the_box_believes():
    player = playing(["Luna"] * 3)
    player.press("ok")
    player.object("Your base is there")
    player.box.power_cut()
    player.expect("Luna: follow the Site table")
    player.press("undo")
    player.expect("Luna: place a team")
    player.press("ok", "undo")
    player.box.power_cut()
    player.press("ok")
    player.expect("Luna: draw a tile")


def test_the_player_sees_and_corrects_what_the_box_believes():
    player = playing(["Luna"] * 3)
    player.press("ok")
    player.menu("Sites and Progress")
    player.expect("Luna its team")
    player.follow("Luna", "Empty")
    player.go_home()
    player.follow("Flip", "No base of mine")
    player.expect("Luna: place a team")


def test_a_game_saved_by_the_release_goes_on_with_its_sites_unknown():
    images = [read_sample(SAMPLES / "v1-in-play", name) for name in (SAVE_NAME, NVM_NAME)]
    player = SoloPlayer(SimulatedBox(data=Flash.from_images(*images), language="en"))
    player.choose("SpaceCorp")
    player.menu("Sites and Progress")
    player.expect("Not known")
    player.go_home()
    player.press("ok", "back", "right")
    player.expect("tell the box what is there")
    player.object("It was empty")
    player.expect("place a team")
    assert player.profit == (343, 97)
