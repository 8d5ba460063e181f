"""names.txt: the names that a box offers at the set-up, one a line."""

import json
import re
from pathlib import Path

from orrery.assets.catalogue import say
from orrery.errors import OrreryError
from orrery.games.interface import BackupFile, Values
from orrery.messages import quoted, warn
from orrery.missing_glyphs import check_screens_have
from orrery.textfile import read_lines
from orrery_box.shell.people import MOST_NAMES, VERSION, unpack_names
from orrery_rules.core import Refusal
from orrery_rules.names import check_name, person

NAMES = "names"
_LIMIT = 16 * 1024
# What a spreadsheet or a comment leaves around a name. The box cannot spell these.
_MORE_THAN_A_NAME = re.compile(r'.*[,;]|[,;].*|".*"|# .*')


def names_in(values: Values) -> list[str]:
    return unpack_names(values.get(NAMES)) or []


def _write(values: Values, path: Path) -> None:
    path.write_bytes("".join(f"{name}\n" for name in names_in(values)).encode(errors="replace"))


def _read(path: Path) -> Values:
    names: dict[str, str] = {}
    for number, line in enumerate(read_lines(path, _LIMIT), 1):
        if not (name := line.strip()):
            continue
        if _MORE_THAN_A_NAME.fullmatch(name):
            raise OrreryError(f"{quoted(name)} is more than a name; write one a line, alone", path, number)
        try:
            check_name(name)
        except Refusal as refusal:
            raise OrreryError(f"{quoted(name)}: {say(refusal.args)}", path, number) from None
        check_screens_have(name, path, number)
        if person(name) in names:
            warn(f"{path}, line {number}: {quoted(name)} is {quoted(names[person(name)])} again: left out")
        names.setdefault(person(name), name)
        if len(names) > MOST_NAMES:
            raise OrreryError(f"a box keeps at most {MOST_NAMES} names", path, number)
    return {NAMES: json.dumps({"version": VERSION, "names": [*names.values()]}, ensure_ascii=False).encode()}


NAMES_FILE = BackupFile("names.txt", (NAMES,), _write, _read)
