"""After a crash: whether the decks and the owner's tables make sense."""

from orrery_box.storage import Journal, Store
from orrery_box.storage.pieces import Pieces
from orrery_rules.spacecorp.cards import actions
from orrery_rules.spacecorp.deck_format import is_sound, open_deck
from orrery_rules.spacecorp.state import ERAS
from orrery_rules.spacecorp.tables import SET_UP, Sheet


def check(store: Store, journal: Journal | None) -> None:
    decks = [store.pieces("deck")]
    if journal:
        decks.append(Pieces(journal.attachment, journal.attachment_size))
    for deck in decks:
        store.keep_alive()
        if len(deck) and (not is_sound(deck) or _has_a_mixed_card(deck)):
            raise ValueError
    for which in range(SET_UP + 1):
        for era in range(len(ERAS)):
            store.keep_alive()
            rows = Sheet(store.pieces("tables").read, which, era)
            if len(rows.cases()) < rows.size:
                raise ValueError
            for row in range(rows.size):
                rows.text(row)


def _has_a_mixed_card(packed: Pieces) -> bool:
    """A card with sites has no other action."""
    decks = [open_deck(packed, era) for era in range(len(ERAS))]
    cards = (deck.card(number) for deck in decks for number in range(deck.size))
    return any("sites" in card and len(actions(card)) > 1 for card in cards)
