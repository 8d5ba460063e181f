"""Presses on the reference board, from the scoreboard and back, at a full table and for the furthest seat."""

import pytest

from support.anomalia_box import is_home, seated, standing_of

TEAM = ("red", "blue", "green", "yellow")
STAGES = pytest.mark.parametrize("stage", ["", "reveal"], ids=["before the reveal", "after it"])


def presses_for(player, *labels):
    before = player.presses
    for label in labels:
        player.choose(label)
    assert is_home(player)
    return player.presses - before


def test_one_point_is_one_press():
    player = seated()
    player.press("right")
    assert player.box.state()["players"]["purple"]["points"] == 1


def test_one_hold_passes_every_amount_up_to_thirty_and_is_one_undo_step():
    player = seated()
    right = [key.press for key in player.box.board.keys].index("right")
    player.box.contact(right, True)
    seen = set()
    for _ in range(400):
        player.wait(15)
        seen.add(player.box.table.state.anomaly.points)
        if 30 in seen:
            break
    player.box.contact(right, False)
    player.wait(100)
    assert seen >= set(range(1, 31))
    player.press("undo")
    assert player.box.state()["players"]["purple"]["points"] == 0


@STAGES
def test_a_capture_takes_at_most_six(stage):
    player = seated(stage)
    for colour in TEAM:
        assert presses_for(player, "Round", "Star from", colour, *["After"] * bool(stage)) <= 6
        assert standing_of(player, colour)[1] == 1


@STAGES
def test_a_research_takes_at_most_six(stage):
    player = seated(f"spirituality red 3; {stage}; spirituality yellow 4")
    for colour, level in (("purple", 2), ("red", 4), ("blue", 2), ("green", 2), ("yellow", 5)):
        assert presses_for(player, "Round", "Research", colour) <= 6
        assert player.box.state()["players"][colour]["spirituality"] == level


def test_a_reveal_with_one_switch_takes_at_most_seven():
    player = seated()
    for label in ("Anomaly", *TEAM):
        before = player.presses
        player.choose("Round")
        player.choose("Reveal")
        player.set(label, "on")
        player.choose("Reveal")
        player.expect("Card: 1")
        presses_for(player, "Done")
        assert player.presses - before <= 7
        player.press("undo")


@STAGES
def test_ending_a_round_without_guidance_takes_at_most_three(stage):
    player = seated(f"story wars; setround 3; {stage}", guided=False)
    player.press("ok" if stage else "menu")
    assert 1 + presses_for(player, "End the round") <= 3
    assert player.box.state()["round"] == 4


def test_one_press_explains_the_race():
    player = seated("points purple 52; points red 47; points blue 52; points green 64; points yellow 50")
    player.press("back")
    for text in ("Highest: Green 64", "Lowest: Red 47", "64 + 47×3/4 = 99", "52 + 2×15 = 82", "lacks 18 SP"):
        player.expect(text)
