"""The list of past games, what opens from it, and the record."""

import itertools

import pytest

from orrery.backup.contents import read_contents
from orrery.backup.images import Images
from orrery.bench.long_games import endless_game
from orrery.records import parse_record, standings
from orrery.sim.box import SimulatedBox
from orrery.sim.flash import Flash, PowerCut
from orrery.sim.player import Player
from orrery_box.storage.file.catalog import Catalog
from orrery_box.storage.file.writing import Pool
from orrery_box.storage.ring import delete_finished, insert_step, is_nearly_full
from orrery_rules import anomalia
from support.boxes import play
from support.named_games import SEATS, box_with, flash_with, game

ANOMALY_WINS = "points purple 9 battle; points purple 2; round; final red 3 1 2; final purple 30 0 0; end"
TEAM_WINS = "points red 20; points blue 20; end"
SOLO = "spacecorp; profit player 5; era 3; profit player 10; era 4; profit player {}; end 2"
OPEN = "press menu; choose Past results"


def texts(flash):
    return [game.text for game in read_contents(Images(*flash.images())).games]


@pytest.mark.parametrize("board", ["waveshare-lcd13", "breadboard-oled"])
def test_a_past_game_opens_with_its_own_names_and_looking_changes_nothing(board):
    player = box_with(game("Ana", "Bo", then=ANOMALY_WINS), game("Xe", then="points red 1"), board=board)
    before = player.box.flash.images()
    play(player, f"{OPEN}; press down; expect Ana, Bo; press ok; choose Result; expect Ana; press undo")
    play(
        player,
        "choose SP by source; find Ana: 41 SP; find Population +30; find Battles won +9; find Other +2",
    )
    play(
        player,
        "find Bo: 10 SP; find Alignment +1; press undo; choose Chart; expect Anomaly 56; press back",
    )
    play(player, "choose History; find Ana (Purple) +2; press left right ok back; expect Past results")
    play(player, "press back; expect Xe")
    assert player.box.flash.images() == before


def test_spacecorp_shows_each_eras_profit_and_counts_only_whole_games():
    late = "spacecorp; start starfarers 50; profit player 1; end 0"
    player = box_with(SOLO.format(30), SOLO.format(-11), late, "spacecorp; profit player 99", SOLO.format(-9))
    play(
        player,
        f"{OPEN}; find late start; find unfinished; choose The record; expect Rests on 3 finished games",
    )
    play(
        player, "find Dominant: 1; find Narrow win: 1; find Tie: 0; find Second place: 1; find Best lead: +40"
    )
    play(player, "find 2 games are marked; press undo; choose 47 : 7; choose Profit by era")
    play(player, "find Mariners You +5 → 5 Competition +3 → 3; find You +10 → 15; find You +32 → 47")
    play(player, "press undo back; choose 51 : 0; choose Profit by era; expect Starfarers You +1 → 51")
    play(player, "press undo; choose Result; expect Dominant")


def test_spacecorps_past_games_are_never_put_down_to_who_plays_now():
    player = box_with(SOLO.format(30), 'spacecorp; name player "Ana"', names=["Ana", "Bo"])
    for steps in (OPEN, "choose The record", "press back down ok; choose Profit by era", "press undo"):
        assert not play(player, steps).shows("Ana")
    play(player, "choose Who sits where; press ok; choose Bo; choose Done; choose Result; expect Bo")
    assert [standings(parse_record(text))["name"] for text in texts(player.box.flash)] == ["Bo", "Ana"]


def test_the_record_counts_each_person_once_whatever_the_letter_case():
    player = box_with(
        game("ZOË", "Bo", then=ANOMALY_WINS),
        game("Bo", "zoë", "Cy", then=f"recolour red purple; {TEAM_WINS.replace('red', 'purple')}"),
        game("Zoë", "Bo", then="points purple 50"),
        game("Cy", "Zoë", then=ANOMALY_WINS),
    )
    play(player, f"{OPEN}; choose The record; expect Rests on 3 finished games")
    paragraphs = [text[1:] for text in player.box.dialog.paragraphs if "record_of_a_name" in str(text)]
    assert paragraphs == [(("", "Cy"), 2, 1, 1), (("", "Zoë"), 3, 1, 1), (("", "Bo"), 2, 0, 0)]


def test_one_game_is_deleted_and_only_after_a_confirmation():
    player = box_with(game(then=TEAM_WINS), game(then=ANOMALY_WINS), game(then="points red 9; end"))
    oldest, _, running = before = texts(player.box.flash)
    play(player, f"{OPEN}; choose 56 :; choose Delete this game; press ok")
    assert texts(player.box.flash) == before
    play(player, "choose Delete this game; choose Delete this game; expect Past results")
    assert texts(player.box.flash) == [oldest, running]
    play(player, "choose 15 : 9; choose Delete this game; choose Delete this game; power-cut")
    assert texts(player.box.flash) == [oldest]


@pytest.mark.parametrize(
    "then", [f"recolour blue green; {ANOMALY_WINS}", "recolour blue green; points red 4"]
)
def test_names_are_added_to_a_past_game_and_all_else_stays(then):
    player = box_with(game(then=then), game(then=TEAM_WINS), SEATS, names=["Ana", "Bo"])
    before = texts(player.box.flash)
    play(player, f"{OPEN}; press up ok; choose Who sits where; choose Green; choose Bo; choose Done")
    play(player, "choose History; find Bo (Blue); power-cut")
    named, *others = texts(player.box.flash)
    assert others == before[1:] and named.replace('name green "Bo"\n', "") == before[0]
    assert standings(parse_record(named))["players"]["green"]["name"] == "Bo"


@pytest.mark.parametrize("change", ["delete", "name"])
def test_a_cut_at_any_write_leaves_the_past_games_as_before_or_as_after(change):
    images, outcomes = flash_with(game(then=TEAM_WINS), game(then="round"), SEATS).images(), set()
    for operations in itertools.count():
        flash = Flash.from_images(*images, seed=operations)
        store = flash.store()
        past = store.past(anomalia)[0]
        flash.cut_after(operations)
        try:
            if change == "delete":
                delete_finished(store, 0)
            else:
                insert_step(store, anomalia, 0, past.cursor, [(("name", "red", "Ana"), [])])
            break
        except PowerCut:
            outcomes.add(tuple(texts(flash)))
    assert outcomes == {tuple(texts(Flash.from_images(*images))), tuple(texts(flash))} and len(outcomes) == 2


@pytest.mark.parametrize("length", [5, 600])
def test_the_warning_comes_before_a_game_is_pushed_out_and_not_long_before(length):
    store, warnings = Flash().store(), []
    while len(store.past(anomalia)) >= len(warnings) - 1:
        running = store.running(anomalia)
        warnings.append(is_nearly_full(store, running, len(anomalia.State().cells())))
        if running:
            store.retire(anomalia)
        steps = endless_game(store, anomalia)
        next(steps)
        for _ in range(length):
            store.running(anomalia).append([(("points", "red", 1000, "war"), [(9, 0), (40, 0)])])
            if store.wants_room:
                store.make_room()
    assert warnings[-1] and 1 <= sum(warnings) <= 3


def test_a_new_game_says_so_first():
    player = box_with(*[game(then="end")] * 41)
    play(player, "press menu; choose New game; expect push out the oldest; press ok; expect Same table")


@pytest.mark.parametrize(
    ("record", "keys", "then"),
    [
        (SEATS, "choose Settings; choose Names; choose New name", "Spelling"),
        (SEATS, "choose Who sits where; press ok; choose New name", "Spelling"),
        ("spacecorp", "choose Corrections; choose Note my cards; choose Mariners", "Menu"),
    ],
)
def test_so_do_a_name_and_a_card_that_may_take_the_oldest_games_room(record, keys, then):
    flash = flash_with(game(then="end"), record)
    store = flash.store()
    store.put("filling", bytes(508 * (Pool(store.blocks, Catalog(store.blocks).items()).free - 30)))
    assert "push out" not in play(Player(SimulatedBox(data=flash)), f"press menu; {keys}").box.screen_text()
    flash = Flash.from_images(*flash.images())
    store = flash.store()
    store.add(store.past(anomalia)[0].item, store.past(anomalia)[0].read(0, 9999), bytes(508 * 28))
    player = play(
        Player(SimulatedBox(data=flash)), f"press menu; {keys}; expect push out the oldest; press ok"
    )
    assert type(player.box.dialog).__name__ == then


@pytest.mark.parametrize(("failures", "shown"), [(1, "Ana: 1 game"), (2, "The game is saved")])
def test_a_record_that_finds_no_room_while_it_fills_in_begins_once_more(failures, shown):
    flash = flash_with(game("Ana", "Bo", then=ANOMALY_WINS), game("Xe"))
    player = play(Player(SimulatedBox(language="en", data=flash, strict=False)), OPEN)
    store, left = player.box.table.store, [MemoryError] * failures
    each_past = store.each_past

    def failing(rules):
        if left:
            raise left.pop()
        return each_past(rules)

    store.each_past = failing
    play(player, f"choose The record; find {shown}")
    assert not left


def test_a_past_game_that_finds_no_room_at_first_opens_at_the_second_try():
    player = play(box_with(game("Ana", "Bo", then=ANOMALY_WINS), game("Xe")), f"{OPEN}; press down")
    rules = player.box.table.game.RULES
    state_class = rules.State

    def failing_once(*_):
        rules.State = state_class
        raise MemoryError

    rules.State = failing_once
    play(player, "press ok; choose Result; expect Ana")
    assert rules.State is state_class
