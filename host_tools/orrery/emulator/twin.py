"""The simulated box and the emulated one side by side, with the same fingers on their keys."""

import random
import re
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops

from orrery.backup.contents import CRASH
from orrery.boards import Board
from orrery.build.compiler import compile_drive
from orrery.build.files import drive_image
from orrery.emulator.cable import installed_drive
from orrery.emulator.rig import Rig
from orrery.errors import OrreryError
from orrery.games import RULES
from orrery.records.stored import stored_standings
from orrery.saves import SAVE_NAME
from orrery.script import ScriptRunner, Step
from orrery.sim.box import SimulatedBox
from orrery.sim.flash import Flash
from orrery.sim.player import Player
from orrery_box.storage import SaveUnusable
from orrery_box.table import SEED_LIMIT

_LONGEST_WORK_MS = 60_000
# A chip at rest may yet be about to catch up: an animation runs a little slower there.
_GRACE_MS = 1500
_START_GRACE_MS = 6000
_LONG_PRESS_MS = 600
_SETTINGS = "settings.toml"


class Twin(SimulatedBox):
    """Words come from the simulator, which can read its screen. Pixels, lights and state come from the chip.

    `drive_files` are put on the chip's drive in place of the built ones. `less_ram` is in bytes.
    With `install`, mpremote sends the files to a blank board.
    """

    _first_images: tuple[bytes, bytes]
    _restarts: int

    def __init__(
        self,
        program: bytes,
        board: Board,
        language: str | None = None,
        seed: int | None = None,
        deck: Any = None,
        data: Path | Flash | None = None,
        drive_files: dict[str, bytes] | None = None,
        less_ram: int = 0,
        install: bool = False,
    ) -> None:
        seed = random.randrange(SEED_LIMIT) if seed is None else seed % SEED_LIMIT
        super().__init__(board, language, seed, deck, data, strict=False)
        save, nvm = self._first_images
        files = (
            self.files | {_SETTINGS: _with_less_ram(self.files[_SETTINGS], less_ram)} | (drive_files or {})
        )
        files = compile_drive(files) | {SAVE_NAME: save}
        drive = installed_drive(board, program, files) if install else drive_image(board, files)
        start = drive.index(save)
        self.save_span = slice(start, start + len(save))
        self.rig = Rig(board, program, drive, nvm)
        self.key_ms = 0.0  # When the latest key could first be told from a long press.
        self._wait_for_start()

    def contact(self, key_number: int, closed: bool) -> None:
        super().contact(key_number, closed)
        self.rig.set_key(self.board.keys[key_number].pin, closed)
        self._lead_ms = 0.0
        key = self.board.keys[key_number]
        if closed:
            self._frames_before_key = len(self.rig.light_frames)
            self._is_shifted = len(self._closed) > 1
            self.key_ms = self.rig.ms
        elif (key.long or key.shift) and not self._is_shifted:
            self.key_ms = min(self.rig.ms, self.key_ms + _LONG_PRESS_MS)

    def turn(self, clicks: int) -> None:
        super().turn(clicks)
        if self.rig.knob:
            self.rig.knob.turn(clicks)

    def run(self, ms: int) -> None:
        super().run(ms)
        # The time that the chip got to catch up comes off a wait, so that both are left alone equally long.
        given = min(ms, self._lead_ms)
        self._lead_ms -= given
        self.rig.run(ms - given)

    def power_cut(self) -> None:
        super().power_cut()
        self.rig = self.rig.power_cut()
        self._wait_for_start()

    def picture(self) -> Image.Image:
        return self.rig.wire.picture()

    @property
    def dimmed(self) -> bool:
        return self.rig.dimmed

    def lights(self) -> list[list[int]]:
        """In an animation the two are never quite in step, so the chip's frame may be a moment old."""
        simulated = super().lights()
        recent = [frame for _, frame in self.rig.light_frames[self._frames_before_key :]]
        return simulated if self.table.lights.is_animating and simulated in recent else self.rig.lights()

    def state(self) -> dict[str, Any] | None:
        if not self.table.in_play:
            return None
        rules = RULES[self.table.settings["game"]]
        return stored_standings(rules, self.flash_of_chip().store().running(rules))

    def flash_of_chip(self) -> Flash:
        """A copy of the chip's save file and nvm."""
        drive, nvm = self.rig.images()
        return Flash.from_images(drive[self.save_span], nvm)

    def catch_up(self, grace_ms: float = _GRACE_MS) -> None:
        """Runs the chip until it rests and equals the simulator. Raises if it never does."""
        start, rested_at = self.rig.ms, 0.0
        for _ in range(_LONGEST_WORK_MS):
            if not self.dialog.working:
                break
            super().run(1)
        while True:
            if not self.rig.run_until_at_rest(_LONGEST_WORK_MS):
                raise self._failure(f"the box is still busy after {_LONGEST_WORK_MS // 1000} s")
            difference = self._difference()
            if not difference:
                self._lead_ms += self.rig.ms - start
                return
            rested_at = rested_at or self.rig.ms  # A slow press takes nothing from the grace.
            if self.rig.ms - rested_at > grace_ms:
                raise self._failure(difference)

    def _prepare_save(self, language: str | None, deck: Any) -> str:
        # The chip's save is taken here, before the simulator's firmware has run on it.
        letters = super()._prepare_save(language, deck)
        self._first_images = self.flash.images()
        return letters

    def _power_on(self, reason: str) -> None:
        self._restarts = 0 if reason == "POWER_ON" else self._restarts + 1
        super()._power_on(reason)

    def _wait_for_start(self) -> None:
        self._frames_before_key, self._lead_ms, self._is_shifted = 0, 0.0, False
        self.rig.heap.watch()
        self.catch_up(_START_GRACE_MS)
        self.rig.heap.take_lows()  # At power-on the box fills the heap once, on purpose.
        self._lead_ms = 0.0

    def _difference(self) -> str | None:
        if self.rig.resets > self._restarts:
            return "the box has restarted itself, unlike the simulator"
        area = ImageChops.difference(self.picture(), super().picture()).getbbox()
        if area:
            return f"the pixels from {area[:2]} to {area[2:]} differ from the simulator's"
        if self.dimmed != super().dimmed:
            return f"the screen is {'dim' if self.dimmed else 'bright'}, unlike the simulator's"
        if self.lights() != super().lights():
            return f"the lights are {self.lights()}, and the simulator's {super().lights()}"
        if _games_in(self.flash_of_chip()) != _games_in(Flash.from_images(*self.flash.images())):
            return "the saved game differs from the simulator's"
        return None

    def _failure(self, difference: str) -> OrreryError:
        lines = [
            f"on CircuitPython {difference}. The simulator shows: "
            + " | ".join(self.screen_text().splitlines())
        ]
        if "Traceback" in self.rig.console.text:
            lines.append("Traceback" + self.rig.console.text.partition("Traceback")[2].partition("\x1b")[0])
        elif crash := _crash_in(self.flash_of_chip()):
            lines.append(f"The last crash that the chip has noted:\n{crash.decode(errors='replace')}")
        return OrreryError("\n".join(lines).strip())


def run_on_both(steps: list[Step], twin: Twin, player: Player | None = None) -> None:
    """Within a step the keys keep their pace, however busy the chip is. After it, the two must be equal."""
    compared_at = twin.rig.ms
    for step in ScriptRunner(player or Player(twin)).run(steps):
        try:
            if twin.rig.ms != compared_at:
                twin.catch_up()
            compared_at = twin.rig.ms
        except OrreryError as error:
            raise OrreryError(error.cause, step.file, step.line) from None


def _with_less_ram(settings: bytes, size: int) -> bytes:
    """The Python stack comes out of the same RAM as the heap."""
    return re.sub(rb"(?<=PYSTACK_SIZE = )\d+", lambda old: b"%d" % (int(old[0]) + size), settings)


def _games_in(flash: Flash) -> object:
    try:
        store = flash.store()
        journals = [store.running(rules) for rules in RULES.values()]
    except SaveUnusable as error:
        return error.args
    return [journal and (journal.length, journal.can_redo, list(journal.cells)) for journal in journals]


def _crash_in(flash: Flash) -> bytes | None:
    try:
        return flash.store().get(CRASH)
    except SaveUnusable:
        return None
