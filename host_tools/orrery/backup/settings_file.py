"""settings.json: an edited one is checked before it reaches a box."""

import json
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from orrery.assets.phrases import LANGUAGES
from orrery.backup.contents import SETTINGS
from orrery.errors import OrreryError
from orrery.games import RULES
from orrery.games.interface import BackupFile, Values
from orrery.messages import quoted, warn
from orrery.spelling import folded, nearest, one_of
from orrery.textfile import read_lines
from orrery_box.settings import VERSION

_LIMIT = 4096
_SWITCH = range(2)
_COMMENT_OR_LAST_COMMA = re.compile(r"(?m)^[ \t]*//.*|,(?=\s*}\s*\Z)")
# An empty word has the box ask, and 0 lights are as many as the board's file says.
ALLOWED: dict[str, Sequence[int | str]] = {
    "version": range(VERSION, VERSION + 1),
    "language": ("", *LANGUAGES),
    "game": ("", *RULES),
    "guidance": _SWITCH,
    "brightness": range(6),
    "lights": range(61),
    "table_view": _SWITCH,
    "flipped": _SWITCH,
    "dim_minutes": range(24 * 60 + 1),
    "keep_awake": _SWITCH,
}
_SWITCH_WORDS = {"true": "1", "on": "1", "yes": "1", "false": "0", "off": "0", "no": "0"}


def _write(values: Values, path: Path) -> None:
    path.write_bytes(values[SETTINGS])


def _read(path: Path) -> Values:
    text = _COMMENT_OR_LAST_COMMA.sub("", "\n".join(read_lines(path, _LIMIT)))
    try:
        settings = {"version": VERSION} | json.loads(text, object_pairs_hook=partial(_settings, path))
        text = json.dumps(settings, separators=(",", ":"), ensure_ascii=False, allow_nan=False)
    except json.JSONDecodeError as error:
        raise OrreryError(f"this is not JSON: {error.msg}", path, error.lineno) from None
    except (TypeError, ValueError, RecursionError):
        raise OrreryError('settings are one {...} without NaN, such as {"version": 1}', path) from None
    return {SETTINGS: text.encode(errors="replace")}


def _settings(path: Path, pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A name that only another release knows is kept."""
    settings: dict[str, object] = {}
    for typed, value in (pair for pair in pairs if pair[1] is not None):
        name = re.sub("[ -]", "_", folded(typed).strip())
        if name in settings:
            raise OrreryError(f"{quoted(typed)} is given twice; keep one", path)
        if name in ALLOWED:
            settings[name] = _checked(name, value, path)
        elif meant := nearest(name, ALLOWED, 0.8):
            raise OrreryError(f'{quoted(typed)} is no setting; did you mean "{meant}"?', path)
        else:
            settings[typed] = value
            warn(f"{path}: {quoted(typed)} is no setting of this release")
    return settings


def _checked(name: str, value: object, path: Path) -> str | int:
    allowed, text = ALLOWED[name], folded(str(value)).strip().removesuffix(".0")
    text = _SWITCH_WORDS.get(text, text) if allowed == _SWITCH else text
    if text in (choices := {str(choice): choice for choice in allowed}):
        return choices[text]
    if name == "version":
        raise OrreryError(f'"version" must be {VERSION}; a higher one needs a newer Orrery', path)
    is_range = isinstance(allowed, range)
    wanted = f"a whole number from 0 to {allowed[-1]}" if is_range else one_of(map(quoted, list(choices)[1:]))
    raise OrreryError(f'"{name}" must be {wanted}, not {quoted(str(value))}', path)


SETTINGS_FILE = BackupFile("settings.json", (SETTINGS,), _write, _read)
