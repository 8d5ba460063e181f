"""A session in CircuitPython's raw REPL, through mpremote's transport."""

import ast
import errno
import re
import secrets
import struct
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from orrery.errors import OrreryError
from orrery.messages import printable
from orrery.usb import ports

DEFAULT_TIMEOUT = 10.0
_INTERRUPT, _RAW_REPL, _NORMAL_REPL, _END = b"\r\x03", b"\r\x01", b"\r\x02", b"\x04"
_ATTEMPTS = 5
_NO_SUCH_PORT = "there is no such port; leave out --port to have the board found"
# mpremote lets a reply that is cut short through as a struct.error.
_LINE_FAULTS = (TransportError, OSError, struct.error)


class BoardError(OrreryError):
    """Code that we sent raised an exception on the board."""

    def __init__(self, traceback: str) -> None:
        last_line = printable(traceback.strip().rpartition("\n")[2])
        number = re.match(r"OSError: (?:\[Errno )?(\d+)", last_line)
        self.errno = int(number[1]) if number else None
        super().__init__(f"the board reports {last_line}")


@dataclass(frozen=True)
class Facts:
    board_id: str
    uid: str
    version: tuple[int, int, int]
    safe_mode: str
    free_memory: int
    cluster_size: int
    drive_size: int
    free_space: int

    @property
    def version_text(self) -> str:
        return ".".join(map(str, self.version))


class Link:
    def __init__(self, port: str, timeout: float) -> None:
        self.port, self.timeout = port, timeout
        # What the board's program printed when it was interrupted.
        self.last_words = b""
        # Set it to end with a start as from power-on, the only kind that runs boot.py.
        self.needs_reset = False
        self._transport = _open(port, timeout)
        self._in_repl = False

    def enter(self) -> None:
        with self._watching_the_cable():
            self._enter_raw_repl()
        if self._run("import sys\nprint(sys.implementation.name)").strip() != b"circuitpython":
            raise OrreryError(ports.RUNS_MICROPYTHON, self.port)
        self._run(files("orrery.usb").joinpath("on_board.py").read_text(encoding="utf-8"))
        self.facts = Facts(**self.call("facts"))

    def call(self, function: str, *arguments: object) -> Any:
        """Runs a function of on_board.py. Arguments and result travel as literals, so text stays text."""
        reply = self._run(f"print(repr({function}({', '.join(map(repr, arguments))})))")
        try:
            return ast.literal_eval(reply.decode().strip())
        except (ValueError, SyntaxError):
            cause = "the board's reply is garbled; close other programs that use the port, and run this again"
            raise OrreryError(cause, self.port) from None

    def erase_drive(self) -> None:
        """The board then restarts by itself, and this session is over."""
        self._in_repl = False
        # It leaves USB at once, perhaps before it has answered.
        with suppress(*_LINE_FAULTS):
            self._transport.exec_raw_no_follow("storage.erase_filesystem()")

    def close(self) -> None:
        """Starts the board's program again, unless the connection has broken."""
        # After a reset, the port may be gone before the board has answered.
        with suppress(*_LINE_FAULTS):
            if self._in_repl:
                self._restart()
        with suppress(*_LINE_FAULTS):
            self._transport.serial.close()

    def _restart(self) -> None:
        if self.needs_reset:
            self._transport.exec_raw_no_follow("microcontroller.reset()")
            return
        # A soft restart keeps the port, so that the next command finds it at once.
        self._transport.serial.write(_NORMAL_REPL)
        self._read_until(b">>> ", self.timeout)
        self._transport.serial.write(_END)
        self._read_until(b"\n", self.timeout)

    def _enter_raw_repl(self) -> None:
        """Not mpremote's way in: that waits for English messages, and loses a byte after Ctrl-C."""
        line = self._transport.serial
        for _ in range(_ATTEMPTS):
            line.write(_INTERRUPT)
            time.sleep(self.timeout / 100)
            # Leaving the raw REPL first closes the files of a session that was broken off.
            # The token shows where the answers to earlier attempts end.
            token = secrets.token_hex(4).encode()
            line.write(_NORMAL_REPL + _RAW_REPL + b"print('" + token + b"')" + _END)
            ending = token + b"\r\n" + _END * 2
            heard = self._read_until(ending, self.timeout / _ATTEMPTS)
            self.last_words += heard
            if heard.endswith(ending):
                return
        raise OrreryError(
            "the board does not answer; unplug it, plug it in again, and check that it runs CircuitPython",
            self.port,
        )

    def _read_until(self, ending: bytes, seconds: float) -> bytes:
        """mpremote's own loop never ends while a program keeps printing."""
        line, heard, deadline = self._transport.serial, b"", time.monotonic() + seconds
        line.timeout = seconds / 10
        while not heard.endswith(ending) and time.monotonic() < deadline:
            heard = heard[-4096:] + line.read(1)
        line.timeout = self.timeout
        return heard

    def _run(self, code: str) -> bytes:
        # Broken off by the user in mid-command, the board is in no state to be told to restart.
        self._in_repl = False
        with self._watching_the_cable():
            output, traceback = self._transport.exec_raw(code, timeout=self.timeout)
        self._in_repl = True
        if traceback:
            raise BoardError(traceback.decode(errors="replace"))
        return bytes(output)

    @contextmanager
    def _watching_the_cable(self) -> Iterator[None]:
        try:
            yield
        except _LINE_FAULTS:
            cause = "the connection broke; plug the box in again and repeat the command, which mends it"
            raise OrreryError(cause, self.port) from None


@contextmanager
def connect(port: str | None, timeout: float = DEFAULT_TIMEOUT) -> Iterator[Link]:
    """Stops the board's program for the length of the block."""
    link = Link(port or ports.find_port(timeout / 3), timeout)
    try:
        link.enter()
        yield link
    finally:
        link.close()


def wait_until_back(port: str, earlier: set[str], timeout: float) -> str:
    """The port of a board that is restarting. Its name may change; `earlier` are all ports from before."""
    if port in earlier:
        ports.wait_for(lambda: port not in ports.consoles(), timeout / 3)

    def look() -> str | None:
        return next(filter(can_open, [port, *sorted(ports.consoles().keys() - earlier)]), None)

    return ports.wait_for(look, 3 * timeout) or port


def can_open(port: str) -> bool:
    try:
        serial.Serial(port, exclusive=True).close()
    except OSError:
        return False
    return True


def _open(port: str, timeout: float) -> Any:
    if "://" in port:
        raise OrreryError("this is an address; name a serial port, such as /dev/ttyACM0 or COM3", port)
    # On Windows mpremote reads the name as a regular expression, so it must have no backslash.
    if sys.platform == "win32" and not (port := port.removeprefix("\\\\.\\")).isalnum():
        raise OrreryError(_NO_SUCH_PORT, port)
    try:
        try:
            transport = SerialTransport(port, timeout=timeout)
        except TransportError:
            # mpremote drops the reason, so ask again for it.
            serial.Serial(port, exclusive=True).close()
            transport = SerialTransport(port, timeout=timeout)
    except (OSError, TransportError) as error:
        raise OrreryError(_why_closed(error), port) from None
    transport.serial.write_timeout = timeout
    return transport


def _why_closed(error: Exception) -> str:
    number = getattr(error, "errno", None)
    # Windows calls a port that is in use "access denied", and pyserial keeps only the words.
    if number in (errno.EBUSY, errno.EAGAIN) or (sys.platform == "win32" and "PermissionError" in str(error)):
        return "the port is busy; close the program that has it open (Thonny, Mu, a serial terminal)"
    if number in (errno.EACCES, errno.EPERM):
        return (
            "you have no permission to use the port; on Linux run `sudo usermod -aG dialout $USER` "
            "(the group is uucp on Arch), then log out and in again"
        )
    if number == errno.ENOENT or "FileNotFoundError" in str(error):
        return _NO_SUCH_PORT
    return f"this cannot be opened as a serial port ({error})"
