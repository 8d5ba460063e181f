"""The table: who sits where, what each player has, and how far the game has come."""

from __future__ import annotations

from orrery_rules.core import Attachment, Refusal
from orrery_rules.events import word

STO = "sto"
STS = "sts"
ANOMALY = "anomaly"
LIGHT = "light"
DARKNESS = "darkness"

# Saves store positions in these four.
COLOURS = ("red", "green", "blue", "orange", "purple", "yellow")
ALIGNMENTS = (STO, STS)
STORIES = ("journeys", "migrations", "rivalry", "wars")
GOALS = (
    "control", "legacy", "presence", "power", "discovery", "leadership", "personal-growth", "cooperation",
    "introductory",
)  # fmt: skip
# The first value of most events.
COLOUR = word("colour", COLOURS)

FEWEST_SEATS = 3
MOST_SEATS = 5
LAST_ROUND = 8
DARK_ROUNDS = (3, 4, 5, 6)
MOST_MARKERS = 4
LOCKING_MARKERS = 3
MOST_CARDS = 2
ANOMALY_SPIRITUALITY = 4
ENLIGHTENED_SPIRITUALITY = 5
TOP_SPIRITUALITY = 6

# The stages of a game. Each round is PICKING until its reveal, and REVEALED after it.
SEATING = 0
PICKING = 1
REVEALED = 2
FINAL_SCORING = 3

# The cells: the table, each seat's standing, the goal, and what the box remembers of each seat and of all.
_TABLE_CELLS = 5
_PLAYER_CELLS = 18
_MEMORY_CELLS = 16
_GOAL_CELL = _TABLE_CELLS + MOST_SEATS * _PLAYER_CELLS
_SWITCHES_CELL = _GOAL_CELL + 1 + MOST_SEATS * _MEMORY_CELLS
_AUTOMA_CELL = _SWITCHES_CELL + 1
_NAMINGS_CELL = _AUTOMA_CELL + 1
_ALL_CELLS = _NAMINGS_CELL + 1


class Player:
    def __init__(self, cells: list[int], memory: list[int] | None = None) -> None:
        (
            colour, self.is_anomaly, alignment, self.markers, self.spirituality, self.points,
            self.has_bought, self.played_switch, self.has_final,
            population, sectors, goal,
            alignment_then, markers_then, spirituality_then,
            shift, least, most,
        ) = cells  # fmt: skip
        self.colour = COLOURS[colour]
        self.alignment = ALIGNMENTS[alignment]
        # Final scoring as last counted, the goal in SP. It is part of `points`.
        self.final = [population, sectors, goal]
        # Just before this round's reveal.
        self.at_reveal = [alignment_then, markers_then, spirituality_then]
        # What has happened to the markers since then: see corruption.change_markers.
        self.since_reveal = [shift, least, most]
        (
            self.war,  # See `is_at_war`.
            self.has_grown,  # Has done something in this round that follows the reveal.
            self.researched,  # The Spirituality level reached by research in this round, or 0.
            self.early_markers,  # From captures that were entered before this round's reveal.
            self.cards,  # Domination cards scored.
            self.has_a_side,
            self.card_bonus,  # With this round's `dominate` or `bonus`: 1 + the Alignment bonus, or 0.
            self.tokens,  # Of the Leadership goal.
            self.expected,  # The SP of the estimate.
            population, sectors, goal,
            first, second, first_before, second_before,
        ) = memory or [0] * _MEMORY_CELLS  # fmt: skip
        self.estimate = [population, sectors, goal]
        # The SP for each of the story's rewards of the scoring phase: in this round, and in the one before.
        self.paid = [first, second]
        self.paid_before = [first_before, second_before]

    def cells(self) -> list[int]:
        population, sectors, goal = self.final
        alignment_then, markers_then, spirituality_then = self.at_reveal
        shift, least, most = self.since_reveal
        return [
            COLOURS.index(self.colour), self.is_anomaly, ALIGNMENTS.index(self.alignment),
            self.markers, self.spirituality, self.points,
            self.has_bought, self.played_switch, self.has_final,
            population, sectors, goal,
            alignment_then, markers_then, spirituality_then,
            shift, least, most,
        ]  # fmt: skip

    def memory(self) -> list[int]:
        population, sectors, goal = self.estimate
        first, second = self.paid
        first_before, second_before = self.paid_before
        return [
            self.war, self.has_grown, self.researched, self.early_markers,
            self.cards, self.has_a_side, self.card_bonus, self.tokens, self.expected,
            population, sectors, goal,
            first, second, first_before, second_before,
        ]  # fmt: skip

    def could_buy(self) -> bool:
        """Whatever the moment, and whatever was bought before."""
        return self.alignment == STS and self.markers < MOST_MARKERS

    def top_spirituality(self) -> int:
        return ANOMALY_SPIRITUALITY if self.is_anomaly else TOP_SPIRITUALITY

    def turns_sto_at(self, level: int) -> bool:
        return self.alignment == STS and level >= ENLIGHTENED_SPIRITUALITY

    def go_to_war(self) -> None:
        self.war = 1 + ALIGNMENTS.index(self.alignment)

    def is_at_war(self) -> bool:
        """Whoever switches is at peace, so a war is remembered with the alignment in which it was fought."""
        return self.war == 1 + ALIGNMENTS.index(self.alignment)

    def mark_reveal(self) -> None:
        """What happens to the player from here on comes after this round's reveal."""
        self.at_reveal = [ALIGNMENTS.index(self.alignment), self.markers, self.spirituality]
        self.since_reveal = [0, 0, MOST_MARKERS]

    def as_at_reveal(self) -> Player:
        then = Player(self.cells())
        alignment, then.markers, then.spirituality = self.at_reveal
        then.alignment = ALIGNMENTS[alignment]
        return then


def new_player(colour: str, role: str) -> Player:
    player = Player([0] * _PLAYER_CELLS)
    player.colour = colour
    player.is_anomaly = int(role == ANOMALY)
    player.alignment = STO if role == STO else STS
    player.spirituality = 1
    return player


class State:
    keeps_cells = False  # So the box need not copy them, which takes a large hole in its heap.

    def __init__(self, cells: list[int] | None = None, attachment: Attachment | None = None) -> None:
        # The first release's cells end before the goal.
        cells = cells or [0, 1]
        if len(cells) < _ALL_CELLS:
            cells = cells + [0] * (_ALL_CELLS - len(cells))
        seats, self.round, self.stage, finished, story = cells[:_TABLE_CELLS]
        self.finished = bool(finished)
        self.story = STORIES[story - 1] if story else None
        self.goal = GOALS[cells[_GOAL_CELL] - 1] if cells[_GOAL_CELL] else None
        # The Switch counters of the round that was scored last, or -1 if the box has not seen it scored.
        self.switches_before = cells[_SWITCHES_CELL] - 1
        self.anomaly_fights_automa = cells[_AUTOMA_CELL]
        # It moves whenever the names may have changed, and is 0 while there are none.
        self.namings = cells[_NAMINGS_CELL]
        self.players: list[Player] = []
        for seat in range(seats):
            start, later = _TABLE_CELLS + seat * _PLAYER_CELLS, _GOAL_CELL + 1 + seat * _MEMORY_CELLS
            self.players.append(
                Player(cells[start : start + _PLAYER_CELLS], cells[later : later + _MEMORY_CELLS])
            )

    def cells(self) -> list[int]:
        story = STORIES.index(self.story) + 1 if self.story else 0
        # Filled in place: every press comes here, and lists that grow leave much garbage.
        cells = [0] * _ALL_CELLS
        cells[:_TABLE_CELLS] = [len(self.players), self.round, self.stage, int(self.finished), story]
        cells[_GOAL_CELL] = GOALS.index(self.goal) + 1 if self.goal else 0
        cells[_SWITCHES_CELL], cells[_AUTOMA_CELL] = self.switches_before + 1, self.anomaly_fights_automa
        cells[_NAMINGS_CELL] = self.namings
        start, later = _TABLE_CELLS, _GOAL_CELL + 1
        for player in self.players:
            cells[start : start + _PLAYER_CELLS] = player.cells()
            cells[later : later + _MEMORY_CELLS] = player.memory()
            start, later = start + _PLAYER_CELLS, later + _MEMORY_CELLS
        return cells

    @property
    def era(self) -> str:
        return DARKNESS if self.round in DARK_ROUNDS else LIGHT

    @property
    def favoured(self) -> str:
        """The alignment that gets this round's alignment point."""
        return STS if self.era == DARKNESS else STO

    @property
    def ends_era(self) -> bool:
        return self.round in (DARK_ROUNDS[0] - 1, DARK_ROUNDS[-1], LAST_ROUND)

    @property
    def has_automa(self) -> bool:
        return len(self.players) == FEWEST_SEATS

    @property
    def has_growth(self) -> bool:
        return any([player.has_grown for player in self.players])

    @property
    def has_reveal_to_come(self) -> bool:
        return self.round < LAST_ROUND or self.stage == PICKING

    @property
    def switches(self) -> int:
        """For the Alignment card: every Switch counter played, even a prevented one, and no forced one."""
        return sum([player.played_switch for player in self.players])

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

    def grow(self, player: Player) -> None:
        """Growth and trade follow the reveal, even one that nobody has entered yet."""
        if self.stage == PICKING and not player.has_grown:
            player.mark_reveal()
        player.has_grown = 1

    def is_past_reveal(self, player: Player) -> bool:
        """The reveal has been entered, or something of the player's that follows it."""
        return self.stage == REVEALED or (self.stage == PICKING and bool(player.has_grown))


def within_supply(markers: int) -> int:
    return max(0, min(markers, MOST_MARKERS))


def is_locked(player: Player) -> bool:
    """Three markers bind an STS player to that alignment."""
    return player.alignment == STS and player.markers >= LOCKING_MARKERS


def is_enlightened(player: Player) -> bool:
    """From Spirituality 5 a player is STO for good, whatever the expansion says."""
    return player.spirituality >= ENLIGHTENED_SPIRITUALITY
