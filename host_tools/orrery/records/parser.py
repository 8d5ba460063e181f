"""Reading a record, as a box exported it or as somebody typed it."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from orrery.errors import OrreryError
from orrery.games import RULES, host_game
from orrery.messages import quoted, size_in_words
from orrery.records.grammar import advice, parse_event, without_remark, words_of
from orrery.records.record import FORMAT_VERSION, ORIGIN, SAME_STEP, Line, Origin, Record, record_module
from orrery.records.referee import refusal_error
from orrery.spelling import folded, one_of
from orrery.textfile import decode_lines, read_lines
from orrery_box.storage.next_catalog import ID_LIMIT
from orrery_rules.core import Refusal

FILE_LIMIT = 2**20
_FORMAT_GRAMMAR = {"format": (("version", int, "1"),)}
_ORIGIN = re.compile(r"([0-9]{1,10}) ([0-9]{1,9}) ([0-9a-f]{8})")


def read_record(path: Path | str) -> Record:
    return _parse(read_lines(Path(path), FILE_LIMIT), path)


def parse_record(text: str | Iterable[str], name: Path | str = "record") -> Record:
    """Takes the whole text or its lines. `name` stands for the file in messages."""
    if not isinstance(text, str):
        text = "\n".join(line.rstrip("\r\n") for line in text)
    data = text.encode()
    if len(data) > FILE_LIMIT:
        raise OrreryError(f"the record is too large: the limit is {size_in_words(FILE_LIMIT)}", name)
    return _parse(decode_lines(data, name), name)


def _parse(lines: list[str], name: Path | str) -> Record:
    filled = [(number, line) for number, line in enumerate(lines, 1) if without_remark(line)]
    if not filled:
        raise OrreryError(f"the record is empty; its first line names the game: {one_of(RULES)}", name)
    number, line = filled[0]
    try:
        parser = _Parser(_rules_named(without_remark(line)))
        for number, line in filled[1:]:
            parser.add(number, line)
    except OrreryError as error:
        raise OrreryError(error.cause, name, number) from None
    except Refusal as refusal:
        raise refusal_error(refusal, parser.rules, name, number) from None
    return Record(name, parser.rules, parser.steps, parser.attachment, parser.origin)


def _rules_named(text: str) -> Any:
    if folded(text) not in RULES:
        raise OrreryError(f"the first line names the game, and {quoted(text)} is none; {advice(text, RULES)}")
    return RULES[folded(text)]


class _Parser:
    def __init__(self, rules: Any) -> None:
        self.rules = rules
        self.steps: list[list[Line]] = [[]]
        self.attachment = b""
        self.origin: Origin | None = None
        self._record = record_module(rules)
        self._attachment_lines = host_game(rules.NAME).attachment

    def add(self, number: int, line: str) -> None:
        content = without_remark(line)
        if self._attachment_lines and folded(content.split(None, 1)[0]) in self._attachment_lines.words:
            self.attachment = self._attachment_lines.read(self.attachment, line)
            return
        words = words_of(content.removeprefix(SAME_STEP))
        if not words:
            raise OrreryError(f"there is no event after {quoted(content)}")
        if folded(words[0]) in RULES:
            raise OrreryError("a second game starts here; keep each game in a file of its own")
        if folded(words[0]) in _FORMAT_GRAMMAR:
            _check_version(parse_event(words, _FORMAT_GRAMMAR)[1])
            return
        if folded(words[0]) == ORIGIN:
            found = _ORIGIN.fullmatch(folded(" ".join(words[1:])))
            if self.origin or not found:
                raise OrreryError(
                    "a record has one origin, as `pull` wrote it; put that back, or delete the line"
                )
            self.origin = Origin(int(found[1]) % ID_LIMIT, int(found[2]), found[3])
            return
        event = parse_event(words, self._record.GRAMMAR)
        sets_up = len(self.steps) == 1 and event[0] in self._record.SET_UP
        if not sets_up and not content.startswith(SAME_STEP):
            self.steps.append([])
        self.steps[-1].append(Line(number, event))


def _check_version(version: int) -> None:
    if not 1 <= version <= FORMAT_VERSION:
        cause = f"this Orrery reads records of format {FORMAT_VERSION}, not {version}"
        raise OrreryError(f"{cause}; install a newer one" if version > FORMAT_VERSION else cause)
