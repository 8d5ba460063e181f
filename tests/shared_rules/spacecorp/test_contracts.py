import pytest

from orrery_rules.core import Refusal
from orrery_rules.spacecorp import contract_claims
from orrery_rules.spacecorp.competition_turn.objections import other_cases
from orrery_rules.spacecorp.contracts import fulfilled, rows, why_era_ends
from support.spacecorp import flip, follow, game, play, say, stacked

PROGRESS, CONTRACT = "Av/PS & All Offers", "Discovery & Contract 2"
FACES = "face mariners 1 2; face planeteers 1 3; face starfarers 1 5; era 0; era 0;"


def test_a_card_knows_that_its_contract_is_taken():
    state = stacked("Discovery & Contract 2", "Discovery & Contract 2", "Io", lines="face mariners 2 3")
    assert flip(state) == [("do_contract", 2)]
    assert other_cases(state) == ["own_contract", "no_contract", "neither_possible"]
    assert follow(state, contract_claims.claim_events(state, state.faces, 2, "competition")) == [
        ("do_fulfilling",)
    ]
    assert flip(state) == [("do_contract_taken", 2)]
    assert say(state, "neither_possible") == [("do_your_base", "Io")]
    assert (state.skipped, state.profit) == ("neither", [0, 3])


@pytest.mark.parametrize(("gain", "row", "total"), [(3, 2, 3), (5, 2, 5), (2, 2, 3), (3, 1, 6)])
def test_the_cards_contract_is_not_paid_again_if_it_was_entered_as_its_gain(gain, row, total):
    state = stacked("Discovery & Contract 2", lines="face mariners 1 3; face mariners 2 3")
    flip(state)
    play(state, f"profit competition {gain} discovery")
    follow(state, contract_claims.claim_events(state, state.faces, row, "competition"))
    assert state.profit == [0, total]


@pytest.mark.parametrize("card", [CONTRACT, "Discovery & Contract"])
@pytest.mark.parametrize(("entered", "total"), [(3, 3), (2, 3), (5, 5)])
def test_a_contract_that_was_entered_is_not_paid_again_turns_later_and_carries_nothing(card, entered, total):
    state = stacked(card, "Io", "Io", lines="face mariners 2 3; face planeteers 2 4")
    flip(state)
    play(state, f"profit competition {entered} discovery")
    flip(state), flip(state)
    assert contract_claims.rows_in_doubt(state) == [2 if card == CONTRACT else 0]
    follow(state, contract_claims.claim_events(state, state.faces, 2, "competition"))
    play(state, "era 0; contract 2 player")
    assert (state.profit, contract_claims.rows_in_doubt(state)) == ([4, total], [])


def test_what_was_entered_pays_for_one_contract_only():
    state = stacked("Discovery & Contract", "Io", lines="face mariners 1 3; face mariners 2 3")
    play(state, "flip; profit competition 3 discovery; flip; fulfil 1; fulfil 2")
    assert state.profit == [0, 6]


@pytest.mark.parametrize(
    ("corrections", "note"),
    [
        ("", ("claimed_with_carry", "player", 1, 10, 5)),
        ("holder mariners 1 player", ("claimed_with_carry", "player", 1, 8, 3)),
        ("holder planeteers 1 competition", ("claimed", "player", 1, 5)),
        ("holder planeteers 1 player; holder planeteers 1 none", ("claimed_with_carry", "player", 1, 10, 5)),
        ("face mariners 1 4", ("claimed_with_carry", "player", 1, 12, 7)),
    ],
)
def test_unclaimed_contracts_carry_until_a_claimed_one(corrections, note):
    state = game(FACES + corrections)
    assert state.profit == [0, 0]
    assert play(state, "contract 1 player") == [note]
    assert state.profit == [note[3], 0]


def test_a_value_behind_a_claimed_contract_is_not_needed():
    state = game("holder mariners 2 player; era 0; face planeteers 2 4; contract 2 competition")
    assert state.profit == [0, 4]


@pytest.mark.parametrize(
    ("before", "event", "reason"),
    [
        ("", "contract 1 player", ("face_unknown", "mariners", 1)),
        ("era 0; face planeteers 7 1", "contract 7 player", ("face_unknown", "mariners", 7)),
        ("face mariners 1 0; contract 1 player", "contract 1 competition", ("claimed_already", 1, "player")),
        ("", "holder planeteers 1 player", ("era_not_begun", "planeteers")),
        ("", "contract 9 player", ("no_such_row", 9, 8)),
        ("", "face mariners 0 1", ("no_such_row", 0, 8)),
    ],
)
def test_refusals(before, event, reason):
    with pytest.raises(Refusal) as refused:
        play(game(before), event)
    assert refused.value.args == reason


def test_the_sixth_contract_of_an_era_calls_for_its_end():
    state = game(";".join(f"holder mariners {row} player" for row in range(1, 6)))
    assert why_era_ends(state) is None
    play(state, "holder mariners 7 competition")
    assert why_era_ends(state) == "six_contracts"
    play(state, "era 0")
    assert why_era_ends(state) is None


def test_the_eighth_row_carries_like_the_others_and_turns_ventures_on():
    assert len(rows(game())) == 7
    state = game("face mariners 8 2; era 0; face planeteers 8 3; contract 8 player")
    assert (state.profit, len(rows(state)), fulfilled(state)) == ([5, 0], 8, 1)
    assert state.faces.count(-1) == 22


def test_the_contracts_of_skipped_eras_carry_nothing():
    state = game("start planeteers 20 25; face mariners 1 9; face planeteers 1 3; era 0; face starfarers 1 4")
    assert play(state, "contract 1 player") == [("claimed_with_carry", "player", 1, 7, 3)]
    assert state.profit == [27, 25]
