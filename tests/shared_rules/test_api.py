"""The rules as a library, and each game's grammar held against its dispatch, its words and the manual."""

import json
import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from orrery.assets.catalogue import say
from orrery.assets.phrases import phrases
from orrery.boards import REFERENCE_BOARD, load_board
from orrery.drive import drive_sources
from orrery.games import RULES, host_game
from orrery.records import read_record, standings
from orrery.records.record import record_module
from orrery_rules.api import NUMBER_LIMIT, new_game
from orrery_rules.core import Refusal
from support.grammar_games import SEEDS, drawn_event, drawn_game

DOCS = Path(__file__).parents[2] / "docs"
NO_VALUES = (None, True, False, 1.0, b"red", ["red"], {}, "", "two words", "5", NUMBER_LIMIT + 1, -(10**30))
each_game = pytest.mark.parametrize("name", RULES)


def test_the_manuals_example():
    game = new_game("anomalia")
    assert game.play("seat", "red", "anomaly") == [("seated_anomaly", "red")]
    assert game.summary()["players"]["red"]["points"] == 0
    assert game.summary()["leader"] is None


@pytest.mark.parametrize("path", sorted(DOCS.glob("examples/*.txt")), ids=lambda path: path.stem)
def test_a_record_gives_the_standings_of_replay(path):
    record = read_record(path)
    game = new_game(record.rules.NAME, record.attachment)
    for step in record.steps:
        for line in step:
            game.play(*line.event)
    assert game.summary() == standings(record)


@pytest.mark.parametrize(
    ("event", "reason"),
    [
        ((), ("unknown_event", "")),
        (("fly",), ("unknown_event", "fly")),
        ((["seat"],), ("unknown_event", ["seat"])),
        (("seat", "red"), ("missing_value", "role")),
        (("seat", "red", "wizard"), ("bad_value", "role", "wizard")),
        (("seat", "red", "sto", 1), ("extra_value", 1)),
        (("points", "red", True), ("bad_value", "points", True)),
    ],
)
def test_a_refusal_names_the_slip(event, reason):
    with pytest.raises(Refusal) as refusal:
        new_game("anomalia").play(*event)
    assert refusal.value.args == reason


@pytest.mark.parametrize(
    "name", ["chess", "", "core", "api", "anomalia.record", "../x", None, 5, ["anomalia"]]
)
def test_an_unknown_game_is_refused(name):
    with pytest.raises(Refusal, match="unknown_game"):
        new_game(name)


@each_game
def test_every_event_of_a_wrong_form_is_refused(name):
    chance = Random(1)
    set_up, attachment = host_game(name).typical_start(chance)
    game = new_game(name, attachment)
    for event in set_up:
        game.play(*event)
    before = game.state.cells()
    for word, arguments in game.grammar.items():
        event = drawn_event(chance, game.grammar, word)
        slips = [(*event[:at], value, *event[at + 1 :]) for at in range(len(event)) for value in NO_VALUES]
        if arguments and arguments[-1][1] == "text":
            slips = [slip for slip in slips if slip[:-1] != event[:-1] or not isinstance(slip[-1], str)]
        slips += [event[:at] for at in range(1 + sum(count == "1" for _, _, count in arguments))]
        for slip in [*slips, (*event, None), (*event, 1, 1, 1, 1, 1, 1)]:
            with pytest.raises(Refusal, match=r"unknown_event|(missing|bad|extra)_value"):
                game.play(*slip)
    assert game.state.cells() == before


@each_game
def test_a_damaged_attachment_is_refused_or_does_no_harm(name):
    attachment, events = drawn_game(name, 0)
    chance = Random(2)
    damaged = [attachment[:size] for size in (1, 5, len(attachment) // 2, len(attachment) - 1)]
    for data in [*damaged, chance.randbytes(300), attachment[:12] + chance.randbytes(len(attachment))]:
        with suppress(Refusal):
            game = new_game(name, data)
            for event in events:
                with suppress(Refusal):
                    game.play(*event)
    with pytest.raises(Refusal, match="bad_attachment"):
        new_game(name, "text")


@each_game
def test_the_rules_take_or_cleanly_refuse_whatever_the_grammar_allows(name):
    """As the box calls them, on one state: it has no copy to fall back on."""
    rules, form, taken, reasons = RULES[name], record_module(RULES[name]), set(), set()
    for seed in SEEDS:
        attachment, events = drawn_game(name, seed)
        game = new_game(name, attachment)
        state = rules.State(None, lambda offset, size, data=attachment: data[offset : offset + size])
        for event in events:
            before = state.cells()
            try:
                notes = rules.apply(state, event)
            except Refusal as refusal:
                reasons.add(refusal.args)
                assert state.cells() == before, event
                continue
            taken.add(event[0])
            # The library reads the state from its cells for each event, so nothing lives outside them.
            assert (game.play(*event), game.state.cells()) == (notes, state.cells()), event
            assert len(state.cells()) == len(before) <= 250
            assert min(state.cells()) >= -32768 and max(state.cells()) <= 32767, event
        assert json.loads(json.dumps(game.summary()))["game"] == name
    assert taken == set(form.GRAMMAR)
    texts = {text_id for scope, text_id in phrases("en") if scope in (name, "shared")}
    assert {reason[0] for reason in reasons} - texts == set()
    assert all(say(reason, name) for reason in reasons)


@each_game
def test_saves_have_a_number_for_every_word_of_the_grammar(name):
    rules, form = RULES[name], record_module(RULES[name])
    kinds = [kind for arguments in form.GRAMMAR.values() for _, kind, _ in arguments]
    words = {*form.GRAMMAR, *(word for kind in kinds if isinstance(kind, tuple) for word in kind)}
    assert words - set(rules.WORDS) == set()
    assert len(set(rules.WORDS)) == len(rules.WORDS)
    assert set(form.SET_UP) <= set(form.GRAMMAR)
    lines = host_game(name).attachment
    assert {"format", *(lines.words if lines else ())} & set(form.GRAMMAR) == set()


@pytest.mark.parametrize("name", ["anomalia", "spacecorp"])
def test_the_manual_has_every_event(name):
    sections = (DOCS / "records.md").read_text("utf-8").lower().split("\n## ")
    section = next(section for section in sections if section.startswith(name))
    assert set(new_game(name).grammar) - set(re.findall(r"`(\w+)", section)) == set()


def test_the_library_stays_off_the_box():
    files = drive_sources(load_board(REFERENCE_BOARD))
    assert "lib/orrery_rules/core.py" in files
    rules = [path for path in files if path.startswith("lib/orrery_rules/")]
    assert [path for path in rules if path.endswith(("/api.py", "/record.py", "py.typed"))] == []
