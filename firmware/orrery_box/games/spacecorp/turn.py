"""What the flipped card has the player do on the table, in our words and the owner's."""

from __future__ import annotations

from orrery_box.games.spacecorp.looks import site_name
from orrery_box.games.spacecorp.shared import owners_words, sheet
from orrery_box.ui.dialogs import joined, plain
from orrery_rules.spacecorp.books import box_has_cards, fulfilled
from orrery_rules.spacecorp.cards import SLOTS
from orrery_rules.spacecorp.in_play import acting_card, why_era_ends
from orrery_rules.spacecorp.instructing import instructions, open_question, source_of_gains
from orrery_rules.spacecorp.state import CASE_CHOSEN, STARFARERS
from orrery_rules.spacecorp.tables import BASES, CONTRACTS, DISCOVERY, OFFERS, PROGRESS, SITE_ACTIONS, SITES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.games.spacecorp.view import View
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Text
    from orrery_rules.spacecorp import State
    from orrery_rules.spacecorp.cards import Card

# For a note that leaves something to the solo rules: the owner's sheet for it, and what to say without one.
_LEFT_OPEN = {
    "do_building": (BASES, None),
    "do_outbuilding": (BASES, None),
    "do_consulting": (SITE_ACTIONS, "see_site_table"),
    "do_contract": (DISCOVERY, "see_discovery"),
    "do_any_contract": (DISCOVERY, "see_discovery"),
    "do_contract_taken": (DISCOVERY, "see_discovery"),
    "do_fulfilling": (DISCOVERY, "see_discovery"),
    "do_discovery": (DISCOVERY, "see_discovery"),
    "do_upgrades": (OFFERS, "pay_upgrades"),
    "do_offers": (OFFERS, "see_offers"),
}


def fill(table: Table[State], view: View, card: Card | None) -> None:
    state, lines = table.state, view.lines
    if state.finished:
        lines.append("game_over_line")
        return
    ending = why_era_ends(state)
    if ending:
        lines.append(ending + "_line")
    acting = card if state.face_up == state.acting_card else acting_card(state)
    view.asks = bool(table.guided and acting and open_question(state, acting))
    if card and state.face_up == state.acting_card:
        view.source = source_of_gains(state, card)
        if table.guided:
            _instruct(table, card, view)
            _remind(state, card, view)
    elif table.guided:
        view.back_label = "key_more"
        if not state.turn:
            view.instructions.append("do_first_flip" if box_has_cards(state) else "do_table_flip")
    if table.guided and state.era == STARFARERS:
        lines.append("remind_approach")
    if not lines:
        lines.append(("contracts_fulfilled", fulfilled(state)))


def _remind(state: State, card: Card, view: View) -> None:
    lines = view.lines
    if state.skipped != "none":
        lines.insert(0, "skipped_" + state.skipped)
    if state.outcome in ("building", "teamless"):
        lines.append("remind_gains")
    if "offers" in card:
        lines.append("remind_once")
    elif state.era == STARFARERS and state.outcome != "placing":
        lines.append("aliens")
    lines.append("remind_contracts")
    if view.asks:
        view.back_label = "key_more"
    elif view.sheets and view.sheets[0] != OFFERS:
        view.back_label = "key_cases"


def _instruct(table: Table[State], card: Card, view: View) -> None:
    parts: list[Text] = []
    afterwards: list[Text] = []
    for note in instructions(table.state, card):
        code, *values = note
        if "sites" in card:
            parts.append((code, site_name(str(values[0]), sheet(table, SITES))))
        elif code in ("do_upgrades", "do_offers"):
            parts.append(_discard(values))
        elif card.get("progress") in values:
            parts.append(_progress(table, code, card["progress"]))
        else:
            parts.append(note)
        if code == "do_contract":
            words = owners_words(table, CONTRACTS, card["row"])
            afterwards += [joined(note, plain(words))] if words else []
        if code not in _LEFT_OPEN:
            continue
        which, otherwise = _LEFT_OPEN[code]
        rows = sheet(table, which)
        if rows.size:
            view.sheets.append(which)
        if rows.size == 1 or (which == OFFERS and rows.size):
            texts = [plain(rows.text(row)) for row in range(rows.size)]
            if len(parts) > 1:  # Two actions leave no room for the owner's words: they come in turn.
                afterwards.append(joined(parts[-1], *texts))
            parts += texts
        elif rows.size and (table.state.card_gain or table.state.answered & CASE_CHOSEN):
            parts.append("case_is_paid")
        elif rows.size:
            parts.append("pick_base" if which == BASES else "pick_case")
            view.asks = True
        elif otherwise:
            parts.append("see_offers_briefly" if which == OFFERS and len(parts) > 1 else otherwise)
    view.instructions = [joined(*parts)] + afterwards


def _discard(slots: list[int | str]) -> Text:
    if len(slots) == len(SLOTS):
        return "discard_all"
    return (
        ("discard_offers", plain(", ".join([str(slot) for slot in slots[:-1]])), slots[-1])
        if slots[1:]
        else ("discard_offer", slots[0])
    )


def _progress(table: Table[State], code: str, letters: str) -> Text:
    words = owners_words(table, PROGRESS, letters)
    if words and code == "do_unmet":
        return ("do_unmet_named", plain(words.rstrip(".")))
    # The owner's text goes on to the condition, after the card's name.
    for mark in ":;,.(":
        words = words.split(mark)[0]
    return (code, plain(words.strip() or letters), table.state.card_gain)
