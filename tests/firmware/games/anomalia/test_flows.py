import pytest

from orrery.assets.phrases import LANGUAGES
from support.anomalia import FIVE
from support.anomalia_box import at_three, is_home, seated, standing_of
from support.boxes import play

NAMES = {
    "en": ("Purple", "Red", "Blue", "Green", "Yellow"),
    "de": ("Lila", "Rot", "Blau", "Grün", "Gelb"),
    "fr": ("Violet", "Rouge", "Bleu", "Vert", "Jaune"),
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", ["waveshare-lcd13", "pimoroni-display2"])
def test_the_reveal_the_end_of_a_round_and_the_verdict_need_no_paging_at_five(board, language):
    player = seated("story wars; markers blue 3; setround 4; capture red", FIVE, board, language=language)
    for steps in (
        "press menu ok; choose Anomaly; choose Green; choose Reveal",
        "press menu ok",
        "press menu; choose End the game; choose Go to; choose Name the winner; choose End it now",
    ):
        play(player, steps)
        for name in NAMES[language]:
            player.expect(name)
        player.press("ok")
        assert is_home(player)


@pytest.mark.parametrize(
    ("lines", "steps", "rule"),
    [
        ("", "choose Purple; select Conquer a star", "whole population"),
        ("round", "press menu", "whole population"),
        ("", "press menu", "cannot declare war on each other"),
        ("round; reveal", "press menu ok", "No wars within the team"),
        ("reveal", "press menu", "may gain a technology level"),
        ("", "press menu ok; choose Blue; choose Reveal", "Switching makes peace"),
    ],
)
def test_a_rule_shows_at_its_moment(lines, steps, rule):
    play(seated(lines), steps).expect(rule)


def test_looking_changes_nothing():
    player = at_three("markers blue 1; setround 2; reveal")
    writes = player.box.table.store.writes
    play(
        player,
        "press menu; choose If hostility came; expect In round 3; find forced to STS; press back back back",
    )
    play(player, "press back ok ok ok back menu ok back back")
    assert is_home(player)
    assert player.box.table.store.writes == writes


def test_a_double_press_neither_enters_an_action_nor_ends_the_game():
    player = play(at_three(), "select Red; tap ok ok")
    assert standing_of(player, "red") == ("sts", 0)
    play(player, "press back menu; choose End the game; choose Go to; choose Name the winner; tap ok")
    assert not player.box.state()["finished"]


def test_this_game_has_the_storys_two_eras_the_goal_and_what_is_removed():
    player = play(at_three("goal cooperation"), "press menu; choose This game")
    for words in ("rounds 1-2", "Grow Population", "rounds 3-6", "At war", "technology trade", "ICC"):
        player.find(words)
