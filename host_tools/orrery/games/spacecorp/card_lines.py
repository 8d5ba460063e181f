"""A game's deck as lines of a record: `card ERA "TEXT"`, one for each copy."""

import json
import re
import struct
from typing import cast

from orrery.errors import OrreryError
from orrery.games.interface import AttachmentLines
from orrery.games.spacecorp.decks import Card, parse_card
from orrery.games.spacecorp.decks.packed import DECK, shown_text
from orrery.messages import quoted
from orrery.records.grammar import advice
from orrery.spelling import folded
from orrery.textfile import normalised
from orrery_rules.spacecorp.deck_format import pack_deck, unpack_deck, with_card
from orrery_rules.spacecorp.state import ERAS

_FORM = 'The form is: card ERA "TEXT"'
_TYPED_TEXT = re.compile(r"[“„«] ?(.*?) ?[”“»](?: *#.*)?|([^#]+?)(?: +#.*)?")
_LINE_LIMIT = 2000


class CardLines(AttachmentLines):
    words = ("card",)

    def write(self, attachment: bytes) -> list[str]:
        return [_line(era, card) for era, cards in unpack_deck(attachment).items() for card in cards]

    def read(self, attachment: bytes, line: str) -> bytes:
        era, card = _parse_line(line)
        return with_card(attachment or pack_deck({}), ERAS.index(era), card, complete=True)

    def letters(self, attachment: bytes) -> str:
        return shown_text({DECK: attachment})


def _line(era: str, card: Card) -> str:
    line = f"card {era} {_as_json(card['text'])}"
    # A card noted on the box is not always worded so that its text gives its meaning back.
    meaning = {key: value for key, value in card.items() if key != "text"}
    return line if parse_card(card["text"]) == card else f"{line} {_as_json(meaning)}"


def _parse_line(line: str) -> tuple[str, Card]:
    _, *words = line.split(None, 2)
    if len(words) < 2 or len(line) > _LINE_LIMIT:
        raise OrreryError(f"a card needs its era and a short text. {_FORM}")
    era, rest = folded(words[0]), words[1].strip()
    if era not in ERAS:
        raise OrreryError(f"{quoted(words[0])} is no era; {advice(era, ERAS)} {_FORM}")
    try:
        card = _card(rest)
        understood = unpack_deck(pack_deck({era: [card]}))[era] == [card]
    except (ValueError, TypeError, AttributeError, RecursionError, struct.error):
        understood = False
    if not understood or not card["text"]:
        raise OrreryError(f"{quoted(rest)} is not a card. {_FORM}")
    return era, card


def _card(text: str) -> Card:
    if not text.startswith('"'):
        typed = _TYPED_TEXT.fullmatch(text)
        return parse_card((typed[1] or typed[2]) if typed else "")
    decode = json.JSONDecoder(strict=False, parse_int=_digit).raw_decode
    name, end = decode(text)
    card, rest = parse_card(name), text[end:].lstrip()
    if rest.startswith("{"):
        meaning, end = decode(rest)
        card, rest = cast("Card", {**meaning, "text": name}), rest[end:].lstrip()
    if rest and not rest.startswith("#"):
        raise ValueError(rest)
    return card


def _digit(text: str) -> int:
    """Slots and rows have one digit, and packing a huge slot would take all memory."""
    if len(text) > 1:
        raise ValueError(text)
    return int(text)


def _as_json(value: object) -> str:
    """Letters stay readable, unless reading the file would change them."""
    text = json.dumps(value, ensure_ascii=False)
    return text if text.isprintable() and normalised(text) == text else json.dumps(value)
