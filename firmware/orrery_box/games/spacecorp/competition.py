"""The Competition's turn: the flip, a few questions for each action, and the contract check."""

from __future__ import annotations

from orrery_box.games.spacecorp.shared import drawn, later
from orrery_box.games.spacecorp.strip import SWEEP_MS, sweep
from orrery_box.ui.dialogs import Entry, Field, Form, Menu, Number, joined, plain, tick
from orrery_rules.spacecorp.cards import SLOTS, actions
from orrery_rules.spacecorp.contracts import fulfilled
from orrery_rules.spacecorp.profit import PROGRESS_REWARDS
from orrery_rules.spacecorp.state import MARINERS, ROWS, STARFARERS
from orrery_rules.spacecorp.turns import deck_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Steps
    from orrery_box.ui.navigator import Flow
    from orrery_rules.core import Event
    from orrery_rules.spacecorp.cards import Card

# An action's questions return its events, or this when the card does nothing.
_FLIP_AGAIN = None


def flip(table: Table, again: bool = False, join: bool = False) -> Flow | None:
    table.play(("again" if again else "flip",), join=join)
    table.animate(sweep(table.light_count), SWEEP_MS // table.light_count)
    if not table.state.cards_left:
        table.toast = "last_card"
    return (lambda table: resolve(table, True)) if table.guided else None


def resolve(table: Table, just_flipped: bool = False) -> Steps:
    """A turn that is seen through is one undo step with its flip."""
    return guide(table, deck_of(table.state).card(table.state.acting_card), True, just_flipped)


def guide(table: Table, card: Card, flipped_by_box: bool = False, join: bool = False) -> Steps:
    """A card without a text stands for a kind of card that lies on the table."""
    state = table.state
    shown: dict[str, Any] = {"card": drawn(card) if "text" in card else None, "guarded": True}
    if flipped_by_box:
        shown["corner"] = ("cards_left", state.cards_left) if state.cards_left else "last_corner"
    events: list[Event] = []
    for action in actions(card) or ["unknown"]:
        answered = yield from _QUESTIONS[action](card, state.era, shown)
        if answered is not _FLIP_AGAIN:
            events += answered
        elif not flipped_by_box:
            table.toast = "flip_another"
            return None
        elif state.cards_left:
            return lambda table: flip(table, True, join)
    return (yield from _close_turn(table, events, "offers" in card, flipped_by_box, join))


def _close_turn(table: Table, events: list[Event], refilled: bool, flipped_by_box: bool, join: bool) -> Steps:
    fields = [Field("edge_pays")] if refilled else []
    if fulfilled(table.state) < ROWS:
        fields.append(tick("contract_met"))
    answers = [0]
    if fields:
        prompt = "ask_edge_and_contracts" if refilled else "ask_contracts"
        answers = yield Form("turn_end", fields, prompt=prompt, ok="done", guarded=True)
    if refilled:
        events = events + _gain(answers.pop(0), "edge")
    before = table.state.profit[1]
    if flipped_by_box:
        events = events + [("done",)]
    if events:
        table.play(*events, join=join)
    gained = table.state.profit[1] - before
    if gained:
        table.toast = ("profit_moved", "competition", gained)
    if any(answers):
        return later("claims", "claim_several", "competition")
    if flipped_by_box and not table.state.cards_left:
        return later("era_end", "end_era")
    table.toast = table.toast or "your_turn"
    return None


def _gain(amount: int, source: str) -> list[Event]:
    return [("profit", "competition", amount, source)] if amount else []


def _alien_reminder(era: int) -> Callable[[Any], str] | None:
    """Wherever the Competition may reveal a tile: it draws again for Phobes and Introvs."""
    return (lambda _: "aliens") if era == STARFARERS else None


def _site(card: Card, era: int, shown: dict[str, Any]) -> Steps:
    cases = ["site_empty", "site_its_team", "site_other", "no_teams_left"]
    two = len(card["sites"]) > 1
    if two:
        cases.insert(1, "both_have_bases")
    prompt = "ask_two_sites" if two else "ask_site"
    case = yield Menu("site", [Entry(case, case) for case in cases], prompt=prompt, **shown)
    if case == "both_have_bases":
        return _FLIP_AGAIN
    if case == "site_empty":
        return []
    if case == "site_other":
        return (yield from _by_the_table("site_table", "ask_site_table", "site", result=_alien_reminder(era)))
    prompt = "ask_tile" if case == "site_its_team" else "ask_tile_without_team"
    reward = yield Number("tile", prompt=prompt, result=_alien_reminder(era))
    events = _gain(reward, "explore")
    if case == "site_its_team":
        events += _gain((yield Number("base", prompt="ask_base")), "site")
    return events


def _by_the_table(title: str, prompt: str, source: str, **options: Any) -> Steps:
    """For what only the solo rules' tables know: the prompt names the page, and the player the amount."""
    fields = [Field("it_gains", low=-99), tick("built_on_your_claim", hint="hint_its_build")]
    amount, outbuilt = yield Form(title, fields, prompt=prompt, **options)
    return _gain(amount, source) + [("outbuild", "competition")] * outbuilt


def _progress(card: Card, era: int, shown: dict[str, Any]) -> Steps:
    if card.get("starred"):
        met = "condition_met" if "text" in card else "condition_met_or_none"
        entries = [Entry(met, True), Entry("condition_not_met", False)]
        if not (yield Menu("condition", entries, prompt="ask_starred", **shown)):
            return []
    entries = [Entry(("both_copies", reward), reward) for reward in PROGRESS_REWARDS]
    entries += [Entry("one_copy", 0), Entry("no_copy", 0)]
    return _gain((yield Menu("progress", entries, prompt="ask_progress", **shown)), "progress")


def _discovery(card: Card, era: int, shown: dict[str, Any]) -> Steps:
    entries = [Entry("can_be_done", True), Entry("neither_possible", False)]
    if not (yield Menu("discovery", entries, prompt="ask_discovery", **shown)):
        return _FLIP_AGAIN
    return (yield from _by_the_table("its_reward", "ask_page_14", "discovery", result=_alien_reminder(era)))


def _offers(card: Card, era: int, shown: dict[str, Any]) -> Steps:
    slots = card["offers"]
    title = (
        joined("offers", plain("&".join([str(slot) for slot in slots])))
        if len(slots) < len(SLOTS)
        else "offers"
    )
    if era != MARINERS:
        return _gain((yield Number(title, prompt="ask_offers", **shown)), "offers")
    upgrades = yield Number(title, high=len(slots), prompt="ask_upgrades", **shown)
    return [("offers", upgrades)] if upgrades else []


def _unknown(card: Card, era: int, shown: dict[str, Any]) -> Steps:
    return _by_the_table("its_reward", "ask_unknown_card", "other", **shown)


_QUESTIONS = {
    "sites": _site,
    "progress": _progress,
    "discovery": _discovery,
    "offers": _offers,
    "unknown": _unknown,
}
