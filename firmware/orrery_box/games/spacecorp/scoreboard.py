"""Home is the turn: both profits, the card that lies face up, and what to do on the table."""

from __future__ import annotations

from orrery_box.games.spacecorp.competition_turn.flip import flip
from orrery_box.games.spacecorp.competition_turn.objections import answer, not_so
from orrery_box.games.spacecorp.competition_turn.table_cards import tell_card
from orrery_box.games.spacecorp.competition_turn.view import View, has_question, view_of
from orrery_box.games.spacecorp.deck.noting import follow_noted_cards
from orrery_box.games.spacecorp.eras import close_era, end_era
from orrery_box.games.spacecorp.sides import SIDES
from orrery_box.games.spacecorp.verdict import result
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Flow, Scoreboard, Steps, Text, joined
from orrery_rules.core import Event
from orrery_rules.spacecorp.deck.piles import box_has_cards
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.profit import lead, verdict
from orrery_rules.spacecorp.state import COMPETITION, ERAS, PLAYER, PRACTICE, STARFARERS, State

_LINE_MS = 4000


class _Home(Scoreboard):
    """A card and its instruction leave little room, so the further lines take turns at coming first.

    With no room for any, each comes in place of the key hints, and those come between.
    """

    view: View
    instructions: list[Text]
    unread: State | None = None  # Its deck is read while no key waits, and not in the era's first flip.
    _shown_at: int | None = None

    def follow_side(self) -> None:
        """Marks the side that left and right pay. The player's row shows the player's steps."""
        for position, (side, _) in enumerate(SIDES):
            self.entries[position].label = ("side_is_paid", side) if position == self.selected else side
        view = self.view
        self.instructions = (
            [view.your_steps] if view.your_steps and self.selected == PLAYER else view.instructions
        )
        self.instruction = self.instructions[0] if self.instructions else None

    def press(self, key: str) -> None:
        Scoreboard.press(self, key)
        if self.adjust:
            self.follow_side()

    def work(self) -> bool:
        from orrery_box.drivers.clock import elapsed, now  # The computer imports this module too.

        if self.unread:
            DeckIndex(self.unread)
            self.unread = None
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


def _by_hand(position: int, amount: int, source: str) -> Event:
    event = ("profit", SIDES[position][0], amount)
    return event + (source,) if position == COMPETITION and source != "other" else event


def _flipped_card(table: Table[State]) -> Flow:
    flip(table)
    return _its_question


def _told_card(table: Table[State]) -> Steps:
    return (yield from tell_card(table)) or _its_question


def _its_question(table: Table[State]) -> Flow | None:
    return answer if has_question(table) else None


def home(table: Table[State]) -> Steps:
    if table.notes.setdefault("cards_followed", table.state.cards_noted) != table.state.cards_noted:
        return follow_noted_cards
    state, view = table.state, view_of(table)
    ahead = lead(state)

    board = _Home(
        ERAS[state.era],
        [Entry(side, profit, colour=colour) for (side, colour), profit in zip(SIDES, state.profit)],
        joined(verdict(state), ("signed", ahead)) if ahead else "tie",
        card=view.card,
        instruction=view.instructions[0] if view.instructions else None,
        lines=["profit_below_zero"] if min(state.profit) < 0 else view.lines,
        ok="key_result",
        guarded=True,
    )
    board.view, board.instructions = view, view.instructions
    row = table.selected_row
    board.selected = (COMPETITION if state.turn else PLAYER) if row is None else row % len(SIDES)
    flow: Flow = result
    if not state.finished:
        board.adjust = lambda position, amount: _by_hand(position, amount, view.source)
        board.follow_side()
        board.back, board.back_label, deals = "not_so", view.back_label, box_has_cards(state)
        if deals:
            board.unread = None if state.era in state.deck_notes else state
            board.corner = ("practice_left" if state.way == PRACTICE else "cards_left", state.cards_left)
        if view.asks:
            board.ok, flow = "key_answer", answer
        elif state.cards_left:
            board.ok, flow = "key_flip", _flipped_card
        elif deals and state.era == STARFARERS:
            board.ok, flow = "key_end_game", end_era
        elif deals:  # Ok says what it does, and a question follows that back can still leave.
            board.ok, flow = "key_end_era", close_era
        else:
            board.ok, flow = "key_its_card", _told_card
    return not_so if (yield board) == "not_so" else flow
