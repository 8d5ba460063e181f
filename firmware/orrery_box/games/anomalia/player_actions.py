"""A player's menu: what they can do now, each with its whole effect."""

from __future__ import annotations

from orrery_box.games.anomalia.cards import score_card
from orrery_box.games.anomalia.final_scoring import count_for
from orrery_box.games.anomalia.order import as_meant
from orrery_box.games.anomalia.reveal import show_changes
from orrery_box.games.anomalia.scoring_phase import end_round
from orrery_box.games.anomalia.widgets import show_page, standing
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Menu, Number, Page, Steps, Text, joined, plain
from orrery_box.ui.flows import flow_of
from orrery_rules.anomalia.player_actions import Offer, offers
from orrery_rules.anomalia.state import Player, State
from orrery_rules.anomalia.story import most_counted, needs_leaving_home
from orrery_rules.anomalia.war import wars_of
from orrery_rules.core import Event


def how_to_count(state: State, source: str, rate: int) -> Text:
    return (source + ("_away_rule" if needs_leaving_home(state, source) else "_rule"), rate)


def _in_short(offer: Offer) -> Text:
    parts: list[Text] = [("to_level", offer.level)] if offer.level else []
    icons = ("⊖", "", "⊕")[offer.markers + 1] + "🔒" * offer.locks + "☮" * offer.enlightens
    if icons:
        parts.append(plain(icons))
    if offer.amount:
        parts.append(("each" if offer.is_counted else "signed", offer.amount))
    return joined(*parts)


def _in_words(state: State, offer: Offer) -> Text:
    if offer.name == offer.source:
        return how_to_count(state, offer.source, offer.amount)
    if offer.reminder:
        return offer.reminder
    effects: list[Text] = []
    if offer.markers:
        effects.append("one_more_marker" if offer.markers > 0 else "one_marker_fewer")
    elif offer.word == "capture":
        effects.append("no_fifth_marker")
    if offer.locks or offer.enlightens:
        effects.append("locks" if offer.locks else "enlightens")
    if offer.amount:
        effects.append(("sp_per_population" if offer.is_counted else "sp", offer.amount))
    is_away = offer.word and needs_leaving_home(state, offer.source)
    text: Text = "away_capture_hint" if is_away else (offer.name + "_hint", offer.level)
    for place, effect in enumerate(effects):
        text = ("and_also" if place else "effect", text, effect)
    return text


def _toast(offer: Offer, count: int) -> Text:
    parts: list[Text] = []
    if offer.level:
        parts += ["spirituality", offer.level, plain("⊖" * -offer.markers)]
    elif offer.word in ("buy", "capture"):
        parts += ["one_more_marker" if offer.markers else "no_fifth_marker", plain("🔒" * offer.locks)]
    if offer.amount:
        parts.append(("sp", offer.amount * count))
    elif offer.is_fight:
        parts.append("war")
    return ("effect", offer.colour, joined(*parts))


def _menu(state: State, player: Player) -> Menu:
    entries = [
        Entry(offer.name, offer.name, _in_short(offer), hint=_in_words(state, offer))
        for offer in offers(state, player)
    ]
    return Menu(player.colour, entries, corner=standing(player), guarded=True)


def _other_side(state: State, player: Player, name: str) -> Asking[Event]:
    wars = wars_of(state, player)
    if len(wars) == 1:
        return wars[0]
    entries = [Entry(war[2], war, colour=war[2]) if war[2:] else Entry("automa", war) for war in wars]
    chosen: Event = yield Menu(name, entries, prompt="ask_other_side", guarded=True)
    return chosen


def act(table: Table[State], name: str | None = None) -> Steps:
    """For the player who is picked. `name` is an offer that was chosen before a forgotten round's end."""
    state = table.state
    player = state.players[(table.selected_row or 0) % len(state.players)]
    colour, name = player.colour, name or (yield _menu(state, player))
    if name == "domination":
        return (yield from score_card(table, colour))
    if name in ("estimate", "final"):
        return (yield from count_for(table, name, [colour]))
    # What the round before paid for may be gone: Journeys' star in the home sector is then a star like any.
    possible = {offer.name: offer for offer in offers(state, player)}
    offer, count = possible.get(name) or possible["capture"], 1
    war = (yield from _other_side(state, player, name)) if offer.is_fight else None
    if name == "conquest" and needs_leaving_home(state, offer.source):
        places = (Entry("elsewhere", 1, ("signed", offer.amount)), Entry("at_home", 0, 0))
        count = yield Menu(name, places, prompt="ask_where", guarded=True)
    if offer.is_counted:
        count = yield Number(
            offer.source,
            0,
            0,
            most_counted((offer.source, offer.amount, False)),
            corner=colour,
            prompt=how_to_count(state, offer.source, offer.amount),
            result=lambda count: ("sp", offer.amount * count),
        )
    if offer.is_in_doubt:
        return (yield from _out_of_turn(table, offer, count, "buy" if offer.word == "buy" else name))
    events = offer.entry + offer.payment(count, war)
    if not events:
        return None
    table.play(*events)
    if offer.enlightens:
        return flow_of(show_page, Page(("turns_sto", colour), ("at_peace",), ok="done", guarded=True))
    table.toast = _toast(offer, count)
    return None


def _out_of_turn(table: Table[State], offer: Offer, count: int, name_in_turn: str) -> Steps:
    meant = yield from as_meant(table.state, offer.entry[0])
    if not meant:
        return (yield from end_round(table, flow_of(act, name_in_turn)))
    cells, player = table.journal.cells, table.state.player(offer.colour)
    alignment, notes = player.alignment, table.play(*(meant + offer.payment(count)))
    if player.alignment != alignment:
        return flow_of(show_changes, offer.word, cells, notes, None)
    table.toast = notes[0]
    return None
