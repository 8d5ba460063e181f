"""The player has flipped a real card and tells the box which it is: its kind, then the likeliest first."""

from __future__ import annotations

from orrery_box.games.spacecorp.cards import card_look, card_name
from orrery_box.games.spacecorp.competition_turn.flip import play_turn, rewards
from orrery_box.games.spacecorp.deck.card_parts import ask_progress, ask_slots, tick_slots
from orrery_box.games.spacecorp.deck.learning import keep_count, seen_cards
from orrery_box.games.spacecorp.entries import LazyList
from orrery_box.games.spacecorp.eras import close_era
from orrery_box.games.spacecorp.sites import ask_by_number, ask_site, known_sites, site_label
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Menu, Steps, joined, plain
from orrery_rules.core import Event, Refusal
from orrery_rules.spacecorp.competition_turn.flip import Turn
from orrery_rules.spacecorp.contracts import rows
from orrery_rules.spacecorp.deck.told_card import as_digits, known_cards, told_card, told_values
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.spelling import spelling_of
from orrery_rules.spacecorp.state import MARINERS, State

# Left and right go round them, so the commonest lie beside the first.
_KINDS = ("site", "offers", "progress", "discovery", "two_sites")
_NEW = {"site": "by_number", "offers": "other_slots", "progress": "another_card", "two_sites": "another_card"}
_USUAL_SLOTS = (12, 13, 14, 23, 24, 34, 1234)


def _kind(event: Event) -> str:
    """A card of an unusual form stands with those that have Discovery."""
    return (
        "two_sites" if event[1] == "site" and event[3:] else "discovery" if event[1] == "deck" else event[1]
    )


class _Cards(Menu):
    """Answers with a kind and the event that tells the card: None if it is not listed, () for no card."""

    own_keys = (("left right", "key_card_kind"),)

    def __init__(self, table: Table[State], seen: dict[Event, int]) -> None:
        Menu.__init__(self, "its_turn", (), guarded=True)
        self._table, self._seen = table, seen
        known = known_cards(table.state)
        self._left = {event: len(copies) - seen.get(event, 0) for event, copies in known.items()}
        self._kinds = [kind for kind in _KINDS if kind != "progress" or table.state.era != MARINERS]
        self._turn_to(_KINDS[0])

    def _turn_to(self, kind: str) -> None:
        self._kind, self.title = kind, joined(plain("◀"), kind, plain("▶"))
        self.selected = self.first_shown = 0
        self._events = self._likeliest_first(kind)
        self._last = [Entry(_NEW[kind], (kind, None))] if kind in _NEW else []
        if kind == "site" and self._seen:
            self._last.insert(0, Entry("no_card_is_left", (kind, ())))
        self.entries = LazyList(len(self._events) + len(self._last), self._entry_at)

    def _likeliest_first(self, kind: str) -> list[Event]:
        """Cards of which the deck has copies left, then those seen in this game, then all others."""
        left, seen = self._left, self._seen
        usual: list[Event] = []
        if kind == "site":
            usual = [("shows", kind, site) for site in known_sites(self._table)]
        elif kind == "offers":
            usual = [("shows", kind, slots) for slots in _USUAL_SLOTS]
        elif kind == "discovery":
            usual = [("shows", kind, row) for row in list(rows(self._table.state)) + [0]]
        events = usual + sorted([event for event in set(left) | set(seen) if event not in usual])
        ranks = []
        for place, event in enumerate(events):
            if _kind(event) == kind:
                # What is at a site has ordered those already, and a contract's card seldom comes again.
                is_likely = event in seen and kind not in ("site", "discovery")
                rank = (-left[event] if left[event] > 0 else 2) if event in left else int(not is_likely)
                ranks.append((rank, place))
        return [events[place] for _, place in sorted(ranks)]

    def _entry_at(self, place: int) -> Entry:
        if place >= len(self._events):
            return self._last[place - len(self._events)]
        event = self._events[place]
        card = told_card(self._table.state, told_values(event))
        label = site_label(self._table, event[2]) if self._kind == "site" else card_name(card)
        if event[1] == "discovery" and event[2]:  # The whole name would lose its number on a small screen.
            label = ("contract_row", event[2])
        return Entry(label, (self._kind, event), colour=card_look(card)[1])

    def press(self, key: str) -> None:
        if key in ("left", "right"):
            place = self._kinds.index(self._kind) + (1 if key == "right" else -1)
            self._turn_to(self._kinds[place % len(self._kinds)])
        else:
            Menu.press(self, key)

    def restore(self, answer: tuple[str, Event | None]) -> None:
        selected = self.selected
        self._turn_to(answer[0])
        self.selected = selected


def _ask_new_card(table: Table[State], kind: str) -> Asking[Event]:
    """The event that tells a card of sites or Offers which the box has not met."""
    if kind == "site":
        return ("shows", kind, (yield from ask_by_number(table, kind)))
    if kind == "offers":
        return ("shows", kind, as_digits((yield from tick_slots())))
    sites = known_sites(table)
    first = yield from ask_site(table, "first_site", sites, [])
    after = sites.index(first) + 1 if first in sites else 0  # A card's two sites tend to be neighbours.
    others = [site for site in sites[after:] + sites[:after] if site != first]
    return ("shows", "site", first, (yield from ask_site(table, "second_site", others, [])))


def _ask_new_progress(table: Table[State]) -> Asking[Turn]:
    """The turn up to such a card. One that the game has not met gets its number by being spelled."""
    index, events = DeckIndex(table.state), []
    name, starred = yield from ask_progress(table, table.state.era, index.progress_names)
    slots = yield from ask_slots(is_progress=True)
    if not index.progress(name):
        spelling = spelling_of(name)
        if not spelling:
            raise Refusal("cannot_spell_it", name)
        events.append(("spell",) + spelling)
    turn = Turn(table.state, rewards(table), events)
    turn.play("shows", "progress", turn.index.progress(name), as_digits(slots), int(starred))
    return turn


def tell_card(table: Table[State]) -> Steps:
    seen = seen_cards(table)
    kind, event = yield _Cards(table, seen)
    if event == ():
        return close_era
    if kind == "progress" and not event:
        turn = yield from _ask_new_progress(table)
    else:
        event = event or (yield from _ask_new_card(table, kind))
        turn = Turn(table.state, rewards(table), [event])
    told = turn.events[-1]
    if table.guided:
        turn.resolve()
    play_turn(table, turn.events)
    seen[told] = seen.get(told, 0) + 1
    keep_count(table, seen)
    return None
