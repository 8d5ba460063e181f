"""A player's menu: what they can do now, each with its whole effect."""

from __future__ import annotations

from orrery_box.games.anomalia.cards import score_card
from orrery_box.games.anomalia.estimates import count_for
from orrery_box.games.anomalia.order import as_meant
from orrery_box.games.anomalia.reveal import show_changes
from orrery_box.games.anomalia.story import end_round
from orrery_box.games.anomalia.widgets import holdings, show_page, standing
from orrery_box.table import Table
from orrery_box.ui.dialogs import Asking, Entry, Menu, Number, Page, Steps, Text, joined, plain
from orrery_box.ui.flows import flow_of
from orrery_rules.anomalia.cards import scored_round
from orrery_rules.anomalia.player_actions import EXTRA_ACTION_POINTS, Offer, offers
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
    if offer.points_for():
        parts.append(("each" if offer.is_counted else "signed", offer.points_for()))
    return joined(*parts)


def _in_words(state: State, offer: Offer) -> Text:
    if offer.name == "alignment_now":
        return ("for_round",) + (scored_round(state) or ())
    if offer.name in ("extra", "tactic"):
        return offer.name + "_hint"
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
    text: Text = (offer.name + "_hint", offer.level)
    for place, effect in enumerate(effects):
        text = ("and_also" if place else "effect", text, effect)
    return text


def _toast(offer: Offer, count: int) -> Text:
    parts: list[Text] = []
    if offer.level:
        parts += ["spirituality", offer.level, plain("⊖" * -offer.markers)]
    elif offer.word in ("buy", "capture"):
        parts += ["one_more_marker" if offer.markers else "no_fifth_marker", plain("🔒" * offer.locks)]
    if offer.points_for(count):
        parts.append(("sp", offer.points_for(count)))
    elif offer.is_fight:
        parts.append("war")
    return ("effect", offer.colour, joined(*parts))


def _menu(state: State, player: Player, possible: list[Offer]) -> Menu:
    entries = [
        Entry(offer.name, offer.name, _in_short(offer), hint=_in_words(state, offer)) for offer in possible
    ]
    return Menu(
        player.colour, entries, corner=joined(standing(player), holdings(state, player)), guarded=True
    )


def _other_side(state: State, player: Player, offer: Offer) -> Asking[Event]:
    wars = wars_of(state, player)
    if len(wars) == 1:
        return wars[0]
    entries = [Entry(war[2], war, colour=war[2]) if war[2:] else Entry("automa", war) for war in wars]
    for entry in entries:
        entry.detail = None if offer.asks_where else _in_short(offer)
    chosen: Event = yield Menu(offer.name, entries, prompt="ask_other_side", guarded=True)
    return chosen


def _extra_action(table: Table[State], colour: str) -> Steps:
    labels: list[Text] = ["usual_price", ("at_genetics", 5), ("at_genetics", 6)]
    entries = [Entry(label, amount, ("signed", amount)) for label, amount in zip(labels, EXTRA_ACTION_POINTS)]
    amount = yield Menu("extra", entries, guarded=True)
    table.play(("points", colour, amount, "extra"))
    table.toast = ("effect", colour, ("sp", amount))
    return None


def act(table: Table[State], name: str | None = None) -> Steps:
    """For the player who is picked. `name` is an offer that was chosen before a forgotten round's end."""
    state = table.state
    player = state.players[(table.selected_row or 0) % len(state.players)]
    is_resumed, possible = bool(name), offers(state, player)
    colour, name = player.colour, name or (yield _menu(state, player, possible))
    if name == "domination":
        return (yield from score_card(table, colour))
    if name in ("estimate", "final"):
        return (yield from count_for(table, name, colour))
    if name == "extra":
        return (yield from _extra_action(table, colour))
    offer, count = {offer.name: offer for offer in possible}[name], 1
    war = (yield from _other_side(state, player, offer)) if offer.is_fight else None
    if offer.asks_where:
        places = (
            Entry("elsewhere", 1, ("signed", offer.points_for(1))),
            Entry("at_home", 0, ("signed", offer.points_for(0))),
        )
        count = yield Menu(name, places, prompt=("ask_where", colour), guarded=True)
    elif is_resumed and offer.amount and not (offer.is_counted or offer.is_in_doubt):
        # The new round may pay what the list of the last one did not show.
        entry = Entry(name, detail=_in_short(offer), hint=_in_words(state, offer))
        yield Menu(colour, (entry,), guarded=True)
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
    events = offer.events or offer.entry + offer.payment(count, war)
    if not events:
        return None
    table.play(*events)
    if offer.enlightens:
        return flow_of(show_page, Page(("turns_sto", colour), ("at_peace",), ok="done", guarded=True))
    table.toast = _toast(offer, count)
    return None


def _out_of_turn(table: Table[State], offer: Offer, count: int, name_in_turn: str) -> Steps:
    meant = yield from as_meant(table.state, offer.entry[0], offer.points_for(count))
    if not meant:
        return (yield from end_round(table, flow_of(act, name_in_turn)))
    cells, player = table.journal.cells, table.state.player(offer.colour)
    alignment, notes = player.alignment, table.play(*(meant + offer.payment(count)))
    if player.alignment != alignment:
        return flow_of(show_changes, offer.word, cells, notes, None)
    table.toast = notes[0]
    return None
