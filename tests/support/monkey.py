"""Presses keys at random, holds them and cuts the power.

For a long run: PYTHONPATH=tests python -m support.monkey PRESSES [SEED]
"""

import random
import sys
from collections import Counter

from orrery.assets.phrases import LANGUAGES
from orrery.boards import BOARD_NAMES
from orrery.games import RULES
from orrery.sim.box import SimulatedBox
from orrery.sim.flash import Flash, PowerCut
from orrery.sim.player import Player

_KEYS = {"ok": 30, "down": 24, "up": 14, "right": 12, "left": 5, "back": 4, "menu": 7, "undo": 2}
_PRESSES_A_BOX = 5000


def stored_games(flash):
    """Read from a copy, as the next power-on would find them."""
    store = Flash.from_images(*flash.images()).store()
    journals = [store.running(rules) for rules in RULES.values()]
    return [journal and (journal.length, journal.can_redo, list(journal.cells)) for journal in journals]


class Monkey:
    def __init__(self, board, language, seed):
        self.chance = random.Random(seed)
        self.box = SimulatedBox(board, language, seed=seed, data=Flash(seed=seed))
        self.player = Player(self.box)
        self.screens = set()
        self.cuts = 0

    def run(self, presses):
        while self.player.presses < presses:
            self.chance.choices(
                (self._press, self._hold, self._wait, self._cut, self._cut_in_a_write, self._walk_home),
                (900, 10, 20, 10, 15, 3),
            )[0]()
            title = self.box.dialog.title
            self.screens.add(
                (self.box.table.settings["game"], title[0] if isinstance(title, tuple) else title)
            )
        assert self.box.flash.drive_intact
        return self

    def _key(self):
        return self.chance.choices(list(_KEYS), list(_KEYS.values()))[0]

    def _press(self):
        self.chance.choice((self.player.press, self.player.tap))(self._key())

    def _hold(self):
        self.player.hold(self._key(), self.chance.randrange(300, 2500))

    def _wait(self):
        self.player.wait(self.chance.choice((500, 4000, 4000, 70_000)))

    def _cut(self):
        journal = self.box.table.journal
        before = self.box.state(), journal and list(journal.cells), stored_games(self.box.flash)
        self._power_on()
        journal = self.box.table.journal
        assert (self.box.state(), journal and list(journal.cells), stored_games(self.box.flash)) == before

    def _cut_in_a_write(self):
        """The action under way may be lost, and nothing else."""
        before, key = stored_games(self.box.flash), self._key()
        self.box.flash.cut_after(0)
        try:
            self.player.press(key)
        except PowerCut:
            self._power_on()
            # A torn write can happen to leave every bit right, and then the action counts.
            assert stored_games(self.box.flash) == before or not self.box.table.store.damaged
            assert sum(old != new for old, new in zip(before, stored_games(self.box.flash), strict=True)) <= 1
        else:
            self.box.flash.cut_after(10**9)

    def _power_on(self):
        self.cuts += 1
        self.box.power_cut()
        assert self.box.dialog.is_home

    def _walk_home(self):
        """No dead end: back alone leads home from anywhere."""
        for _ in range(40):
            if self.box.dialog.is_home:
                return
            self.player.wait(9000 * self.box.dialog.takes_all_keys)
            self.player.press("back")
        raise AssertionError(f"back does not lead home from:\n{self.box.screen_text()}")


if __name__ == "__main__":
    total, first_seed = int(sys.argv[1]), int((sys.argv[2:] or [0])[0])
    tally, screens = Counter(), set()
    for seed in range(first_seed, first_seed + -(-total // _PRESSES_A_BOX)):
        monkey = Monkey(BOARD_NAMES[seed % len(BOARD_NAMES)], LANGUAGES[seed % len(LANGUAGES)], seed)
        print("seed", seed, flush=True)
        monkey.run(_PRESSES_A_BOX)
        tally.update(presses=monkey.player.presses, cuts=monkey.cuts)
        screens |= monkey.screens
    print(dict(tally), len(screens), "screen titles")
