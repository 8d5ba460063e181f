"""Anomalia games for tests, written as record lines with `;` between them."""

from hypothesis import strategies as st

from orrery_rules.anomalia import State, apply
from orrery_rules.anomalia.cards import CARDS
from orrery_rules.anomalia.points import SOURCES
from orrery_rules.anomalia.state import COLOURS, GOALS, STORIES

THREE = "seat purple anomaly; seat red sts; seat blue sto"
FOUR = THREE + "; seat green sto"
FIVE = FOUR + "; seat yellow sts"


def events(lines):
    return [
        tuple(int(word) if word.lstrip("-").isdigit() else word for word in line.split())
        for line in lines.split(";")
        if line.strip()
    ]


def play(state, lines):
    """Apply the lines, and return what the last one said."""
    return [apply(state, event) for event in events(lines)][-1]


def game(lines="", seats=THREE):
    state = State()
    play(state, f"{seats}; {lines}")
    return state


def standing(state, colour):
    player = state.player(colour)
    return player.alignment, player.markers


def any_event(colours):
    """Events as a table might enter them, the refused ones included."""
    colour = st.sampled_from(colours)
    switchers = st.lists(colour, unique=True)

    def event(word, *arguments):
        return st.tuples(st.just(word), *arguments)

    return st.one_of(
        event("points", colour, st.integers(-20, 40) | st.sampled_from([-9999, 9999])),
        event("points", colour, st.integers(1, 9), st.sampled_from(SOURCES)),
        st.tuples(st.sampled_from(["buy", "capture", "research", "latebuy", "latecapture"]), colour),
        st.tuples(st.sampled_from(["capture", "buy"]), colour),
        st.tuples(st.sampled_from(["trade", "earlycapture", "bonus", "aligned", "war"]), colour)
        | event("war", colour, colour)
        | event("domination", colour, st.integers(0, 9), st.integers(0, 2)),
        event("dominate", colour, st.sampled_from([name for name, _ in CARDS]))
        | st.tuples(st.sampled_from(["domination", "reseat"]), colour, st.integers(-1, 6))
        | event("recolour", colour, colour)
        | event("goal", st.sampled_from(GOALS))
        | event(
            "bside",
            colour,
            st.sampled_from([name for name, _ in CARDS]),
            st.integers(0, 9),
            st.integers(0, 7),
        )
        | event("count", colour, st.sampled_from(["population", "sectors", "goal"]), st.integers(0, 30))
        | event("story", st.sampled_from(STORIES)),
        switchers.map(lambda named: ("reveal", *named)),
        st.builds(lambda word, named: (word, *named), st.sampled_from(["rereveal", "latereveal"]), switchers),
        st.tuples(st.sampled_from(["research", "spirituality", "markers"]), colour, st.integers(-1, 7)),
        event("alignment", colour, st.sampled_from(["sto", "sts"])),
        event("round"),
        event("setround", st.integers(0, 9)),
        st.tuples(
            st.sampled_from(["final", "estimate"]),
            colour,
            st.integers(-1, 60),
            st.integers(0, 5),
            st.integers(0, 30),
        ),
        st.sampled_from([("end",), ("reopen",), ("reopen",), ("seat", "orange", "sto")]),
    )


@st.composite
def random_games(draw):
    """A table of three to five, and what is entered at it."""
    colours = draw(st.permutations(COLOURS))[: draw(st.integers(3, 5))]
    anomaly = draw(st.sampled_from(colours))
    seats = [
        ("seat", colour, "anomaly" if colour == anomaly else draw(st.sampled_from(["sto", "sts"])))
        for colour in colours
    ]
    return seats + draw(st.lists(any_event(colours), min_size=20, max_size=70))
