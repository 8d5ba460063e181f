"""SpaceCorp on the computer."""

from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from orrery.games.interface import BackupFile, HostGame, Values
from orrery.games.spacecorp import typical
from orrery.games.spacecorp.card_lines import CardLines
from orrery.games.spacecorp.decks import Deck, read_deck, write_deck
from orrery.games.spacecorp.decks.packed import DECK, TABLES, packed_values, read_values, shown_text
from orrery.games.spacecorp.decks.reader import read_aloud
from orrery.games.spacecorp.decks.table_format import unpack_tables
from orrery.games.spacecorp.largest import largest_deck, largest_tables
from orrery.games.spacecorp.report import SpaceCorpStory
from orrery.games.spacecorp.season import SpaceCorpSeason
from orrery.messages import counted
from orrery_rules.spacecorp.deck_format import is_complete, pack_deck, unpack_deck
from orrery_rules.spacecorp.state import State

if TYPE_CHECKING:
    from orrery_rules.core import Event

_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")


def _write_deck(values: Values, path: Path) -> None:
    write_deck(unpack_deck(values[DECK]), path)


def _write_tables(values: Values, path: Path) -> None:
    write_deck({}, path, unpack_tables(values[TABLES]))


class SpaceCorp(HostGame):
    attachment = CardLines()
    backup_files = (
        BackupFile("deck.csv", (DECK,), _write_deck, read_values, _SPREADSHEETS),
        BackupFile("tables.xlsx", (TABLES,), _write_tables, read_values, _SPREADSHEETS),
    )
    story = SpaceCorpStory
    season = SpaceCorpSeason

    def read_deck(self, path: Path) -> Deck:
        return read_aloud(path)

    def deck_values(self, deck: Any) -> Values:
        """Also of a deck's cards alone."""
        return packed_values(deck) if isinstance(deck, Deck) else {DECK: pack_deck(deck)}

    def check_values(self, values: Values) -> None:
        if deck := values.get(DECK):
            unpack_deck(deck)
        if tables := values.get(TABLES):
            unpack_tables(tables)

    def values_in_words(self, values: Values) -> list[str]:
        lines = ["deck: none"]
        if deck := values.get(DECK):
            cards = counted(sum(map(len, unpack_deck(deck).values())), "card")
            lines = [f"deck: {cards}{'' if is_complete(deck) else ', not confirmed as complete'}"]
        if tables := values.get(TABLES):
            lines.append(f"tables: {counted(len(unpack_tables(tables)), 'sheet')}")
        return lines

    def letters(self, values: Values) -> str:
        return shown_text(values)

    def typical_start(self, chance: Random) -> "tuple[list[Event], bytes]":
        return typical.set_up(chance), typical.made_up_deck()

    def largest_values(self) -> tuple[Values, bytes]:
        return {DECK: largest_deck(), TABLES: largest_tables()}, largest_deck()

    def evening_deck(self) -> object:
        return read_deck(Path(__file__).with_name("evening.csv"))

    def typical_step(self, chance: Random, state: State) -> "list[Event]":
        return typical.step(chance, state)


GAME = SpaceCorp()
