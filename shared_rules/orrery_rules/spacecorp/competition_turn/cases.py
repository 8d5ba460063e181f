"""Which row of the owner's tables holds for the acting card, and what it pays."""

from orrery_rules.core import Event
from orrery_rules.spacecorp.competition_turn.instructions import may_have_built
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.sites import occupant
from orrery_rules.spacecorp.state import (
    CASE_CHOSEN,
    COMPETITION,
    OFFERS_PAID,
    PLAYER,
    TEAM_CASE_CHOSEN,
    State,
)
from orrery_rules.spacecorp.tables import (
    DISCOVERY,
    EMPTY,
    ITS_BASE,
    ITS_TEAM,
    OFFERS,
    SITE_ACTIONS,
    YOUR_BASE,
    YOUR_TEAM,
    Sheet,
)


def _found_at_site(state: State) -> int:
    """What the card found at its site, as a row's `when` has it; 0 if the box does not know."""
    if state.outcome != "consulting":
        return {"placing": EMPTY, "building": ITS_TEAM}.get(state.outcome, 0)
    there = occupant(state, DeckIndex(state).site(state.acting_card, state.acting_site))
    return {"base": ITS_BASE, "yours": YOUR_BASE}.get(there, 0)


def fitting_cases(state: State, rows: Sheet) -> tuple[list[int], int | None]:
    """The rows that may hold, and the one that does if the box knows it.

    A row that does not say when it holds gives way to those that do.
    """
    if rows.which != SITE_ACTIONS:
        return list(range(rows.size)), None
    whens = rows.whens()
    found = _found_at_site(state) if any(whens) else 0
    stated = [row for row, when in enumerate(whens) if when & found]
    if stated or state.outcome != "consulting":
        return stated, stated[0] if len(stated) == 1 else None
    if found:
        return [row for row, when in enumerate(whens) if not when], None
    is_counted = DeckIndex(state).site(state.acting_card, state.acting_site)
    possible = YOUR_TEAM if is_counted else YOUR_TEAM | ITS_BASE | YOUR_BASE
    return [row for row, when in enumerate(whens) if when & possible or not when], None


def _source(state: State, which: int) -> str:
    if which == SITE_ACTIONS and state.outcome == "building":
        return "team"
    return {DISCOVERY: "discovery", OFFERS: "offers"}.get(which, "site")


def case_paid(state: State, which: int) -> list[int] | None:
    """What each side has got by this sheet's case, or None if that is still open.

    An amount that was entered by hand settles it too.
    """
    source = _source(state, which)
    if source == "offers":
        return [0, state.other_gain] if state.answered & OFFERS_PAID or state.other_gain else None
    if source == "team":
        return state.team_case_gains if state.answered & TEAM_CASE_CHOSEN else None
    gain = state.card_gain - state.team_case_gains[COMPETITION]
    return [state.your_case_gain, gain] if state.answered & CASE_CHOSEN or gain else None


def case_event(state: State, which: int, amount: int, payee: int | None) -> Event:
    event = ("pays", amount, _source(state, which))
    return event + ("player",) if payee == PLAYER else event


def known_case_events(state: State, site_actions: Sheet) -> list[Event]:
    """Pays the row that is known to hold at the card's site, unless its amount is to be asked for."""
    _, row = fitting_cases(state, site_actions)
    amount = None if row is None else site_actions.amount(row)
    if row is None or not amount or case_paid(state, SITE_ACTIONS) or may_have_built(state):
        return []
    return [case_event(state, SITE_ACTIONS, amount, site_actions.payee(row))]
