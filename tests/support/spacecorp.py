"""Made-up decks and a short way to play SpaceCorp's rules."""

from orrery_rules import spacecorp
from orrery_rules.spacecorp.deck_format import pack_deck
from orrery_rules.spacecorp.state import ERAS


def site(text):
    return {"text": text, "sites": text.split("/")}


def offers(*slots):
    return {"text": "Offers " + "&".join(map(str, slots)), "offers": list(slots)}


def numbered_deck(size):
    return {era: [site(f"Site {number}") for number in range(size)] for era in ERAS}


def play(state, lines):
    """Apply events written as 'era 0; radiation', and return the last one's notes."""
    notes = []
    for line in filter(str.strip, lines.split(";")):
        event = tuple(int(word) if word.lstrip("-").isdigit() else word for word in line.split())
        notes = spacecorp.apply(state, event)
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
