"""What each side can do now."""

from orrery_rules.core import Action, Event
from orrery_rules.spacecorp.cards import Card
from orrery_rules.spacecorp.competition_turn.objections import object_to, other_cases
from orrery_rules.spacecorp.deck.piles import acting_card, box_has_cards
from orrery_rules.spacecorp.player_turn import RADIATION_COST, orion_reward
from orrery_rules.spacecorp.profit import CLAIM_COMPENSATION
from orrery_rules.spacecorp.state import MARINERS, NO_CARD, STARFARERS, State


class Objection(Action):
    """Another case of the acting card. Its events take time, so they are worked out when they are read."""

    is_objection = True

    def __init__(self, state: State, case: str) -> None:
        self.name, self.amount, self._state = case, 0, state

    @property
    def events(self) -> list[Event]:  # type: ignore[override]
        return object_to(self._state, self.name).events


def actions(state: State, side: str) -> list[Action]:
    if side == "competition":
        return [] if state.finished else _competition_turn(state)
    if state.finished:
        return [Action("reopen", [("reopen",)], -state.colony_adjustment)]
    return _player_turn(state)


def _player_turn(state: State) -> list[Action]:
    """Producing comes with the values of the last time."""
    value, refineries = state.production
    again: list[Event] = [("produce", value, refineries)] if value or refineries else []
    found = [Action("produce", again, value + refineries), Action("claim_contract"), Action("build_a_base")]
    found.append(Action("build_on_its"))
    if state.era != MARINERS:
        radiation = Action("radiation", [("radiation",)], -RADIATION_COST[state.era])
        found += [Action("buy_value"), radiation, Action("progress")]
    found += [Action("explore"), Action("edge")]
    if state.era == STARFARERS:
        return found + [Action("orion_arm", [("orion", "player")], orion_reward(state)), Action("end_game")]
    return found + [Action("first_beyond"), Action("end_era")]


def _competition_turn(state: State) -> list[Action]:
    """The events of "flip" come from `competition_events`, which takes the printed rewards."""
    card = acting_card(state)
    found = [Action("flip")] if state.cards_left else []
    for case in other_cases(state):
        found.append(Action(case) if case == "own_contract" else Objection(state, case))
    if not box_has_cards(state):
        found.append(Action("tell_its_card"))
    elif state.cards_left and state.turn and not card:
        found.append(Action("flip_again", [("again",)]))
    found += [Action(_claim(state, card)), Action("edge")]
    if not (card and "sites" in card):
        found.append(Action("on_your_claim", [("outbuild", "competition")], CLAIM_COMPENSATION))
    if state.era == STARFARERS:
        found.append(Action("orion_arm", [("orion", "competition")], orion_reward(state)))
    return found + _card_moves(state)


def _claim(state: State, card: Card | None) -> str:
    if card and "row" in card:
        return "another_contract"
    return "any_contract" if card and "contract" in card and state.outcome == "plain" else "it_fulfils"


def _card_moves(state: State) -> list[Action]:
    found = [Action("draw_card", [("draw",)]), Action("put_aside")] if state.cards_left else []
    if state.face_up != NO_CARD and any(state.discards):
        found.append(Action("back_on_top"))
    if state.cards_aside:
        found.append(Action("return_aside", [("putback",)]))
    return found + [Action("return_discard")] if any(state.discards) else found
