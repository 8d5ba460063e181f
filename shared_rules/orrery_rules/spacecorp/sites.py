"""Who the box believes is at each site. Sites go by their number in `site_names`; 0 is one without."""

from orrery_rules.core import Note
from orrery_rules.events import Rule, number, word
from orrery_rules.spacecorp.state import CELL_BITS, LAST_SITE, State, read_bits, write_bits

# The Competition's team, its base, or the player's base. Saves store positions in this list.
OCCUPANTS = ("unknown", "empty", "team", "base", "yours")
BASES = ("base", "yours")
SITE_BITS = 3


def occupant(state: State, site: int) -> str:
    told = read_bits(state.sites, SITE_BITS, site)
    return OCCUPANTS[told] if told or state.sites_unknown or not site else "empty"


def teams_on_sites(state: State) -> int:
    team, mask = OCCUPANTS.index("team"), (1 << SITE_BITS) - 1
    shifts = range(0, CELL_BITS, SITE_BITS)
    return sum([cell >> shift & mask == team for cell in state.sites if cell for shift in shifts])


def set_site(state: State, site: int, there: str) -> list[Note]:
    write_bits(state.sites, SITE_BITS, site, OCCUPANTS.index(there))
    return []


def clear_board(state: State) -> None:
    """An era begins with every site empty."""
    state.sites = [0] * len(state.sites)
    state.sites_unknown = False


EVENTS = {"site": Rule(set_site, number("site", 1, LAST_SITE), word("occupant", OCCUPANTS))}
