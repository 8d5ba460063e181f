from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from orrery.assets.catalogue import say
from orrery.assets.phrases import LANGUAGES
from orrery_box.games.anomalia.differences import differences_between
from orrery_rules.anomalia import State, apply
from orrery_rules.anomalia.state import REVEALED, SEATING
from orrery_rules.core import Refusal
from support.anomalia import game, random_games


def states_of(events):
    state = State()
    for event in events:
        with suppress(Refusal):
            apply(state, event)
        if state.stage != SEATING:
            yield State(state.cells())


def all_that_counts(state):
    """Every cell but what a past reveal left behind."""
    state = State(state.cells())
    for player in state.players:
        if state.stage != REVEALED and not player.has_grown:
            player.at_reveal = player.since_reveal = [0, 0, 0]
    return state.cells()


@given(random_games(), st.integers(0, 999))
def test_whatever_differs_is_named_in_every_language(events, seed):
    states = list(states_of(events))
    others = list(events)
    del others[Random(seed).randrange(5, len(events))]
    pairs = [
        *pairwise(states),
        *zip(states[::-1], [*states_of(others)][::-1], strict=False),
    ]
    for before, after in pairs:
        before.finished = after.finished = False  # The preview names the game's end itself.
        assert bool(differences_between(before, after)) == (all_that_counts(before) != all_that_counts(after))
    for before, after in pairs[seed % 9 :: 9]:
        for entry in differences_between(before, after) + differences_between(after, before):
            for language in LANGUAGES:
                assert "_" not in say(entry.label, "anomalia", language)


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ("estimate purple 30 1 8", "estimate purple 38 1 8", "Purple: estimate with population 38"),
        ("estimate red 30 0 0; estimate purple 30 0 0", "estimate purple 38 0 0", "53:66, not 45:52"),
        ("final red 20 1 0", "final red 24 0 0", "Red: final scoring with population 24, sectors 0"),
        ("story wars", "story wars; reseat blue 1", "Seats: Blue, Purple and Red."),
        ("story wars", "points red 0", "Story: not known."),
        ("goal power", "goal legacy", "Goal: Legacy."),
        ("setround 2; round", "goal leadership; setround 2; round", "Blue: 1 Leadership token."),
        ("points red 7", "dominate red density", "Red: 1 domination card, A side scored."),
        ("points red 0", "war purple red", "Red: at war."),
        ("points red 0", "reveal", "Round 1 is revealed"),
        ("reveal", "points red 0", "Round 1 is not revealed."),
    ],
)
def test_a_difference_in_words(before, after, words):
    entries = differences_between(game(before), game(after))
    assert words in " ".join(say(entry.label, "anomalia") for entry in entries)
