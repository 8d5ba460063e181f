"""The player's bases, and the tiles under them that produce.

A state has a cell for each such tile, the heritage first: its site, its P value, whether its base is a
Refinery, and whether it produced the last time.
"""

from orrery_rules.core import Event, Note, Refusal
from orrery_rules.events import OPTIONAL, Rule, number
from orrery_rules.spacecorp.sites import occupant, set_site
from orrery_rules.spacecorp.state import LAST_SITE, STARFARERS, State

MOST_TILES, MOST_P_VALUE, HERITAGE = 12, 15, 0
_SITE_MASK, _VALUE_SHIFT, _REFINERY_SHIFT, _TICKED_SHIFT = 0xFF, 8, 12, 13


class Tile:
    def __init__(self, place: int, cell: int) -> None:
        self.place, self.site, self.value = place, cell & _SITE_MASK, cell >> _VALUE_SHIFT & MOST_P_VALUE
        self.refineries, self.is_ticked = cell >> _REFINERY_SHIFT & 1, bool(cell >> _TICKED_SHIFT)


def producing_tiles(state: State) -> list[Tile]:
    """One whose site was corrected to something else than the player's base is none of them."""
    tiles = [Tile(place, cell) for place, cell in enumerate(state.tiles) if cell]
    return [tile for tile in tiles if not tile.site or occupant(state, tile.site) == "yours"]


def yield_of(tiles: list[Tile]) -> tuple[int, int]:
    """Their P values together, and their Refineries."""
    return sum([tile.value for tile in tiles]), sum([tile.refineries for tile in tiles])


def untold_production(state: State) -> list[int]:
    """The same for the part of the last production that came from tiles which the box does not know."""
    known = yield_of([tile for tile in producing_tiles(state) if tile.is_ticked])
    return [max(0, total - part) for total, part in zip(state.production, known)]


def production_events(ticked: list[Tile], value: int, refineries: int) -> list[Event]:
    """These tiles produce, and others with that P value and those Refineries."""
    known_value, known_refineries = yield_of(ticked)
    places = sum([1 << tile.place for tile in ticked])
    return [("ticked", places), ("produce", value + known_value, refineries + known_refineries)]


def can_build_at(state: State, site: int) -> bool:
    """In Starfarers one Build covers all of a region's tiles, and each is told by itself."""
    there = occupant(state, site)
    return there != "base" and (there != "yours" or state.era == STARFARERS or not has_tile(state, site))


def has_tile(state: State, site: int) -> bool:
    return site in [tile.site for tile in producing_tiles(state)]


def build(state: State, site: int, value: int = 0, refineries: int = 0) -> list[Note]:
    """The Competition's team there goes home. If it had claimed the tile, "outbuild" pays for that."""
    if not can_build_at(state, site):
        raise Refusal("site_has_a_base")
    kept = [tile.place for tile in producing_tiles(state)]
    free = [place for place in range(1, MOST_TILES + 1) if place not in kept]
    if value and not free:
        raise Refusal("too_many_tiles", MOST_TILES)
    state.tiles = [cell if place in kept else 0 for place, cell in enumerate(state.tiles)]
    state.tells_builds = True
    if value:
        state.tiles[free[0]] = site | value << _VALUE_SHIFT | refineries << _REFINERY_SHIFT
    return set_site(state, site, "yours") if site else []


def tick_tiles(state: State, places: int) -> list[Note]:
    """A bit for each tile that produces, which the next production starts from."""
    for tile in producing_tiles(state):
        state.tiles[tile.place] += (places >> tile.place & 1) - tile.is_ticked << _TICKED_SHIFT
    return []


def move_to_heritage(state: State, place: int) -> list[Note]:
    """That tile and its base take the place of the old pair. With 0, it is one that the box does not know."""
    if place and not state.tiles[place]:
        raise Refusal("no_such_tile")
    cell, state.tiles[place] = state.tiles[place], 0
    state.tiles[HERITAGE] = cell & ~_SITE_MASK if place else 0
    return []


def clear_tiles(state: State) -> None:
    """Only the heritage outlasts an era."""
    state.tiles = [state.tiles[HERITAGE]] + [0] * MOST_TILES
    state.production = list(yield_of([tile for tile in producing_tiles(state) if tile.is_ticked]))


EVENTS = {
    "build": Rule(
        build,
        number("site", 0, LAST_SITE, label=None),
        number("value", 0, MOST_P_VALUE, OPTIONAL, label="mend_value"),
        number("refineries", 0, 1, OPTIONAL, label="mend_refineries"),
    ),
    "ticked": Rule(tick_tiles, number("tiles", 0, (2 << MOST_TILES) - 1, label=None)),
    "heritage": Rule(move_to_heritage, number("tile", 0, MOST_TILES, label=None)),
}
