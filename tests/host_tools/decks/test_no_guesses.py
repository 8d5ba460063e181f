"""Whatever its headings and its owner's own columns, a deck is read rightly or refused."""

import csv
from random import Random

import pytest

from orrery.decks import read_deck
from orrery.errors import OrreryError
from orrery_rules.spacecorp.state import ERAS

CARDS = ["Luna", "7", "Offers 1&2", "All Offers", "Ariel/Titania", "Discovery & Contract 2", "4 Rhéa"]
KNOWN = {
    "era": ["era", "Époque", "card_era", "Ära:"],
    "card": ["card", "Name", "cardText", "Karte"],
    "copies": ["copies", "How many", "cardCount", "Anzahl"],
}
OWN_COLUMNS = {
    "page": lambda chance, line: chance.randint(1, 9),
    "No.": lambda chance, line: line,
    "notes": lambda chance, line: chance.choice(["", "worn", "Offers 1", "2"]),
    "type": lambda chance, line: chance.choice(["Site", "Discovery"]),
    "prix": lambda chance, line: chance.randint(1, 4),
    "Title": lambda chance, line: chance.choice(["First Light", "Buyout"]),
    "Sleeve": lambda chance, line: chance.choice(["", "red", "clear"]),
}


def save(chance, path, headings):
    """Returns the deck that the file holds."""
    cards = [(era, card) for era in ERAS for card in ["Offers 3&4", *chance.sample(CARDS, 3)]]
    counts = [chance.randint(1, 3) if "copies" in headings else 1 for _ in cards]
    columns = [
        [headings["era"], *(era for era, _ in cards)],
        [headings["card"], *(card for _, card in cards)],
    ]
    columns += [[headings["copies"], *counts]] if "copies" in headings else []
    for name in chance.sample(list(OWN_COLUMNS), chance.randint(0, 3)):
        columns.append([name, *(OWN_COLUMNS[name](chance, line + 1) for line in range(len(cards)))])
    chance.shuffle(columns)
    with path.open("w", newline="", encoding=chance.choice(["utf-8-sig", "utf-16", "cp1252"])) as file:
        writer = csv.writer(file, delimiter=chance.choice(",;\t|"))
        writer.writerows([["My deck"], []] * chance.randint(0, 1) + list(zip(*columns, strict=True)))
    return [card for card, count in zip(cards, counts, strict=True) for _ in range(count)]


def read(path):
    return [(era, card["text"]) for era, cards in read_deck(path).cards.items() for card in cards]


@pytest.mark.parametrize("seed", range(4))
def test_known_headings_are_read_beside_any_columns(tmp_path, seed):
    chance, path = Random(seed), tmp_path / "deck.csv"
    for _ in range(30):
        deck = save(chance, path, {role: chance.choice(words) for role, words in KNOWN.items()})
        assert read(path) == deck


@pytest.mark.parametrize("seed", range(4))
def test_other_headings_never_give_another_deck(tmp_path, seed):
    chance, path = Random(seed), tmp_path / "deck.csv"
    outcomes = set()
    for _ in range(60):
        roles = list(KNOWN)[: chance.randint(2, 3)]
        deck = save(chance, path, {role: chance.choice([*KNOWN[role][:2], role[::-1]]) for role in roles})
        try:
            assert read(path) == deck
            outcomes.add("read")
        except OrreryError as refusal:
            assert "; head " in refusal.cause
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}
