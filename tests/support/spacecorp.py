"""Made-up decks and a short way to play SpaceCorp's rules."""

from hypothesis import strategies as st

from orrery.games.spacecorp.decks import parse_card
from orrery_rules import spacecorp
from orrery_rules.spacecorp import competition_events
from orrery_rules.spacecorp.competition_turn.instructions import instructions
from orrery_rules.spacecorp.competition_turn.objections import object_to, tell_reward
from orrery_rules.spacecorp.deck.piles import acting_card
from orrery_rules.spacecorp.deck_format import pack_deck
from orrery_rules.spacecorp.profit import SOURCES
from orrery_rules.spacecorp.record import GRAMMAR
from orrery_rules.spacecorp.shuffle import shuffled
from orrery_rules.spacecorp.state import ERAS


def site(text):
    return {"text": text, "sites": text.split("/")}


def offers(*slots):
    return {"text": "Offers " + "&".join(map(str, slots)), "offers": list(slots)}


def numbered_deck(size):
    return {era: [site(f"Site {number}") for number in range(size)] for era in ERAS}


def event_of(line):
    return tuple(int(word) if word.lstrip("-").isdigit() else word for word in line.split())


def play(state, lines):
    """Apply events written as 'era 0; radiation', and return the last one's notes."""
    notes = []
    for line in filter(str.strip, lines.split(";")):
        notes = spacecorp.apply(state, event_of(line))
    return notes


def game(lines="", cards=None, seed=1):
    if cards is None:
        state = spacecorp.State()
    else:
        packed = pack_deck(cards)
        state = spacecorp.State(None, lambda offset, size: packed[offset : offset + size])
        play(state, f"way deck; seed {seed}")
    play(state, lines)
    return state


def stacked(*texts, lines=""):
    """A game whose cards come in this order, in every era."""
    cards = {}
    for era, name in enumerate(ERAS):
        order = list(shuffled(len(texts), 1, era))
        cards[name] = [parse_card(texts[order.index(number)]) for number in range(len(texts))]
    return game(lines, cards)


def follow(state, events):
    for event in events:
        spacecorp.apply(state, event)
    return instructions(state, acting_card(state))


def flip(state, rewards=None):
    return follow(state, competition_events(state, rewards))


def say(state, case):
    return follow(state, object_to(state, case).events)


def tell(state, reward):
    return follow(state, tell_reward(state, reward).events)


def _arguments(kind):
    if kind is int:
        return st.integers(-1, 8) | st.sampled_from([9999, -9999, 1 << 40])
    return st.sampled_from({"source": SOURCES, "text": ("Zoë", "")}.get(kind, kind))


EVENTS = st.one_of(
    st.tuples(st.just(word), *(_arguments(kind) for _, kind, _ in arguments[:given_count]))
    for word, arguments in GRAMMAR.items()
    for given_count in {len(arguments), sum(count == "1" for _, _, count in arguments)}
)
