"""From the words of a line to an event, by a game's GRAMMAR."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from orrery.errors import OrreryError
from orrery.messages import quoted
from orrery.records.record import Event
from orrery.spelling import folded, nearest, one_of
from orrery.textfile import normalised
from orrery_rules.api import NUMBER_LIMIT

# A name; `int`, the words allowed, "source" or "text"; and how many: "1", "?" or "*".
Argument = tuple[str, Any, str]

WORD_LIMIT = 20
_NUMBER = re.compile(r"[+-]?[0-9]+")
_SOURCE = re.compile(r"[^\W\d][\w'-]{0,39}")
_TEXT = re.compile(r'"(?:[^"\\]|\\.)*+"')
_LOOSE_SIGN = re.compile(r"(?<!\S)([-+−–])\s+(?=\d)")
_LIST_COMMA = re.compile(r",(?!\d)")


def without_remark(line: str) -> str:
    """A # between quotes belongs to the text."""
    start, quote, rest = line.partition('"')
    text = _TEXT.match(quote + rest) if "#" not in start else None
    end = len(start) + text.end() if text else 0
    return (line[:end] + line[end:].partition("#")[0]).strip()


def words_of(text: str) -> list[str]:
    """All from the first quote on is one word."""
    text, quote, rest = text.partition('"')
    words = _LIST_COMMA.sub(" ", _LOOSE_SIGN.sub(r"\1", text)).split(None, WORD_LIMIT)
    if quote:
        words.append(quote + rest)
    if len(words) > WORD_LIMIT:
        raise OrreryError(f"the line has more than {WORD_LIMIT} words; write one event a line")
    return words


def parse_event(words: list[str], grammar: Mapping[str, Sequence[Argument]]) -> Event:
    name = folded(words[0])
    if name not in grammar:
        raise OrreryError(f"{quoted(words[0])} is not an event of this game; {advice(name, grammar)}")
    try:
        return (name, *_values(words[1:], grammar[name]))
    except OrreryError as error:
        raise OrreryError(f"{error.cause} The form is: {usage(name, grammar[name])}") from None


def event_words(event: Event, grammar: Mapping[str, Sequence[Argument]]) -> list[str]:
    """The way back from an event to its line."""
    words = [str(word) for word in event]
    if any(kind == "text" for _, kind, _ in grammar.get(event[0], ())):
        words[-1] = json.dumps(event[-1], ensure_ascii=False)
    return words


def advice(word: str, choices: Iterable[str]) -> str:
    meant = nearest(word, choices)
    return f'did you mean "{meant}"?' if meant else f"write {one_of(choices)}."


def usage(name: str, arguments: Sequence[Argument]) -> str:
    shapes = {"1": "{}", "?": "[{}]", "*": "[{}...]"}
    parts = [('"{}"' if kind == "text" else shapes[count], label) for label, kind, count in arguments]
    return " ".join([name, *(shape.format(label.upper()) for shape, label in parts)])


def _values(words: list[str], arguments: Sequence[Argument]) -> list[int | str]:
    values = []
    for label, kind, count in arguments:
        if count == "1" and not words:
            raise OrreryError(f"{label.upper()} is missing.")
        taken = len(words) if count == "*" else 1
        values += [_value(word, label, kind) for word in words[:taken]]
        words = words[taken:]
    if words:
        raise OrreryError(f"{quoted(words[0])} is one word too many; put # before a remark.")
    return values


def _value(word: str, label: str, kind: Any) -> int | str:
    if kind is int:
        return _number(word, label)
    if kind == "text":
        return _text(word, label)
    if kind == "source":
        if not _SOURCE.fullmatch(word):
            raise OrreryError(f"{label.upper()} must be one word of up to 40 letters, not {quoted(word)}.")
        return word.lower()
    if folded(word) not in kind:
        raise OrreryError(f"{quoted(word)} is no {label}; {advice(word, kind)}")
    return folded(word)


def _text(word: str, label: str) -> str:
    if _TEXT.fullmatch(word):
        with suppress(ValueError):
            return normalised(json.loads(word, strict=False)).strip()
    cause = f"{label.upper()} must stand between straight double quotes, and {quoted(word)} does not."
    raise OrreryError(f'{cause} Inside them, write \\" for a quote and \\\\ for a backslash.')


def _number(word: str, label: str) -> int:
    number = folded(word)
    if not _NUMBER.fullmatch(number):
        raise OrreryError(f"{label.upper()} must be a whole number, not {quoted(word)}.")
    # float() takes any number of digits, and int() does not.
    if abs(float(number)) > NUMBER_LIMIT:
        raise OrreryError(f"{quoted(word)} is too large.")
    return int(float(number))
