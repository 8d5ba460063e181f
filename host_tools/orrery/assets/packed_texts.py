"""Packs a language into the file that orrery_box.texts reads."""

import struct
from collections.abc import Callable
from functools import cache
from itertools import accumulate

from orrery.assets.pair_coding import pair_code
from orrery.assets.phrases import PLACEHOLDER, SCOPES, Phrase, box_phrases, zero_is_singular
from orrery.errors import OrreryError
from orrery_box import texts

_LONGEST_TOKEN, _PAIRS_AT_ONCE = 12, 12


def scope_code(scope: str) -> bytes:
    return bytes([1 + SCOPES.index(scope)])


def pack_texts(language: str, encode: Callable[[str], bytes], scopes: tuple[str, ...]) -> bytes:
    tokens, buckets = _compressed(language, scopes)
    meanings = [encode(token) for token in tokens] + [b""] * (texts.TOKENS - len(tokens))
    starts = list(accumulate(map(len, meanings), initial=0))
    offsets = list(accumulate(map(len, buckets), initial=2 * (len(buckets) + 1 + len(starts)) + starts[-1]))
    if offsets[-1] > 0xFFFF:
        raise OrreryError("a language's texts may take 64 KB at most", f"{language}.toml")
    return struct.pack(f"<{len(offsets) + len(starts)}H", *offsets, *starts) + b"".join(meanings + buckets)


@cache
def _compressed(language: str, scopes: tuple[str, ...]) -> tuple[list[str], list[bytes]]:
    """What each token stands for, and the buckets. Token 0 stands for nothing: it starts a record."""
    phrases = box_phrases(language, scopes)
    templates = [_template(phrase, zero_is_singular(language)) for phrase in phrases]
    symbols = ["", *sorted(set("".join(templates)))]
    if len(symbols) > texts.TOKENS:
        raise OrreryError(f"a language may use {texts.TOKENS - 1} different letters", f"{language}.toml")
    tokens, coded = pair_code(templates, symbols, _LONGEST_TOKEN, _PAIRS_AT_ONCE)
    buckets = [b""] * texts.BUCKETS
    owners: dict[tuple[int, bytes], str] = {}
    for phrase, text in zip(phrases, coded, strict=True):
        number, key = texts.locate(phrase.id)
        if owners.setdefault((number, key), phrase.id) != phrase.id:
            raise OrreryError(f"the text ids {phrase.id!r} and {owners[number, key]!r} collide; rename one")
        buckets[number] += key + scope_code(phrase.scope) + text
    return tokens, [bucket + b"\0" for bucket in buckets]


def _template(phrase: Phrase, zero_is_one: bool) -> str:
    def packed(position: str, kind: str) -> str:
        style = chr(texts.SIGNED if kind.startswith("+") else texts.AS_IT_IS)
        if kind.endswith("!"):
            style = chr(texts.NEVER_A_NAME)
        elif "|" in kind:
            style = chr(texts.PLURAL_FROM_TWO if zero_is_one else texts.PLURAL)
            style += kind.replace("|", texts.NEXT_FORM.decode())
        return texts.PLACEHOLDER.decode().join(("", chr(int(position) + 1) + style, ""))

    return PLACEHOLDER.sub(lambda match: packed(match[1], match[2] or ""), phrase.template)
