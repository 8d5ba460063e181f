"""The Competition's turn on home, through the keys."""

import pytest

from orrery.saves import NVM_NAME, SAVE_NAME
from orrery.sim.box import SimulatedBox
from orrery.sim.flash import Flash
from support.made_up_tables import TABLES, row
from support.sample_saves import SAMPLES, read_sample
from support.spacecorp_box import SoloPlayer, playing

BOARDS = ["waveshare-lcd13", "breadboard-oled"]
CONTRACT_2 = ["Discovery & Contract 2"] * 3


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


@pytest.mark.parametrize("tables", [None, TABLES])
def test_the_cards_own_contract_takes_three_presses_once_its_value_is_known(tables):
    player = playing(CONTRACT_2, tables=tables)
    if not tables:
        player.menu("Contracts", "Contract 2", "Printed value", 2)
        player.go_home()
    player.presses = 0
    player.press("ok", "back", "ok")
    assert (player.profit, player.presses, player.box.dialog.is_home) == ((0, 2), 3, True)


def test_a_contract_that_was_entered_as_the_cards_gain_is_paid_once():
    player = playing(CONTRACT_2)
    player.press("ok", "right", "right", "right")
    player.object("It fulfils contract 2", 3, "Pay 3T as well")
    assert player.profit == (0, 6)
    player.press("undo")
    player.object("It fulfils contract 2", 3, "OK")
    assert player.profit == (0, 3)
    player.expect("3T were entered already")
    player.press("ok")
    player.expect("Contract 2 is taken")
    player.object("Neither")
    assert (player.game.cards_left, player.game.turn) == (0, 2)


def test_a_progress_card_that_comes_three_times_pays_one_reward():
    player = playing(["Av/PS & All Offers"] * 3, era=1)
    player.follow("Flip", "Answer", 1, "Flip", "Flip")
    player.expect("No Av/PS is left")
    assert player.profit == (0, 1)


def test_a_reward_that_the_player_gave_is_remembered_for_the_next_game_unless_it_was_undone():
    player = playing(["Av/PS & All Offers"] * 2)
    for undone, next_time in ((True, 0), (False, 2)):
        player.follow("Flip", "Answer", 2)
        assert player.profit == (0, 2)
        player.press(*["undo"] * undone)
        player.menu("New game", "Start a new game", "My deck", "Flip")
        assert player.profit == (0, next_time)
        player.press("undo")


def test_a_progress_card_that_the_player_took_pays_the_competition_nothing():
    player = playing(["Av/PS & All Offers"] * 2, era=1)
    player.menu("Other actions", "Progress", "Av/PS", 2)
    player.press("ok")
    player.expect("Remove the last Av/PS")
    assert player.profit == (2, 0)


def test_published_offer_turn_with_an_upgrade_and_an_edge():
    player = playing(["Offers 2&3"] * 2)
    player.press("ok", "right")
    player.object("Edge", 1)
    assert player.profit == (0, 2)


def test_published_turn_with_two_bases_flips_again_by_itself_and_says_why():
    player = playing(["Pallas/Interamnia"] * 7, era=1)
    player.press(*["ok"] * 4)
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


def test_undo_and_a_power_cut_restore_what_the_box_believes():
    player = playing(["Luna"] * 3)
    player.press("ok")
    player.object("Your base is there")
    player.box.power_cut()
    player.expect("Luna: follow the Site table")
    player.press("undo")
    player.expect("Luna: place a team")
    player.press("ok", "undo")
    player.box.power_cut()
    player.press("ok")
    player.expect("Luna: draw a tile")


def test_the_player_sees_and_corrects_what_the_box_believes():
    player = playing(["Luna"] * 3)
    player.press("ok")
    player.menu("Sites and Progress")
    player.expect("Luna its team")
    player.follow("Luna", "Empty")
    player.go_home()
    player.press("ok")
    player.expect("Luna: place a team")


def test_a_card_put_back_on_top_does_the_same_when_it_comes_again():
    player = playing(["Luna"] * 3)
    player.press("ok")
    player.menu("Competition's cards", "Put back on top", "Flip")
    player.expect("Luna: place a team")


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("language", ["en", "de", "fr"])
@pytest.mark.parametrize(
    "text", ["Do something that we never heard of & go", "Av/PS* & Découverte & Toutes les Offres"]
)
def test_the_longest_cards_can_be_played(board, language, text):
    player = playing([text] * 2, board=board, language=language)
    player.press("ok", "right", "back")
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


def test_a_guided_table_turn_that_moves_no_profit_saves_nothing():
    player = playing()
    player.follow("Guide", "Site", "Empty")
    assert not player.box.table.journal.can_undo


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(
    ("card", "reminders"),
    [("Tau Ceti", ["Phobes, Introvs"]), ("Offers 1&2", ["count once"])],
)
def test_each_reminder_shows_with_no_press(board, card, reminders):
    player = playing([card] * 3, era=2, board=board)
    player.press("ok", "ok")
    seen = ""
    for _ in range(4):
        seen += player.box.screen_text()
        player.wait(4100)
    assert [words for words in [*reminders, "its contracts", "approach tracks"] if words not in seen] == []


def test_the_owners_cases_show_their_words_and_pay_their_amounts():
    player = playing(["1"] * 3, tables=TABLES)
    player.press("ok", "ok")
    player.expect("1 Luna: draw a tile")
    player.object("Sample Mine")
    player.expect("It sells the first load")
    player.choose("+2T")
    player.press("ok")
    player.object("Its base is there", "+2T")
    assert player.profit == (0, 4)


def test_a_long_text_of_the_owners_can_be_read_to_its_end():
    text = "Count every card. " * 10 + "The end."
    player = playing(["All Offers"] * 2, tables={"offers": [row(None, "", text)]})
    player.press("ok")
    player.expect("Count every card")
    player.object("Offers")
    player.find("The end.")


def test_the_ventures_contract_can_be_a_cards_own():
    player = playing(["Discovery & Contract 8"] * 2)
    player.press("ok")
    player.object("It fulfils contract 8", 4)
    assert (player.profit, player.game.ventures) == ((0, 4), True)


def test_a_game_saved_by_the_release_goes_on_with_its_sites_unknown():
    images = [read_sample(SAMPLES / "v1-in-play", name) for name in (SAVE_NAME, NVM_NAME)]
    player = SoloPlayer(SimulatedBox(data=Flash.from_images(*images), language="en"))
    player.choose("SpaceCorp")
    player.menu("Sites and Progress")
    player.expect("Not known")
    player.go_home()
    player.press("ok", "right")
    player.expect("tell the box what is there")
    player.object("It was empty")
    player.expect("place a team")
    assert player.profit == (343, 97)


@pytest.mark.parametrize("key", ["back", "undo"])
def test_the_checklist_of_an_era_leads_back_to_its_result(key):
    player = playing(CONTRACT_2)
    player.menu("End the era", "End the era", 2, "Next")
    player.press(key)
    player.expect("End of Mariners")
    assert player.game.era == 1


def test_a_finished_game_shows_no_hint_for_keys_that_do_nothing():
    player = playing(era=2, board="pimoroni-display2")
    assert player.shows("±")
    player.menu("End the game", "End the game", 0, 0)
    player.go_home()
    assert not player.shows("±")


def test_score_presses_share_one_view_and_flips_one_index():
    player = playing(["Luna", "Ceres", "Titan"])
    player.press("ok")
    table = player.box.table
    view, (_, _, sites) = table.notes["view"], table.state.deck_notes[0]
    player.press("right", "right", "left")
    assert table.notes["view"] is view
    player.press("ok")
    assert table.notes["view"] is not view
    assert table.state.deck_notes[0][2] is sites
