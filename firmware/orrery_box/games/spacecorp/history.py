"""Events in words. Amounts come from the states around an event, so no rule runs again."""

from orrery_box.games.spacecorp.cards import card_name, site_name
from orrery_box.ui.dialogs import Text, plain
from orrery_rules.core import Event
from orrery_rules.spacecorp.deck.piles import face_up
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.profit import SOURCES, verdict
from orrery_rules.spacecorp.site_names import name_of_site
from orrery_rules.spacecorp.state import COMPETITION, ERAS, PLAYER, SIDES, State

_REPEAT_THEIR_VALUES = {
    "face": "face_set",
    "holder": "holder_set",
    "way": "way_chosen",
    "beyond": "beyond_set",
    "buy": "points_bought",
    "ventures": "ventures_added",
    "noted": "told_noted",
    "whole": "its_whole_deck",
}


def describe(event: Event, before: State, after: State) -> Text | None:
    word = event[0]
    gains = [new - old for new, old in zip(after.profit, before.profit)]
    gain = sum(gains)
    if word in _REPEAT_THEIR_VALUES:
        return (_REPEAT_THEIR_VALUES[word],) + event[1:]
    if word in ("flip", "again", "draw"):
        card = face_up(after)
        return ("_".join(("told",) + event), card_name(card)) if card else None
    if word == "shows":
        card = face_up(after)
        return ("told_flip", card_name(card)) if card else None
    if word == "build":
        site = name_of_site(after, event[1])
        return ("told_your_build", site_name(site) if site else "another_site", sum(event[2:3]))
    if word in ("site", "copies", "reward"):
        return _belief(event, after)
    if word == "profit":
        return ("profit_from",) + event[1:] if event[-1] in SOURCES[1:] else ("profit_moved",) + event[1:3]
    if word == "take":
        names, number = DeckIndex(after).progress_names, event[1]
        name = plain(names[number - 1]) if 0 < number <= len(names) else "progress"
        return ("told_take", event[2], gain, name)
    if word == "pays":
        source = event[2] if event[2:] and event[2] in SOURCES else "site"
        return ("profit_from", event[3] if event[3:] else "competition", event[1], source)
    if word == "name":
        return ("player_was_named", plain(event[2]))
    if word == "contract":
        return ("claimed", event[2], event[1], gain)
    if word == "produce":
        return ("produced", gain, event[1], gain - event[1])
    moved, last = after.cards_left - before.cards_left, event[-1]
    texts: dict[str, Text | None] = {
        "start": ("started", ERAS[after.era], after.profit[PLAYER], after.profit[COMPETITION]),
        "retract": ("taken_back", -gain) if gain else None,
        "deny": {"contract": "no_contract", "progress": "condition_not_met"}.get(last, "told_no_base"),
        "fulfil": ("told_fulfil", last, gain),
        "topup": ("value_bought", -gain) + event[1:],
        "orion": ("orion_later" if before.orion_reached else "orion_first", last, gain),
        "offers": ("upgrades_discarded", gain),
        "radiation": ("radiation_paid", -gain),
        "outbuild": ("outbuilt_" + SIDES[PLAYER if gains[PLAYER] else COMPETITION], gain),
        "era": ("era_ended", ERAS[before.era], gain),
        "end": ("told_end", gain, verdict(after)),
        "reopen": ("reopened", gain),
        "aside": ("cards_set_aside", -moved, after.cards_left),
        "heritage": "told_heritage",
        "ontop": "put_on_top",
        "putback": ("shuffled_in", moved, after.cards_left),
    }
    return texts.get(word)


def _belief(event: Event, state: State) -> Text | None:
    """A typed record can give a number that no card has."""
    word, number, value = event[:3]
    if word == "site":
        name = name_of_site(state, number)
        return ("told_site", site_name(name), "there_" + value) if name else None
    names = DeckIndex(state).progress_names
    return ("told_" + word, plain(names[number - 1]), value) if number <= len(names) else None
