"""The table: who sits where, what each player has, and how far the game has come."""

from __future__ import annotations

from orrery_rules.core import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_rules.core import Attachment

STO = "sto"
STS = "sts"
ANOMALY = "anomaly"
LIGHT = "light"
DARKNESS = "darkness"

# Saves store positions in these three.
COLOURS = ("red", "green", "blue", "orange", "purple", "yellow")
ALIGNMENTS = (STO, STS)
STORIES = ("journeys", "migrations", "rivalry", "wars")

FEWEST_SEATS = 3
MOST_SEATS = 5
LAST_ROUND = 8
DARK_ROUNDS = (3, 4, 5, 6)
MOST_MARKERS = 4
LOCKING_MARKERS = 3
ANOMALY_SPIRITUALITY = 4
ENLIGHTENED_SPIRITUALITY = 5
TOP_SPIRITUALITY = 6

# The stages of a game. Each round is PICKING until its reveal, and REVEALED after it.
SEATING = 0
PICKING = 1
REVEALED = 2
FINAL_SCORING = 3

_TABLE_CELLS = 5
_PLAYER_CELLS = 18
_ALL_CELLS = _TABLE_CELLS + MOST_SEATS * _PLAYER_CELLS


class Player:
    def __init__(self, cells: list[int]) -> None:
        self.colour = COLOURS[cells[0]]
        self.is_anomaly = cells[1]
        self.alignment = ALIGNMENTS[cells[2]]
        self.markers = cells[3]
        self.spirituality = cells[4]
        self.points = cells[5]
        self.has_bought = cells[6]
        self.played_switch = cells[7]
        self.has_final = cells[8]
        # Population, sectors and galactic goal as last counted; their SP are part of `points`.
        self.final = cells[9:12]
        # Alignment, markers and Spirituality just before this round's reveal.
        self.at_reveal = cells[12:15]
        # What has happened to the markers since then: see corruption.change_markers.
        self.since_reveal = cells[15:18]

    def cells(self) -> list[int]:
        standing = [
            COLOURS.index(self.colour),
            self.is_anomaly,
            ALIGNMENTS.index(self.alignment),
            self.markers,
            self.spirituality,
            self.points,
            self.has_bought,
            self.played_switch,
            self.has_final,
        ]
        return standing + self.final + self.at_reveal + self.since_reveal


def new_player(colour: str, role: str) -> Player:
    player = Player([0] * _PLAYER_CELLS)
    player.colour = colour
    player.is_anomaly = int(role == ANOMALY)
    player.alignment = STO if role == STO else STS
    player.spirituality = 1
    return player


class State:
    def __init__(self, cells: list[int] | None = None, attachment: Attachment | None = None) -> None:
        seats, self.round, self.stage, finished, story = cells[:_TABLE_CELLS] if cells else (0, 1, 0, 0, 0)
        self.finished = bool(finished)
        self.story = STORIES[story - 1] if story else None
        self.players: list[Player] = []
        if cells:
            for start in range(_TABLE_CELLS, _TABLE_CELLS + seats * _PLAYER_CELLS, _PLAYER_CELLS):
                self.players.append(Player(cells[start : start + _PLAYER_CELLS]))

    def cells(self) -> list[int]:
        story = STORIES.index(self.story) + 1 if self.story else 0
        cells = [len(self.players), self.round, self.stage, int(self.finished), story]
        for player in self.players:
            cells += player.cells()
        return cells + [0] * (_ALL_CELLS - len(cells))

    @property
    def era(self) -> str:
        return DARKNESS if self.round in DARK_ROUNDS else LIGHT

    @property
    def team(self) -> list[Player]:
        return [player for player in self.players if not player.is_anomaly]

    @property
    def anomaly(self) -> Player:
        for player in self.players:
            if player.is_anomaly:
                return player
        raise Refusal("no_anomaly")

    def player(self, colour: str) -> Player:
        for player in self.players:
            if player.colour == colour:
                return player
        raise Refusal("no_seat", colour)


def is_locked(player: Player) -> bool:
    """Three markers bind an STS player to that alignment."""
    return player.alignment == STS and player.markers >= LOCKING_MARKERS


def is_enlightened(player: Player) -> bool:
    """From Spirituality 5 a player is STO for good, whatever the expansion says."""
    return player.spirituality >= ENLIGHTENED_SPIRITUALITY
