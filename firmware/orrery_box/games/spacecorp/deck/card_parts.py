"""Asks for a card's Offers, and for its Progress card."""

from __future__ import annotations

from orrery_box.games.spacecorp.cards import card_name
from orrery_box.games.spacecorp.deck.making import CardMaker
from orrery_box.games.spacecorp.tables.sheets import sheet
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Field, Form, Menu, plain, tick
from orrery_rules.spacecorp.cards import SLOTS
from orrery_rules.spacecorp.spelling import LETTERS
from orrery_rules.spacecorp.state import State
from orrery_rules.spacecorp.tables import PROGRESS

_MENTIONED = "A/SC,Av/PS"  # By published games.
_USUAL_SLOTS = ((1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4), SLOTS)


def ask_slots(is_progress: bool) -> Asking[list[int]]:
    entries = [Entry(card_name({"text": "", "offers": list(slots)}), list(slots)) for slots in _USUAL_SLOTS]
    selected = _USUAL_SLOTS.index(SLOTS) if is_progress else 0
    chosen: list[int] | None = yield Menu("offers", entries + [Entry("other_slots")], selected=selected)
    return chosen or (yield from tick_slots())


def tick_slots() -> Asking[list[int]]:
    while True:
        ticked = yield Form("offers", [tick(("offer_slot", slot)) for slot in SLOTS], name="slots")
        if any(ticked):
            return [slot for slot, on in zip(SLOTS, ticked) if on]


def ask_progress(table: Table[State], era: int, met: list[str]) -> Asking[tuple[str, bool]]:
    """Its letters, and whether it has an asterisk."""
    typed = [case for case in sheet(table, PROGRESS, era).cases() if "/" in case] or _MENTIONED.split(",")
    lowered = [name.lower() for name in met]
    names = [name for name in typed if name.lower() not in lowered] + met
    letters = yield Menu("progress", [Entry(plain(name), name) for name in names] + [Entry("spell_it")])
    letters = letters or (yield from spell_progress(table))
    starred = yield Menu("with_asterisk", [Entry(plain(letters), False), Entry(plain(letters + "*"), True)])
    return letters, starred


def spell_progress(table: Table[State]) -> Asking[str]:
    make = CardMaker(table.settings["language"])
    letters = [plain(letter) for letter in LETTERS + "-"]
    fields = [Field("progress_kind", options=("adaptation", "breakthrough"))]
    fields.append(Field(("initial", 1), options=letters[:-1]))
    fields += [Field(("initial", position), -1, options=letters) for position in (2, 3)]
    kind, *initials = yield Form("progress", fields)
    return make.letters(kind, "".join([LETTERS[index : index + 1] for index in initials]))
