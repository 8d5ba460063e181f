"""The player takes a Progress card. Its first copy pays the reward, which is asked for only once."""

from __future__ import annotations

from orrery_box.games.spacecorp.entering import enter
from orrery_box.games.spacecorp.printed import Printed
from orrery_box.games.spacecorp.shared import sheet
from orrery_box.games.spacecorp.untold import Amount, ask_reward
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Menu, Steps, Text, plain
from orrery_rules.core import Event
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.beliefs import COPIES, copies_left, notice_missed_turn, reward_told
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.state import TABLE, UNKNOWN
from orrery_rules.spacecorp.tables import PROGRESS


def _cards(table: Table[State]) -> list[Entry]:
    """The deck's cards, whose copies are counted, then all others whose reward is known.

    A value is the card's name, its number or 0, its copies, and its reward or None.
    """
    state, printed = table.state.copy(), Printed(table)
    notice_missed_turn(state)
    counted = [] if state.way == TABLE else DeckIndex.of(state).progress_names
    remembered = [letters.upper() for letters in sorted(printed.rewards)]
    entries, seen = [], []
    for number, name in enumerate(counted + sheet(table, PROGRESS).cases() + remembered, 1):
        card, letters = number if number <= len(counted) else 0, name.lower().split("/")[-1]
        copies = copies_left(state, card)
        if copies and (card or letters not in seen):
            reward = reward_told(state, card) or printed.reward(name)
            pays = 0 if copies == 1 else None if copies == UNKNOWN else reward
            detail: Text = "value_unknown" if pays is None else ("signed_profit", pays)
            entries.append(Entry(plain(name), (name, card, copies, reward), detail))
        seen.append(letters)
    return entries


def take_progress(table: Table[State]) -> Steps:
    entries = _cards(table)
    chosen = (yield Menu("which_card", entries + [Entry("another_card")], guarded=True)) if entries else None
    if not chosen:
        amount = yield Amount("progress", None, prompt="ask_progress_card")
        return (yield from enter(table, "progress", ("profit", "player", amount, "progress")))
    name, card, copies, reward = chosen
    events: list[Event] = []
    if copies == UNKNOWN:
        first = Entry("found_two", COPIES, None if reward is None else ("signed_profit", reward))
        copies = yield Menu(plain(name), [Entry("found_one", 1), first], guarded=True)
        events += [("copies", card, copies)] if card else []
    if copies == COPIES and reward is None:
        reward = yield ask_reward(plain(name))
    has_reward = reward is not None and (card or copies == COPIES)
    events.append(("take", card, "player", reward) if has_reward else ("take", card, "player"))
    yield from enter(table, "progress", *events)
    if copies != COPIES:
        table.toast = ("told_copies", plain(name), 0)
    return None
