from contextlib import suppress

import pytest
from hypothesis import given

from orrery_rules.anomalia import State, actions, apply
from orrery_rules.anomalia.order import ways
from orrery_rules.anomalia.state import SEATING, is_locked
from orrery_rules.core import Refusal
from support.anomalia import game, random_games


def offered(lines, colour="red"):
    state = game(lines)
    return {offer.name: offer for offer in actions(state, colour)}


@pytest.mark.parametrize(
    ("lines", "colour", "first"),
    [
        ("story wars", "red", ["buy", "research", "building"]),
        ("story wars; reveal", "purple", ["research", "building", "conquest"]),
        ("story wars; setround 3", "red", ["capture", "buy", "ship", "tactic"]),
        ("story wars; setround 7; capture red", "red", ["capture", "buy", "tactic"]),
        ("story wars; setround 3; buy red", "blue", ["research", "extra"]),
        ("story wars; setround 3; reveal", "red", ["research", "capture", "traded_level"]),
        ("story wars; setround 3; reveal; points blue 2 war", "red", ["war", "domination"]),
        ("setround 8; round", "red", ["final", "domination"]),
    ],
)
def test_the_likeliest_comes_first(lines, colour, first):
    assert list(offered(lines, colour))[: len(first)] == first


@pytest.mark.parametrize(
    ("lines", "colour", "missing"),
    [
        ("", "blue", {"buy", "late_buy"}),
        ("markers red 4", "red", {"buy", "late_buy"}),
        ("setround 8; buy red", "red", {"buy", "late_buy"}),
        ("reveal", "red", {"buy"}),
        ("spirituality purple 4", "purple", {"buy", "capture", "research", "traded_level"}),
        ("spirituality red 6", "red", {"research", "traded_level"}),
        ("domination red 3; points red 9 domination", "red", {"domination"}),
        ("story wars; setround 3; points red 2 war", "red", {"war"}),
    ],
)
def test_what_is_not_possible_is_not_offered(lines, colour, missing):
    assert missing & set(offered(lines, colour)) == set()


@pytest.mark.parametrize(
    ("lines", "payment"),
    [
        ("story wars; setround 3", [("points", "red", 1, "star")]),
        ("story journeys; setround 6", [("points", "red", 2, "star")]),
        ("story migrations; setround 3", [("points", "red", 1, "removal")]),
        ("story rivalry", [("points", "red", 1, "expansion")]),
        ("story wars; setround 7", []),
    ],
)
def test_a_capture_brings_what_the_story_pays_for_it(lines, payment):
    assert offered(lines)["capture"].payment() == payment


def test_only_journeys_asks_for_the_home_sector():
    for colour, star in (("red", "capture"), ("purple", "conquest")):
        asking = [
            name for name, offer in offered("story journeys; setround 3", colour).items() if offer.asks_where
        ]
        assert sorted(asking) == ["battle", star, "tactic"]
    assert not any(offer.asks_where for offer in offered("story wars; setround 3").values())


def test_a_win_by_tactic_is_one_entry_with_the_storys_battle():
    tactic = offered("story journeys; setround 3")["tactic"]
    assert tactic.payment(1) == [("points", "red", 2, "battle"), ("points", "red", 3, "tactic")]
    assert tactic.payment(0) == offered("story wars; setround 3")["tactic"].payment() == [tactic.payment()[1]]


def test_cooperation_pays_for_a_trade_and_not_for_a_relic():
    entries = offered("goal cooperation")
    assert [entries[name].amount for name in ("traded_level", "other_level", "declaration")] == [2, 0, -3]


@given(random_games())
def test_every_offer_is_accepted_and_has_the_effect_that_it_names(events):
    state = State()
    for event in events:
        with suppress(Refusal):
            apply(state, event)
        if state.stage == SEATING or event[0] == "points":
            continue
        then = state.players[len(event) % len(state.players)]
        for offer in actions(state, then.colour):
            if offer.name == "late_buy":
                assert ways(state, ("buy", then.colour))
            elif offer.word and abs(then.points) < 9000:
                after = State(state.cells())
                for played in offer.events or [*offer.entry, *offer.payment()]:
                    apply(after, played)
                now = after.player(then.colour)
                assert (now.markers, now.points) == (then.markers + offer.markers, then.points + offer.amount)
                assert now.spirituality == (offer.level or then.spirituality)
                assert offer.locks == (is_locked(now) and not is_locked(then))
                assert offer.enlightens == (now.alignment != then.alignment)


def test_an_action_has_its_events_unless_it_takes_answers():
    found = offered("story wars; markers red 1")
    assert (found["building"].events, found["building"].amount) == ([("points", "red", 2, "building")], 2)
    assert found["buy"].events == [("buy", "red")]
    assert not found["domination"].events
    assert not offered("story wars; setround 3")["ship"].events
    assert not offered("research red")["research"].events
