"""What a person's name may be, in any game."""

from orrery_rules.core import Refusal

MOST_LETTERS = 12
# Line breaks, controls, marks that turn the direction of writing, and halves of a letter.
_NOT_LETTERS = ((0, 0x1F), (0x7F, 0x9F), (0x2028, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF))


def check_name(name: str) -> None:
    if len(name) > MOST_LETTERS:
        raise Refusal("name_too_long", MOST_LETTERS)
    if not name.strip():
        raise Refusal("name_is_empty")
    for letter in name:
        for first, last in _NOT_LETTERS:
            if first <= ord(letter) <= last:
                raise Refusal("name_not_text")
