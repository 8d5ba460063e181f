from itertools import takewhile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orrery.errors import OrreryError
from orrery.games import RULES
from orrery.records import parse_record, read_record, standings
from orrery.records.record import record_module
from orrery_rules.spacecorp.deck_format import unpack_deck

SEATS = "anomalia\nseat purple anomaly\nseat red sts\nseat blue sto\n"
CLEAN = SEATS + "points red 5 battle\npoints blue -2\nreveal red blue\n"


def events(record):
    return [[line.event for line in step] for step in record.steps]


def test_the_set_up_is_one_step_and_each_later_line_another():
    set_up, *steps = events(parse_record(CLEAN + "round\n& end"))
    assert set_up == [("seat", "purple", "anomaly"), ("seat", "red", "sts"), ("seat", "blue", "sto")]
    assert steps == [
        [("points", "red", 5, "battle")],
        [("points", "blue", -2)],
        [("reveal", "red", "blue")],
        [("round",), ("end",)],
    ]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.upper().encode(),
        CLEAN.title().replace(" ", "\t").encode(),
        CLEAN.replace(" ", "\xa0 ").encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode("utf-16"),
        ("\n# Friday\n" + CLEAN.replace("\n", "  # later\n\n   ")).encode(),
        CLEAN.replace("5", "+5").replace("-", "−").encode(),
        CLEAN.replace("5", "05").replace("-", "– ").replace("red blue", "red, blue").encode(),
    ],
)
def test_a_record_as_people_type_it_reads_like_a_clean_one(tmp_path, data):
    (tmp_path / "game.txt").write_bytes(data)
    assert events(read_record(tmp_path / "game.txt")) == events(parse_record(CLEAN))


def test_lines_are_taken_with_or_without_their_ends():
    assert parse_record(CLEAN.splitlines()) == parse_record(CLEAN.splitlines(True)) == parse_record(CLEAN)


def test_a_source_may_be_any_word():
    assert events(parse_record(SEATS + "points red 3 Überfall"))[1] == [("points", "red", 3, "überfall")]


@pytest.mark.parametrize(
    "text", ['"No. #7" # two', "“No. #7”", "No. #7"], ids=["JSON", "typographic quotes", "bare"]
)
def test_a_card_s_text_is_read_with_any_quotation_marks(text):
    record = parse_record(f"spacecorp\nCard Mariners {text}")
    expected = "No." if text.startswith("No") else "No. #7"
    assert [card["text"] for card in unpack_deck(record.attachment)["mariners"]] == [expected]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# nothing", "the record is empty"),
        ("\nSpace Corp", 'line 2: the first line names the game.* did you mean "spacecorp"'),
        ("profit player 3", "line 1: .* write anomalia.* spacecorp"),
        (SEATS + "\npionts red 5", 'line 6: "pionts" is not an event of this game; did you mean "points"'),
        (SEATS + "points rde 5", 'line 5: "rde" is no colour; did you mean "red"'),
        (SEATS + "points 5 red", "write red, green, blue, orange, purple or yellow"),
        (SEATS + "points red", r"line 5: POINTS is missing. The form is: points COLOUR POINTS \[SOURCE\]"),
        (SEATS + "points red five", 'POINTS must be a whole number, not "five"'),
        (SEATS + "points red 1,000", "must be a whole number"),
        (SEATS + "points red 1_0", "must be a whole number"),
        (SEATS + "points red 1 000", "SOURCE must be one word"),
        (SEATS + "points red " + "9" * 5000, "is too large"),
        (SEATS + "round 2", '"2" is one word too many'),
        (SEATS + "reveal" + " red" * 30, "more than 20 words"),
        (SEATS + "\x1b[2J", r'"\\x1b\[2J" is not an event'),
        (SEATS + "&", "there is no event"),
        (SEATS + SEATS, "line 5: a second game starts here"),
        (SEATS + 'card mariners "Luna"', '"card" is not an event'),
        ("spacecorp\nformat 2", "line 2: .* format 1, not 2; install a newer one"),
        ('spacecorp\ncard marines "Luna"', 'did you mean "mariners"'),
        ('spacecorp\ncard mariners "Luna', "line 2: .* is not a card"),
        ('spacecorp\ncard mariners "\\ud800"', "is not a card"),
        ('spacecorp\ncard mariners "Luna" {"offers": [9]}', "is not a card"),
        ('spacecorp\ncard mariners "Luna" {"offers": [99999999999999]}', "is not a card"),
        ('spacecorp\ncard mariners "Luna" {"row": 300}', "is not a card"),
        (f'spacecorp\ncard mariners "{"x" * 41}"', "line 2: .* 40 characters"),
        ("spacecorp\n" + 'card mariners "Luna"\n' * 100, "line 101: .* 99 cards"),
        ("spacecorp\n" + "#" * 2**20, "the limit is 1 MB"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_slip_gets_its_line_its_cause_and_the_nearest_word(text, message):
    with pytest.raises(OrreryError, match=message):
        parse_record(text)


def any_line(name):
    def words(kind, count):
        numbers = st.integers(-2, 9) | st.integers(-(2**30) + 1, 2**30 - 1)
        word = (
            numbers.map(str)
            if kind is int
            else st.sampled_from({"source": ["x"], "text": ['"x"']}.get(kind, kind))
        )
        return st.lists(word, min_size=count == "1", max_size=3 if count == "*" else 1).map(" ".join)

    return st.one_of(
        st.tuples(st.just(word), *(words(kind, count) for _, kind, count in arguments)).map(
            lambda parts: " ".join(takewhile(bool, parts))  # No value follows one that is left out.
        )
        for word, arguments in record_module(RULES[name]).GRAMMAR.items()
    )


@pytest.mark.parametrize("start", [SEATS, "spacecorp\n", 'spacecorp\ncard mariners "Luna"\nway deck\n'])
@settings(max_examples=25)
@given(data=st.data())
def test_any_well_formed_line_is_applied_or_refused_at_its_line(start, data):
    lines = start.splitlines()
    for line in data.draw(st.lists(any_line(lines[0]), max_size=12)):
        record = parse_record([*lines, line])
        try:
            standings(record)
        except OrreryError as error:
            assert error.line == len(lines) + 1
        else:
            lines.append(line)
