import pytest

from orrery_rules.anomalia import WORDS, State, apply, record
from orrery_rules.anomalia.points import SOURCES
from orrery_rules.core import Refusal
from support.anomalia import FIVE, THREE, events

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


def test_every_word_of_the_grammar_can_be_saved():
    kinds = [kind for arguments in record.GRAMMAR.values() for _, kind, _ in arguments]
    words = {*record.GRAMMAR, *SOURCES}.union(*(kind for kind in kinds if isinstance(kind, tuple)))
    assert sorted(words) == sorted(WORDS)
