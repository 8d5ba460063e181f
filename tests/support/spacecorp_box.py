"""Starts SpaceCorp on a simulated box, and takes the common ways through its menus."""

from pathlib import Path

from orrery.assets.catalogue import say
from orrery.boards import REFERENCE_BOARD
from orrery.decks import Deck, parse_card
from orrery.sim.box import SimulatedBox
from orrery.sim.player import Player
from orrery_rules.spacecorp.state import ERAS

EVENING_DECK = Path(__file__).parents[1] / "data" / "spacecorp" / "evening-deck.csv"
_TO_KIND = {
    "Site": [],
    "Offers": ["right"],
    "Progress": ["right", "right"],
    "Two sites": ["left"],
    "Discovery": ["left", "left"],
}


class SoloPlayer(Player):
    def follow(self, *steps):
        """Chooses each label and enters each number."""
        for step in steps:
            self.enter(step) if isinstance(step, int) else self.choose(step)

    def menu(self, *steps):
        self.press("menu")
        self.follow(*steps)

    def object(self, *steps):
        self.press("back")
        self.follow(*steps)

    def choose_if_listed(self, label, otherwise):
        entries = self.box.dialog.entries
        is_listed = label in [say(entries[place].label, "spacecorp") for place in range(len(entries))]
        if is_listed or otherwise:
            self.choose(label if is_listed else otherwise)
        return is_listed

    def tell(self, kind, label):
        """A table card. If it is not listed, the box then asks for its parts."""
        self.choose("Its card")
        self.press(*_TO_KIND[kind])
        return self.choose_if_listed(label, {"Site": "By its", "Offers": "Other"}.get(kind, "Another card"))

    def set_printed_value(self, value):
        """In a contract's own entry. The player cannot tell where the first press will go."""
        self.press("right")
        while distance := value - self.box.dialog.answer()[1]:
            self.press("right" if distance > 0 else "left")

    def end_era(self):
        self.menu("End the era", "End the era", 0)
        self.follow(*["Nobody"] if self.box.dialog.title == "first_beyond" else [], "Next", "OK")

    def switch_guidance_off(self):
        self.menu("Settings", "Guidance")
        self.go_home()

    def go_home(self):
        for _ in range(9):
            if self.box.dialog.is_home:
                return
            self.press("back")
        raise AssertionError(f"back does not lead home: {self.box.screen_text()}")

    @property
    def profit(self):
        return tuple(self.game.profit)

    @property
    def game(self):
        return self.box.table.state


def at_set_up(cards=None, board=REFERENCE_BOARD, language="en", seed=1, tables=None):
    """`cards` are the texts of My deck, the same in each era."""
    deck = cards and {era: [parse_card(text) for text in cards] for era in ERAS}
    deck = Deck(deck or {}, tables=tables) if tables else deck
    player = SoloPlayer(SimulatedBox(board, language=language, seed=seed, deck=deck))
    player.choose("SpaceCorp")
    return player


def playing(cards=None, era=0, **options):
    """With My deck if there are cards, and with table cards if not."""
    player = at_set_up(cards, **options)
    player.choose("My deck" if cards else "Table cards")
    player.go_home()
    for _ in range(era):
        player.end_era()
    player.presses = 0
    return player
