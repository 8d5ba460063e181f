"""A deck in words, as `orrery deck` shows it."""

from collections.abc import Iterator

from orrery.games.spacecorp.decks import Card, Deck
from orrery.games.spacecorp.decks.table_words import PAYEES, TITLES
from orrery.messages import counted


def deck_lines(deck: Deck) -> Iterator[str]:
    width = max((len(card["text"]) for cards in deck.cards.values() for card in cards), default=0)
    for era, cards in deck.cards.items():
        yield f"{era.title()}: {counted(len(cards), 'card')}"
        for text, card in {card["text"]: card for card in cards}.items():
            yield f"  {cards.count(card):2} x {text:{width}}  {_meaning(card)}"
    for table, rows in deck.tables.items():
        yield f"{TITLES[table]}: {counted(len(rows), 'row')}"
        width = max(len(row["case"]) for row in rows)
        for row in rows:
            amount = f"{row['amount']:+}T" if "amount" in row else "ask" if row.get("ask") else ""
            terms = f"[to {PAYEES[row['who']]}] " if "who" in row else ""
            terms += f"[when {' or '.join(row['when'])}] " if "when" in row else ""
            era = (row["era"] or "all eras").title()
            yield f"  {era:10}  {row['case']:{width}}  {amount:>4}  {terms}{row['text']}".rstrip()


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
