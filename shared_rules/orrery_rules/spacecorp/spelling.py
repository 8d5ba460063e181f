"""Progress cards that the player has spelled on the box, such as Av/PS.

A state has a cell for the initials of each, and after those three bits for each one's kind.
"""

from orrery_rules.core import Refusal
from orrery_rules.spacecorp.state import MOST_PROGRESS_CARDS, State, read_bits, write_bits

# Adaptation and Breakthrough, as each language's cards shorten them. Saves store positions in this list.
KINDS = ("A", "B", "D", "Ad", "Av")
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
MOST_SPELLED, _MOST_INITIALS, _KIND_BITS = 15, 3, 3
_BASE = len(LETTERS) + 1
LAST_INITIALS = _BASE**_MOST_INITIALS - 1


def spelling_of(name: str) -> tuple[int, int] | None:
    """Its kind and its initials as numbers, or None if it cannot be spelled."""
    kind, _, initials = name.partition("/")
    places = [LETTERS.find(letter) + 1 for letter in initials.upper()]
    kind = kind[:1].upper() + kind[1:].lower()
    if kind not in KINDS or not 0 < len(places) <= _MOST_INITIALS or 0 in places:
        return None
    return KINDS.index(kind), sum([place * _BASE**power for power, place in enumerate(places)])


def _name(kind: int, initials: int) -> str:
    places = [initials // _BASE**power % _BASE for power in range(_MOST_INITIALS)]
    return KINDS[kind] + "/" + "".join([LETTERS[place - 1] for place in places if place])


def with_spelled(names: list[str], state: State) -> list[str]:
    names, kinds = names[:], state.spelled[MOST_SPELLED:]
    for number, initials in enumerate(state.spelled[:MOST_SPELLED], 1):
        if initials and len(names) < MOST_PROGRESS_CARDS:
            name = _name(read_bits(kinds, _KIND_BITS, number), initials)
            if name.lower() not in [other.lower() for other in names]:
                names.append(name)
    return names


def add_spelled(state: State, kind: int, initials: int) -> None:
    cells, kinds = state.spelled[:MOST_SPELLED], state.spelled[MOST_SPELLED:]
    if 0 not in cells:
        raise Refusal("too_many_spelled", MOST_SPELLED)
    free = cells.index(0)
    cells[free] = initials
    write_bits(kinds, _KIND_BITS, free + 1, kind)
    state.spelled = cells + kinds
