"""The words that a deck and the tables share: eras, counts and totals."""

import re
from functools import lru_cache

from orrery.messages import quoted
from orrery.spelling import folded, nearest, one_of
from orrery_rules.spacecorp.state import ERAS

_ERA_NAMES = {
    "mariners": "mariner navigateurs navigateur seefahrer 1 i",
    "planeteers": "planeteer planetaires planetaire planetarier 2 ii",
    "starfarers": "starfarer stellaires stellaire sternenfahrer sternfahrer 3 iii",
}
ERA_WORDS = "era eras age epoque epoques ere ara aera epoche zeitalter"
FILLERS = "of the for in per how d de des du la les der die im competition concurrence konkurrenz "
FILLERS += "deck decks paquet pioche stapel"
_DECK_WORDS = f"{FILLERS} card cards carte cartes karte karten all my mon mein meine"
_TOTAL_WORDS = "total totals totaux subtotal subtotals sum somme summe zwischensumme gesamt gesamtsumme "
_TOTAL_WORDS += "gesamtergebnis gesamtzahl teilergebnis ergebnis insgesamt result resultat gesamtanzahl σ"
_BESIDE_TOTAL = "grand sub sous general overall au en count number nombre anzahl alle toutes"


def meanings(names: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in names.items() for word in (meaning, *words.split())}


_ERA_OF = meanings(_ERA_NAMES)
# A whole number in any of a spreadsheet's number formats: 2, 02, 2.00 or 2E+00.
_WHOLE_NUMBER = re.compile(r"0*([0-9]{1,9})(?:[.,]0+)?(?:e\+?0+)?")
# The Numbers app adds this to each sheet's name.
_TABLE_SUFFIX = re.compile(r" ?- ?(?:table|tableau|tabelle)(?: \d+)?(?:-\d+)?$")
_NUMBER_OF_CARDS = re.compile(r"(?<=\w) ?\((?:\d+ (?:cards|cartes|karten)|\d\d)\)")
LONGEST_NAME = 40


def whole_number(cell: str) -> int | None:
    number = _WHOLE_NUMBER.fullmatch(folded(cell).strip("' "))
    return int(number[1]) if number else None


def era_of(cell: str) -> str | None:
    """The era in a cell such as "Mariners", "1", "Era 1", "1 - Navigateurs" or "Mariners deck (24)"."""
    if len(cell) > LONGEST_NAME:
        return None
    number = whole_number(cell)
    words = _words(_NUMBER_OF_CARDS.sub("", folded(cell))) if number is None else [str(number)]
    if any(map(_is_era_word, words)):
        words = [word for word in words if word not in _DECK_WORDS.split()]
    eras = {_ERA_OF.get(word) for word in words if word not in ERA_WORDS.split()}
    return eras.pop() if len(eras) == 1 else None


@lru_cache(2**16)
def named_era(cell: str) -> str | None:
    """The same, but not a bare number, which may be a site or a count."""
    return era_of(cell) if any(map(_is_era_word, _words(cell[:LONGEST_NAME]))) else None


def title_words(title: str) -> tuple[str | None, str]:
    """The one era that a sheet's name mentions, and the rest of the name."""
    title = _TABLE_SUFFIX.sub("", folded(title))
    if era := era_of(title):
        return era, ""
    words = _words(title)
    after = [at + 1 for at, word in enumerate(words) if word in ERA_WORDS.split()]
    named = [word for at, word in enumerate(words) if _is_era_word(word) or (at in after and era_of(word))]
    return era_of(" ".join(named)), " ".join(word for word in words if word not in named)


def not_an_era(cell: str) -> str:
    meant = nearest(cell, _ERA_OF)
    advice = f'did you mean "{meant}"?' if meant else f"write {one_of((*ERAS, '1-3'))}"
    return f"{quoted(cell)} is not an era; {advice}"


def count_in(cell: str) -> int | None:
    """Such as 2, x2 or 2×."""
    return whole_number(folded(cell).strip("x×+' "))


def is_count(cell: str) -> bool:
    return count_in(cell) is not None


@lru_cache(2**16)
def is_total(cell: str) -> bool:
    """Such as "Subtotal", "Mariners total", "24 cards" or "My deck", but not "Total Eclipse"."""
    words = set(_words(cell)) if len(cell) <= LONGEST_NAME and cell[:1] != "'" else set()
    others = words - set(_TOTAL_WORDS.split())
    harmless = f"{_DECK_WORDS} {_BESIDE_TOTAL}".split()
    counts_cards = words & {"cards", "cartes", "karten", "deck"} and len(words) > 1 and not era_of(cell)
    return bool(others != words or counts_cards) and all(
        word in harmless or word in _ERA_OF or word.isdigit() or _is_era_word(word) for word in others
    )


def _is_era_word(word: str) -> bool:
    return word in ERA_WORDS.split() or (word in _ERA_OF and len(word) > len("iii"))


def _words(cell: str) -> list[str]:
    return re.findall(r"^-\d|\d+(?:[.,]\d+)?|[^\W\d_]+", folded(cell))
