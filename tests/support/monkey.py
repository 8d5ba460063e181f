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
from support.shown_points import WatchfulPlayer
from support.shown_profit import ProfitWatcher

_KEYS = {"ok": 30, "down": 24, "up": 14, "right": 12, "left": 5, "back": 4, "menu": 7, "undo": 2}
_KEYS_IN_THE_PAST = {"ok": 36, "down": 30, "up": 14, "right": 12, "left": 3, "back": 3, "undo": 2}
_PRESSES_A_BOX, _PRESSES_IN_THE_PAST = 5000, 40


def stored_games(flash):
    """Read from a copy, as the next power-on would find them."""
    store = Flash.from_images(*flash.images()).store()
    journals = [store.running(rules) for rules in RULES.values()]
    return [journal and (journal.length, journal.can_redo, list(journal.cells)) for journal in journals]


def all_stored(images):
    store = Flash.from_images(*images).store()
    values = {name: store.get(name) for name in store.names()}
    return (
        stored_games(Flash.from_images(*images)),
        values,
        [len(store.past(rules)) for rules in RULES.values()],
    )


class _Watcher(ProfitWatcher, WatchfulPlayer):
    """Of both games' scores."""


class Monkey:
    def __init__(self, board, language, seed):
        self.chance = random.Random(seed)
        self.box = SimulatedBox(board, language, seed=seed, data=Flash(seed=seed))
        self.player = _Watcher(self.box)
        self.screens = set()
        self.cuts = self.refusals = self.previews = 0

    def run(self, presses):
        while self.player.presses < presses:
            weights = {self._press: 900, self._hold: 10, self._wait: 20, self._walk_home: 3}
            weights |= {self._cut: 10, self._cut_in_a_write: 15, self.visit_the_past: 12}
            self.chance.choices(list(weights), list(weights.values()))[0]()
            self._note_screen()
        assert self.box.flash.drive_intact
        return self

    def visit_the_past(self):
        """Nothing stored changes before a preview is confirmed."""
        self._walk_home()
        if not self.box.table.in_play:
            return
        player = self.player
        player.press("menu")
        player.choose("History")
        player.press(*["down"] * self.chance.randrange(6), "ok")
        stored, written = all_stored(self.box.flash.images()), self.box.table.store.writes
        for _ in range(_PRESSES_IN_THE_PAST):
            key, dialog = self._key(_KEYS_IN_THE_PAST), self.box.dialog
            self.previews += dialog.title == "mend_preview"
            confirms = (dialog.title, key) == ("mend_preview", "ok") and not dialog.has_more
            if confirms or dialog.is_home or (key == "undo" and dialog.title in ("history", "refused")):
                break
            player.press(key)
            self._note_screen()
            if self.box.table.store.writes != written:
                assert all_stored(self.box.flash.images()) == stored, f"{key} on {dialog.title} wrote"
        player.press("ok")

    def _note_screen(self):
        title = self.box.dialog.title
        self.screens.add((self.box.table.settings["game"], title[0] if isinstance(title, tuple) else title))

    def _key(self, keys=_KEYS):
        return self.chance.choices(list(keys), list(keys.values()))[0]

    def _press(self):
        """A refusal changes nothing."""
        before, dialog = self.box.flash.images(), self.box.dialog
        self.chance.choice((self.player.press, self.player.tap))(self._key())
        if self.box.dialog is not dialog and self.box.dialog.title == "refused":
            self.refusals += 1
            assert all_stored(self.box.flash.images()) == all_stored(before), self.box.screen_text()

    def _hold(self):
        self.player.hold(self._key(), self.chance.randrange(300, 2500))

    def _wait(self):
        self.player.wait(self.chance.choice((500, 4000, 4000, 70_000)))

    def _cut(self):
        journal = self.box.table.in_play and self.box.table.journal
        before = self.box.state(), journal and list(journal.cells), stored_games(self.box.flash)
        self._power_on()
        journal = self.box.table.in_play and self.box.table.journal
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
