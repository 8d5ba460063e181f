"""Not so: the other cases of the acting card, and what else can happen in the Competition's turn."""

from __future__ import annotations

from orrery_box.games.spacecorp.cases import Cases, consult
from orrery_box.games.spacecorp.flipping import play_turn
from orrery_box.games.spacecorp.flows import by_rule, claiming, objecting
from orrery_box.games.spacecorp.looks import card_name, site_name
from orrery_box.games.spacecorp.shared import owners_words, sheet
from orrery_box.games.spacecorp.table_cards import kinds
from orrery_box.games.spacecorp.view import view_of
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Flow, Listing, Menu, Page, Steps, Text, plain
from orrery_rules.spacecorp import State
from orrery_rules.spacecorp.books import box_has_cards
from orrery_rules.spacecorp.cards import Card
from orrery_rules.spacecorp.in_play import acting_card
from orrery_rules.spacecorp.other_cases import other_cases, other_reward
from orrery_rules.spacecorp.state import STARFARERS
from orrery_rules.spacecorp.tables import CONTRACTS, EDGES, PROGRESS, SITES


def _add_cases(table: Table[State], card: Card, first: list[Entry], last: list[Entry]) -> None:
    state = table.state
    for case in other_cases(state):
        if case == "own_contract":
            row = card["row"]
            words = owners_words(table, CONTRACTS, row)
            hint = plain(words) if words else None
            first.append(Entry((case, row), claiming("competition", row), hint=hint))
        else:
            label = (case, other_reward(state)) if case == "other_reward" else case
            (first if case == "condition_met" else last).append(Entry(label, objecting(case)))


def _flip_again(table: Table[State]) -> None:
    play_turn(table, [("again",)])


def _read_progress(table: Table[State], letters: str) -> list[Entry]:
    words = owners_words(table, PROGRESS, letters)

    def flow(table: Table[State]) -> Steps:
        yield Page(plain(letters), [plain(words)])
        return its_turn

    return [Entry(plain(letters), flow, colour="accent")] if words else []


def _outside_the_card(state: State, card: Card | None) -> list[Entry]:
    entries = [Entry("edge", consult(EDGES, "competition", "ask_edge", -99))]
    if not (card and "sites" in card):
        entries.append(by_rule("on_your_claim", ("outbuild", "competition"), 0, "hint_its_build"))
    if state.era == STARFARERS:
        entries.append(by_rule("orion_arm", ("orion", "competition"), 0, "hint_orion"))
    return entries


def its_turn(table: Table[State]) -> Steps:
    """What answers a question on home comes first, then the owner's cases, then all else."""
    state = table.state
    card = acting_card(state) if table.guided else None
    typed = view_of(table).sheets if card else []
    title: Text = "its_turn"
    first: list[Entry] = []
    last: list[Entry] = []
    if card:
        title = card_name(card)
        if "sites" in card:
            title = site_name(card["sites"][-1 if state.acting_site else 0], sheet(table, SITES))
        _add_cases(table, card, first, last)
        if "progress" in card:
            first += _read_progress(table, card["progress"])
    elif not box_has_cards(state):
        first = kinds(state)
    elif state.cards_left and state.turn and not table.guided:
        first = [Entry("flip_again", _flip_again)]
    names_no_row = card and "contract" in card and "row" not in card and state.outcome == "plain"
    label = "another_contract" if card and "row" in card else "it_fulfils"
    (first if names_no_row else last).append(Entry(label, claiming("competition"), hint="hint_its_contracts"))
    last += _outside_the_card(state, card)

    entries: Listing[Entry] = first + last
    if typed:
        entries = Cases(table, typed, "competition", first, last)
    chosen: Flow = yield Menu(title, entries, guarded=True)
    return chosen
