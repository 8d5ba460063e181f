"""What a file in a backup is, whatever people have named it."""

import re
from contextlib import suppress
from itertools import islice
from pathlib import Path

from orrery.backup.index import FILE_LIMIT
from orrery.backup.names_file import NAMES_FILE
from orrery.backup.settings_file import SETTINGS_FILE
from orrery.errors import OrreryError
from orrery.games import RULES, host_games
from orrery.games.interface import BackupFile
from orrery.records.record import ORIGIN, SAME_STEP, record_module
from orrery.spelling import folded
from orrery.textfile import read_lines

PULLED_STEM = re.compile(rf"(?:{'|'.join(RULES)})-(?:running|past-\d+)")
PULLED_NAME = re.compile(rf"{PULLED_STEM.pattern}\.txt")
_FIRST_WORDS = re.compile(rf"(?m)^[ \t{SAME_STEP}]*+([^\s#]+)")
_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "icon\r", "__macosx")


def is_litter(path: Path) -> bool:
    """What a file manager, an editor or a spreadsheet leaves in a folder by itself."""
    return path.name.startswith((".", "~$")) or path.name.endswith("~") or path.name.lower() in _SYSTEM_FILES


def files_in(folder: Path, limit: int) -> list[Path]:
    """One past the limit at most, in the order of the numbers in their names."""
    files = islice((file for file in folder.iterdir() if not is_litter(file)), limit + 1)
    return sorted(files, key=lambda file: (re.sub(r"\d+", lambda n: n[0].zfill(9), file.stem.lower()), file))


def editable_files() -> list[BackupFile]:
    return [*(file for game in host_games() for file in game.backup_files), SETTINGS_FILE, NAMES_FILE]


def words_in_name(file: Path) -> list[str]:
    return re.findall("[a-z]+", folded(file.stem))


def stands_for(file: Path, kind: BackupFile) -> bool:
    """Such as "My Deck (1).xlsx" for deck.csv."""
    usual = Path(kind.file_name)
    has_suffix = file.suffix.lower() in (usual.suffix, *kind.suffixes)
    # Notepad adds .txt to any name, but "deck notes.txt" is a note.
    is_text = file.name.lower() in (f"{usual.stem}.txt", f"{usual.name}.txt")
    is_named = has_suffix and set(words_in_name(usual)) <= set(words_in_name(file))
    return file.is_file() and (is_text or is_named)


def is_record(file: Path) -> bool:
    """A record with a slip in it is still one, so that it is refused and not passed over."""
    if file.suffix.lower() != ".txt" or not file.is_file():
        return False
    if PULLED_NAME.fullmatch(file.name.lower()):
        return True
    known = {*RULES, "format", ORIGIN}.union(*(record_module(rules).GRAMMAR for rules in RULES.values()))
    known = known.union(*(game.attachment.words for game in host_games() if game.attachment))
    with suppress(OrreryError):
        starts = _FIRST_WORDS.findall(folded("\n".join(read_lines(file, FILE_LIMIT))))
        return sum(word in known for word in starts) > max(1, len(starts) / 2)
    return False
