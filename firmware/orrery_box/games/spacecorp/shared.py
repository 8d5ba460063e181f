"""What most of SpaceCorp's screens use: the sides' colours, drawn cards, and flows that load when called."""

from __future__ import annotations

from orrery_box.modules import flows_of
from orrery_box.ui.dialogs import Card, joined, plain
from orrery_rules.spacecorp.cards import actions
from orrery_rules.spacecorp.state import NO_CARD
from orrery_rules.spacecorp.turns import deck_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.ui.dialogs import Text
    from orrery_box.ui.navigator import Flow
    from orrery_rules.core import Event
    from orrery_rules.spacecorp import State
    from orrery_rules.spacecorp.cards import Card as DeckCard

SIDES = (("player", "blue"), ("competition", "orange"))
COLOURS = dict(SIDES)
_LOOKS = {
    "sites": ("◉", "green"),
    "progress": ("▲", "purple"),
    "discovery": ("◆", "yellow"),
    "offers": ("▤", "accent"),
}
later = flows_of("orrery_box.games.spacecorp")


def by_rule(reason: Text, event: Event) -> Flow:
    return later("entering", "enter", reason, event)


def by_amount(side: str, source: str, prompt: Text, low: int = 0) -> Flow:
    return later("entering", "ask_amount", side, source, prompt, low)


def face_up(state: State) -> DeckCard | None:
    return None if state.face_up == NO_CARD else deck_of(state).card(state.face_up)


def card_name(card: DeckCard) -> Text:
    text = card["text"]
    return joined("site", plain(text)) if text.replace("/", "").isdigit() else plain(text)


def card_look(card: DeckCard) -> tuple[str, str]:
    """An icon and a colour for the card's first action."""
    kinds = actions(card)
    return _LOOKS[kinds[0]] if kinds else ("★", "muted")


def drawn(card: DeckCard | None) -> Card | None:
    return Card(card_name(card), *card_look(card)) if card else None
