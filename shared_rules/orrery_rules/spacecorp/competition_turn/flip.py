"""What a flipped card does, by what the box believes."""

from __future__ import annotations

from orrery_rules.core import Event, Note
from orrery_rules.spacecorp.contracts import held_by
from orrery_rules.spacecorp.deck.piles import card_at
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.events import apply
from orrery_rules.spacecorp.progress import COPIES, condition_met, copies_left, reward_told, taking
from orrery_rules.spacecorp.sites import BASES, occupant, teams_on_sites
from orrery_rules.spacecorp.state import UNKNOWN, State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    # The reward that is printed on a Progress card, by the card's letters; None if it is not known.
    Rewards = Callable[[str], int | None]
else:
    Rewards = object

TEAMS = 12


def competition_events(state: State, rewards: Rewards | None = None) -> list[Event]:
    """The whole turn: the flip, any further cards, and what the last of them does and pays."""
    turn = Turn(state, rewards)
    turn.play("flip")
    turn.resolve()
    return turn.events


class Turn:
    """Works a card out on a copy of the state. `events` bring the game there, and `notes` are theirs."""

    def __init__(self, state: State, rewards: Rewards | None = None, told: Sequence[Event] = ()) -> None:
        """`told` are the events that tell a table card, which may name a new Progress card."""
        self.state = state.copy()
        self.events: list[Event] = []
        self.notes: list[Note] = []
        for event in told:
            self.play(*event)
        self.index = DeckIndex(self.state)
        self._rewards = rewards

    def play(self, *event: str | int) -> None:
        self.notes += apply(self.state, event)
        self.events.append(event)

    def resolve(self) -> None:
        """Carries out the acting card, and turns up others for as long as a card does nothing."""
        state = self.state
        while True:
            card = card_at(state, state.acting_card)
            if "progress" in card:
                self.take_progress(card["progress"], card.get("starred", False))
            elif "sites" not in card:
                self.play("act", "plain")
            elif len(card["sites"]) == 1:
                self.act_at(0)
            elif not self._act_at_either():
                if state.cards_left:
                    self.play("again", "bases")
                    continue
                self.play("act", "blocked")
            return

    def site(self, position: int) -> int:
        return self.index.site(self.state.acting_card, position)

    def occupant(self, position: int) -> str:
        return occupant(self.state, self.site(position))

    def occupy(self, position: int, there: str) -> None:
        if self.site(position):
            self.play("site", self.site(position), there)

    def act_at(self, position: int, there: str | None = None) -> None:
        there = there or self.occupant(position)
        if there == "team":
            self.occupy(position, "base")
            outcome = "building"
        elif there != "empty":
            outcome = "consulting" if there in BASES else "unsure"
        elif teams_on_sites(self.state) + held_by(self.state, "competition") >= TEAMS:
            outcome = "teamless"
        else:
            self.occupy(position, "team")
            outcome = "placing"
        self.play("act", outcome, position + 1)

    def _act_at_either(self) -> bool:
        """Of two sites without a base it takes the one with its team, or else the first."""
        first, second = self.occupant(0), self.occupant(1)
        if first in BASES and second in BASES:
            return False
        self.act_at(int(first in BASES or (second == "team" and first != "team")))
        return True

    def take_progress(self, name: str, starred: bool, copies: int = UNKNOWN, reward: int = 0) -> None:
        """`copies` and `reward` are what the player has just said."""
        card = self.index.progress(name)
        if copies == UNKNOWN:
            copies = copies_left(self.state, card)
        known = reward or reward_told(self.state, card) or (self._rewards(name) if self._rewards else None)
        if copies == UNKNOWN or not copies:
            self.play("act", "unsure" if copies else "gone")
        elif starred and not condition_met(self.state, card):
            self.play("act", "unmet")
        elif copies == COPIES and known is None:
            self.play("act", "unpriced")
        else:
            self.play("act", "plain")  # The turn was followed, even if the copy is taken out of the history.
            self.play(*taking(card, "competition", copies, known))
