import re
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given

from orrery.assets.catalogue import say
from orrery.assets.phrases import LANGUAGES, phrases
from orrery_box.games import anomalia
from orrery_box.games.anomalia.player_actions import how_to_count
from orrery_rules.anomalia import State, apply
from orrery_rules.anomalia.state import STORIES
from orrery_rules.anomalia.story import BY_LEVEL, rewards
from orrery_rules.core import Refusal
from support.anomalia import THREE, events, game, random_games
from support.anomalia_box import seated
from support.boxes import play


def assert_worded(text):
    """An unknown id would show as itself, and a missing value as a control character."""
    assert ("anomalia", text[0]) in phrases("en") or text[0] in (" ", "score_limit", "number_outside")
    for language in LANGUAGES:
        assert not re.search(r"[_\x00-\x1f]", say(text, "anomalia", language))


@given(random_games())
def test_every_note_refusal_and_line_of_history_has_words(played):
    state = State()
    for event in played:
        before = State(state.cells())
        try:
            texts = [*apply(state, event), anomalia.describe(event, before, state)]
        except Refusal as refusal:
            texts = [refusal.args]
        for text in texts:
            assert_worded(text)


@pytest.mark.parametrize(
    ("earlier", "line", "words"),
    [
        ("", "points red -2 retreat", "Red -2 SP: Retreats."),
        ("", "points red 5 luck", "Red +5 SP."),
        ("markers red 4", "capture red", "Red takes a star from the Anomaly: no fifth marker."),
        ("setround 8", "round", "Round 8 is scored. +1 SP as STO: Blue."),
        ("", "reveal", "Reveal of round 1. Nobody plays Switch."),
        ("", "reveal blue", "Reveal of round 1. Blue plays Switch. Blue is now STS with 0 markers."),
        ("final red 9 0 0", "final red 6 1 0", "Red recounts final scoring as 10: 10 SP."),
    ],
)
def test_the_history_in_words(earlier, line, words):
    text = anomalia.describe(events(line)[0], game(earlier), game(f"{earlier}; {line}"))
    assert say(text, "anomalia").replace("−", "-") == words


@pytest.mark.parametrize("name", STORIES)
def test_every_reward_of_a_story_says_how_to_count_it(name):
    for number in (1, 3, 7):
        state = game(f"story {name}; setround {number}")
        for source, rate, waits in rewards(state):
            if rate != BY_LEVEL:
                assert_worded(how_to_count(state, source, rate))
                assert ("anomalia", f"sheet_counts_{source}") in phrases("en") or not waits


@pytest.mark.parametrize("board", ["waveshare-lcd13", "breadboard-oled"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_offer_fits_beside_its_widest_effect(board, language):
    """A strict box raises at a text that is cut short."""
    player = seated("goal cooperation; markers red 2; spirituality red 4", THREE, board, language=language)
    player.press("down")
    offered = set()
    for name, number, stage in product(STORIES, (1, 3, 7), ("buy red; markers red 2", "reveal blue")):
        player.box.table.play(*events(f"story {name}; setround {number}; alignment blue sto; {stage}"))
        player.press("ok")
        entries = player.box.dialog.entries
        offered.update(entry.label for entry in entries)
        player.press("up", *["up"] * (len(entries) > 6) * (len(entries) - 4), "back")
    assert {"late_buy", "tactic", "other_level", "lead", "removal"} <= offered


def test_the_reference_shows_every_rule_that_is_worded():
    source = (Path(anomalia.__file__).parent / "reference.py").read_text()
    rules = {
        text_id for scope, text_id in phrases("en") if scope == "anomalia" and text_id.startswith("rule_")
    }
    assert rules == set(re.findall(r'"(rule_\w+)"', source))


@pytest.mark.parametrize("board", ["waveshare-lcd13", "breadboard-oled"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_historys_form_names_each_value_by_what_it_is(board, language):
    """A strict box raises at a text that is cut short."""
    player = seated("story journeys; setround 3", THREE, board, language=language)
    player.box.table.play(
        *events("points red 2 battle; points red 3 tactic; war red purple; bside red economic 2 4")
    )
    play(player, "press menu; choose History; press ok; choose Change")
    labels = [say(field.label, "anomalia", language) for field in player.box.dialog.fields]
    assert len(set(labels)) == len(labels) == 7
    player.press(*["down"] * len(labels))
