"""Noting the owner's cards on the box, going through the cardboard deck."""

from __future__ import annotations

from orrery_box.games.spacecorp.cards import drawn
from orrery_box.games.spacecorp.deck.owned import DECK, MOST_UNDONE, Noting, OwnedDeck
from orrery_box.games.spacecorp.deck.piles import card_list
from orrery_box.games.spacecorp.deck.which_card import Questions
from orrery_box.storage.ring import lacks_room
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Flow, Menu, Page, Steps, confirm
from orrery_box.ui.flows import flow_of, from_here
from orrery_rules.spacecorp.cards import Card
from orrery_rules.spacecorp.state import ERAS, State

# An era's cards, in the deck and in the pass, each with its next copy.
_ERA_BYTES = 6000


def follow_noted_cards(table: Table[State]) -> None:
    """Undo or redo has passed a card that was noted, and the owner's deck does likewise."""
    followed: int = table.notes["cards_followed"]  # type: ignore[assignment]
    OwnedDeck(table.store).follow(followed, table.state.cards_noted)
    table.notes["cards_followed"] = table.state.cards_noted


def edit_deck(table: Table[State], set_up: Flow | None = None, latest: _Pass | None = None) -> Steps:
    """From a game, or from the set-up, to which it then returns. Undo goes on in the `latest` pass."""
    owned = OwnedDeck(table.store)
    sizes = [owned.cards(era).size for era in range(len(ERAS))]
    entries = [Entry(name, era, sizes[era]) for era, name in enumerate(ERAS)]
    unconfirmed = any(sizes) and not owned.complete
    if unconfirmed:
        entries.append(Entry("deck_is_complete", "confirm"))
    entries += [Entry("new_pass", "pass", hint="hint_new_pass"), Entry("done")]
    undo = "undo" if set_up or latest else None  # In a set-up, never a step of the game before.
    choice = yield Menu("deck", entries, corner="unconfirmed" if unconfirmed else None, back=None, undo=undo)
    # A change writes the deck anew, and games may hold on to the old one.
    if choice not in (None, "undo") and lacks_room(
        table.store, 2 * len(table.store.pieces(DECK)) + _ERA_BYTES
    ):
        yield Page("mend_no_room", ("oldest_may_go",), ok="next")
    if choice == "confirm":
        if (yield confirm("deck_is_complete", ("ask_complete", sum(sizes)), "yes")):
            owned.confirm()
    elif choice == "pass":
        owned.start_pass(in_play=False)
        table.toast = "pass_started"
    elif choice == "undo":
        if latest:
            return from_here(latest.take_back)
        table.toast = "nothing_to_undo"
    elif choice is not None:
        return _Pass(choice, set_up).next_card
    else:
        return set_up
    return flow_of(edit_deck, set_up, latest)


class _Pass:
    """One era's cards, one after the other."""

    def __init__(self, era: int, set_up: Flow | None) -> None:
        self._era, self._set_up, self._in_game = era, set_up, not set_up
        self._latest: list[Noting] = []
        self._last_site = ""

    def next_card(self, table: Table[State]) -> Steps:
        choice = yield from self._ask(table)
        if not isinstance(choice, str):
            return self._add(table, choice)
        if choice == "undo":
            return from_here(self.take_back)
        return self._remove if choice == "list" else flow_of(edit_deck, self._set_up, self)

    def _add(self, table: Table[State], card: Card) -> Flow:
        """During a game a note is one of its steps, which undo takes back like any other."""
        count = table.state.cards_noted + 1 if self._in_game else 0
        noting = OwnedDeck(table.store).note(self._era, card, False, count)
        if count:
            table.play(("noted",))
            table.notes["cards_followed"] = table.state.cards_noted
        table.toast = ("noted", noting["copies"])
        self._latest = self._latest[1 - MOST_UNDONE :] + [noting]
        self._last_site = card.get("sites", [self._last_site])[-1]
        return self.next_card

    def _ask(self, table: Table[State]) -> Asking[Card | str]:
        """A card, or what to do instead."""
        last = self._latest[-1]["card"] if self._latest else None
        owned, questions = OwnedDeck(table.store), Questions(table, self._era, last, self._last_site)
        size = owned.cards(self._era).size
        entries = questions.entries()
        if last:
            entries.append(Entry("take_back", "undo"))
        if size:
            entries.append(Entry("noted_cards", "list", size, hint="hint_noted_cards"))
        title = ("card_number", owned.seen_in_pass(self._era, in_play=False) + 1)
        entries.append(Entry("done", "done"))
        choice: Card | str = yield Menu(title, entries, back="done", undo="undo", guarded=True)
        if isinstance(choice, str) and choice not in ("undo", "list", "done"):
            return (yield from questions.ask(choice))
        return choice

    def take_back(self, table: Table[State]) -> Flow:
        if not self._latest:
            table.toast = "nothing_to_undo"
            return self.next_card
        OwnedDeck(table.store).take_back(self._latest.pop())
        if self._in_game:
            table.undo()
            table.notes["cards_followed"] = table.state.cards_noted
        table.toast = "card_taken_back"
        return self.next_card

    def _remove(self, table: Table[State]) -> Steps:
        owned = OwnedDeck(table.store)
        deck = owned.cards(self._era)
        number = yield card_list("noted_cards", deck, list(range(deck.size)))
        question = confirm("remove_card", "ask_remove", "remove_card")
        question.card = drawn(deck.card(number))
        if (yield question):
            owned.remove(self._era, number)
            self._latest = []
        return self.next_card
