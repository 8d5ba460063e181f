"""Every filled cell is used or named, and no column is guessed."""

import csv
import json
import tomllib
from pathlib import Path

import pytest

from orrery.decks import parse_card, read_deck, write_deck
from orrery.errors import OrreryError
from orrery_rules.spacecorp.deck_format import copies_of, pack_deck
from support.commands import succeeds
from support.workbooks import workbook

LAYOUTS = tomllib.loads((Path(__file__).parents[2] / "data/decks/layouts.toml").read_text("utf-8"))
CASES = {case["name"]: case for case in LAYOUTS["case"]}


def texts(deck):
    return {era: [card["text"] for card in cards] for era, cards in deck.cards.items()}


def said(deck):
    return "\n".join(deck.warnings + deck.unused)


@pytest.fixture
def read(tmp_path):
    def read_any(content, encoding="utf-8"):
        if isinstance(content, str):
            (tmp_path / "deck.csv").write_bytes(content.encode(encoding))
            return read_deck(tmp_path / "deck.csv")
        workbook(content).save(tmp_path / "deck.xlsx")
        return read_deck(tmp_path / "deck.xlsx")

    return read_any


@pytest.mark.parametrize("name", CASES)
def test_each_layout_reads_right_or_is_refused_as_csv_and_as_a_sheet(read, name):
    case = CASES[name]
    cards = case.get("cards", LAYOUTS["cards"])
    rows = csv.reader(case["file"].splitlines(keepends=True), delimiter=";" if ";" in case["file"] else ",")
    rows = [[int(cell) if cell.isdigit() else cell or None for cell in row] for row in rows]
    for content in (case["file"], {"Sheet1": rows}):
        if "refusal" in case:
            with pytest.raises(OrreryError) as refusal:
                read(content)
            assert case["refusal"] in refusal.value.cause
        else:
            assert texts(read(content, case.get("encoding", "utf-8"))) == cards


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("a running number before the name", 'line 2: column "Card #" is not used'),
        ("a page number, and no count", 'column "Page" is not used'),
        ("subtotals", 'line 4: "Mariners total, 3" is not used'),
        ("subtotals", 'line 8: "Gesamtergebnis, 5" is not used'),
        ("a column for each era, each with its count", 'line 1: "My deck" is not used'),
    ],
)
def test_unused_cells_are_named(read, name, words):
    assert words in said(read(CASES[name]["file"]))


def test_a_plain_deck_has_nothing_to_say(read):
    assert said(read("# mine\nera,card,copies\n1,Luna,2\n2,Ceres,\n3,Tau Ceti,1")) == ""
    assert said(read(CASES["a column for each era"]["file"])) == ""


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1,Luna,1,mine", 'line 1: column D is not used ("mine")'),
        ("era,card\n1,Luna\n#Mariners,Ceres", 'line 3: "#Mariners, Ceres" is not used'),
        ("era,card\n1,Luna" + "," * 70 + "far", "the columns after the first 64 are not used"),
        ("title\n" * 20 + "era,card\n1,Luna", 'line 20: "title" is not used'),
        ("era,card\n1,Luna\nTyped in March", 'line 3: "Typed in March" is not used'),
    ],
)
def test_cells_outside_the_deck_are_named(read, text, words):
    assert words in said(read(text))


@pytest.mark.parametrize("title", ["{} deck", "{} - Table 1", "Cartes {}", "My {} (typed)", "{} sites"])
def test_a_sheet_is_named_after_its_era_among_other_words(read, title):
    sheets = {title.format(era): [["Card"], *zip(cards)] for era, cards in LAYOUTS["cards"].items()}
    assert texts(read(sheets)) == LAYOUTS["cards"]


def test_the_table_number_in_a_sheet_name_is_no_era(read):
    deck = read({"Era 2 - Table 1": [["Ceres"]], "Sheet3": [["Luna"]]})
    assert texts(deck) == {"mariners": [], "planeteers": ["Ceres"], "starfarers": []}
    assert 'sheet "Sheet3": this sheet is not used' in said(deck)


@pytest.mark.parametrize(
    ("rows", "cards"),
    [
        ([[1, 2], [3, 1], ["Offers 1&2", 1]], ["1", "1", "3", "Offers 1&2"]),
        ([[1, 2], [2, 1]], ["1", "1", "2"]),
        ([[1, 1], [2, 2]], ["1", "2", "2"]),
        ([[1], [2], [3]], ["1", "2", "3"]),
        ([[1, "Luna"], [2, "Ceres"], [3, "Rhea"]], ["Luna", "Ceres", "Rhea"]),
        ([[1, "Luna", 1], [2, "Ceres", 2]], ["Luna", "Ceres", "Ceres"]),
        ([["2x", "Luna"], ["1x", "Ceres"]], ["Luna", "Luna", "Ceres"]),
    ],
)
def test_numbered_sites_on_an_eras_sheet_are_no_eras(read, rows, cards):
    assert texts(read(dict.fromkeys(LAYOUTS["cards"], rows))) == dict.fromkeys(LAYOUTS["cards"], cards)


def test_a_summary_or_notes_never_displace_the_deck(read):
    sheets = {
        "Summary": [["Mariners", "Planeteers"], [24, 24]],
        "Mariners notes": [["Bought in March"]],
        "Deck": [["era", "card"], [1, "Luna"]],
    }
    deck = read(sheets)
    assert texts(deck) == {"mariners": ["Luna"], "planeteers": [], "starfarers": []}
    assert said(deck).count("this sheet is not used") == 2


def test_letter_case_makes_no_other_card_or_site(read, tmp_path):
    deck = read("era,card\n1,Éris\n1,Luna/Ceres\n1,éris\n1,CERES")
    assert texts(deck)["mariners"] == ["Éris", "Luna/Ceres", "Éris", "Ceres"]
    assert len(copies_of(pack_deck(deck.cards), 0, parse_card("Éris"))) == 2
    assert " 2 x Éris" in succeeds("deck", tmp_path / "deck.csv")


@pytest.mark.parametrize(
    "name", ["Cygnus X1", "Cygnus X-1", "Wolf 1061", "Total Eclipse", "Mariner Valley", "2 Xanthe"]
)
def test_names_that_only_look_like_counts_totals_or_eras(read, name):
    assert texts(read({"Mariners": [[name]]}))["mariners"] == [name]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("#,era,card\n1,1,Luna\n2,2,Ceres\n3,3,Tau Ceti", ["Luna", "Ceres", "Tau Ceti"]),
        ("era,card,seen\n1,7,yes\n1,12,yes", ["7", "12"]),
        ("era,card,name\n1,L4,Trojans\n1,L2,Far side", ["L4", "L2"]),
        ("My deck\n1,Luna\n1,Name\n2,Ceres", ["Luna", "Name", "Ceres"]),
    ],
)
def test_no_guess_overrules_a_plain_reading(read, text, cards):
    assert [card for era in texts(read(text)).values() for card in era] == cards


def test_two_counts_that_disagree_are_refused(read):
    with pytest.raises(OrreryError, match=r'line 2: "Luna x2" counts 2, but its number of copies is 3'):
        read("era,card,copies\n1,Luna x2,3")


@pytest.mark.parametrize("name", ["deck.csv", "deck.xlsx"])
def test_a_card_that_looks_like_a_count_or_a_total_is_written_so_that_it_stays(tmp_path, name):
    cards = [parse_card(text) for text in ("Luna x2", "'Luna x2", "2x Luna", "Subtotal", "Mariners", "Name")]
    write_deck({"mariners": cards}, tmp_path / name)
    assert read_deck(tmp_path / name).cards["mariners"] == cards


@pytest.mark.parametrize(
    "header",
    [
        "card_era,card_name,cardCount",
        "CardEra,CardText,NumCards",
        "era-name,Competition card,# of copies",
        "ERA NO.,Card (as printed),No. of cards",
        "Époque de la carte,Nom de la carte,Nombre d'exemplaires",
        "Ära,Text der Karte,Anzahl der Karten",
    ],
)
def test_a_heading_is_known_by_its_words(read, header):
    deck = read(f"card_id,{header},card_type\n9,1,7,2,3\n4,2,5,1,1")
    assert texts(deck) == {"mariners": ["7", "7"], "planeteers": ["5"], "starfarers": []}


def test_the_command_says_it_all_beside_the_json(read, tmp_path):
    read("era,card,notes\n1,火星,red")
    *remarks, result = succeeds("deck", tmp_path / "deck.csv", "--json").splitlines()
    assert list(json.loads(result)) == list(LAYOUTS["cards"])
    assert 'column "notes" is not used' in remarks[-2]
    assert "(U+706B)" in remarks[-1]


def test_a_card_whose_copies_are_the_sum_above_it_can_be_written_as_the_refusal_says(read):
    assert texts(read("era,card,copies\n1,Luna,2\n,Ceres,3\n,Vesta x5"))["mariners"].count("Vesta") == 5


@pytest.mark.parametrize("top", [[["Competition cards"], ["Name"]], [["Version", 2], ["Card"]]])
def test_a_title_does_not_make_a_header_of_one_cell_a_card(read, top):
    assert texts(read({"Mariners": [*top, ["Luna"]]}))["mariners"] == ["Luna"]


@pytest.mark.parametrize("name", ["deck.csv", "deck.xlsx"])
def test_written_cards_that_look_like_a_list_come_back_as_they_were(tmp_path, name):
    written = ["1. Luna", "2. Ceres", "• Vesta"]
    write_deck({"mariners": list(map(parse_card, written))}, tmp_path / name)
    assert texts(read_deck(tmp_path / name))["mariners"] == written


@pytest.mark.parametrize("title", ["Table 1", "Tableau 1", "Spalte1", "Competition deck"])
def test_a_title_on_an_eras_sheet_is_no_site(read, title):
    assert texts(read({"Mariners": [[title], ["Luna"], ["Io"]]}))["mariners"] == ["Luna", "Io"]


@pytest.mark.parametrize(
    "content",
    [
        "Mariners,,2\nPlaneteers,,3",
        "1,,2\n,,x3",
        "# era,,\nMariners\n,,2\n,,3",
        {"Mariners": [[None, 2], [None, 3]]},
    ],
)
def test_counts_beside_an_empty_card_column_are_no_sites(read, content):
    with pytest.raises(OrreryError, match=r"column [BC] may be the card; head"):
        read(content)


@pytest.mark.parametrize("text", ["Mariners,7\n,12", "Mariners\n,7\n,12", ",Mariners,7\n,Mariners,12"])
def test_numbered_sites_in_the_cards_place_need_no_header(read, text):
    assert texts(read(text))["mariners"] == ["7", "12"]


@pytest.mark.parametrize("name", ["deck.csv", "deck.xlsx"])
@pytest.mark.parametrize(
    "written", [["Luna"] * 5, [*"2233311111"], [*"22333", *["Io"] * 5], ["Luna (2)", "Sites", "Table 1"]]
)
def test_a_written_card_is_no_sum_and_no_title(tmp_path, name, written):
    write_deck({era: list(map(parse_card, written)) for era in LAYOUTS["cards"]}, tmp_path / name)
    deck = read_deck(tmp_path / name)
    assert (texts(deck), said(deck)) == (dict.fromkeys(LAYOUTS["cards"], written), "")


@pytest.mark.parametrize("rows", ["1,1,5", "1,All Offers,5", "1,Vesta,5\n1,Io,1"])
def test_a_number_an_action_or_a_card_among_others_is_no_sum(read, rows):
    assert len(read(f"era,card,copies\n1,2,2\n1,3,3\n{rows}").cards["mariners"]) == 10 + rows.count("\n")
