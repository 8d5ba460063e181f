"""What the flipped card has the player do on the table, in our words and the owner's."""

from __future__ import annotations

from orrery_box.games.spacecorp.cards import site_name
from orrery_box.games.spacecorp.tables.case_words import case_words
from orrery_box.games.spacecorp.tables.sheets import progress_name, sheet
from orrery_box.table import Table
from orrery_box.ui.dialogs import Text, joined, plain
from orrery_rules.spacecorp.cards import SLOTS, Card
from orrery_rules.spacecorp.competition_turn.instructions import instructions
from orrery_rules.spacecorp.state import STARFARERS, State
from orrery_rules.spacecorp.tables import BASES, CONTRACTS, DISCOVERY, OFFERS, PROGRESS, SITE_ACTIONS, SITES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.games.spacecorp.competition_turn.view import View

# For a note that leaves something to the solo rules: the owner's sheets for it, and what to say without each.
_BY_DISCOVERY = ((DISCOVERY, "see_discovery"),)
_LEFT_OPEN: dict[object, tuple[tuple[int, str], ...]] = {
    "do_placing": ((SITE_ACTIONS, ""),),
    "do_building": ((SITE_ACTIONS, ""), (BASES, "")),
    "do_outbuilding": ((BASES, ""),),
    "do_consulting": ((SITE_ACTIONS, "see_site_table"),),
    "do_contract": _BY_DISCOVERY,
    "do_any_contract": _BY_DISCOVERY,
    "do_contract_taken": _BY_DISCOVERY,
    "do_fulfilling": _BY_DISCOVERY,
    "do_discovery": _BY_DISCOVERY,
    "do_upgrades": ((OFFERS, "pay_upgrades"),),
    "do_offers": ((OFFERS, "see_offers"),),
}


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
    elif view.sheets and view.sheets[0] != OFFERS and not view.knows_case:
        view.back_label = "key_cases"


def instruct(table: Table[State], card: Card, view: View) -> None:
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
            words = sheet(table, CONTRACTS).words_for(card["row"])
            afterwards += [joined(note, plain(words))] if words else []
        for which, otherwise in _LEFT_OPEN.get(code, ()):
            rows = sheet(table, which)
            texts = case_words(table.state, rows, view) if rows.size else []
            if len(parts) > 1 and "sites" not in card and texts:
                # Two actions leave no room for the owner's words: they come in turn.
                afterwards.append(joined(parts[-1], *texts))
            parts += texts
            if otherwise and not texts:
                parts.append("see_offers_briefly" if which == OFFERS and len(parts) > 1 else otherwise)
    view.instructions = [joined(*parts)] + afterwards
    _remind(table.state, card, view)


def _discard(slots: list[int | str]) -> Text:
    if len(slots) == len(SLOTS):
        return "discard_all"
    if len(slots) == 1:
        return ("discard_offer", slots[0])
    return ("discard_offers", plain(", ".join([str(slot) for slot in slots[:-1]])), slots[-1])


def _progress(table: Table[State], code: str, letters: str) -> Text:
    words = sheet(table, PROGRESS).words_for(letters)
    if words and code == "do_unmet":
        return ("do_unmet_named", plain(words.rstrip(".")))
    return (code, progress_name(words, letters), table.state.card_gain)
