"""What the box believes is on the table: who is at each site, and which Progress cards are left.

Both go by their number in `deck_index`, from 1. Number 0 is one that the box has no room to keep track of.
"""

from __future__ import annotations

from orrery_rules.core import Note
from orrery_rules.events import OPTIONAL, Rule, number, word
from orrery_rules.spacecorp.books import PROGRESS_REWARDS
from orrery_rules.spacecorp.state import CELL_BITS, MARINERS, SIDES, UNKNOWN, State

MOST_SITES, MOST_PROGRESS_CARDS = 64, 24
# The Competition's team, its base, or the player's base. Saves store positions in this list.
OCCUPANTS = ("unknown", "empty", "team", "base", "yours")
BASES = ("base", "yours")
COPIES = 2
_SITE_BITS = 3
# A Progress card: its copies plus 1 (0 if never told), whether the Competition took one, and its reward.
_PROGRESS_BITS, _COPIES_MASK, _TAKEN_BIT, _REWARD_SHIFT = 5, 0b11, 0b100, 3


def _read(cells: list[int], bits: int, number: int) -> int:
    if not number:
        return 0
    cell, position = divmod(number - 1, CELL_BITS // bits)
    return cells[cell] >> position * bits & (1 << bits) - 1


def _write(cells: list[int], bits: int, number: int, value: int) -> None:
    cell, position = divmod(number - 1, CELL_BITS // bits)
    cells[cell] += value - _read(cells, bits, number) << position * bits


def _turn_was_missed(state: State) -> bool:
    return state.turn > 0 and state.outcome == "none"


def notice_missed_turn(state: State) -> None:
    """Before a flip: the last card may have done anything, if the box has not noted what."""
    if _turn_was_missed(state):
        state.sites_unknown = True
        state.progress_unknown = state.progress_unknown or state.era != MARINERS


def clear_board(state: State) -> None:
    """An era begins with every site empty. A Progress card that is taken stays so."""
    notice_missed_turn(state)
    state.sites = [0] * len(state.sites)
    state.sites_unknown = False


def occupant(state: State, site: int) -> str:
    told = _read(state.sites, _SITE_BITS, site)
    return OCCUPANTS[told] if told or state.sites_unknown or not site else "empty"


def teams_on_sites(state: State) -> int:
    team, mask = OCCUPANTS.index("team"), (1 << _SITE_BITS) - 1
    shifts = range(0, CELL_BITS, _SITE_BITS)
    return sum([cell >> shift & mask == team for cell in state.sites if cell for shift in shifts])


def copies_left(state: State, card: int) -> int:
    told = _read(state.progress, _PROGRESS_BITS, card) & _COPIES_MASK
    return told - 1 if told else UNKNOWN if state.progress_unknown or not card else COPIES


def condition_met(state: State, card: int) -> bool:
    """The Competition has taken a copy, so it has met the condition of a card with an asterisk."""
    return bool(_read(state.progress, _PROGRESS_BITS, card) & _TAKEN_BIT)


def reward_told(state: State, card: int) -> int:
    """0 unless the player has said what the card's reward is."""
    return _read(state.progress, _PROGRESS_BITS, card) >> _REWARD_SHIFT


def set_site(state: State, site: int, there: str) -> list[Note]:
    _write(state.sites, _SITE_BITS, site, OCCUPANTS.index(there))
    return []


def set_copies(state: State, card: int, copies: int, taker: str = "player") -> list[Note]:
    taken = _TAKEN_BIT if taker == "competition" else 0
    _write(
        state.progress, _PROGRESS_BITS, card, reward_told(state, card) << _REWARD_SHIFT | taken | copies + 1
    )
    return []


def set_reward(state: State, card: int, reward: int) -> list[Note]:
    rest = _read(state.progress, _PROGRESS_BITS, card) & (_TAKEN_BIT | _COPIES_MASK)
    _write(state.progress, _PROGRESS_BITS, card, reward << _REWARD_SHIFT | rest)
    return []


_CARD = number("card", 1, MOST_PROGRESS_CARDS)
EVENTS = {
    "site": Rule(set_site, number("site", 1, MOST_SITES), word("occupant", OCCUPANTS)),
    "copies": Rule(set_copies, _CARD, number("left", 0, COPIES), word("taker", SIDES, OPTIONAL)),
    "reward": Rule(set_reward, _CARD, number("amount", *PROGRESS_REWARDS)),
}
