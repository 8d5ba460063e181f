"""A whole simulated box: power, keys and time go in; a picture, words, lights and the game come out."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from greenlet import greenlet
from PIL import Image

from orrery.assets.phrases import check_language
from orrery.backup.contents import NONSENSE
from orrery.boards import REFERENCE_BOARD, Board, load_board
from orrery.drive import drive_sources
from orrery.errors import OrreryError
from orrery.games import RULES, deck_values
from orrery.letters import stored_letters
from orrery.records.stored import stored_standings
from orrery.sim.flash import Flash
from orrery.sim.hardware import Hardware, Reset
from orrery.sim.panels import Ssd1306
from orrery.sim.reading import ScreenReader
from orrery.sim.runtime import Runtime
from orrery_box.settings import Settings
from orrery_box.storage import DamagedRecord, SaveUnusable
from orrery_rules.core import Refusal

_START_MS = 200


class SimulatedBox:
    """With `strict`, a crash of the firmware, a text that does not fit and an unknown text id all raise.

    `data` is a folder for the flash, or a Flash. `deck` is what `read_deck` gives, or its cards alone.
    """

    def __init__(
        self,
        board: Board | str = REFERENCE_BOARD,
        language: str | None = None,
        seed: int | None = None,
        deck: Any = None,
        data: Path | Flash | None = None,
        strict: bool = True,
    ) -> None:
        self.board = load_board(board) if isinstance(board, str) else board
        if language:
            check_language(language)
        self.flash = data if isinstance(data, Flash) else Flash(data)
        self.strict = strict
        self.console: list[str] = []
        self.owners_letters = self._prepare_save(language, deck)
        self.files = drive_sources(self.board, self.owners_letters)
        self._faults: list[Exception] = []
        self._closed: set[str] = set()
        self.fix_seed(seed)
        self._power_on("POWER_ON")

    def fix_seed(self, seed: int | None) -> None:
        if seed is not None:
            kept = self.files["settings.toml"].split(b"ORRERY_SEED")[0]
            self.files["settings.toml"] = kept + f"ORRERY_SEED = {seed}\n".encode()

    def contact(self, key_number: int, closed: bool) -> None:
        pin = self.board.keys[key_number].pin
        (self._closed.add if closed else self._closed.discard)(pin)
        self.hardware.scan_keys()

    def turn(self, clicks: int) -> None:
        self.hardware.encoder += clicks

    def run(self, ms: int) -> None:
        """If a cut that was planned with `flash.cut_after` falls in this time, PowerCut is raised."""
        self.hardware.until_ms = self.hardware.ms + ms
        try:
            self._program.switch()
        except Reset as reset:
            self._power_on(reset.args[0])
        if self.strict:
            self._check()

    def power_cut(self) -> None:
        self._power_on("POWER_ON")

    @property
    def table(self) -> Any:
        return self.loop.table

    @property
    def dialog(self) -> Any:
        return self.loop.navigator.dialog

    def screen_text(self) -> str:
        return "\n".join(self._reader.lines())

    def picture(self) -> Image.Image:
        """The screen alone, at its true size."""
        return self.hardware.panel.picture()

    @property
    def dimmed(self) -> bool:
        panel = self.hardware.panel
        return panel.contrast < 128 if isinstance(panel, Ssd1306) else self.hardware.backlight < 0.5

    def lights(self) -> list[list[int]]:
        wire = self.hardware.strip
        return [[wire[at + 1], wire[at], wire[at + 2]] for at in range(0, len(wire), 3)]

    def state(self) -> dict[str, Any] | None:
        journal = self.table.in_play and self.table.journal
        try:
            return stored_standings(RULES[self.table.settings["game"]], journal) if journal else None
        except (DamagedRecord, Refusal, *NONSENSE) as error:
            if self.strict:
                raise
            raise OrreryError("the running game's save is damaged, and its state cannot be told") from error

    def _prepare_save(self, language: str | None, deck: Any) -> str:
        """Gives the letters that the font needs for what the owner has put in."""
        try:
            store = self.flash.store()
        except SaveUnusable:  # The firmware will say so.
            return ""
        if store.damaged:  # A write below would mend it before the firmware has seen it.
            self.console.append("A damaged record was dropped; the game goes on from the last good action.")
        if language:
            Settings(store)["language"] = language
        for name, data in deck_values(deck).items():
            if store.get(name) != data:
                store.put(name, data)
        # From a copy, so that the firmware is the first to open the games.
        return stored_letters(Flash.from_images(*self.flash.images()).store())

    def _power_on(self, reason: str) -> None:
        self.flash.power_cycle()
        self.hardware = Hardware(self.board, self.flash, self._closed, reason)
        self.runtime = runtime = Runtime(self.hardware, self.files, self.console, self._faults.append)

        def program() -> None:
            runtime.run("boot.py")
            runtime.modules.clear()
            runtime.run("code.py")

        self._program = greenlet(program)
        self.hardware.pause = greenlet.getcurrent().switch
        self.hardware.until_ms = _START_MS
        self._program.switch()
        self.loop = next(local["box"] for local in self._locals() if "box" in local)
        self._reader = ScreenReader(self.board, self.loop.screen)
        if self.strict:
            runtime.modules["orrery_box.texts"].Texts.unknown = _refuse_unknown_text
            self._check()

    def _locals(self) -> Iterator[dict[str, Any]]:
        frame = self._program.gr_frame
        while frame:
            yield frame.f_locals
            frame = frame.f_back

    def _check(self) -> None:
        if self._faults:
            raise self._faults.pop()
        problems = self._reader.problems()
        if self.loop.layout.y != self.board.display.height or not self.loop.layout.shows_selection:
            problems.append("the parts of this screen are higher than the display")
        assert not problems, f"{self.board.name}: {'; '.join(problems)}\n{self.screen_text()}"


def _refuse_unknown_text(_: Any, text_id: str) -> bytes:
    raise KeyError(f"there is no text {text_id!r}")
