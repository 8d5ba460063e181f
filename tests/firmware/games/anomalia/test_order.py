"""A round's events in any order, through the box's flows: with true answers, the result is the true one."""

from types import SimpleNamespace

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from orrery.sim.flash import Flash
from orrery_box.games import anomalia
from orrery_box.runtime.navigator import Navigator
from orrery_box.settings import Settings
from orrery_box.table import Table
from orrery_rules.anomalia import apply
from orrery_rules.core import Refusal
from support.anomalia import THREE, events, game
from support.anomalia_box import at_three, points, seated, standing_of
from support.boxes import play

TEAM = ("red", "blue")
# What can happen to a player, in the order of a round.
BEFORE, AFTER = ("early capture", "buy"), ("late capture", "research", "trade")
ENTRIES = {"buy": ("buy", "late_buy"), "research": ("research",), "trade": ("traded_level",)}


class Host:
    """Enters things, and answers each question truly."""

    def __init__(self, start, switchers):
        store = Flash().store()
        lights = SimpleNamespace(count=16, animate=lambda frames, frame_ms: None)
        self.table = table = Table(store, Settings(store), lights, None)
        table.game = anomalia
        table.start(*events(f"{THREE}; {start}"))
        self.navigator, self.switchers = Navigator(table, anomalia.home), switchers
        self.navigator.go()
        self.entered_early = {colour: 0 for colour in TEAM}

    def pick(self, *labels):
        for entry in self.navigator.dialog.entries:
            if entry.label in labels or (isinstance(entry.label, tuple) and entry.label[0] in labels):
                self.navigator.answer(entry.value)
                return True
        return False

    def enter(self, colour, thing):
        """False if the box does not offer it."""
        navigator, state = self.navigator, self.table.state
        if thing == "reveal":
            navigator.go({entry.label: entry.value for entry in anomalia.menu_entries(self.table)}["reveal"])
            navigator.answer([player.colour in self.switchers for player in state.players])
            self.pick("this_round")
            while navigator.dialog.prompt == "ask_when_capture":
                navigator.answer(self.entered_early[navigator.dialog.title])
        else:
            self.table.selected_row = state.players.index(state.player(colour))
            navigator.answer(self.table.selected_row)
            if not self.pick(*ENTRIES.get(thing, ("capture",))):
                navigator.go()
                return False
            if navigator.dialog.prompt:
                assert self.pick("before_reveal" if thing in BEFORE else "after_reveal")
            elif thing == "late capture" and state.stage == 1:
                self.entered_early[colour] += 1
        while not navigator.dialog.is_home:
            assert not navigator.dialog.entries, "a question that the host has no answer to"
            navigator.answer(None)
        return True


@st.composite
def rounds(draw):
    start = [f"setround {draw(st.sampled_from([1, 2, 3, 6, 8]))}"]
    happened = []
    for colour in TEAM:
        start += [f"alignment {colour} {draw(st.sampled_from(['sto', 'sts', 'sts']))}"]
        start += [
            f"markers {colour} {draw(st.integers(0, 4))}",
            f"spirituality {colour} {draw(st.integers(3, 4))}",
        ]
        happened += [(colour, thing) for thing in BEFORE + AFTER if draw(st.booleans())]
    switchers = draw(st.lists(st.sampled_from(["purple", *TEAM]), unique=True))
    entered = draw(st.permutations([*happened, (None, "reveal")]))
    # The rules put no order on what follows the reveal, so that happened as it was entered.
    true_order = [item for thing in BEFORE for item in happened if item[1] == thing] + [(None, "reveal")]
    return "; ".join(start), switchers, true_order + [item for item in entered if item[1] in AFTER], entered


def values(state):
    return [(player.alignment, player.markers, player.spirituality) for player in state.players]


@settings(max_examples=400)
@given(rounds())
def test_any_order_of_entry_gives_the_result_of_the_true_order(played):
    start, switchers, true_order, entered = played
    truth = game(start)
    try:
        for colour, thing in true_order:
            apply(truth, ("reveal", *switchers) if thing == "reveal" else (thing.split()[-1], colour))
    except Refusal:
        assume(False)
    host = Host(start, switchers)
    for colour, thing in entered:
        # With a fifth marker nothing is gained, so a buy that is not on offer is not missed.
        assert host.enter(colour, thing) or thing == "buy"
    assert values(host.table.state) == values(truth)


def test_research_entered_before_the_reveal_does_not_break_the_lock():
    player = play(at_three("markers red 3"), "choose Red; choose Research; press menu down ok; choose Red")
    play(player, "choose Reveal; choose It is still round 1; press down; expect locked by 3 markers")
    assert standing_of(player, "red") == ("sts", 2)


def test_research_of_the_round_before_does():
    player = play(
        at_three("markers red 3; round; research red"), "press menu down ok; choose Red; choose Reveal"
    )
    player.choose("Growth was last round")
    assert standing_of(player, "red") == ("sto", 2)


def test_hostility_after_a_forgotten_round_asks_the_round():
    player = play(at_three("markers blue 1; round"), "press menu ok; choose Anomaly; choose Reveal")
    play(player, "choose Round 3 has begun; choose Score; expect Hostility in round 3")
    assert (standing_of(player, "blue"), points(player)) == (("sts", 2), [0, 0, 2])


def test_a_second_buy_begins_the_next_round():
    player = play(
        at_three("round; buy red"), "choose Red; choose Buy; choose Round 3 has begun; choose Score"
    )
    assert (player.box.state()["round"], standing_of(player, "red")) == (3, ("sts", 2))


def test_a_capture_in_a_new_round_pays_as_that_round_does():
    player = seated("story wars; round; reveal red", THREE)
    play(player, "choose Red; choose Anomaly's star; choose Round 3 has begun; choose Score")
    play(player, "expect +1; press ok")
    assert player.box.state()["sources"]["red"]["star"] == 1
