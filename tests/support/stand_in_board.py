"""A CircuitPython board at the far end of a pseudo-terminal, with a folder for its drive.

It fails where the real one does: it swallows a byte after Ctrl-C, speaks German, has no os.ilistdir or
`machine`, words its errors its own way, and cannot write while a computer has the drive mounted.
"""

import binascii
import builtins
import errno
import io
import os
import select
import threading
from contextlib import suppress
from types import SimpleNamespace

import pytest

from orrery.saves import BLANK_NVM, SAVE_NAME
from orrery.sim.flash import Flash, PowerCut

CLUSTER = 512
_WINDOW = 2048
_BANNER = b"raw REPL; CTRL-B to exit\r\n>"
_WORDING = {errno.ENOENT: "No such file/directory", errno.EROFS: "Read-only filesystem"}


class StandInBoard:
    """`mounted` says that a computer mounts the drive whenever boot.py does not hide it."""

    def __init__(self, root, uid="E66038B713849D31", board_id="raspberry_pi_pico", mounted=False):
        self.root, self.uid, self.board_id, self.mounted = root, uid, board_id, mounted
        self.implementation, self.version, self.safe_mode = "circuitpython", (10, 2, 1), "NONE"
        self.capacity = 1000 * 1024
        self.answers = True
        self.erasures = self._heap_used = 0
        self.flash = Flash.from_images(b"", BLANK_NVM)
        self.commands = self.resets = 0
        self.written = []
        self.corrupts = None
        # Where the cable comes out: at a command, at a write to the save, or as a file is made.
        self.pull_at_command = self.pull_at_flash_operation = self.lose_drive_at = None
        self.port = self._thread = None
        self.to_bootloader = self.in_bootloader = False
        self._format()

    def plug_in(self):
        tty = pytest.importorskip("tty", reason="Windows has no pseudo-terminals", exc_type=ImportError)
        self.unplug()
        self._line, self._far_end = os.openpty()
        tty.setraw(self._far_end)
        self.port = os.ttyname(self._far_end)
        self._stop, self._stopper = os.pipe()
        self._heard = bytearray()
        self._boot()
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()
        return self

    def unplug(self):
        if self._thread:
            os.write(self._stopper, b".")
            self._thread.join()
            for descriptor in (self._far_end, self._stop, self._stopper):
                os.close(descriptor)
            self._thread = None

    def files(self):
        paths = (path for path in self.root.rglob("*") if path.is_file())
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in paths}

    def images(self):
        return (self.root / SAVE_NAME).read_bytes(), self.flash.images()[1]

    def load(self, save, nvm):
        (self.root / SAVE_NAME).write_bytes(save)
        self.flash = Flash.from_images(save, nvm)

    def _format(self):
        # So many of the next saves that are written come out split, as the one on the drive may be.
        self.cluster, self.gaps, self.save_is_split = CLUSTER, 0, False
        for path in sorted(self.root.rglob("*"), reverse=True):
            path.rmdir() if path.is_dir() else path.unlink()
        (self.root / "lib").mkdir(parents=True)
        (self.root / "code.py").write_bytes(b'print("Hello World!")\n')
        (self.root / "settings.toml").write_bytes(b"")
        (self.root / "boot_out.txt").write_text(f"Board ID:{self.board_id}\r\nUID:{self.uid}\r\n")

    def _boot(self):
        self.flash.power_cycle()
        self._save_is_open = False
        boot = self.root / "boot.py"
        self.drive_hidden = boot.exists() and b"disable_usb_drive" in boot.read_bytes()
        self._writable = self.drive_hidden
        self.state = "program"

    # The console.

    def _serve(self):
        with suppress(PowerCut):
            while True:
                self._take(self._next(1))
        os.close(self._line)

    def _next(self, most):
        while not self._heard:
            if self._line not in select.select([self._line, self._stop], [], [])[0]:
                raise PowerCut
            self._heard += os.read(self._line, 65536)
        data = bytes(self._heard[:most])
        del self._heard[:most]
        return data

    def _say(self, data):
        while data:
            data = data[os.write(self._line, data) :]

    def _take(self, byte):
        if self.state == "program":
            if byte == b"\x03" and self.answers:
                self._heard.clear()
                self._say(
                    b"Free memory: 71234\r\nKeyboardInterrupt: \r\n\r\nProgramm wird ausgef\xc3\xbchrt.\r\n"
                )
                self.state = "any key"
        elif self.state == "any key" or byte == b"\x02":
            self.state = "prompt"
            self._say(b"\x1b]0;REPL\x1b\\\r\n>>> ")
        elif self.state == "prompt" and byte == b"\x04":
            self.state = "program"
            self._say(b"\r\nweicher reboot\r\n")
        elif self.state == "prompt" and byte == b"\x01":
            self.state, self._typed, self._globals = "raw", b"", {"__builtins__": self._builtins()}
            self._say(_BANNER)
        elif self.state == "raw":
            self._take_raw(byte)

    def _take_raw(self, byte):
        typed, self._typed = self._typed, b""
        if byte == b"\x01" and typed == b"\x05A":
            self._run(self._paste())
        elif byte == b"\x01":
            self._say(_BANNER)
        elif byte == b"\x04" and typed:
            self._say(b"OK")
            self._run(typed)
        elif byte == b"\x04":
            self._say(b"OK\r\nweicher reboot\r\n" + _BANNER)
        elif byte != b"\x03":
            self._typed = typed + byte

    def _paste(self):
        self._say(b"R\x01" + _WINDOW.to_bytes(2, "little") + b"\x01")
        code = b""
        while not code.endswith(b"\x04"):
            code += self._next(_WINDOW - len(code) % _WINDOW)
            if len(code) % _WINDOW == 0 and not code.endswith(b"\x04"):
                self._say(b"\x01")
        return code[:-1]

    def _run(self, code):
        self.commands += 1
        if self.commands == self.pull_at_command:
            raise PowerCut
        self._output, traceback = io.StringIO(), ""
        try:
            exec(code.decode(), self._globals)
        except OSError as error:
            traceback = (
                f"Traceback:\nOSError: [Errno {error.errno}] {_WORDING.get(error.errno, error.strerror)}\n"
            )
        except Exception as error:
            traceback = f"Traceback:\n{type(error).__name__}: {error}\n"
        finally:
            if self._save_is_open:
                (self.root / SAVE_NAME).write_bytes(self.flash.images()[0])
        # A pasted command is acknowledged before it runs; here after, so that a test never races a reset.
        reply = f"{self._output.getvalue()}\x04{traceback}\x04>".replace("\n", "\r\n").encode()
        acknowledgement = b"" if code.startswith(b"print('") else b"\x04"
        self._say(acknowledgement + (b"" if self.state == "program" else reply))

    # What code on the board sees.

    def _builtins(self):
        modules = self._modules()

        def load(name, *_):
            if name not in modules:
                raise ImportError(f"no module named '{name}'")
            return modules[name]

        def show(*values):
            print(*values, file=self._output)

        return vars(builtins) | {"__import__": load, "open": self._open, "print": show}

    def _modules(self):
        board, names = self, SimpleNamespace

        class Microcontroller:
            cpu = names(uid=bytearray.fromhex(self.uid))
            nvm = property(lambda _: board.flash.nvm)
            reset = staticmethod(self._reset)
            RunMode = names(BOOTLOADER="BOOTLOADER")
            on_next_reset = staticmethod(lambda mode: setattr(board, "to_bootloader", mode == "BOOTLOADER"))

        return {
            "__future__": names(annotations=True),
            "binascii": binascii,
            "board": names(board_id=self.board_id),
            "gc": names(
                collect=lambda: setattr(self, "_heap_used", 0), mem_free=lambda: 190_000 - self._heap_used
            ),
            "microcontroller": Microcontroller(),
            "os": names(
                listdir=lambda path: os.listdir(self._path(path)),
                stat=lambda path: tuple(self._path(path).stat()),
                statvfs=lambda _: (
                    self.cluster,
                    0,
                    self.capacity // self.cluster,
                    self._free() // self.cluster,
                ),
                mkdir=lambda path: self._to_change(path).mkdir(),
                remove=lambda path: self._to_change(path).unlink(),
                rename=lambda path, to: os.rename(self._to_change(path), self._path(to)),
                rmdir=lambda path: self._to_change(path).rmdir(),
            ),
            "storage": names(
                getmount=lambda _: names(readonly=not self._writable),
                remount=self._remount,
                erase_filesystem=self._erase,
            ),
            "supervisor": names(
                runtime=names(safe_mode_reason=f"supervisor.SafeModeReason.{self.safe_mode}")
            ),
            "sys": names(implementation=names(name=self.implementation, version=(*self.version, ""))),
        }

    def _reset(self):
        self.resets += 1
        self.in_bootloader, self.to_bootloader = self.to_bootloader, False
        self._boot()

    def _erase(self):
        self.erasures += 1
        self._format()
        self._reset()

    def _remount(self, _path, readonly):
        if self.mounted and not self.drive_hidden:
            raise RuntimeError("Pfad kann nicht neu eingehängt werden, wenn er über USB sichtbar ist.")
        self._writable = not readonly

    def _free(self):
        sizes = (path.stat().st_size for path in self.root.rglob("*") if path.is_file())
        return self.capacity - sum(-(-size // self.cluster) * self.cluster for size in sizes)

    def _path(self, path):
        """FAT ignores letter case."""
        found = self.root
        for name in filter(None, path.split("/")):
            same = (other for other in found.glob("*") if other.name.lower() == name.lower())
            found = found / name if (found / name).exists() else next(same, found / name)
        return found

    def _to_change(self, path):
        if not self._writable:
            raise OSError(errno.EROFS, "")
        return self._path(path)

    def _open(self, path, mode):
        if mode == "rb":
            self._heap_used += 16 * (1 + (self.save_is_split and path == f"/{SAVE_NAME}"))
            return io.BytesIO(self._path(path).read_bytes())
        file = self._to_change(path)
        if mode == "r+b":
            self.load(*self.images())
            self._save_is_open = True
            if self.pull_at_flash_operation is not None:
                self.flash.cut_after(self.pull_at_flash_operation)
            return self.flash.open(path)
        if path == self.lose_drive_at:
            # The cut erased the directory's sector, and CircuitPython formats the drive at its next start.
            self._format()
            raise PowerCut
        if path == f"/{SAVE_NAME}":
            self.save_is_split, self.gaps = self.gaps > 0, max(0, self.gaps - 1)
        self.written.append(path.lstrip("/"))
        return _NewFile(file, self._free, path == self.corrupts)


class _NewFile:
    """As under FatFs, the file is empty until it is closed."""

    def __init__(self, path, free, corrupt):
        path.write_bytes(b"")
        self._path, self._free, self._data = path, free(), b"?" * corrupt

    def write(self, data):
        self._data += data
        if len(self._data) > self._free:
            raise OSError(errno.ENOSPC, "No space left on device")
        return len(data)

    def close(self):
        self._path.write_bytes(self._data)
