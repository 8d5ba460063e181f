"""The Competition's turn on home, through the keys."""

import pytest

from support.spacecorp_box import playing

PROGRESS, CONTRACT = "Av/PS & All Offers", "Discovery & Contract 2"
BOARDS = ["waveshare-lcd13", "breadboard-oled"]


@pytest.mark.parametrize("board", ["waveshare-lcd13", "breadboard-oled"])
@pytest.mark.parametrize("card", [CONTRACT, "Discovery & Contract", "A/SC* & All Offers"])
def test_ok_on_a_question_answers_it(board, card):
    player = playing([card] * 2, board=board)
    player.press("ok")
    if not player.box.dialog.is_home:  # A card's own contract is asked at once, and can be put off.
        player.press("back")
    player.expect("?")
    player.press("ok", "ok")
    assert (player.game.cards_left, player.profit, player.shows("?")) == (1, (0, 0), False)
    player.press("ok")
    assert player.game.cards_left == 0


@pytest.mark.parametrize(
    ("steps", "gain"),
    [
        (["Radiation"], -2),
        (["Other actions", "Explore", 2], 2),
        (["Claim a contract", "Contract 1", 1, 2], 3),
    ],
)
def test_right_pays_the_competition_while_home_tells_of_its_card(steps, gain):
    player = playing(["Offers 1&2"] * 2, era=1)
    player.press("right", "right", "ok")
    player.menu(*steps)
    player.press("right")
    assert player.profit == (2 + gain, 1)


def test_right_pays_the_competition_after_produce():
    player = playing(["Offers 1&2"] * 2)
    player.press("ok")
    player.menu("Produce")
    player.press("right", "ok", "right")
    assert player.profit == (1, 1)


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("Luna", "Luna: place a team"),
        ("Offers 2&3", "Discard Offers 2 and 3: 1T for each Upgrade"),
        ("Ariel/Titania", "Ariel: place a team"),
    ],
)
@pytest.mark.parametrize("board", BOARDS)
def test_a_card_that_pays_nothing_takes_one_press(board, card, words):
    player = playing([card] * 2, board=board)
    player.press("ok")
    player.expect(words)
    player.expect("Tie")
    assert (player.box.dialog.is_home, player.profit) == (True, (0, 0))
    player.press("ok")
    assert (player.presses, player.game.cards_left) == (2, 0)


@pytest.mark.parametrize("card", ["Luna", "Offers 2&3"])
def test_a_card_that_pays_takes_one_press_more_for_each_teracredit(card):
    player = playing([card] * 2)
    player.press("right", "ok", "right", "right", "up", "ok", "right")
    assert player.profit == (1, 3)


def test_published_offer_turn_with_an_upgrade_and_an_edge():
    player = playing(["Offers 2&3"] * 2)
    player.press("ok", "right")
    player.object("Edge", 1)
    assert player.profit == (0, 2)


def test_published_turn_with_two_bases_flips_again_by_itself_and_says_why():
    player = playing(["Pallas/Interamnia"] * 7, era=1)
    player.follow("Flip", "Flip", "Flip", "No base of mine", "Flip")
    assert player.game.cards_left == 3
    player.press("ok")
    player.expect("Two bases: Pallas/Inter")
    assert (player.game.cards_left, player.game.turn, player.profit) == (0, 5, (0, 0))


def test_published_turn_with_no_teams_left_takes_a_reward_and_no_card():
    player = playing(["Luna"] * 3)
    player.press("ok")
    player.object("No team is left")
    player.press("right", "right")
    assert (player.game.cards_left, player.profit, player.box.state().get("sites")) == (2, (0, 2), None)


def test_a_card_put_back_on_top_does_the_same_when_it_comes_again():
    player = playing(["Luna"] * 3)
    player.press("ok")
    player.menu("Competition's cards", "Put back on top", "Flip", "No base of mine")
    player.expect("Luna: place a team")


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("language", ["en", "de", "fr"])
@pytest.mark.parametrize(
    "text", ["Do something that we never heard of & go", "Av/PS* & Découverte & Toutes les Offres"]
)
def test_the_longest_cards_can_be_played(board, language, text):
    player = playing([text] * 2, board=board, language=language)
    player.press("ok")
    player.go_home()
    player.press("right", "back")
    player.expect(text[:12])
    assert player.profit == (0, 1)


def test_a_card_drawn_for_an_edge_does_not_end_the_turn():
    player = playing(["Luna"] * 3)
    player.choose("Flip")
    player.menu("Competition's cards", "Draw without a turn")
    player.object("Your base is there")
    assert (player.box.state()["sites"], player.game.turn, player.game.cards_left) == (
        {"Luna": "yours"},
        1,
        1,
    )


def test_with_guidance_off_it_only_flips_and_the_sites_are_then_unknown():
    player = playing(["Luna"] * 3)
    player.switch_guidance_off()
    player.press("ok", "right")
    assert (player.profit, player.shows("place a team")) == ((0, 1), False)
    player.switch_guidance_off()
    player.expect("tell the box what is there")
    player.follow("Answer", "Its team was there")
    player.expect("draw a tile")


def test_a_flip_sweeps_the_lights_and_then_shows_the_lead_again():
    player = playing(["Luna"] * 2)
    tie = player.box.lights()
    player.press("ok")
    first = player.box.lights()
    player.wait(100)
    assert tie != first != player.box.lights()
    player.wait(500)
    assert player.box.lights() == tie


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(
    ("card", "reminders"),
    [("Tau Ceti", ["Phobes, Introvs"]), ("Offers 1&2", ["counts once"])],
)
def test_each_reminder_shows_with_no_press(board, card, reminders):
    player = playing([card] * 3, era=2, board=board)
    player.press("ok", "ok")
    seen = ""
    for _ in range(5):
        seen += player.box.screen_text()
        player.wait(4100)
    assert [
        words for words in [*reminders, "its contracts", "approach tracks", "your turn"] if words not in seen
    ] == []


def test_score_presses_share_one_view_and_flips_one_index():
    player = playing(["Luna", "Ceres", "Titan"])
    player.press("ok")
    table = player.box.table
    view, (_, _, sites) = table.notes["view"], table.state.deck_notes[0]
    player.press("right", "right", "left")
    assert table.notes["view"] is view
    player.press("ok")
    player.choose("No, stop asking")
    assert table.notes["view"] is not view
    assert table.state.deck_notes[0][2] is sites


def test_an_objection_shows_the_profit_that_it_would_move():
    player = playing(["Luna"] * 3)
    player.press("ok", "ok", "right", "right", "back")
    player.select("It was empty")
    player.expect("Competition -2T")
    assert player.profit == (0, 2)
