"""The owner's tables, through the keys."""

import pytest

from support.made_up_tables import TABLES, TABLES_WITH_TERMS, row
from support.spacecorp_box import playing

BOARDS = ["waveshare-lcd13", "pimoroni-display2", "breadboard-oled"]


def building():
    player = playing(["1"] * 4, tables=TABLES)
    player.press("ok", "ok")
    return player


def seen_while_waiting(player, turns):
    screens = []
    for _ in range(turns):
        screens.append(" ".join(player.box.screen_text().split()))
        player.wait(4100)
    return screens


def test_values_that_a_newer_release_remembers_are_left_untouched():
    player, newer = playing(), b'{"version": 2, "rows": []}'
    player.box.table.store.put("printed", newer)
    player.menu("Contracts", "Contract 1", "You claim it", 2)
    player.menu("New game", "Start a new game", "Table cards")
    assert player.box.table.store.get("printed") == newer


def test_printed_values_of_version_1_stay_readable():
    player = playing(era=2)
    player.box.table.store.put(
        "printed", b'{"version": 1, "faces": [2%s], "colonies": {"3": -4}}' % (b", 1" * 20)
    )
    player.menu("Claim a contract", "Contract 1")
    player.menu("End the game", "End the game", 3, "OK")
    assert (player.game.colony_adjustment, player.profit) == (-4, (0, 0))


@pytest.mark.parametrize(("steps", "profit"), [(["None of these"], 0), (["Sample Mine", "+2T"], 2)])
def test_ok_asks_which_of_the_owners_cases_applies(steps, profit):
    player = playing(["1"] * 3, tables=TABLES)
    player.follow("Flip", "Flip", "Answer", *steps, "Flip")
    assert player.profit == (0, profit)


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


def test_a_card_pays_one_case_however_often_one_is_chosen():
    player = building()
    player.press("right")  # The tile's reward.
    for _ in range(2):
        player.object("Sample Mine", "+2T")
        assert player.profit == (0, 3)
    player.object("Sample Dock", "OK")
    assert player.profit == (0, 1)
    player.press("undo")
    assert player.profit == (0, 3)


def test_an_objection_takes_back_the_case_and_what_was_entered_also_after_a_power_cut():
    player = building()
    player.object("Sample Mine", "+2T")
    player.press("right")
    player.box.power_cut()
    player.object("Your base is there")
    assert player.profit == (0, 0)
    player.expect("3T taken back")
    player.expect("Which case applies?")


def test_the_next_card_pays_its_own_case():
    player = building()
    player.object("Sample Mine", "+2T")
    player.press("ok")
    player.object("Its base is there", "+2T")
    assert player.profit == (0, 4)


@pytest.mark.parametrize("board", BOARDS)
def test_reminders_come_in_place_of_the_key_hints_where_the_owners_words_take_their_room(board):
    tables = {"offers": [row(None, "", "Count every card. " * 5)]}
    player = playing(["Offers 1&2"] * 3, tables=tables, board=board)
    player.press("ok")
    screens = seen_while_waiting(player, 5)
    assert all("Discard Offers" in screen for screen in screens)
    assert ["Flip" in screen for screen in screens] == [True, False, True, False, True]
    assert "counts once" in screens[1] and "its contracts" in screens[3]


def test_a_contracts_words_show_when_its_card_asks_and_where_it_is_claimed():
    tables = {"contracts": [row(None, 2, "Sample Depot: two bases on one moon", 3)]}
    player = playing(["Discovery & Contract 2"] * 3, tables=tables)
    player.press("ok")
    player.expect("on one moon")
    player.press("back")
    assert any("Sample Depot" in screen for screen in seen_while_waiting(player, 4))
    player.press("back")
    player.expect("on one moon")
    player.go_home()
    player.menu("Claim a contract")
    player.press("down")
    player.expect("on one moon")


def at_its_base(tables=TABLES_WITH_TERMS, **options):
    """The third card for one site."""
    tables = {name: rows for name, rows in tables.items() if name not in ("bases", "set_up")}
    player = playing(["1"] * 5, tables=tables, **options)
    player.press("ok", "ok", "ok")
    return player


@pytest.mark.parametrize("board", BOARDS)
def test_the_row_for_what_is_at_the_site_pays_with_the_flip(board):
    player = at_its_base(board=board)
    assert player.profit == (0, 2)
    player.expect("Competition +2T")
    player.expect("Flip")
    player.press("undo")
    assert (player.profit, player.game.turn) == ((0, 0), 2)


def test_an_objection_takes_one_row_back_and_pays_the_other_side_also_after_a_power_cut():
    player = at_its_base()
    player.object("Your base is there")
    assert player.profit == (3, 0)
    player.box.power_cut()
    player.expect("You +3T. It trades")
    player.object("It was empty")
    assert player.profit == (0, 0)


def test_a_row_that_paid_by_itself_can_be_denied():
    player = at_its_base()
    player.object("Nothing is paid")
    assert player.profit == (0, 0)
    player.press("ok")
    assert player.profit == (0, 2)


def test_an_amount_that_is_asked_for_is_the_only_question():
    player = at_its_base(era=2)
    player.expect("P value")
    assert player.profit == (0, 0)
    player.follow("Answer", 4)
    player.expect("Competition +4T. It gains")
    player.press("ok")
    assert (player.profit, player.game.turn) == ((0, 4), 4)


def test_of_several_rows_that_may_hold_only_those_are_offered():
    rows = [
        row(None, "Sample Mine", "", 1, when=["its base"]),
        row(None, "Any other", "", 2, when=["its base"]),
    ]
    player = at_its_base({"site_actions": [*rows, row(None, "Yours", "", 5, when=["your base"])]})
    assert player.profit == (0, 0)
    player.choose("Answer")
    assert "Yours" not in player.box.screen_text()
    player.follow("Any other", "+2T")
    assert player.profit == (0, 2)


def test_your_team_is_never_taken_for_granted():
    player = playing(["1"] * 3, tables={"site_actions": TABLES_WITH_TERMS["site_actions"]})
    player.press("ok")
    player.object("Another case")
    assert player.profit == (0, 0)
    player.follow("Answer", "Your team is there", "+1T")
    assert player.profit == (1, 0)


def test_the_row_for_its_team_and_the_bases_event_both_pay():
    rows = [row(None, "Its team", "It buys your map.", 1, who="player", when=["its team"])]
    player = playing(["1"] * 3, tables={"site_actions": rows, "bases": TABLES["bases"]})
    player.follow("Flip", "Flip")
    assert player.profit == (0, 0)  # The player may have built there since, without saying so.
    player.follow("Answer", "+1T", "Answer", "Sample Mine", "+2T")
    assert player.profit == (1, 2)
    player.object("It was empty")
    assert player.profit == (0, 0)


def test_an_edge_pays_whom_its_row_names():
    player = playing(["1"] * 3, tables={"edges": TABLES_WITH_TERMS["edges"]})
    player.menu("Other actions", "Edge", "Sample Windfall", "+1T")
    player.object("Edge", "Sample Toll", 3)
    assert player.profit == (3, 1)


def test_offers_ask_for_their_amount_if_their_row_says_so():
    player = playing(["Offers 1&2"] * 3, tables={"offers": [row(None, "", "1T a red card.", ask=True)]})
    player.follow("Flip", "Answer", 2, "Flip", "Answer", 0, "Flip")
    assert (player.profit, player.game.turn) == ((0, 2), 3)


def test_the_player_takes_a_progress_card_by_its_name_in_the_table():
    player = playing(["1"] * 3, era=1, tables={"progress": TABLES["progress"]})
    player.menu("Other actions", "Progress", "Sample Sails", "Both were left")
    assert player.profit == (1, 0)


def test_rows_apply_themselves_to_table_cards_too():
    player = playing(tables={"site_actions": TABLES_WITH_TERMS["site_actions"]})
    for _ in range(3):
        player.tell("Site", "Luna")
    assert player.profit == (0, 2)
    player.object("Your base is there")
    player.tell("Site", "Luna")
    assert player.profit == (6, 0)
    player.menu("History")
    player.find("You +3T: Site")


def test_the_row_for_your_base_holds_where_you_said_that_you_build():
    player = playing(["Luna"] * 3, tables={"site_actions": TABLES_WITH_TERMS["site_actions"]})
    player.menu("I build at", "Luna")
    player.set("P value", 1)
    player.press("ok")
    player.choose("Flip")
    assert player.profit == (3, 0)
