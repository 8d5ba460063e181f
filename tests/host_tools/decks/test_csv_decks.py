import re
from pathlib import Path

import pytest

from orrery.errors import OrreryError
from orrery.games.spacecorp.decks import read_deck

DATA = Path(__file__).parents[2] / "data" / "decks"
OTHER_ERAS = "2,Titan\n3,Tau Ceti\n"


@pytest.fixture
def read(tmp_path):
    def read_text(text):
        (tmp_path / "deck.csv").write_text(text, encoding="utf-8")
        return read_deck(tmp_path / "deck.csv")

    return read_text


def texts(deck):
    return [[card["text"] for card in cards] for cards in deck.cards.values()]


@pytest.mark.parametrize("name", ["plain.csv", "excel-fr.csv", "excel-de.txt"])
def test_the_same_seven_cards_read_alike_in_each_language(name):
    deck = read_deck(DATA / name)
    for cards in deck.cards.values():
        for card in cards:
            del card["text"]
    assert deck.warnings == []
    assert deck.cards == {
        "mariners": [{"offers": [2, 4]}, {"offers": [2, 4]}, {"sites": ["Cérès"]}],
        "planeteers": [
            {"sites": ["Ariel", "Titania"]},
            {"sites": ["7 Rhéa"]},
            {"discovery": True, "contract": True, "row": 3},
        ],
        "starfarers": [{"progress": "A/SC", "starred": True, "offers": [1, 2, 3, 4]}],
    }


@pytest.mark.parametrize(
    "text",
    [
        "1,Luna,2\n2,Titan\n3,Tau Ceti",
        "```csv\nMariners,Planeteers,Starfarers\nLuna,Titan,Tau Ceti\nLuna\n```\n",
        "era,card,copies\n1E+00,Luna,2E+00\n02,Titan,01\n3.00,Tau Ceti,1.00",
        "sep=;\nera;card;copies\n1;Luna;2,0\n2;Titan;\n3;Tau Ceti;",
        "Cards, as typed\n\nEra (1-3):|Card text|Number of copies\nI|Luna|x2\nII|Titan|\nIII|Tau Ceti|",
        ',card,era\n,Luna,Mariners\n,  "Luna",\n,Titan,Era 2\n,Tau Ceti,3 - Stellaires',
        "era,card\nMariners\n,Luna\n,Luna\n# the second box\nPlaneteers,\n,Titan\nera,card\n3,Tau Ceti",
        'era,card,copies,notes\n1,Luna,2,"two\nlines"\n2,Titan\n3,Tau Ceti\nTotal,,4\n,Total,4',
        '"era,card,copies"\n"1,Luna,2"\n"2,Titan,1"\n"3,Tau Ceti,1"',
    ],
)
def test_layouts_that_people_make(read, text):
    deck = read(text)
    assert (texts(deck), deck.warnings) == ([["Luna", "Luna"], ["Titan"], ["Tau Ceti"]], [])


@pytest.mark.parametrize(
    "cell",
    ["12-Jul", "Jul-12", "07-déc", "12. Jul", "7.12.", "7/12/2026", "12.07.26", "2026-07-12 00:00:00"],
)
def test_two_sites_turned_into_a_date_come_back_with_a_warning(read, cell):
    deck = read(f"era,card\n1,{cell}\n{OTHER_ERAS}")
    assert deck.cards["mariners"] == [{"sites": ["7", "12"], "text": "7/12"}]
    assert f'line 2: "{cell}" is read as 7/12: the spreadsheet turned' in deck.warnings[0]


@pytest.mark.parametrize("cell", ["Jul-45", "01/07/1945", "7/1/1945", "1945-07-01"])
def test_a_second_site_past_31_is_the_dates_year(read, cell):
    assert texts(read(f"era,card\n1,{cell}"))[0] == ["7/45"]


@pytest.mark.parametrize(
    ("cell", "text"),
    [("7 Mars", "7 Mars"), ("'7/12", "7/12"), ('="7/12"', "7/12"), ("½", "1/2"), ("'Oumuamua", None)],
)
def test_cells_that_only_look_damaged(read, cell, text):
    assert texts(read(f"era,card\n1,{cell}"))[0] == [text or cell]


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("era,card\n1,Ofers 1&3", 'line 2: "Ofers 1&3" fits no card form .* did you mean "offers"'),
        ("era,card,copies\n1,Luna\n1,Ceres,0", 'line 3: "Ceres" has 0 copies'),
        ("era,card,copies\n1,Luna\n1,,2", "line 3: this row has a number of copies but no card"),
        ("era,card", "there are no Mariners cards"),
    ],
)
def test_nothing_is_left_out_without_a_warning(read, text, warning):
    (given,) = read(f"{text}\n{OTHER_ERAS}").warnings
    assert re.search(warning, given)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the file is empty"),
        ("era,card\nMariners,", "no cards in it yet"),
        ("card\nLuna", "line 1: no column holds the eras"),
        ("Marners,Luna,2\nPlaneteers,Ceres,1\nStarfarers,Tau Ceti,1", 'line 1: "Marners" is not an era'),
        ("1,All Offers\nera,card\n1,Luna", "line 1: this card stands above the header"),
        ("Mariners\n#,Name,Prix\n1,Luna,3", 'line 2: column "Prix" may be the copies'),
        ("Luna\nCeres", "no row names an era"),
        ("era,card\n1,Ariel,Titania", "line 2: .* put a card with a comma in quotation marks"),
        ("era,card\n1,Luna\nSecond box\n,Ceres", 'line 4: "Second box" is not an era'),
        ("era,card\n1,2026-07-01", "line 2: the spreadsheet turned a card such as 7/12 into a date"),
        ("era,card,card\n1,Luna,Ceres", "line 1: .* may be the card; head the right one card"),
        ("era,card\n,Luna", "line 2: this card needs its era"),
        (
            "era,card\n1,Luna\nPlaneters,\n,Titan",
            'line 3: "Planeters" is not an era; did you mean "planeteers"',
        ),
        ("Mariners\nLuna\nPlaneters\nTitan", 'line 3: "Planeters" may be a title'),
        ("Mariners\nLuna\nSecond era\nTitan", 'line 3: "Second era" may be a title'),
        ("Mariners\nLuna\nPlaneteers - 24 cards\nTitan", "line 3: .* may be a title"),
        ("era,card,copies\n1,Luna,2\n,Planeteers,1\n,Titan,1", 'line 3: "Planeteers" may be a title'),
        ("era,card\n1,Offers 1\n,Sites\n,Luna", 'line 3: "Sites" may be a title'),
        ("era,card,copies\n1,Luna,2\n1,Ceres,3\n1,Totaal,5", 'line 4: "Totaal" may be a sum'),
        ("era,card,copies\n1,Alles zusammen,5\n1,Luna,2\n1,Ceres,3", "line 2: .* may be a sum"),
        ("era,card,copies\n1,Luna,2\n2,Ceres,3\n3,Io,1\n3,Totaal,6", "line 5: .* may be a sum"),
        ("Mariners,Planeteers,Starfarers\n2,0,\n1,1,\n1,2,", "line 1: .* may be copies or sites"),
        ("Card,Mariners,Planeteers\nLuna,yes,no", 'line 2: the number of copies .* not "yes"'),
        ("Mariners,Luna,Io,All Offers\nPlaneteers,Ceres,Rhea,Offers 1", 'line 1: .* not "Io"'),
        ("era,card,Copies per type\n1,Luna,2", 'column "Copies per type" may be the copies'),
        ("era,Name,Cards\n1,Luna,2\n1,Io,1", 'column "Cards" may be the copies'),
        ("era,card\n1,Luna (2)", "line 2: .* may be one card or several; write x2, or add x1"),
        ("era,card\n1,Luna X3", "line 2: .* may be one card or several; write x3"),
        ("era,card\n1,01/07/2026", "line 2: the spreadsheet turned a card such as 7/12 into a date"),
        ("era,card\n1,7/1/26", "line 2: the spreadsheet turned a card such as 7/12 into a date"),
        ("era,card\n1,Luna\nAll Offers", 'line 3: "All Offers" is not an era'),
        ("era,card,copies\n1,Luna,2\n,Ceres,3\n,Totaal,5", 'line 4: "Totaal" may be a sum; name it Total'),
        ("Mariners,Planeteers,Qty\nLuna,Ceres,2", "line 1: each era needs its own column of copies"),
        ("era,card\n4,Luna", 'line 2: "4" is not an era'),
        ("era,card,copies\n1,Luna,1.5", "line 2: the number of copies must be a whole number"),
        ("era,card,copies\n1,Luna,-1", "line 2: the number of copies must be a whole number"),
        ("era,card,copies\n1,Offers 1,3,1", "line 2: .* put a card with a comma in quotation marks"),
        ('era,card,notes\n1,Luna,"oops\n1,Ceres,', "line 2: a quotation mark is opened here"),
        ("era,card\n1,46215", "line 2: the spreadsheet turned a card such as 7/12 into a date"),
        ("era;card\n1;0,583333", "line 2: .* or a fraction"),
        ("card,era\n#NAME?,1", "line 2: the spreadsheet took this cell for a formula"),
        ("era,card\n1,\x1b[2JLuna", r'line 2: "\\x1b\[2JLuna" holds a character'),
        ("era,card\n1," + "x" * 41, "line 2: .* has 41 characters: the limit is 40"),
        ("era,card,copies\n1,Luna,99\n,Ceres", "line 3: Mariners has too many cards: the limit is 99"),
        ("era,card,copies\n1,Luna,999999999", "line 2: Mariners has too many cards"),
        ("era,card\n" + "note\n" * 5000, "line 5001: there are too many rows"),
        ("era,card\n1," + "x" * 200_000, "line 2: a cell is far too long"),
        ("\n" * (2**20 + 1), "the limit is 1 MB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refusal_names_the_line_and_the_cause(read, text, message):
    with pytest.raises(OrreryError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Mariners\n1\n2\n3\nIo", [["1", "2", "3", "Io"], [], []]),
        ("Planeteers\nIo\nMariner Valley x1\nLuna (2) x1", [[], ["Io", "Mariner Valley", "Luna (2)"], []]),
        ("era,card,copies\n1,Luna (2),1\n2,Io,1\n,Mariners total,1", [["Luna (2)"], ["Io"], []]),
        ("Mariners,Planeteers\n2,7\n5,12\n9,4", [["2", "5", "9"], ["7", "12", "4"], []]),
        ("Mariners name,Planeteers name\n1,2\n2,3", [["1", "2"], ["2", "3"], []]),
        ("Card,Mariners,Planeteers\n1,Luna,Ceres\n2,Io,", [["Luna", "Io"], ["Ceres"], []]),
        ("era,Card,Name\n1,101,Luna\n1,102,Io", [["Luna", "Io"], [], []]),
        ("era,card\n1,01-Jul\n1,2026-01-07", [["1/7", "1/7"], [], []]),
    ],
)
def test_what_only_resembles_a_refusal_or_follows_its_cure_is_read(read, text, cards):
    assert texts(read(text)) == cards


def test_a_deck_at_the_limits_is_read(read):
    assert texts(read(f"era,card,copies\n1,{'x' * 40},99"))[0] == ["x" * 40] * 99
