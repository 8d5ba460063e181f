import json
import re
from datetime import date
from pathlib import Path

import pytest
from openpyxl import load_workbook

from orrery.decks import read_deck, write_deck, write_template
from orrery.errors import OrreryError
from orrery.games.spacecorp.decks.packed import read_values
from orrery.games.spacecorp.decks.table_format import pack_tables, unpack_tables
from support.commands import succeeds
from support.made_up_tables import PACKED_TABLES, TABLES, TABLES_WITH_TERMS, row
from support.workbooks import workbook

DECK = [["era", "card"], [1, "Luna"], [2, "Ceres"], [3, "Tau Ceti"]]
HEADER = ["era", "case", "text", "amount"]
CONTRACTS = [
    row("mariners", 1, "Survey", 2),
    row("mariners", 2, "Depot", 3),
    row("planeteers", 1, "Relay", 4),
]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "deck.xlsx"


@pytest.fixture
def read(path):
    def read_sheets(sheets):
        workbook({"Deck": DECK, **sheets}).save(path)
        return read_deck(path)

    return read_sheets


def test_a_full_set_is_written_and_read_back(path):
    write_deck({}, path, TABLES)
    assert read_deck(path).tables == TABLES
    assert read_values(path) == {"tables": PACKED_TABLES}
    write_deck({}, path, unpack_tables(PACKED_TABLES))
    assert pack_tables(read_deck(path).tables) == PACKED_TABLES


def test_terms_are_written_packed_and_read_back(path):
    write_deck({}, path, TABLES_WITH_TERMS)
    assert read_deck(path).tables == TABLES_WITH_TERMS
    packed = read_values(path)["tables"]
    assert unpack_tables(packed)["edges"] == TABLES_WITH_TERMS["edges"]
    assert pack_tables(unpack_tables(packed)) == packed
    assert "+3T  [to you] [when your base] It trades" in succeeds("deck", path)


def test_a_template_that_was_filled_in_with_1_1_reads_as_it_did():
    deck = read_deck(Path(__file__).parents[2] / "data/spacecorp/tables-1.1.xlsx")
    assert (deck.tables, deck.unused) == (TABLES, [])


@pytest.mark.parametrize(
    "rows",
    [
        [
            ["When", "Effect", "Amount", "Paid to"],
            ["Your base", "Trade", "?", "You"],
            ["empty or its team", "Go", 1, "the Competition"],
        ],
        [
            ["Quand", "Texte", "Montant", "Qui"],
            ["votre base", "Trade", "à demander", "vous"],
            ["Son équipe / vide", "Go", 1, "La Concurrence"],
        ],
        [
            ["Wenn", "Text", "Betrag", "Wer"],
            ["Deine Basis", "Trade", "fragen", "Du"],
            ["leer, ihr Team", "Go", 1, "Konkurrenz"],
        ],
    ],
)
def test_terms_are_known_in_three_languages_and_stand_in_for_the_case(read, rows):
    assert read({"Site actions": rows}).tables["site_actions"] == [
        row(None, rows[1][0], "Trade", ask=True, who="player", when=["your base"]),
        row(None, rows[2][0], "Go", 1, who="competition", when=["empty", "its team"]),
    ]


@pytest.mark.parametrize(
    ("title", "rows", "expected"),
    [
        ("Progress", [["Card", "Name", "Reward"], ["A/SC", "Sail", 2]], row(None, "A/SC", "Sail", 2)),
        ("Progress", [["Letters", "Condition"], ["SC", "Sail"]], row(None, "SC", "Sail")),
        ("Bases", [["Base", "Event", "T"], ["Mine", "Dig", 2]], row(None, "Mine", "Dig", 2)),
        ("Sites", [["No", "Site"], [1, "Luna"]], row(None, 1, "Luna")),
        ("Edges", [["When", "Then"], ["Full moon", "Howl"]], row(None, "Full moon", "Howl")),
    ],
)
def test_a_things_name_stands_in_for_its_case_or_text(read, title, rows, expected):
    assert list(read({title: rows}).tables.values()) == [[expected]]


def test_contracts_as_printed_may_share_their_names_and_have_an_eighth_row(read):
    rows = [["Row", "Contract", "Mariners", "Planeteers"], [1, "Survey", 2, "3T"], [8]]
    assert read({"Contracts": rows}).tables["contracts"] == [
        row("mariners", 1, "Survey", 2),
        row("mariners", 8, ""),
        row("planeteers", 1, "Survey", 3),
        row("planeteers", 8, ""),
    ]


@pytest.mark.parametrize(
    ("title", "rows", "message"),
    [
        (
            "Bases",
            [["case", "text", "price"], ["Mine", "Dig", 5]],
            'column "price" may be the amount; head it',
        ),
        (
            "Bases",
            [["case", "text", "phase"], ["Mine", "Dig", 2]],
            'column "phase" may be the amount',
        ),
        ("Bases", [["case", "Bonus value"], ["Mine", 5]], 'column "Bonus value" may be the amount'),
        ("Bases", [[*HEADER, "for"], [1, "Mine", "Dig", 2, "you"]], 'column "for" may be the who'),
        (
            "Bases",
            [["case", "value", "reward"], ["Mine", 1, 2]],
            '"value" or column "reward" may be the amount',
        ),
        ("Bases", [["Mine", "Dig", "Deep", 2]], "there is no header; head the columns era, case"),
        ("Site actions", [["When", "Text"], ["A full moon", "Howl"]], "row 2: .* head this column case"),
        ("Progress", [["Card", "Name", "Condition"], ["SC", "Sail", "Always"]], "may be the text"),
        ("Set-up", [HEADER, [None, "First", "Shuffle"]], 'row 2: this table has no cases; move "First"'),
        ("Colonies", [HEADER, [None, date(2020, 10, 1), None, 2]], "row 2: .* format the column as text"),
        ("Bases", [HEADER, [None, date(2026, 1, 2), "Dig", 2]], "row 2: .* turned this case into a date"),
        ("Contarcts", [HEADER, [1, 1, "Survey", 2]], 'sheet "Contarcts": .* named Contracts; rename'),
        ("Contrcts", [["row", "Mariners", "Planeteers"], [1, 2, 3]], "named Contracts; rename"),
        ("Sheet2", [HEADER, [1, 1, "Survey", 2]], 'sheet "Sheet2": .* named Contracts, Sites'),
        ("Bases", [["case", "who"], ["Mine", "both"]], "row 2: who is paid must be you or Competition"),
        ("Contracts", [["Mariners", "Planeteers"], [2, 3]], "row 2: the case must be a number from 1 to 8"),
        (
            "Contracts",
            [["row", "Mariners", "Planeteers"], [1, "Reach 20T"]],
            'row 2: the number in "Reach 20T" may be its amount',
        ),
        ("Contracts", [["row", "Mariners", "Planeteers"], [1, "Depot: 3"]], "may be its amount"),
        ("Bases", [HEADER, ["all but Mariners", "Mine", "Dig"]], "row 2: .* is not an era"),
        (
            "Site actions",
            [["when", "case"], ["its base", "Work"], ["no base", "Wait"]],
            'row 3: .* "no base"',
        ),
        ("Site actions", [["when", "case"], ["empty", "Go"], ["its team and your team", "Wait"]], "row 3: "),
    ],
)
def test_what_can_be_read_in_two_ways_is_refused(read, title, rows, message):
    with pytest.raises(OrreryError, match=message):
        read({title: rows})


def test_no_text_runs_as_a_formula(path):
    tables = {
        "edges": [row(None, "=1+1", "=cmd|' /c calc'!A1"), row(None, "Base", "Text"), row(None, "7/12", "")]
    }
    write_deck({}, path, tables)
    assert {cell.data_type for cells in load_workbook(path)["Edges"]["B2:C2"] for cell in cells} == {"s"}
    assert read_deck(path).tables == tables


@pytest.mark.parametrize(
    "titles",
    [
        "Contracts,SITES,colonies,Progress,Site actions,Discovery & Contract,Bases,Edges,Offers,Setup",
        "Contrats,Sites,Colonies,Progrès,Actions de site,Découverte et Contrat,Bases,Atouts,Offres,"
        "Mise en place",
        "Verträge,Orte,Kolonien,Fortschritt,Ortsaktionen,Entdeckung und Vertrag,Basen,Edges,Angebote,Aufbau",
        "Contracts - Table 1,Site names,Colony table,Progress cards,Site_Actions,Discovery,Base events,"
        "Edge table,My offers,Set up",
    ],
)
def test_the_sheets_are_known_in_three_languages(read, titles):
    rows = ([HEADER, *(list(row.values()) for row in rows)] for rows in TABLES.values())
    deck = read(dict(zip(titles.split(","), rows, strict=True)))
    assert (deck.tables, deck.warnings, deck.unused) == (TABLES, [], [])


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        (
            [
                ["Époque", "Cas", "Texte", "Montant"],
                ["Navigateurs", 1, "Survey", "2T"],
                ["I", "2.", "Depot", "+3"],
                [2, "#1", "Relay", "4,0"],
            ],
            "",
        ),
        (
            [
                ["Meine Verträge"],
                [],
                [None, "Betrag", "Name", "Zeile", "Ära"],
                [None, 2, "Survey", 1, 1],
                [None, 3, "Depot", 2, 1],
                [None, 4, "Relay", 1, 2],
            ],
            'row 1: "Meine Verträge" is not used',
        ),
        (
            [
                [*HEADER, "seen"],
                [1, 1, "Survey", 2, "yes"],
                [1, 2, "Depot", 3],
                ["Total", None, None, 5],
                [*HEADER, "seen"],
                [2, 1, "Relay", 4],
            ],
            'column "seen" is not used',
        ),
        (
            [["era", "case", "text", "pays"], [1, 1, "Survey", 2], [1, 2, "Depot", 3], [2, 1, "Relay", 4]],
            "",
        ),
        (
            [
                ["contract_era", "Contract no.", "contractName", "Printed value (T)"],
                [1, 1, "Survey", 2],
                [1, 2, "Depot", 3],
                [2, 1, "Relay", 4],
            ],
            "",
        ),
        (
            [
                [None, "Mariners", "Planeteers", "Starfarers"],
                [1, "Survey: 2T", "Relay (4T)"],
                [2, "Depot - 3T", "-"],
            ],
            "",
        ),
        (
            [
                ["Ligne", "Navigateurs", "Texte Navigateurs", "Planétaires nom", "Planétaires valeur"],
                [1, 2, "Survey", "Relay", "4Ŧ"],
                [2, 3, "Depot"],
            ],
            "",
        ),
        (
            [
                [None, "Mariners", None, "Planeteers", None, "Starfarers"],
                ["Row", "Name", "Value", "Name", "Value"],
                [1, "Survey", 2, "Relay", 4],
                [2, "Depot", 3],
            ],
            "",
        ),
        (
            [HEADER, [1, 1, "Survey", 2], [1, 2, "Depot", 3], [2, 1, "Relay", 4], [1, 2, "Depot", 3]],
            "",
        ),
    ],
)
def test_a_sheet_as_people_lay_it_out(read, rows, said):
    deck = read({"Contracts": rows})
    assert list(deck.tables) == ["contracts"]
    assert sorted(deck.tables["contracts"], key=lambda row: row["era"]) == CONTRACTS
    assert said or not deck.warnings + deck.unused
    assert said in "\n".join(deck.warnings + deck.unused)


def sheet_with(eras):
    """An era in capitals stands alone in its row, as a title."""
    rows = ([era] if era.isupper() else [era or None, at, "Dig"] for at, era in enumerate(eras, 1))
    return [HEADER, *rows]


@pytest.mark.parametrize(
    ("title", "eras"),
    [
        ("Bases", ["", "starfarers", ""]),
        ("Bases", ["mariners", "", "starfarers"]),
        ("Bases", ["mariners", "", "planeteers", ""]),
        ("Contracts", ["mariners", "mariners", "", "planeteers"]),
    ],
)
def test_an_empty_era_is_for_all(read, title, eras):
    deck = read({title: sheet_with(eras)})
    assert ([row["era"] or "" for row in deck.tables[title.lower()]], deck.warnings) == (eras, [])


@pytest.mark.parametrize(
    ("title", "eras", "line"),
    [
        ("Contracts", ["mariners", "", "planeteers"], 3),
        ("Contracts", ["mariners", "planeteers", ""], 4),
        ("Sites", ["MARINERS", "", ""], 3),
        ("Bases", ["", "STARFARERS", ""], 4),
    ],
)
def test_an_empty_era_that_may_repeat_the_one_above_is_refused(read, title, eras, line):
    with pytest.raises(OrreryError, match=f"row {line}: this empty era may mean .*; write each row's era"):
        read({title: sheet_with(eras)})


def test_an_eras_own_amount_comes_before_the_one_that_the_eras_share(read):
    rows = [["Row", "Amount", "Mariners", "Planeteers"], [1, 2, None, 5]]
    assert [row["amount"] for row in read({"Contracts": rows}).tables["contracts"]] == [2, 5]


def test_a_merged_era_counts_in_each_row(path):
    book = workbook(
        {"Bases": [HEADER, ["Mariners", "Mine", "Dig"], [None, "Dock", "Wait"], [None, "Lab", "Think"]]}
    )
    book["Bases"].merge_cells("A2:A3")
    book.save(path)
    assert [row["era"] for row in read_deck(path).tables["bases"]] == ["mariners", "mariners", None]


def test_a_sheet_for_each_era(read):
    sheets = {
        "Mariners sites": [["No", "Name"], [1, "Luna"]],
        "Sites Planétaires": [["Cas", "Texte"], [7, "Rhea"]],
    }
    assert read(sheets).tables == {
        "sites": [row("mariners", 1, "Luna"), row("planeteers", 7, "Rhea")],
    }


def test_colonies_take_ranges_and_signs(read):
    rows = [["Colonies", "Adjustment"], ["0-1", "−6T"], ["2 - 3", -2], [4, 0], ["19+", "+9"]]
    found = {row["case"]: row["amount"] for row in read({"Colonies": rows}).tables["colonies"]}
    assert found == {"0": -6, "1": -6, "2": -2, "3": -2, "4": 0, "19": 9, "20": 9}


def test_a_range_of_colonies_that_became_a_date_comes_back(read):
    rows = [HEADER, [None, date(2026, 4, 3), None, 2]]
    assert [row["case"] for row in read({"Colonies": rows}).tables["colonies"]] == ["3", "4"]


def test_the_owners_other_sheets_are_no_misnamed_tables(read):
    deck = read({"Contacts": [["name", "phone"], ["Blue", 1]], "Storage": [["Case", "Shelf"], ["big", 1]]})
    assert (deck.tables, len(deck.unused)) == ({}, 2)


def test_progress_cases_are_spelled_as_the_cards_are(read):
    rows = [HEADER, [None, "a/sc*", "One"], [None, "AV / PS & All Offers", "Two"], [None, "xy", "Three"]]
    assert [row["case"] for row in read({"Progress": rows}).tables["progress"]] == ["A/SC", "Av/PS", "XY"]


def test_a_sheet_of_cards_may_have_a_tables_name(path):
    workbook({"Sites": DECK}).save(path)
    assert (len(read_deck(path).cards["mariners"]), read_deck(path).tables) == (1, {})


@pytest.mark.parametrize(
    ("title", "rows", "message"),
    [
        ("Contracts", [[1, 9, "Survey", 2]], 'row 2: the case must be a number from 1 to 8, not "9"'),
        ("Contracts", [[1, 1, "Survey", -2]], "row 2: the amount must be a whole number from 0 to 99"),
        (
            "Contracts",
            [[1, 1, "Survey", 2], [1, 1, "Depot", 2]],
            'row 3: "1" of Mariners is in an earlier row too',
        ),
        ("Sites", [[1, "Luna", "Moon"]], "row 2: the case must be a number"),
        ("Sites", [[1, 4]], "row 2: site 4 needs its name"),
        ("Sites", [[1, number, "Rock"] for number in range(65)], "row 66: .* the limit is 64 an era"),
        ("Progress", [[1, "Star Cradle", "Cradle"]], "row 2: the case must be the letters"),
        ("Bases", [["Marners", "Mine", "Dig"]], 'row 2: "Marners" is not an era; did you mean "mariners"'),
        ("Bases", [[1, "Mine", "Dig", "two"]], 'row 2: the amount must be a whole number .* not "two"'),
        ("Bases", [[1, "Mine", "Dig", 1.5]], "row 2: the amount must be a whole number"),
        ("Bases", [[1, "Mine", "x" * 201]], "row 2: .* has 201 characters: the limit is 200"),
        ("Bases", [[1, "Mine", "#NAME?"]], "row 2: the spreadsheet took this cell for a formula"),
        ("Bases", [[1, "Mine", "a\u202eb"]], "row 2: .* cannot be shown"),
        ("Edges", [[1, "One", "Do"], [None, None, "Do more"]], "row 3: .* each needs a case"),
    ],
)
def test_a_slip_is_named_by_its_sheet_and_row(read, title, rows, message):
    with pytest.raises(OrreryError, match=f'sheet "{title}", {message}'):
        read({title: [HEADER, *rows]})


def test_the_tables_have_16_kb_in_all(read):
    rows = [HEADER, *([None, f"Edge {number}", f"{number:03}".ljust(200, "x")] for number in range(120))]
    assert len(read({"Edges": rows[:71]}).tables["edges"]) == 70
    with pytest.raises(OrreryError, match=r'sheet "Edges".* the limit is 16 KB'):
        read({"Edges": rows})


def test_the_template_has_every_sheet_and_its_notes_are_not_read(path):
    write_template(path)
    book = load_workbook(path)
    assert len(book.worksheets) == 11
    book["Competition"]["B2"] = "Luna"
    book.save(path)
    assert "tables" not in json.loads(succeeds("deck", path, "--json").splitlines()[-1])
    book["Contracts"]["B3"] = 4
    book["Bases"]["B2"], book["Bases"]["C2"] = "Mine", "Dig"
    book["Offers"]["C3"] = "1T each"
    book["Set-up"].append([None, None, "Shuffle"])
    book.save(path)
    assert read_deck(path).unused == []
    assert json.loads(succeeds("deck", path, "--json").splitlines()[-1])["tables"] == {
        "contracts": [row("mariners", 2, "", 4)],
        "bases": [row(None, "Mine", "Dig")],
        "offers": [row("planeteers", "", "1T each")],
        "set_up": [row(None, "", "Shuffle")],
    }
    assert re.search(r"Contracts: 1 row\n +Mariners +2 +\+4T", succeeds("deck", path))


def test_without_an_era_column_each_title_gives_its_era(read):
    rows = [["case", "text"], ["Mine", "Dig"], ["Starfarers"], ["Beacon", "Shine"]]
    assert [row["era"] for row in read({"Bases": rows}).tables["bases"]] == [None, "starfarers"]


def test_two_eras_that_became_a_date_are_refused(read):
    with pytest.raises(OrreryError, match=r"row 2: .* is not an era"):
        read({"Bases": [HEADER, [date(2026, 2, 3), "Mine", "Dig"]]})
