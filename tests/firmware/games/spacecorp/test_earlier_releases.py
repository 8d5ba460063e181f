"""What each release has stored opens and plays on.

Each sample was made by that release: four cards noted through its keys, a game with them that stands after
the first flip at 4:0, that game's record, and its template with cards typed in.
"""

from pathlib import Path

import pytest

from orrery.decks import read_deck
from orrery.records import read_record, record_text, restore_record, standings
from orrery.saves import NVM_NAME, SAVE_NAME
from orrery.sim.box import SimulatedBox
from orrery.sim.flash import Flash
from orrery_rules import spacecorp
from orrery_rules.spacecorp.deck_format import is_complete, unpack_deck
from support.sample_saves import read_sample
from support.spacecorp_box import SoloPlayer

SAMPLES = Path(__file__).parents[3] / "data" / "spacecorp"
pytestmark = pytest.mark.parametrize("release", ["1.0", "1.1"])


def saved(release):
    images = [read_sample(SAMPLES / f"release-{release}", name) for name in (SAVE_NAME, NVM_NAME)]
    return SoloPlayer(SimulatedBox(data=Flash.from_images(*images), seed=1))


def play_to_the_verdict(player, release):
    """From after the first flip. 1.0 kept no sites, so the box asks."""
    assert player.profit == (4, 0)
    player.follow("Flip", *["Its team was there"] * (release == "1.0"))
    player.expect("Site 3: draw a tile")
    player.press("right")
    player.follow("End era", 1, "Nobody", "Next", "OK", "Flip")
    player.expect("Discard Offers 1 and 4")
    player.follow("End era", 0, "Nobody", "Next", "OK", "Flip")
    player.expect("place a team")
    player.follow("End", "End the game", 1, 3)
    assert (player.game.finished, player.profit) == (True, (7, 2))


def test_a_running_game_plays_on(release):
    play_to_the_verdict(saved(release), release)


def test_a_record_is_the_saves_game_and_plays_on(release):
    path, box = SAMPLES / f"release-{release}" / "record.txt", saved(release).box
    assert standings(read_record(path)) == box.state()
    assert record_text(spacecorp, box.flash.store().running(spacecorp)).endswith(
        path.read_text().split("\n", 2)[2]
    )
    flash = Flash()
    restore_record(flash.store(), read_record(path), running=True)
    player = SoloPlayer(SimulatedBox(data=flash, language="en"))
    player.choose("SpaceCorp")
    play_to_the_verdict(player, release)


def test_a_noted_deck_takes_a_further_card_and_is_dealt(release):
    player = saved(release)
    assert is_complete(player.box.table.store.get("deck"))
    player.menu("New game", "Start a new game", "Note my cards", "Mariners", "Offers", "All Offers", "Done")
    player.follow("Deck is complete", "Yes", "Done", "My deck")
    noted = unpack_deck(player.box.table.store.get("deck"))
    assert [len(cards) for cards in noted.values()] == [3, 1, 1]
    assert player.game.cards_left == 3
    player.choose("Flip")
    assert player.shows("Site 3: place a team") or player.shows("Discard all Offers")


def test_a_workbook_is_read_and_dealt(release):
    deck = read_deck(SAMPLES / f"release-{release}" / "deck.xlsx")
    assert deck.cards == {
        "mariners": [{"text": "3", "sites": ["3"]}] * 2,
        "planeteers": [{"text": "Offers 1&4", "offers": [1, 4]}],
        "starfarers": [{"text": "Wolf 1061/Ross 780", "sites": ["Wolf 1061", "Ross 780"]}],
    }
    player = SoloPlayer(SimulatedBox(language="en", seed=1, deck=deck))
    player.follow("SpaceCorp", "My deck")
    player.press(*["right"] * 4, "ok")
    play_to_the_verdict(player, "typed")
