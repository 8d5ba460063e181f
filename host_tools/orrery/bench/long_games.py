"""Games of any length under the real rules, with a likely mix of actions, written to a store."""

import random
from collections.abc import Iterator
from itertools import islice
from typing import Any

from orrery.games import RULES
from orrery.sim.flash import Flash
from orrery_box.settings import Settings
from orrery_box.storage import Store
from orrery_rules import spacecorp
from orrery_rules.anomalia.scoring import SOURCES
from orrery_rules.core import Refusal, changes_between
from orrery_rules.spacecorp.deck_format import pack_deck
from orrery_rules.spacecorp.state import NO_CARD

Events = list[tuple[Any, ...]]

_SEATS = [("purple", "anomaly"), ("red", "sto"), ("blue", "sts"), ("green", "sts"), ("yellow", "sto")]
_PAST_GAMES, _PAST_GAME_LENGTH = 20, 30


def made_up_deck(cards_an_era: int = 36, text: str = "Site") -> bytes:
    cards = [{"text": f"{text} {n}", "sites": [f"{text} {n}"]} for n in range(cards_an_era)]
    return pack_deck(dict.fromkeys(("mariners", "planeteers", "starfarers"), cards))


def endless_game(store: Store, rules: Any, deck: bytes = b"", seed: int = 0) -> Iterator[list[Any]]:
    """Starts a game, and yields each step when it is saved. The caller makes room in good time."""
    chance = random.Random(seed)
    set_up: Events = [("seat", *seat) for seat in _SEATS]
    action = _anomalia_action
    if rules is spacecorp:
        set_up, action = [("way", "deck"), ("seed", chance.randrange(2**30))], _spacecorp_action

    def attachment(offset: int, size: int) -> bytes:
        return deck[offset : offset + size]

    state = rules.State(None, attachment)
    step = _step(rules, state, set_up)
    journal = store.start(rules, state.cells(), step, deck)
    yield step
    while True:
        try:
            step = _step(rules, state, action(chance, state))
        except Refusal:
            state = rules.State(list(journal.cells), attachment)
            continue
        journal.append(step)
        yield step


def long_save(game: str, actions: int) -> tuple[Flash, float]:
    """A box's flash with past games and a long one, and the number of actions for each time it made room.

    The game ends a few actions past that length, just before it makes room: a start is slowest then.
    """
    flash, rules = Flash(), RULES[game]
    store, deck = flash.store(), made_up_deck() if rules is spacecorp else b""
    Settings(store)["game"] = game
    for seed in range(_PAST_GAMES):
        list(islice(endless_game(store, rules, deck, seed), _PAST_GAME_LENGTH))
        store.retire(rules)
    spans: list[int] = []
    for length, _ in enumerate(endless_game(store, rules, deck), 1):
        if not store.wants_room:
            if spans and length == actions - spans[0]:
                store.make_room()
        elif length >= actions:
            break
        elif not spans or length < actions - spans[0]:
            store.make_room()
            spans.append(length - sum(spans))
    return flash, sum(spans) / len(spans)


def _anomalia_action(chance: random.Random, _state: Any, /) -> Events:
    colour = chance.choice(_SEATS)[0]
    if chance.random() < 0.7:
        source = chance.choice([(), (chance.choice(SOURCES),)])
        return [("points", colour, chance.choice((1, 2, 3, 5, 8, -2)), *source)]
    events: Events = [
        ("buy", colour),
        ("reveal", colour),
        ("research", colour),
        ("capture", colour),
        ("round",),
    ]
    return [chance.choice([*events, ("markers", colour, 0), ("setround", chance.randint(1, 7))])]


def _spacecorp_action(chance: random.Random, state: Any, /) -> Events:
    if state.acting_card != NO_CARD and chance.random() < 0.6:
        return [("done",)]
    if not state.cards_left:
        return [("era", 3) if state.era < 2 else ("putback", chance.randint(1, 20))]
    side = chance.choice(("player", "competition"))
    return [chance.choice([("flip",), ("profit", side, chance.randint(1, 4), "site"), ("produce", 3)])]


def _step(rules: Any, state: Any, events: Events) -> list[Any]:
    step = []
    for event in events:
        before = state.cells()
        rules.apply(state, event)
        step.append((event, changes_between(before, state.cells())))
    return step
