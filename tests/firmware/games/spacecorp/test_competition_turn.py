import pytest

from support.spacecorp_box import playing


def test_a_flip_and_a_point_of_profit_take_one_press_each():
    player = playing(["Luna", "Luna"])
    player.press("right")
    assert player.profit == (1, 0)
    player.press("ok")
    player.expect("Luna")
    assert (player.presses, player.game.cards_left) == (2, 1)


def test_a_site_turn_that_places_a_team_takes_three_presses():
    player = playing(["Ariel/Titania"] * 2)
    player.follow("Flip", "Empty: place a team", "Done")
    player.expect("Your turn")
    assert player.presses == 3


def test_published_offer_turn_with_an_upgrade_and_an_edge_takes_five_presses():
    player = playing(["Offers 2&3"] * 2)
    player.follow("Flip", 1)
    player.set("Edge pays it", 1)
    player.choose("Done")
    player.expect("Competition +2T")
    assert (player.profit, player.presses) == ((0, 2), 5)


def test_published_turn_with_two_bases_flips_again_in_the_same_turn():
    player = playing(["Pallas/Interamnia"] * 3, era=1)
    player.follow("Flip", "Both have a base")
    player.expect("Pallas/Interamnia")
    assert (player.game.cards_left, player.game.turn, player.profit) == (1, 1, (0, 0))


def test_published_turn_with_no_teams_left_takes_a_reward_and_no_card():
    player = playing(["Luna"] * 3)
    player.follow("Flip", "No teams left", 2, "Done")
    assert (player.game.cards_left, player.profit) == (2, (0, 2))


@pytest.mark.parametrize(
    ("answers", "gain"),
    [
        (["Not met"], 1),
        (["Met", "Two: remove the 2T"], 3),
        (["Met", "Two: remove the 1T"], 2),
        (["Met", "One: remove it"], 1),
        (["Met", "None left"], 1),
    ],
)
def test_the_offer_action_follows_a_starred_progress_action_in_every_case(answers, gain):
    player = playing(["A/SC* & All Offers"] * 2, era=2)
    player.follow("Flip", *answers, 1, "Done")
    assert player.profit == (0, gain)


def test_no_more_upgrades_can_be_discarded_than_the_card_names_slots():
    player = playing(["Offers 1&3"] * 2)
    player.press("ok", "right", "right", "right", "ok", "ok")
    assert player.profit == (0, 2)


@pytest.mark.parametrize("board", ["waveshare-lcd13", "breadboard-oled"])
@pytest.mark.parametrize(
    "text", ["Do something that we never heard of & go", "Av/PS* & Découverte & Toutes les Offres"]
)
def test_the_longest_cards_are_shown_as_typed_and_guided(board, text):
    player = playing([text] * 2, board=board, language="de")
    player.choose("Flip")
    while not player.box.dialog.is_home:
        player.press("ok")
    player.expect(text)


def test_back_changes_an_answer_before_anything_is_scored():
    player = playing(["Luna"] * 2)
    player.follow("Flip", "Its team is there", 3, 1)
    player.press("back", "back")
    player.follow(1, 1, "Done")
    assert player.profit == (0, 2)


def test_a_card_drawn_for_an_edge_does_not_end_the_turn():
    player = playing(["Offers 1&3"] * 3)
    player.choose("Flip")
    player.menu("Competition's cards", "Draw without a turn", "Guide", 1, "Done")
    assert (player.profit, player.game.turn, player.game.cards_left) == ((0, 1), 1, 1)


def test_with_guidance_off_it_is_flip_and_adjust():
    player = playing(["Luna"] * 3)
    player.switch_guidance_off()
    player.press("ok", "down", "right", "ok")
    assert (player.profit, player.game.cards_left) == ((0, 1), 1)


def test_a_flip_sweeps_the_lights_and_then_shows_the_lead_again():
    player = playing(["Luna"] * 2)
    tie = player.box.lights()
    player.press("ok")
    first = player.box.lights()
    player.wait(100)
    assert tie != first != player.box.lights()
    player.wait(500)
    assert player.box.lights() == tie


def test_a_guided_table_turn_that_moves_no_profit_saves_nothing():
    player = playing()
    player.follow("Guide", "Site", "Empty", "Done")
    assert not player.box.table.journal.can_undo


def test_a_double_press_skips_no_question_and_claims_no_contract():
    player = playing(["Luna"] * 2)
    player.choose("Flip")
    player.wait(500)
    player.tap("ok", "ok")
    player.set("Contract met", "on")
    player.wait(500)
    player.tap("ok", "ok")
    player.expect("It claims")


@pytest.mark.parametrize("answer", ["Its team is there", "Anything else", "No teams left"])
def test_starfarers_remind_of_phobes_and_introvs(answer):
    player = playing(["Tau Ceti"] * 2, era=2, board="breadboard-oled")
    player.follow("Flip", answer)
    player.expect("Phobes, Introvs")
