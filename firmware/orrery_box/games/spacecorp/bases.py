"""The player's bases: building one, and the heritage."""

from __future__ import annotations

from orrery_box.games.spacecorp.sites import ask_site, known_sites, site_label
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Field, Form, Menu, Text, joined, plain
from orrery_rules.core import Event, Refusal
from orrery_rules.spacecorp.bases import (
    HERITAGE,
    MOST_P_VALUE,
    Tile,
    can_build_at,
    producing_tiles,
)
from orrery_rules.spacecorp.profit import CLAIM_COMPENSATION
from orrery_rules.spacecorp.sites import occupant
from orrery_rules.spacecorp.state import State


def build_base(table: Table[State]) -> Asking[None]:
    state = table.state
    sites = [site for site in known_sites(table) if can_build_at(state, site)]
    site = yield from ask_site(table, "which_site", sites, [Entry("another_site", 0)])
    if not can_build_at(state, site):
        raise Refusal("site_has_a_base")
    title, there = site_label(table, site) if site else "another_site", occupant(state, site)
    is_claimed = False
    if there in ("team", "unknown"):
        choices = [Entry("not_its_claim", False), Entry(("is_its_claim", CLAIM_COMPENSATION), True)]
        is_claimed = yield Menu(title, choices, prompt="ask_its_claim", guarded=True)
    fields = [Field("tile_p_value", high=MOST_P_VALUE), Field("is_a_refinery", options=("no", "yes"))]
    form = Form(title, fields, prompt="ask_your_tile")
    if is_claimed:
        form.result = lambda values: ("profit_moved", "competition", CLAIM_COMPENSATION)
    value, refineries = yield form
    events: list[Event] = [("build", site, value, refineries)]
    table.play(*(events + [("outbuild", "player")] if is_claimed else events))
    if is_claimed:
        table.toast = ("team_paid_off", CLAIM_COMPENSATION)
    else:
        table.toast = "team_goes_home" if there == "team" else "base_is_noted"


def tile_label(table: Table[State], tile: Tile) -> Text:
    """Its value comes first, as a long name is cut."""
    name = site_label(table, tile.site) if tile.site else "another_site"
    value = plain(f"P{tile.value}+1" if tile.refineries else f"P{tile.value}")
    return joined(value, "heritage_pair" if tile.place == HERITAGE else name)


def ask_heritage(table: Table[State], hint: Text) -> Asking[list[Event]]:
    """Asked only if the box knows one of the player's tiles."""
    tiles = producing_tiles(table.state)
    choices = [
        Entry(tile_label(table, tile), [("heritage", tile.place)] * bool(tile.place)) for tile in tiles
    ]
    if tiles[0].place != HERITAGE:
        choices.append(Entry("no_new_heritage", []))
    choices.append(Entry("another_site", [("heritage", HERITAGE)]))
    for choice in choices:
        choice.hint = hint
    events: list[Event] = yield Menu("heritage_pair", choices, prompt="ask_heritage", guarded=True)
    return events
