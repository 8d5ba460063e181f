"""Progress cards. The first copy that is taken pays the reward, which is asked for only once."""

from __future__ import annotations

from orrery_box.games.spacecorp.amounts import Amount, enter, paying
from orrery_box.games.spacecorp.cards import card_name
from orrery_box.games.spacecorp.deck.card_parts import spell_progress
from orrery_box.games.spacecorp.tables.printed import Printed
from orrery_box.games.spacecorp.tables.sheets import progress_name, sheet
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Menu, Number, Page, Text, joined, plain
from orrery_rules.core import Event
from orrery_rules.spacecorp.competition_turn.objections import tell_reward
from orrery_rules.spacecorp.deck.flip import notice_missed_turn
from orrery_rules.spacecorp.deck.piles import acting_card
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.profit import PROGRESS_REWARDS
from orrery_rules.spacecorp.progress import COPIES, copies_left, reward_told, taking
from orrery_rules.spacecorp.spelling import spelling_of
from orrery_rules.spacecorp.state import COMPETITION, UNKNOWN, State
from orrery_rules.spacecorp.tables import PROGRESS


def _cards(table: Table[State]) -> list[Entry]:
    """The deck's cards, whose copies are counted, then all others whose reward is known.

    A value is the card's name, its number or 0, its copies, and its reward or None.
    """
    state, printed = table.state.copy(), Printed(table)
    notice_missed_turn(state)
    counted, typed = DeckIndex(state).progress_names, sheet(table, PROGRESS)
    remembered = [letters.upper() for letters in sorted(printed.rewards)]
    entries, seen = [], []
    for number, name in enumerate(counted + typed.cases() + remembered, 1):
        card, letters = number if number <= len(counted) else 0, name.lower().split("/")[-1]
        copies = copies_left(state, card)
        if copies and (card or letters not in seen):
            reward = reward_told(state, card) or printed.reward(name)
            pays = 0 if copies == 1 else None if copies == UNKNOWN else reward
            detail: Text = "value_unknown" if pays is None else ("signed_profit", pays)
            words = typed.words_for(name)
            label = joined(plain(name), progress_name(words, "")) if words else plain(name)
            notes: list[Text] = [("case_has_paid", "player", pays)] if pays else []
            hint = joined(*(notes + [plain(words)])) if pays or words else None
            entries.append(Entry(label, (name, card, copies, reward), detail, hint=hint))
        seen.append(letters)
    return entries


def _counted(table: Table[State], name: str, events: list[Event]) -> Asking[tuple[str, int, int, int | None]]:
    """A table card may name it later, so the game learns its letters, by an event added to these."""
    name = name if spelling_of(name) else (yield from spell_progress(table))
    if not DeckIndex(table.state).progress(name):
        events.append(("spell",) + (spelling_of(name) or ()))
    state, _ = table.trial(*events)
    notice_missed_turn(state)
    card = DeckIndex(state).progress(name)
    return name, card, copies_left(state, card), reward_told(state, card) or Printed(table).reward(name)


def take_progress(table: Table[State]) -> Asking[None]:
    entries = _cards(table)
    chosen = (yield Menu("which_card", entries + [Entry("another_card")], guarded=True)) if entries else None
    events: list[Event] = []
    shown = chosen[2:] if chosen else None  # The copies and the reward, as the list gave them.
    if any(table.state.told) and not (chosen and chosen[1]):
        chosen = yield from _counted(table, chosen[0] if chosen else "", events)
    if not chosen:
        amount = yield Amount("progress", None, prompt="ask_progress_card", result=paying("player"))
        return (yield from enter(table, "progress", ("profit", "player", amount, "progress")))
    name, card, copies, reward = chosen
    if copies == COPIES and reward and shown != (copies, reward):  # Only its letters have told the box.
        yield Page(plain(name), [("profit_moved", "player", reward)], ok=("key_pay", reward))
    if copies == UNKNOWN:
        first = Entry("found_two", COPIES, hint=("profit_moved", "player", reward) if reward else None)
        copies = yield Menu(plain(name), [Entry("found_one", 1), first], guarded=True)
        events += [("copies", card, copies)] if card else []
    if copies == COPIES and reward is None:
        reward = yield _ask_reward(plain(name), "player")
    events.append(taking(card, "player", copies, reward))
    yield from enter(table, "progress", *events)
    if copies != COPIES:
        table.toast = ("told_copies", plain(name), 0)


def _ask_reward(title: Text, side: str) -> Number:
    low, high = PROGRESS_REWARDS
    return Number(title, None, low, high, prompt="ask_reward", result=paying(side), guarded=True)


def settle_reward(table: Table[State]) -> Asking[None]:
    """The Competition has taken a Progress card, and is still owed what that pays."""
    card = acting_card(table.state)
    if card:
        reward = yield _ask_reward(card_name(card), "competition")
        table.play(*tell_reward(table.state, reward).events)
        table.selected_row = COMPETITION


def correct_copies(table: Table[State], title: Text, card: int, believed: int) -> Asking[None]:
    entries = [Entry(("copies_left", count), count) for count in range(COPIES + 1)]
    copies = yield Menu(title, entries, selected=max(believed, 0))
    if copies != believed:
        table.play(("copies", card, copies))
