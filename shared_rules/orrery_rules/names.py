"""What a person's name may be, in any game."""

from orrery_rules.core import Refusal

MOST_LETTERS = 12
# Those of English, German and French. CircuitPython knows the case of no letter beyond ASCII.
ACCENTS = "äöüßàâçéèêëîïôœùûÿ"
_CAPITAL_ACCENTS = "ÄÖÜßÀÂÇÉÈÊËÎÏÔŒÙÛŸ"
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


def capital(letters: str) -> str:
    """Each stays one letter."""
    capitals = ""
    for at in range(len(letters)):
        letter = letters[at : at + 1]
        place = ACCENTS.find(letter)
        capitals += letter.upper() if place < 0 else _CAPITAL_ACCENTS[place : place + 1]
    return capitals


def person(name: str) -> str:
    """The same for two spellings in Latin letters that differ only in letter case."""
    name = name.lower()
    if len(name.encode()) == len(name):
        return name
    return "".join([chr(_small(ord(letter))) for letter in name]).replace("ß", "ss")


def _small(code: int) -> int:
    if 0xC0 <= code <= 0xDE and code != 0xD7:
        return code + 0x20
    if code == 0x178:
        return 0xFF
    # From here each capital is followed by its small letter.
    if 0x100 <= code <= 0x137 or 0x14A <= code <= 0x177:
        return code | 1
    return code + 1 if code & 1 and (0x139 <= code <= 0x147 or 0x179 <= code <= 0x17D) else code
