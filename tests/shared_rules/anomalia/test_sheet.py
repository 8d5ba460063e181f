import pytest

from orrery_rules.anomalia.sheet import payouts
from support.anomalia import FIVE, FOUR, THREE, game

AT_WAR = "points purple 2 war; points red 2 war; points blue 2 war; round"


def due(lines, seats=THREE):
    """What the round's end offers to Purple, Red and Blue, for each reward."""
    state = game(lines, seats)
    found = {}
    for payout in payouts(state):
        paid = {colour: amount for _, colour, amount, _ in payout.payments()}
        found[payout.source] = [paid.get(player.colour, 0) for player in state.players]
    return found


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("", [0, 0, 0]),
        (AT_WAR, [2, 2, 2]),
        (f"{AT_WAR}; reveal red", [2, 0, 2]),
        (f"{AT_WAR}; reveal red blue", [0, 0, 0]),
        (f"{AT_WAR}; reveal red; rereveal", [2, 2, 2]),
        (f"{AT_WAR}; spirituality red 5", [2, 0, 2]),
        (f"{AT_WAR}; points red 2 war; round", [0, 2, 0]),
        (f"{AT_WAR}; reveal red; round; reveal red", [0, 0, 0]),
        (f"{AT_WAR}; points red 2 war", [2, 0, 2]),
        ("capture blue", [2, 0, 2]),
        ("war purple red", [2, 2, 0]),
        ("war red", [0, 2, 0]),
        ("war purple; war purple red; reveal red", [2, 0, 0]),
        ("war purple; round; war purple red; reveal red", [0, 0, 0]),
        ("capture blue; reveal purple", [0, 0, 0]),
    ],
)
def test_a_war_lasts_until_a_switch_and_is_paid_once(lines, expected):
    assert due(f"story wars; setround 3; {lines}") == {"war": expected}


@pytest.mark.parametrize(
    ("lines", "source", "expected"),
    [
        ("story journeys; setround 7; research red", "spirituality", [0, 5, 0]),
        ("story journeys; setround 7; research red; trade red; research blue", "spirituality", [0, 5, 5]),
        ("story journeys; setround 7; research red; research blue 2", "spirituality", [0, 0, 4]),
        ("story journeys; setround 7; research red; round", "spirituality", [0, 0, 0]),
        ("story journeys; setround 7; research red; points red 5 spirituality", "spirituality", [0, 0, 0]),
        ("story migrations; setround 7; research red", "solitary", [0, 0, 0]),
        ("story migrations; setround 7; research red; research blue", "solitary", [0, 0, 0]),
        ("story journeys; points red 2 contact; round", "contact", [0, 2, 0]),
        ("story rivalry; setround 7; points blue 6 lead; round", "lead", [0, 0, 6]),
        ("story rivalry; setround 6; points blue 1 war; round", "lead", [0, 0, 0]),
        ("story rivalry; setround 3; points red 1 war; points red 2 blockade; round", "blockade", [0, 2, 0]),
    ],
)
def test_the_scoring_phase_starts_from_what_is_known(lines, source, expected):
    assert due(lines)[source] == expected


def test_what_was_paid_by_mistake_is_taken_back():
    [war] = payouts(game("story wars; setround 3; points red 2 war"))
    war.counts = [0, 0, 0]
    assert war.payments() == [("points", "red", -2, "war")]


@pytest.mark.parametrize(
    ("lines", "known"),
    [
        ("story wars; setround 3", [False]),
        ("story wars; setround 4", [False]),
        ("story wars; setround 3; points red 2 war; round", [False]),
        ("story wars; setround 8", [False, False]),
        ("story journeys; setround 7", [True, False]),
        ("story migrations; setround 8", [False]),
    ],
)
def test_the_table_is_asked_for_all_that_was_not_entered(lines, known):
    state = game(lines)
    assert [payout.is_known for payout in payouts(state)] == known


@pytest.mark.parametrize(
    ("lines", "carried"),
    [
        ("story journeys", [False]),
        ("story journeys; points red 1 contact", [False]),
        ("story journeys; points red 1 contact; round", [True]),
        ("story rivalry; setround 3; points red 1 war; round", [True, False]),
        ("story rivalry; setround 3; points red 1 war; points red 2 blockade; round", [True, True]),
        ("story rivalry; setround 4; capture red", [False, False]),
        ("story rivalry; setround 7; points red 3 lead; round", [True]),
        ("story journeys; setround 7; research red", [False, False]),
    ],
)
def test_a_count_of_the_last_round_is_told_from_one_of_this_round(lines, carried):
    state = game(lines)
    assert [any(map(payout.is_carried_over, payout.players)) for payout in payouts(state)] == carried


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("war purple green", [2, 0, 0, 2]),
        ("points purple 1 star", [0, 0, 0, 0]),
        ("points red 2 war", [2, 0, 0, 0]),
        ("war purple green; reveal green", [0, 0, 0, 0]),
    ],
)
def test_without_the_automa_the_anomaly_is_at_war_when_a_team_player_is(lines, expected):
    assert due(f"story wars; setround 3; {lines}", FOUR) == {"war": expected}


@pytest.mark.parametrize(
    ("seats", "said", "counts"),
    [(FIVE, [1, 0, 0, 0, 0], [0] * 5), (FOUR, [0, 0, 1, 0], [1, 0, 1, 0]), (THREE, [1, 0, 0], [1, 0, 0])],
)
def test_and_so_it_is_whatever_is_ticked(seats, said, counts):
    state = game("story wars; setround 3", seats)
    [war] = payouts(state)
    war.counts = [count for player, count in zip(state.players, said, strict=True) if player in war.players]
    paid = [colour for _, colour, _, _ in war.payments()]
    assert [int(player.colour in paid) for player in state.players] == counts
