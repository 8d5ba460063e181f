"""Noting the owner's cards on the box: in play, or going through the cardboard deck."""

from __future__ import annotations

from orrery_box.games.spacecorp.card_forms import CardMaker, sites
from orrery_box.games.spacecorp.competition import guide
from orrery_box.games.spacecorp.owned_deck import OwnedDeck
from orrery_box.games.spacecorp.shared import drawn
from orrery_box.ui.dialogs import Entry, Field, Form, Menu, Number, confirm, plain, tick
from orrery_rules.spacecorp.cards import SLOTS
from orrery_rules.spacecorp.deck_format import open_deck
from orrery_rules.spacecorp.state import ERAS, ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps, Text
    from orrery_box.ui.navigator import Flow

_KINDS = ("site", "offers", "two_sites", "discovery_and_contract", "progress_and_offers")
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def _ask_card(table: Table, title: Text, last: Entry | None = None) -> Steps:
    """Returns the card, or None if the entry `last` is chosen."""
    make = CardMaker(table.settings["language"])
    kind = yield Menu(title, [Entry(kind, kind) for kind in _KINDS] + ([last] if last else []))
    if kind == "site":
        return sites(str((yield Number("site", 1, 1, prompt="ask_site_number"))))
    if kind == "two_sites":
        fields = [Field("first_site", 1, 1), Field("second_site", 2, 1)]
        first, second = yield Form("two_sites", fields, prompt="ask_site_numbers")
        return sites(f"{first}/{second}")
    if kind == "discovery_and_contract":
        return make.discovery((yield Number("contract", high=ROWS, prompt="ask_row")))
    if kind == "offers":
        return make.offers((yield from _ask_slots()))
    if kind is None:
        return None
    letters = [plain(letter) for letter in _LETTERS + "-"]
    answers = yield Form(
        "progress",
        [
            Field("progress_kind", options=("adaptation", "breakthrough")),
            Field(("initial", 1), options=letters[:-1]),
            Field(("initial", 2), -1, options=letters),
            Field(("initial", 3), -1, options=letters),
            tick("with_asterisk"),
        ],
    )
    initials = "".join([_LETTERS[index : index + 1] for index in answers[1:4]])
    return make.progress(answers[0], initials, bool(answers[4]), (yield from _ask_slots()))


def _ask_slots() -> Steps:
    """With no slot ticked, the card is All Offers."""
    ticked = yield Form(
        "offers",
        [tick(("offer_slot", slot)) for slot in SLOTS],
        result=lambda ticks: "all_offers" if sum(ticks) in (0, len(SLOTS)) else "ticked_offers",
    )
    return [slot for slot, on in zip(SLOTS, ticked) if on] or SLOTS


def note_in_play(table: Table) -> Steps:
    card = yield from _ask_card(table, "note_card")
    table.toast = ("noted", OwnedDeck(table.store).note(table.state.era, card, in_play=True))
    return (lambda table: guide(table, card)) if table.guided else None


def edit_deck(table: Table, afterwards: Flow | None = None) -> Steps:
    owned = OwnedDeck(table.store)
    sizes = owned.sizes()
    entries = [Entry(name, era, sizes[era]) for era, name in enumerate(ERAS)]
    if any(sizes) and not owned.complete:
        entries.append(Entry("deck_is_complete", "confirm"))
    entries += [Entry("new_pass", "pass", hint="hint_new_pass"), Entry("done")]
    choice = yield Menu("deck", entries, corner=None if owned.complete or not any(sizes) else "unconfirmed")

    def again(table: Table) -> Steps:
        return edit_deck(table, afterwards)

    if choice == "confirm":
        if (yield confirm("deck_is_complete", ("ask_complete", sum(sizes)), "yes")):
            owned.confirm()
    elif choice == "pass":
        owned.start_pass(in_play=False)
        table.toast = "pass_started"
    elif choice is not None:
        return lambda table: _edit_era(table, choice, again)
    else:
        return afterwards
    return again


def _edit_era(table: Table, era: int, afterwards: Flow) -> Steps:
    owned = OwnedDeck(table.store)
    deck = open_deck(owned.packed, era)
    entries = [Entry("note_cards", "note")]
    if deck.size:
        entries.append(Entry("noted_cards", "list", deck.size, hint="hint_noted_cards"))
    choice = yield Menu(ERAS[era], entries + [Entry("done")])

    def again(table: Table) -> Steps:
        return _edit_era(table, era, afterwards)

    if choice == "note":
        return lambda table: _go_through(table, era, again)
    if choice == "list":
        from orrery_box.games.spacecorp.piles import card_list

        number = yield card_list("noted_cards", deck, list(range(deck.size)))
        question = confirm("remove_card", "ask_remove", "remove_card")
        question.card = drawn(deck.card(number))
        if (yield question):
            owned.remove(era, number)
        return again
    return afterwards


def _go_through(table: Table, era: int, afterwards: Flow) -> Steps:
    owned = OwnedDeck(table.store)
    card = yield from _ask_card(table, ("card_number", owned.seen_in_pass(era) + 1), Entry("done"))
    if card is None:
        return afterwards
    table.toast = ("noted", owned.note(era, card, in_play=False))
    return lambda table: _go_through(table, era, afterwards)
