"""Pieces that several of Anomalia's screens are made of."""

from __future__ import annotations

from collections.abc import Sequence

from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Page, Steps, Text, joined, plain
from orrery_rules.anomalia.race import TEAM, Race, turning_point
from orrery_rules.anomalia.state import COLOURS, MOST_MARKERS, Player, State, is_locked
from orrery_rules.core import Note

_MARKERS = [plain("●" * count + "○" * (MOST_MARKERS - count)) for count in range(MOST_MARKERS + 1)]


def standing(player: Player) -> Text:
    """Alignment, markers and lock at a glance."""
    if player.is_anomaly:
        return "anomaly"
    markers = _MARKERS[player.markers]
    return ("locked_standing" if is_locked(player) else "standing", player.alignment, markers)


def holdings(state: State, player: Player) -> Text:
    """Spirituality, and Leadership's tokens."""
    level = ("level_count", player.spirituality)
    return joined(level, ("token_count", player.tokens)) if state.goal == "leadership" else level


def banner(state: State, race: Race) -> Note:
    """Who leads, by how much, and on what that rests."""
    if state.finished:
        return (race.leader + "_won", race.anomaly_total, race.team_total)
    if not race.known:
        basis = "_so_far"
    else:
        basis = "_leads" if all([player.has_final for player in state.players]) else "_would_win"
    return ((race.leader if race.lead else "tied_race") + basis, race.lead)


def turning(state: State, race: Race) -> tuple[Text, Text]:
    """What would turn the game: for one line, and as a sentence."""
    players, lead = turning_point(state, race)
    side = "anomaly" if race.leader == TEAM else TEAM
    if not players:
        return (side + "_lacks", race.needed), (side + "_lacks", race.needed)
    who = players[0].colour if len(players) == 1 else len(players)
    line = (side + "_turn_line", who)
    return line, (side + "_turn" if lead else "team_ties", names(players), lead)


def seat_entry(player: Player, detail: Text | None) -> Entry:
    return Entry(player.colour, player.colour, detail, player.colour)


def marked(notes: Sequence[Note]) -> list[Text | Entry]:
    """Paragraphs for a page; one that is about a player carries their colour."""
    paragraphs: list[Text | Entry] = []
    for note in notes:
        colours = [value for value in note[1:] if isinstance(value, str) and value in COLOURS]
        paragraphs.append(Entry(note, colour=colours[0]) if colours else note)
    return paragraphs


def names(players: list[Player]) -> Text:
    text: Text = players[0].colour
    for player in players[1:]:
        text = ("pair" if player is players[-1] else "series", text, player.colour)
    return text


def show_page(table: Table[State], page: Page) -> Steps:
    """For a page that follows a write. As a flow of its own, it can open again without writing again."""
    yield page
    return None
