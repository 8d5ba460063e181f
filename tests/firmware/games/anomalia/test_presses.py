"""Presses from the scoreboard and back, at a full table."""

import pytest

from orrery.boards import BOARD_NAMES
from orrery_rules.anomalia.state import STORIES
from support.anomalia import FIVE, FOUR, THREE
from support.anomalia_box import is_home, seated, standing_of

each_story = pytest.mark.parametrize("story", STORIES)


def presses_for(player, colour, label):
    """Once the player is picked, with the likeliest answer to whatever is asked."""
    player.select(colour)
    before = player.presses
    player.press("ok")
    player.choose(label)
    if hasattr(player.box.dialog, "stride"):
        player.enter(1)
    while not is_home(player):
        player.press("ok")
    return player.presses - before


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


@pytest.mark.parametrize("stage", ["", "reveal", "reveal purple"])
@pytest.mark.parametrize(
    ("story", "number", "points"),
    [("journeys", 3, 2), ("migrations", 4, 1), ("rivalry", 1, 1), ("wars", 6, 1), ("wars", 7, 0)],
)
def test_a_capture_with_its_sp_and_a_research_take_at_most_four(story, number, points, stage):
    player = seated(f"story {story}; spirituality yellow 4; setround {number}; {stage}")
    for colour in ("red", "blue", "yellow"):
        _, markers = standing_of(player, colour)
        # The box cannot know Journeys' place, Migrations' population, or when a star near a reveal was taken.
        questions = {"journeys": 1, "migrations": 2}.get(story, 0) + (stage == "reveal purple")
        assert presses_for(player, colour, "Anomaly's star") <= 4 + questions
        assert player.box.state()["players"][colour]["points"] == points
        assert standing_of(player, colour)[1] == markers + 1
        player.press("undo")
        assert presses_for(player, colour, "Research") <= 4
        assert player.box.state()["players"][colour]["spirituality"] == (5 if colour == "yellow" else 2)
        player.press("undo")


@pytest.mark.parametrize("lines", ["", "setround 4", "reveal", "research blue"])
def test_a_buy_takes_at_most_four(lines):
    player = seated(f"story wars; {lines}")
    assert presses_for(player, "red", "Buy") <= 4
    assert standing_of(player, "red") == ("sts", 1)


@each_story
def test_the_end_of_a_round_with_nothing_new_takes_three(story):
    player = seated(f"story {story}")
    for number in range(1, 9):
        player.press("menu", "ok")
        player.choose("Reveal")
        player.choose("Done")
        before = player.presses
        player.press("menu", "ok")
        while not is_home(player):
            player.press("ok")
        assert player.presses - before == 3
        assert len(player.box.state()["alignment_points"]) == number


@pytest.mark.parametrize("board", BOARD_NAMES)
@pytest.mark.parametrize("seats", [THREE, FOUR, FIVE], ids=["three", "four", "five"])
def test_home_shows_the_next_step_and_two_presses_reach_it(board, seats):
    player = seated("story wars; setround 8", seats, board)
    for step, screen, labels in (
        ("Combat. Menu→Reveal", "Who played Switch?", ("Reveal", "Done")),
        ("Growth. Menu→Score", "Military", ("Score",)),
        ("Menu → Final", "Population", ()),
    ):
        player.wait(2500)
        player.expect(step)
        player.expect("ahead so far")
        player.press("menu", "ok")
        player.expect(screen)
        for label in labels:
            player.choose(label)


def test_without_guidance_a_round_ends_at_once():
    player = seated("story wars; setround 3; reveal", guided=False)
    player.press("menu", "ok")
    assert is_home(player)
    assert player.box.state()["round"] == 4
