"""The texts of every language: read from TOML, packed for the box, and worded on the computer."""

import io
import re
import struct
import tomllib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any

from orrery.errors import OrreryError
from orrery_box import texts
from orrery_box.games import GAMES

FOLDER = Path(texts.__file__).parent
LANGUAGES = ("en", *sorted({path.name.split(".")[0] for path in FOLDER.glob("*.toml")} - {"en"}))
BOX_SCOPES = ("shared", *GAMES)
SCOPES = (*BOX_SCOPES, "report")
PLACEHOLDER = re.compile(r"\{(\d)(?::([^{}]*))?\}")


@dataclass(frozen=True)
class Phrase:
    scope: str
    section: str
    id: str
    template: str


def check_language(language: str) -> None:
    if language not in LANGUAGES:
        raise OrreryError(f"there is no language {language!r}; use one of {', '.join(LANGUAGES)}")


@cache
def _document(language: str) -> dict[str, Any]:
    check_language(language)
    document: dict[str, Any] = {}
    for path in sorted(FOLDER.glob(f"{language}.*toml")):
        try:
            part = tomllib.loads(path.read_text("utf-8-sig"))
        except ValueError as error:
            raise OrreryError(str(error), path) from None
        document |= {path.name.split(".")[1]: part} if path.name.count(".") == 2 else part
    return document


@cache
def phrases(language: str) -> dict[tuple[str, str], Phrase]:
    """The language's own texts, by scope and id."""
    found: dict[tuple[str, str], Phrase] = {}
    for scope in SCOPES:
        for section, templates in _document(language).get(scope, {}).items():
            for text_id, template in templates.items():
                if (scope, text_id) in found:
                    raise OrreryError(f"the {scope} text {text_id!r} stands twice", f"{language}.toml")
                found[scope, text_id] = Phrase(scope, section, text_id, template)
    return found


def box_phrases(language: str, scopes: Iterable[str] = BOX_SCOPES) -> list[Phrase]:
    """With English where a text is missing, and with every language's own name."""
    names = [Phrase("shared", "entries", f"language_{code}", _document(code)["name"]) for code in LANGUAGES]
    return [
        phrase for phrase in (phrases("en") | phrases(language)).values() if phrase.scope in scopes
    ] + names


def pack_texts(language: str, encode: Callable[[str], bytes], scopes: Iterable[str] = BOX_SCOPES) -> bytes:
    buckets: list[dict[bytes, bytes]] = [{} for _ in range(texts.BUCKETS)]
    plural = texts.PLURAL_FROM_TWO if _document(language).get("zero_is_singular") else texts.PLURAL
    owners: dict[tuple[int, bytes], str] = {}
    for phrase in box_phrases(language, scopes):
        number, key = texts.locate(phrase.id)
        if owners.setdefault((number, key), phrase.id) != phrase.id:
            raise OrreryError(f"the text ids {phrase.id!r} and {owners[number, key]!r} collide; rename one")
        buckets[number][key + _scope_code(phrase.scope)] = _pack_template(phrase.template, encode, plural)
    packed = [b"".join(key + template for key, template in bucket.items()) + b"\0" for bucket in buckets]
    offsets = list(accumulate(map(len, packed), initial=2 * texts.BUCKETS + 2))
    if offsets[-1] > 0xFFFF:
        raise OrreryError("a language's texts may take 64 KB at most", f"{language}.toml")
    return struct.pack(f"<{len(offsets)}H", *offsets) + b"".join(packed)


def say(text: Any, game: str = "shared", language: str = "en") -> str:
    """A text, a Note or a Refusal's args, in the words that the box would use."""
    return _reader(language, game).render(text).decode()


@cache
def _reader(language: str, scope: str) -> texts.Texts:
    reader = texts.Texts(io.BytesIO(pack_texts(language, str.encode, ("shared", scope))), str.encode)
    reader.scope = _scope_code(scope)
    return reader


def _scope_code(scope: str) -> bytes:
    return bytes([1 + SCOPES.index(scope)])


def _pack_template(template: str, encode: Callable[[str], bytes], plural: int) -> bytes:
    packed, done = b"", 0
    for match in PLACEHOLDER.finditer(template):
        position, kind = match[1].encode(), match[2] or ""
        style = bytes([texts.SIGNED if kind.startswith("+") else texts.AS_IT_IS])
        if "|" in kind:
            style = bytes([plural]) + texts.NEXT_FORM.join(map(encode, kind.split("|")))
        packed += texts.PLACEHOLDER.join((encode(template[done : match.start()]), position + style, b""))
        done = match.end()
    return packed + encode(template[done:])
