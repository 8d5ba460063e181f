"""Putting things right through the keys."""

import pytest

from orrery.assets.phrases import LANGUAGES
from orrery.records import read_record, standings
from orrery.script import run_script
from orrery.sim.box import SimulatedBox
from orrery.sim.player import Player
from support.boxes import SCRIPTS, in_game, play, score
from support.mending import at_the_table, flash_with, lines_of, open_step
from support.storage_model import SMALL

SEATS = "anomalia; seat purple anomaly; seat red sts; seat green sto; story wars"
ROUNDS = SEATS + "; buy red; reveal; points red 3 ship; & points green 2 ship; round; buy red; reveal; round"
ERAS = (
    "spacecorp; way table; face mariners 1 2; profit player 4; contract 1 competition; era 3;"
    "face planeteers 1 5; contract 1 player"
)


def go_on_to_the_preview(player):
    for _ in range(30):
        if player.box.dialog.title != "mend_preview":
            player.press("ok")


def confirm(player):
    play(player, "choose Confirm")
    assert player.box.dialog.is_home
    return lines_of(player)


def test_the_history_moves_by_step_and_by_round():
    player = at_the_table(SEATS + ("; points red 1" * 30 + "; round") * 3 + "; points green 5")
    play(player, "press menu; choose History; expect Round 4; expect Green +5")
    visited = []
    keys = "down left left down up up left left left right right right right right up"
    for key in keys.split():
        player.press(key)
        visited.append(player.box.dialog.selected)
    assert visited == [94, 63, 32, 31, 32, 33, 32, 1, 1, 32, 63, 94, 95, 95, 95]


def test_a_step_longer_than_the_screen_is_read_to_its_end():
    player = at_the_table(SEATS + "; points red 1" + "; & points red 1" * 12 + "; & points green 77")
    play(player, "press menu; choose History")
    assert not player.shows("77")
    play(player, "find Green +77; find Wars")


def test_an_amount_and_a_player_are_changed_and_undone_as_one_step():
    player = at_the_table(ROUNDS)
    before = lines_of(player)
    play(open_step(player, 4), "choose Change; set Who Purple; press down right right ok")
    play(player, "expect Purple: +5 SP; expect Red: -3 SP")
    assert confirm(player)[6:8] == ["points purple 5 ship", "& points green 2 ship"]
    after = lines_of(player)
    play(player, "expect Put right; power-cut; press undo; expect Change to the past")
    assert lines_of(player) == before
    play(player, "press menu; choose Redo")
    assert lines_of(player) == after


def test_who_played_switch_is_changed():
    player = open_step(at_the_table(ROUNDS), 7)
    play(player, "choose Change; choose Red; choose OK; expect Red: STS to STO")
    assert confirm(player)[-2] == "reveal red"


def test_a_later_entry_that_became_impossible_is_named_and_dropped_or_cancels():
    player = at_the_table(ROUNDS)
    before = lines_of(player)
    play(open_step(player, 3), "choose Change; choose Red; choose OK")
    play(player, "expect No longer possible; expect Round 2; expect Red buys; expect Red is STO")
    play(player, "press back; expect ☑; press back; expect Round 1")
    assert lines_of(player) == before
    play(player, "press ok; choose Change; choose Red; choose OK; choose Drop it")
    play(player, "expect Red: STS to STO; expect 1 later entry is dropped")
    assert confirm(player).count("buy red") == 1


def test_a_step_or_a_part_of_it_is_removed():
    player = at_the_table(ROUNDS)
    play(open_step(player, 4), "choose Remove; choose Red; choose Remove; expect Green: -2 SP")
    assert "& points green 2 ship" not in confirm(player)
    play(open_step(player, 4), "choose Remove; expect Red: -3 SP")
    assert not [line for line in confirm(player) if "points" in line]


def test_a_forgotten_step_is_inserted_through_the_games_own_screens():
    player = at_the_table(ROUNDS)
    play(open_step(player, 4), "choose Insert before; choose Green; choose Anomaly's star")
    go_on_to_the_preview(player)
    play(player, "expect Green: 1 marker more")
    assert confirm(player)[5:7] == ["reveal", "capture green"]


def test_a_forgotten_score_is_inserted_and_back_retraces_the_way():
    player = at_the_table(ROUNDS)
    play(open_step(player, 1), "choose Insert after; choose Score by hand; press back back back")
    assert (player.box.dialog.name, player.box.dialog.selected) == ("history", 1)
    play(player, "press ok; choose Insert after; choose Score by hand; set Who Red; set Amount -2; press ok")
    assert confirm(player)[4] == "points red -2"


def test_a_colour_changed_in_the_set_up_changes_throughout():
    player = at_the_table(ROUNDS)
    before = lines_of(player)
    play(open_step(player, 1), "choose Change; press down down left ok; expect Red does not play")
    assert confirm(player) == [line.replace("red", "yellow") for line in before]


def test_a_set_up_that_is_no_game_is_refused():
    player = open_step(at_the_table(ROUNDS), 1)
    play(player, "choose Remove; choose Green; choose Remove; expect Not possible; press ok; expect Set-up")
    play(
        player, "press ok; choose Change; set Purple STS; press ok; expect Not possible; press ok; expect STS"
    )
    assert not player.box.table.journal.undoes_mend


def test_many_impossible_entries_are_dropped_at_once():
    player = at_the_table(SEATS.replace("story", "seat blue sts; story") + "; points blue 1" * 40 + "; round")
    play(open_step(player, 1), "choose Remove; choose Blue; choose Remove")
    play(player, "choose Drop it; choose Drop it; choose Drop it; choose Drop them all")
    player.expect("40 later entries are dropped")
    assert confirm(player)[4:] == ["round"]


def test_the_set_up_is_entered_anew():
    player = open_step(at_the_table(SEATS), 1)
    player.choose("Enter it anew")
    player.choose("5 players")
    go_on_to_the_preview(player)
    confirm(player)
    assert (
        len(player.box.state()["players"]),
        len(player.box.flash.store().past(player.box.table.game.RULES)),
    ) == (5, 0)


def test_a_contract_that_is_removed_moves_what_the_later_one_in_its_row_paid():
    player = open_step(at_the_table(ERAS), 4)
    play(player, "choose Remove; expect You: +2T, to 11T; expect Competition: -2T; expect contract 1: Nobody")
    confirm(player)
    assert player.box.state()["profit"] == {"player": 11, "competition": 3}


def test_the_cards_stay_as_they_were():
    player = in_game("spacecorp")
    table = player.box.table
    table.play(("flip",), ("site", 1, "team"))
    table.play(("draw",), ("profit", "player", 2))
    table.play(("era", 3))
    offered = []
    for number in (1, 2, 3, 4):
        open_step(player, number)
        offered.append(
            [entry.label[5:] for entry in player.box.dialog.entries if "insert" not in entry.label]
        )
        player.press("back", "back")
    assert offered == [[], [], ["change", "remove"], ["change"]]
    play(open_step(player, 3), "choose Remove; choose Remove")
    assert confirm(player)[-4:] == ["flip", "& site 1 team", "draw", "era 3"]


@pytest.mark.parametrize("stage", ["mend_working", "mend_saving"])
def test_a_long_change_shows_its_progress_and_can_be_cancelled(stage):
    player = play(at_the_table(SEATS + "; points red 1" * 600), "wait 4000")  # For its checkpoints.
    play(player, "press menu; choose History; press left up ok; choose Change; set SP 2")
    if stage == "mend_saving":
        player.press("ok")
    # Work takes no simulated time, so no key could fall into it: this stands in for the box's loop.
    navigator = player.box.loop.navigator
    navigator.answer(navigator.dialog.answer())
    while navigator.dialog.finished:
        navigator.answer(None)
    progress = navigator.dialog
    assert (progress.title, sum(progress.work() for _ in range(300)), progress.finished) == (stage, 2, False)
    progress.work, progress.working = lambda: False, False
    player.box.loop._place()
    play(player, "wait 50; expect 40%; press back")
    play(player, "expect Nothing was changed" if stage == "mend_saving" else "expect SP")
    play(player, "power-cut")
    assert player.box.state()["players"]["red"]["points"] == 600


@pytest.mark.parametrize("agreed", [False, True])
def test_a_change_asks_before_it_pushes_a_finished_game_out(agreed):
    flash = flash_with(SEATS + "; points purple 1" * 900)
    store = flash.store()
    for number in range(60):
        store.start(SMALL, [0] * 12, [], bytes([number]) * 4500)
        store.retire(SMALL)
    player = Player(SimulatedBox(language="en", data=flash))
    player.wait(4000)
    games = len(flash.store().past(SMALL))
    play(player, "press menu; choose History; press left up ok; choose Change; set SP 2; press ok")
    play(player, "choose Confirm").expect("oldest finished game")
    player.expect("even if you cancel later")
    assert len(flash.store().past(SMALL)) == games
    player.choose("Save the change" if agreed else "Cancel")
    assert (score(player.box), len(flash.store().past(SMALL)) < games) == (900 + agreed, agreed)


@pytest.mark.parametrize("board", ["waveshare-lcd13", "breadboard-oled"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_step_of_both_games_has_screens_that_fit(board, language):
    """A strict box raises at a text that is unknown or cut short."""
    anomalia = ROUNDS + "; research red 1; markers red 1; alignment red sto; setround 8; final red 4 1 2"
    anomalia = (
        anomalia.replace("story wars", "story wars; goal personal-growth")
        + "; dominate red general-scientific"
    )
    spacecorp = (
        ERAS.replace("era 3", "offers 2; era 3")
        + "; produce 3 1; topup 3 4; holder mariners 2 none; era 1; end 3 2"
    )
    for record in (anomalia, spacecorp):
        player = at_the_table(record, board, language)
        play(player, "press menu; choose History")
        for _ in range(player.box.table.journal.length):
            player.press("ok")
            if player.box.dialog.entries[0].label == "mend_change":
                player.press("ok")
                player.press(*["down"] * len(player.box.dialog.entries), "back")
            player.press("back", "down")


@pytest.mark.parametrize("board", ["waveshare-lcd13", "pimoroni-display2"])
def test_a_star_given_to_the_wrong_player_is_put_right_two_rounds_later(board):
    player, printed = Player(SimulatedBox(board)), []
    run_script(SCRIPTS / "put-right.keys", player, printed.append)
    before, after = [int(line.split()[1]) for line in printed if line.startswith("presses")]
    assert after - before <= 18
    evening = standings(read_record(SCRIPTS.parent / "data" / "records" / "evening-anomalia.txt"))
    assert player.box.state()["players"] == evening["players"]
    assert (evening["anomaly_total"], evening["team_total"]) == (121, 139)


def test_a_forgotten_contract_and_production_are_inserted_but_no_card():
    player = at_the_table(ERAS)
    play(open_step(player, 2), "choose Insert after; choose Produce; press right")
    go_on_to_the_preview(player)
    assert confirm(player)[2].startswith("produce")
    play(open_step(player, 2), "choose Insert after; choose You; choose 1")
    for _ in range(5):
        if player.box.dialog.title != "mend_conflict":
            player.press("ok")
    play(player, "expect claimed already; choose Drop it; expect Mariners, contract 1: You")
    assert "contract 1 competition" not in confirm(player)
    player = play(open_step(in_game("spacecorp"), 1), "choose Insert after")
    assert {entry.label for entry in player.box.dialog.entries} & {
        "its_turn",
        "its_cards",
        "end_era",
    } == set()


def test_a_mend_that_finds_no_room_while_it_is_saved_borrows_some():
    usual, short = (open_step(at_the_table(ROUNDS), 4) for _ in range(2))
    for player in (usual, short):
        play(player, "choose Change; press down right ok")
    store, state_class = short.box.table.store, type(short.box.table.state)
    cells, writes, loans = state_class.cells, store.writes, []

    def cells_only_on_loan(state):
        if store.writes != writes and not loans:
            raise MemoryError
        return cells(state)

    state_class.cells, store.lend_heap = cells_only_on_loan, lambda: loans.append(True)
    assert confirm(short) == confirm(usual)
