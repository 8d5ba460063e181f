"""Games of any length under the real rules, with a likely mix of actions, as the store sees them."""

import random

from orrery_rules import anomalia, spacecorp
from orrery_rules.core import Refusal, changes_between
from orrery_rules.spacecorp.deck_format import pack_deck

SEATS = [("purple", "anomaly"), ("red", "sto"), ("blue", "sts"), ("green", "sts"), ("yellow", "sto")]


def made_up_deck(cards_an_era=36, text="Site"):
    cards = [{"text": f"{text} {n}", "sites": [f"{text} {n}"]} for n in range(cards_an_era)]
    return pack_deck(dict.fromkeys(("mariners", "planeteers", "starfarers"), cards))


def _anomalia_action(chance, _state):
    colour = chance.choice(SEATS)[0]
    if chance.random() < 0.7:
        source = chance.choice([(), (chance.choice(anomalia.scoring.SOURCES),)])
        return [("points", colour, chance.choice((1, 2, 3, 5, 8, -2)), *source)]
    events = [("buy", colour), ("reveal", colour), ("research", colour), ("capture", colour), ("round",)]
    return [chance.choice([*events, ("markers", colour, 0), ("setround", chance.randint(1, 7))])]


def _spacecorp_action(chance, state):
    if state.acting_card >= 0 and chance.random() < 0.6:
        return [("done",)]
    if not state.cards_left:
        return [("era", 3) if state.era < 2 else ("putback", chance.randint(1, 20))]
    side = chance.choice(("player", "competition"))
    return [chance.choice([("flip",), ("profit", side, chance.randint(1, 4), "site"), ("produce", 3)])]


def _step(rules, state, events):
    step = []
    for event in events:
        before = state.cells()
        rules.apply(state, event)
        step.append((event, changes_between(before, state.cells())))
    return step


def play(store, rules, length, deck=b"", seed=0):
    """Start a game and play it to so many steps, making room as an idle box would. Returns the steps."""
    chance = random.Random(seed)
    if rules is spacecorp:
        set_up, action = [("way", "deck"), ("seed", chance.randrange(2**30))], _spacecorp_action
    else:
        set_up, action = [("seat", *seat) for seat in SEATS], _anomalia_action

    def attachment(offset, size):
        return deck[offset : offset + size]

    state = rules.State(None, attachment)
    steps = [_step(rules, state, set_up)]
    journal = store.start(rules, state.cells(), steps[0], deck)
    while len(steps) < length:
        try:
            steps.append(_step(rules, state, action(chance, state)))
        except Refusal:
            state = rules.State(list(journal.cells), attachment)
            continue
        journal.append(steps[-1])
        if store.wants_room:
            store.make_room()
    return steps
