"""The keys that the benchmark presses. It finds the screens by itself, so a new one is measured too."""

from collections.abc import Callable
from typing import Any

from orrery.assets.catalogue import say
from orrery.bench.figures import Run
from orrery.boards import load_board
from orrery.emulator.stopwatch import TimedPlayer
from orrery.emulator.twin import Twin
from orrery.errors import OrreryError
from orrery.games import RULES
from orrery.sim.flash import Flash

_OKS_IN_PLAY, _TURNS = 6, 12
_MOST_STEPS_HOME, _MOST_OKS_OF_A_SET_UP = 12, 60
_MOST_STEPS_TRIED = 20
_UNTIL_THE_TABLE_VIEW_MS = 21_000
_LONGEST_WAIT_FOR_ROOM_S = 30


def twin_with(program: bytes, run: Run, flash: Flash) -> Twin:
    return Twin(program, load_board(run.board), run.language, seed=1, data=flash)


class Tour(TimedPlayer):
    def change_scores(self) -> None:
        self.press(*["right"] * 4, "down", "left", "left", "up", "right")
        self.press("undo", "undo", "undo")

    def rest_until_room_is_made(self) -> None:
        for _ in range(_LONGEST_WAIT_FOR_ROOM_S):
            self.wait(1000)
            self.twin.catch_up()
            if not self.twin.table.store.wants_room:
                self.wait(200)  # The chip counts its quiet time from a few milliseconds later.
                self.twin.catch_up()
                return
        raise OrreryError("the box does not make room while it is left alone")

    def visit_screens(self) -> None:
        """The way that ok leads through a turn, then each entry of the menu and the screen behind it."""
        self.press("menu", "back", *["ok"] * _OKS_IN_PLAY)
        self.go_home()
        self.press("back")
        self._open_menu()
        for label in [entry.label for entry in self.twin.dialog.entries]:
            if label != "other_game" and self._open_entry(label) and not self.twin.dialog.is_home:
                self.press("ok" if self.twin.dialog.entries else "down")
        self.go_home()

    def mend(self, steps_back: int) -> float:
        """Changes a value at least that far back. Gives the time until the result shows, and drops it."""
        self._open_entry("history")
        number = max(1, self.twin.table.journal.length - steps_back)
        while self.twin.dialog.selected > number:
            self.tap("down")
            self.twin.catch_up()
        for _ in range(_MOST_STEPS_TRIED):
            self.press("ok")
            if self.twin.dialog.entries[0].label == "mend_change":
                self.press("ok", "right", "ok")
                if self.twin.dialog.title == "mend_preview":
                    ms = self.twin.rig.wire.last_pixel_ms - self.twin.key_ms
                    self.go_home()
                    return ms
            self._back_until(lambda: self.twin.dialog.title == "history")
            self.press("down")
        raise OrreryError(f"no step can be changed: {self.twin.screen_text()}")

    def leave_alone(self) -> None:
        self.wait(_UNTIL_THE_TABLE_VIEW_MS)
        self.press("down", "up")

    def start_anew(self) -> None:
        self._open_entry("new_game")
        self.press("down", "ok")
        self.set_up()

    def set_up(self) -> None:
        """With whatever the box suggests, and the first turns."""
        for _ in range(_MOST_OKS_OF_A_SET_UP):
            if self.twin.dialog.is_home:
                break
            self.press("ok")
        self.press(*["ok"] * _OKS_IN_PLAY)
        self.go_home()

    def take_turns(self) -> None:
        """What ok does and a change of the score, and after every third the next entry that back offers."""
        for turn in range(_TURNS):
            self.press("ok", "right", "right")
            self.go_home()
            if turn % 3 == 0:
                self.press("back", *["down"] * (turn // 3), "ok")
                self.go_home()

    def switch_game(self) -> None:
        other = next(game for game in RULES if game != self.twin.table.settings["game"])
        self._open_entry("other_game")
        self.choose(say(other, "shared"))

    def go_home(self) -> None:
        self._back_until(lambda: False)

    def _open_menu(self) -> None:
        self._back_until(lambda: self.twin.dialog.title == "menu")
        if self.twin.dialog.title != "menu":
            self.press("menu")

    def _open_entry(self, label: Any) -> bool:
        """False if an earlier visit has taken it off the menu."""
        self._open_menu()
        if label not in [entry.label for entry in self.twin.dialog.entries]:
            return False
        self.choose(say(label, self.twin.table.settings["game"]))
        return True

    def _back_until(self, has_arrived: Callable[[], bool]) -> None:
        for _ in range(_MOST_STEPS_HOME):
            if self.twin.dialog.is_home or has_arrived():
                return
            self.press("back")
        raise OrreryError(f"back does not lead home from: {self.twin.screen_text()}")


class PausingTour(Tour):
    """A script never pauses, but a table does, and that is when the box makes room."""

    def hold(self, key: str, ms: int) -> None:
        if self.twin.dialog.is_home and self.twin.table.store.wants_room:
            self.rest_until_room_is_made()
        super().hold(key, ms)
