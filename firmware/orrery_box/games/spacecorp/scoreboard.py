"""Home is the turn: both profits, the card that lies face up, and what to do on the table."""

from __future__ import annotations

import gc

from orrery_box import modules
from orrery_box.games.spacecorp.flows import answer, end_era, its_turn, result
from orrery_box.games.spacecorp.looks import drawn
from orrery_box.games.spacecorp.shared import SIDES
from orrery_box.modules import OnDemand
from orrery_box.ui.dialogs import Entry, Scoreboard, joined
from orrery_rules.spacecorp.books import box_has_cards, lead, verdict
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.in_play import face_up
from orrery_rules.spacecorp.state import COMPETITION, ERAS, PLAYER, PRACTICE, STARFARERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Card, Steps, Text
    from orrery_box.ui.navigator import Flow
    from orrery_rules.core import Event
    from orrery_rules.spacecorp import State

_LINE_MS = 4000
_WORDING = "orrery_box.games.spacecorp.turn"
_ROOM_FOR_WORDING = 7500  # Its code, and the painting of a card.


class View:
    """All of home but the profits. Making it reads the flash, so a run of score presses shares one."""

    latest: View | None = None

    key: object
    card: Card | None = None
    source = "other"
    asks = False  # Ok answers, and does not flip.
    back_label: Text = "key_not_so"

    def __init__(self, table: Table[State]) -> None:
        self.table = table
        self.instructions: list[Text] = []  # More than one take turns, as the lines do.
        self.lines: list[Text] = []
        self.sheets: list[int] = []  # Those of the owner's tables that have cases for the card.

    def key_for(self, table: Table[State]) -> object:
        """What it follows from. A score press changes that only where the words tell of the card's gain."""
        state = table.state
        gain = state.card_gain if state.outcome == "rewarded" else bool(self.sheets and state.card_gain)
        return (
            (table.journal, table.guided, state.finished, state.era, state.turn),
            (state.face_up, state.acting_card, state.cards_left, state.holders[:]),
            (state.outcome, state.acting_site, state.answered, gain),
        )

    def adjust(self, position: int, amount: int) -> Event:
        side, _ = SIDES[position]
        event = ("profit", side, amount)
        return event + (self.source,) if position == COMPETITION and self.source != "other" else event


@OnDemand
def _flip() -> Flow:
    """The code that words the card is loaded with it if there is room for both, and otherwise after it."""
    if View.latest:
        DeckIndex.of(View.latest.table.state)  # First, since making it takes much room.
    from orrery_box.games.spacecorp.flipping import flip

    if modules.has_room(_ROOM_FOR_WORDING):
        modules.load(_WORDING)
    return flip


def view_of(table: Table[State]) -> View:
    state, view = table.state, View.latest
    if not view or view.key != view.key_for(table):
        if _WORDING not in modules.loaded():
            table.tidy()  # The flow that led here makes way.
            gc.collect()
        from orrery_box.games.spacecorp.turn import fill

        view = View(table)
        card = None if state.finished else face_up(state)
        view.card = drawn(card) if card else None
        fill(table, view, card)
        view.key, View.latest = view.key_for(table), view
    return view


class _Home(Scoreboard):
    """A card and its instruction leave little room, so the further lines take turns at coming first.

    With no room for any, each comes in place of the key hints, and those come between.
    """

    instructions: list[Text]
    _shown_at: int | None = None

    def work(self) -> bool:
        from orrery_box.drivers.clock import elapsed, now  # The computer imports this module too.

        if len(self.lines) < 2 and len(self.instructions) < 2 and not self.hides_lines:
            return False
        if self._shown_at is None:
            self._shown_at = now()
        if elapsed(self._shown_at, now()) < _LINE_MS:
            return False
        self._shown_at = None
        if self.hides_lines and self.footer is None:
            self.footer = self.lines[0]
            return True
        self.footer, self.lines = None, list(self.lines[1:]) + [self.lines[0]]
        if self.instructions:
            self.instructions = self.instructions[1:] + self.instructions[:1]
            self.instruction = self.instructions[0]
        return True


def home(table: Table[State]) -> Steps:
    state, view = table.state, view_of(table)
    ahead = lead(state)

    board = _Home(
        ERAS[state.era],
        [Entry(side, profit, colour=colour) for (side, colour), profit in zip(SIDES, state.profit)],
        joined(verdict(state), ("signed", ahead)) if ahead else "tie",
        card=view.card,
        instruction=view.instructions[0] if view.instructions else None,
        lines=["profit_below_zero"] if min(state.profit) < 0 else view.lines,
        selected=COMPETITION if state.turn else PLAYER,
        ok="key_result" if state.finished else "key_guide",
        guarded=True,
    )
    board.instructions = view.instructions
    flow: Flow = result if state.finished else its_turn
    if not state.finished:
        board.adjust = view.adjust
        if box_has_cards(state):
            board.corner = ("practice_left" if state.way == PRACTICE else "cards_left", state.cards_left)
            board.back, board.back_label = its_turn, view.back_label
            if view.asks:
                board.ok, flow = "key_answer", answer
            elif state.cards_left:
                board.ok = "key_flip"
                flow = board.likely = _flip
            else:
                board.ok, flow = "key_end_game" if state.era == STARFARERS else "key_end_era", end_era
    if (yield board) is its_turn:
        flow = its_turn
    if flow is not board.likely:
        table.tidy()
    return flow
