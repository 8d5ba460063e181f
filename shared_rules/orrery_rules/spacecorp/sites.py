"""Who the box believes is at each site. Sites go by their number in `deck_index`; 0 is one without."""

from orrery_rules.core import Note
from orrery_rules.events import Rule, number, word
from orrery_rules.spacecorp.state import CELL_BITS, MOST_SITES, State, read_bits, write_bits

# The Competition's team, its base, or the player's base. Saves store positions in this list.
OCCUPANTS = ("unknown", "empty", "team", "base", "yours")
BASES = ("base", "yours")
_SITE_BITS = 3


def occupant(state: State, site: int) -> str:
    told = read_bits(state.sites, _SITE_BITS, site)
    return OCCUPANTS[told] if told or state.sites_unknown or not site else "empty"


def teams_on_sites(state: State) -> int:
    team, mask = OCCUPANTS.index("team"), (1 << _SITE_BITS) - 1
    shifts = range(0, CELL_BITS, _SITE_BITS)
    return sum([cell >> shift & mask == team for cell in state.sites if cell for shift in shifts])


def without_a_base(state: State, site_count: int) -> list[int]:
    """Those with the Competition's team come first."""
    free = [site for site in range(1, site_count + 1) if occupant(state, site) not in BASES]
    teams = [site for site in free if occupant(state, site) == "team"]
    return teams + [site for site in free if site not in teams]


def set_site(state: State, site: int, there: str) -> list[Note]:
    write_bits(state.sites, _SITE_BITS, site, OCCUPANTS.index(there))
    return []


def clear_board(state: State) -> None:
    """An era begins with every site empty."""
    state.sites = [0] * len(state.sites)
    state.sites_unknown = False


EVENTS = {"site": Rule(set_site, number("site", 1, MOST_SITES), word("occupant", OCCUPANTS))}
