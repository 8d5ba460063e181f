"""Random keys that go deep: it sets questions aside, opens the history from them, and inserts.

For a long run on the chip: PYTHONPATH=tests python -m support.deep_monkey GAME BOARD PRESSES SEED [LESS_KB]
"""

import random
import sys

from orrery.boards import load_board
from orrery.emulator.stopwatch import TimedPlayer
from orrery.emulator.twin import Twin
from orrery.games import host_game
from support.emulator import circuitpython

_KEYS = {"ok": 40, "down": 24, "up": 10, "right": 16, "left": 3, "back": 5, "undo": 1}
# These would end the game, or leave it for too long.
_AVOIDED = ("new_game", "other_game", "settings")


class DeepMonkey:
    def __init__(self, player, game, seed):
        self.player, self.box, self.game, self.chance = player, player.box, game, random.Random(seed)
        self.inserts = self.inserts_over_a_question = 0

    def run(self, presses):
        while self.player.presses < presses:
            self._go_home()
            if not self.box.table.in_play:
                self._start_a_game()
            self._press_some(6)
            self._go_home()
            self.player.press(self.chance.choice(("ok", "menu")))
            self._press_some(5)
            self._visit_the_past()
        return self

    def _start_a_game(self):
        self.player.choose(self.game)
        self.player.press(*["down"] * self.chance.randrange(3))
        while not self.box.table.in_play:
            self.player.press("right" if getattr(self.box.dialog, "untold", ()) else "ok")
            if self.box.dialog.is_home:
                break

    def _visit_the_past(self):
        is_asking = not self.box.dialog.is_home and self.box.dialog.title != "menu"
        self.player.press("menu")
        if self.box.dialog.title != "menu":
            return
        self.player.choose("History")
        self.player.press(*["down"] * self.chance.randrange(4), "ok")
        if "mend_insert_after" in self._labels() and self.chance.random() < 0.7:
            self.player.choose("Insert after")
            self.inserts += 1
            self.inserts_over_a_question += is_asking
            self.player.press(*["down"] * self.chance.randrange(len(self.box.dialog.entries) or 1))
        self._press_some(16)

    def _labels(self):
        entries = self.box.dialog.entries
        return [entry.label for entry in entries] if isinstance(entries, list | tuple) else []

    def _press_some(self, most):
        for _ in range(self.chance.randint(1, most)):
            key, labels = self.chance.choices(list(_KEYS), list(_KEYS.values()))[0], self._labels()
            is_avoided = labels and labels[self.box.dialog.selected] in _AVOIDED
            self.player.press("down" if key == "ok" and is_avoided else key)

    def _go_home(self):
        for _ in range(40):
            if self.box.dialog.is_home:
                return
            self.player.press("back")
        raise AssertionError(f"back does not lead home from:\n{self.box.screen_text()}")


def on_the_chip(game, board, presses, seed, less_kb=0):
    """Raises if the chip restarts or differs from the simulator. Gives the monkey, and each timed press."""
    timed, deck = [], host_game(game).evening_deck()
    twin = Twin(circuitpython(), load_board(board), "en", seed, deck, less_ram=1024 * less_kb)
    return DeepMonkey(TimedPlayer(twin, timed.append), game, seed).run(presses), timed


if __name__ == "__main__":
    monkey, timed = on_the_chip(*sys.argv[1:3], *map(int, sys.argv[3:]))
    lowest = min(timed, key=lambda press: press.heap.at_marks)
    print(f"{len(timed)} presses, {monkey.inserts} inserts, {monkey.inserts_over_a_question} over a question")
    print(f"Least heap: {lowest.heap.at_marks / 1024:.1f} KB at {lowest.where}")
    print(f"At any moment: {min(press.heap.ever for press in timed) / 1024:.1f} KB")
