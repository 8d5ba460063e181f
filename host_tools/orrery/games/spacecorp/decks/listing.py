"""A deck in words, as `orrery deck` shows it."""

from orrery.games.spacecorp.decks import Card
from orrery.games.spacecorp.decks.reader import Deck
from orrery.games.spacecorp.decks.table_format import Tables
from orrery.games.spacecorp.decks.table_words import PAYEES, TITLES
from orrery.messages import counted


def deck_lines(deck: Deck) -> list[str]:
    return _card_lines(deck.cards) + _table_lines(deck.tables)


def _table_lines(tables: Tables) -> list[str]:
    lines = []
    for table, rows in tables.items():
        lines.append(f"{TITLES[table]}: {counted(len(rows), 'row')}")
        width = max(len(row["case"]) for row in rows)
        for row in rows:
            amount = f"{row['amount']:+}T" if "amount" in row else "ask" if row.get("ask") else ""
            terms = [f"[to {PAYEES[row['who']]}]"] if "who" in row else []
            terms += [f"[when {' or '.join(row['when'])}]"] if "when" in row else []
            era = (row["era"] or "all eras").title()
            lines.append(
                f"  {era:10}  {row['case']:{width}}  {amount:>4}  {' '.join([*terms, row['text']])}".rstrip()
            )
    return lines


def _card_lines(cards: dict[str, list[Card]]) -> list[str]:
    width = max((len(card["text"]) for era in cards.values() for card in era), default=0)
    lines = []
    for era, era_cards in cards.items():
        lines.append(f"{era.title()}: {counted(len(era_cards), 'card')}")
        for text, card in {card["text"]: card for card in era_cards}.items():
            lines.append(f"  {era_cards.count(card):2} x {text:{width}}  {_meaning(card)}")
    return lines


def _meaning(card: Card) -> str:
    parts = [f"site {site}" for site in card.get("sites", ())]
    if "progress" in card:
        parts.append(f"progress {card['progress']}{', starred' if 'starred' in card else ''}")
    if "discovery" in card:
        parts.append("discovery")
    if "contract" in card:
        parts.append(f"contract in row {card['row']}" if "row" in card else "contract")
    if "offers" in card:
        parts.append(f"offers {', '.join(map(str, card['offers']))}")
    return "; ".join(parts) or "no known form: shown as typed"
