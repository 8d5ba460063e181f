"""Nothing in the simulator's folder is destroyed."""

import subprocess
import sys
from types import SimpleNamespace

import pytest

from orrery.backup.images import Images, read_images
from orrery.backup.merge import plan_values
from orrery.decks import parse_card, write_deck
from orrery.errors import OrreryError
from orrery.sim import window
from orrery.sim.flash import Flash
from orrery_rules import anomalia, spacecorp
from support.commands import fails, succeeds
from support.long_games import made_up_deck, play
from support.made_up_tables import PACKED_TABLES, TABLES
from support.used_saves import AWKWARD_DECK, contents_of, held, used_save

MARS = {"mariners": [parse_card("Mars")]}


@pytest.fixture
def script(tmp_path):
    (tmp_path / "look.keys").write_text("screen\n")
    return tmp_path / "look.keys"


def test_an_open_simulator_keeps_others_out_and_a_killed_one_does_not(data, backup, script, tmp_path):
    (tmp_path / "long.keys").write_text("screen\n" * 2000)
    command = [
        sys.executable,
        "-u",
        "-m",
        "orrery",
        "sim",
        "--data",
        data,
        "--script",
        tmp_path / "long.keys",
    ]
    # Nobody reads on, so it stops with its output's pipe full.
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as first:
        try:
            assert first.stdout.readline()
            assert "in use" in fails("sim", "--data", data, "--script", script)
            assert "in use" in fails("restore", backup, "--data", data, "--replace")
            succeeds("pull", tmp_path / "meanwhile", "--data", data)
        finally:
            first.kill()
    succeeds("sim", "--data", data, "--script", script)
    assert held(data) == contents_of(used_save())


def test_a_flash_never_writes_onto_what_another_has_changed(data):
    first, second = Flash(data).store(), Flash(data).store()
    first.running(anomalia).redo()
    before = read_images(data)
    with pytest.raises(OrreryError, match="another program has changed this save"):
        second.running(anomalia).undo()
    assert read_images(data) == before


def test_a_deck_that_was_noted_on_the_box_is_kept(data, script, copies, empty, tmp_path):
    write_deck(MARS, tmp_path / "deck.csv")
    arguments = ("sim", "--data", data, "--deck", tmp_path / "deck.csv", "--script", script)
    assert f"The save as it was is in {copies}" in succeeds(*arguments)
    assert held(data).values["deck"] != AWKWARD_DECK
    assert "as it was" not in succeeds(*arguments)
    (copy,) = copies.iterdir()
    succeeds("restore", copy, "--data", empty)
    assert held(empty).values["deck"] == AWKWARD_DECK


def test_a_deck_says_how_many_games_it_pushes_out():
    flash = Flash()
    store = flash.store()
    for number in range(4):
        play(store, spacecorp, 2, made_up_deck() + bytes(40_000 - len(made_up_deck()) + number))
        store.retire(spacecorp)
    change = plan_values(Images(*flash.images()), {"deck": made_up_deck(99, "x" * 37)})
    assert change.displaces and "pushed out the oldest 1 past game" in change.in_words


@pytest.mark.parametrize("is_kept", [False, True])
def test_the_window_says_at_its_start_if_nothing_will_be_kept(monkeypatch, empty, is_kept):
    monkeypatch.setattr(window, "has_screen", lambda: True)
    monkeypatch.setattr(window, "Window", lambda box: SimpleNamespace(run=lambda: None))
    assert ("Nothing is kept" in succeeds("sim", *["--data", empty] * is_kept)) != is_kept


def test_tables_alone_leave_the_deck_and_a_deck_alone_the_tables(data, script, tmp_path):
    write_deck({}, tmp_path / "tables.xlsx", TABLES)
    succeeds("sim", "--data", data, "--deck", tmp_path / "tables.xlsx", "--script", script)
    assert (held(data).values["deck"], held(data).values["tables"]) == (AWKWARD_DECK, PACKED_TABLES)
    write_deck(MARS, tmp_path / "deck.csv")
    succeeds("sim", "--data", data, "--deck", tmp_path / "deck.csv", "--script", script)
    assert held(data).values["tables"] == PACKED_TABLES
