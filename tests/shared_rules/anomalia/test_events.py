import pytest

from orrery_rules.anomalia import WORDS, State, apply, record, seating, story
from orrery_rules.anomalia.race import Race
from orrery_rules.core import Refusal
from support.anomalia import FIVE, FOUR, THREE, events, game, play, standing

EIGHT_ROUNDS = "setround 8; round"

REFUSALS = [
    (f"{FIVE}; seat orange sto", "too_many_seats"),
    (f"{FIVE}; goal cooperation", "no_cooperation"),
    (f"{THREE}; seat red sto", "colour_taken"),
    (f"{THREE}; seat green anomaly", "second_anomaly"),
    ("seat red sto; seat blue sto; seat green sto; round", "no_anomaly"),
    ("seat red sto; seat blue sto; seat green sto; seat orange sto; seat yellow sto", "no_anomaly"),
    ("seat purple anomaly; seat red sto; points red 1", "too_few_seats"),
    (f"{THREE}; points red 1; seat green sto", "seating_over"),
] + [
    (f"{THREE}; {lines}", code)
    for lines, code in [
        ("points green 1", "no_seat"),
        ("reveal red green", "no_seat"),
        ("points red 9999; points red 1", "score_limit"),
        ("points red 9999; setround 3; round", "score_limit"),
        ("buy purple", "anomaly_has_no_markers"),
        ("buy blue", "sto_cannot_buy"),
        ("markers red 4; buy red", "too_corrupt_to_buy"),
        ("buy red; buy red", "bought_already"),
        ("reveal; buy red", "buy_after_reveal"),
        (f"{EIGHT_ROUNDS}; buy red", "rounds_over"),
        ("reveal; reveal", "revealed_already"),
        (f"{EIGHT_ROUNDS}; reveal", "rounds_over"),
        (f"{EIGHT_ROUNDS}; round", "rounds_over"),
        ("research purple 4", "anomaly_spirituality"),
        ("spirituality purple 5", "anomaly_spirituality"),
        ("research red 0", "levels_range"),
        ("spirituality red 7", "spirituality_range"),
        ("spirituality red 0", "spirituality_range"),
        ("capture purple", "anomaly_has_no_markers"),
        ("markers purple 0", "anomaly_has_no_markers"),
        ("markers red 5", "markers_range"),
        ("markers red -1", "markers_range"),
        ("alignment purple sts", "anomaly_always_sts"),
        ("spirituality red 5; alignment red sts", "enlightened_stays_sto"),
        ("setround 0", "round_range"),
        ("setround 9", "round_range"),
        ("final red -1 0 0", "final_range"),
        ("latebuy red", "not_revealed"),
        ("latecapture red", "not_revealed"),
        ("rereveal", "not_revealed"),
        ("reveal blue; latebuy blue", "sto_cannot_buy"),
        ("buy red; reveal; latebuy red", "bought_already"),
        ("earlycapture red", "not_revealed"),
        ("reveal; latereveal", "revealed_already"),
        ("spirituality purple 4; trade purple", "anomaly_spirituality"),
        ("spirituality red 6; trade red", "spirituality_range"),
        ("dominate red density; dominate red central", "no_second_a_side"),
        ("dominate red density; round; aligned red", "no_second_a_side"),
        ("aligned red", "no_round_scored"),
        ("round; setround 5; aligned red", "no_round_scored"),
        ("domination red 5 2", "card_range"),
        ("war red blue", "war_has_two_sides"),
        ("war purple purple", "war_has_two_sides"),
        ("seat green sto; war red", "no_automa"),
        ("dominate red density; domination red 2; domination red 2", "no_third_card"),
        ("domination red 31", "card_range"),
        ("estimate red 100 0 0", "final_range"),
        ("reseat red 4", "seat_range"),
        ("end; points red 1", "game_over"),
        ("end; end", "game_over"),
        ("reopen", "not_over"),
    ]
]


@pytest.mark.parametrize(("lines", "code"), REFUSALS, ids=[code for _, code in REFUSALS])
def test_a_refusal_names_its_reason_and_changes_nothing(lines, code):
    *accepted, refused = events(lines)
    state = State()
    for event in accepted:
        apply(state, event)
    before = state.cells()
    with pytest.raises(Refusal) as refusal:
        apply(state, refused)
    assert refusal.value.args[0] == code
    assert state.cells() == before


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("buy red; round; buy red", ("sts", 2)),
        ("buy red; reveal; setround 1; buy red", ("sts", 2)),
        ("markers red 4; capture red", ("sts", 4)),
        ("spirituality red 6; capture red", ("sto", 1)),
        ("markers red 3; research red 2", ("sts", 1)),
        ("markers red 3; spirituality red 3", ("sts", 3)),
        ("markers red 4; spirituality red 5; research red 3", ("sto", 3)),
        ("markers red 2; spirituality red 6; research red", ("sto", 2)),
        ("markers red 2; reveal red", ("sto", 2)),
        ("markers red 3; research red; reveal red", ("sto", 2)),
        ("markers red 3; research red; latereveal red", ("sts", 2)),
        ("markers red 2; capture red; reveal red; earlycapture red", ("sto", 3)),
        ("spirituality red 4; trade red; latereveal purple", ("sto", 1)),
        (f"{EIGHT_ROUNDS}; capture red", ("sts", 1)),
    ],
)
def test_markers_come_and_go(lines, expected):
    assert standing(game(lines), "red") == expected


def test_gaining_and_losing_the_lock_is_announced():
    state = game("markers red 2")
    assert play(state, "capture red") == [("captured", "red", 3), ("now_locked", "red", 3)]
    assert play(state, "research red") == [("researched_and_shed", "red", 2, 1), ("now_unlocked", "red", 2)]


def test_eight_rounds_pay_four_points_to_each_alignment():
    state = game()
    seen = []
    for _ in range(8):
        play(state, "round")
        seen.append((state.round, state.player("blue").points, state.player("purple").points))
    assert seen == [(2, 1, 0), (3, 2, 0), (4, 2, 1), (5, 2, 2), (6, 2, 3), (7, 2, 4), (8, 3, 4), (8, 4, 4)]


@pytest.mark.parametrize(
    ("scores", "totals", "leader", "needed"),
    [
        ((82, 47, 52, 64), (97, 99), "team", 3),
        ((84, 47, 52, 64), (99, 99), "team", 1),
        ((85, 47, 52, 64), (100, 99), "anomaly", 1),
        ((0, -1, 5, 9), (15, 8), "anomaly", 7),
    ],
)
def test_the_race(scores, totals, leader, needed):
    lines = "points purple {}; points red {}; points blue {}; points green {}".format(*scores)
    race = Race(game(lines, FOUR))
    assert ((race.anomaly_total, race.team_total), race.leader, race.needed) == (totals, leader, needed)
    assert (race.lowest.colour, race.highest.colour) == ("red", "green")


def test_a_recount_replaces_final_scoring():
    state = game("points red 10; final red 20 2 8; end; reopen")
    assert state.player("red").points == 46
    assert play(state, "final red 20 1 8") == [("recounted", "red", 32, 42)]


@pytest.mark.parametrize(
    ("seats", "lay", "remove", "ships", "levels"),
    [
        (3, ("lay_with_automa",), "remove_at_three", 4, (2, 3, 3)),
        (4, ("lay_board", 3), "remove_diplomacy", 6, (3, 4, 4)),
        (5, ("lay_board", 4), "remove_diplomacy_and_goal", 8, (4, 5, 4)),
    ],
)
def test_the_checklist_follows_the_player_count(seats, lay, remove, ships, levels):
    assert {lay, (remove,), ("extra_ships", ships), ("extra_levels", *levels)} <= set(
        seating.checklist(seats)
    )


@pytest.mark.parametrize(
    ("name", "number", "worth_of_two"),
    [
        ("journeys", 2, {"contact": 2}),
        ("journeys", 3, {"war": 2, "star": 4, "battle": 4}),
        ("journeys", 7, {"spirituality": 5, "propulsion": 5}),
        ("migrations", 1, {"growth": 6}),
        ("migrations", 6, {"war": 2, "removal": 2, "battle": 2}),
        ("migrations", 8, {"solitary": 8}),
        ("rivalry", 1, {"expansion": 2}),
        ("rivalry", 4, {"war": 2, "blockade": 2, "retreat": -4}),
        ("rivalry", 7, {"lead": 6}),
        ("wars", 2, {"building": 4}),
        ("wars", 5, {"war": 4, "star": 2, "ship": 2}),
        ("wars", 8, {"military": 5, "robotics": 5}),
    ],
)
def test_each_story_pays_by_era(name, number, worth_of_two):
    rewards = story.rewards(game(f"story {name}; setround {number}"))
    assert {reward[0]: story.awards(reward, [2, 0])[0] for reward in rewards} == worth_of_two
    assert all(story.awards(reward, [0, 0]) == [0, 0] and reward[0] in record.SOURCES for reward in rewards)


def test_only_the_highest_researchers_are_paid_by_level():
    military = story.rewards(game("story wars; setround 7"))[0]
    assert story.awards(military, [4, 0, 3, 4]) == [3, 0, 0, 3]


def test_every_word_of_the_grammar_can_be_saved():
    kinds = [kind for arguments in record.GRAMMAR.values() for _, kind, _ in arguments]
    words = {*record.GRAMMAR, *record.SOURCES}.union(*(kind for kind in kinds if isinstance(kind, tuple)))
    assert sorted(words) == sorted(WORDS)
