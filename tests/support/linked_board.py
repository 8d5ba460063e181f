"""The loader and a few modules, on a heap that always reports so much free."""

from orrery.boards import REFERENCE_BOARD, load_board
from orrery.build.source_edits import module_name
from orrery.drive import drive_sources
from orrery.sim.flash import Flash
from orrery.sim.hardware import Hardware
from orrery.sim.runtime import Runtime

SHORT, PLENTY = 30 * 1024, 1 << 19


def as_files(sources):
    return {f"lib/orrery_box/{name}.py": source.encode() for name, source in sources.items()}


class LinkedBoard:
    def __init__(self, files, free):
        board = load_board(REFERENCE_BOARD)
        self._names = {module_name(path) for path in files}
        start = b"from orrery_box.runtime.loader import loader\nloader.install()\n"
        files = drive_sources(board) | files | {"code.py": start}
        self.runtime = Runtime(Hardware(board, Flash(), set(), "POWER_ON"), files, [], print)
        self.runtime.native["gc"].mem_free = lambda: free
        self.runtime.run("code.py")
        self.loader = self.runtime.modules["orrery_box.runtime.loader"].loader

    def load(self, name):
        return self.loader.load(f"orrery_box.{name}")

    def loaded(self):
        return {name.removeprefix("orrery_box.") for name in self._names & self.runtime.modules.keys()}

    def next_flow(self):
        self.loader.held_since = self.loader.next_moment()
        self.loader.end_press(())
        self.loader.tidy()
