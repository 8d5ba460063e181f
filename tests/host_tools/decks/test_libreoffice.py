"""LibreOffice 7.4 has saved these workbooks, each in three formats."""

import zipfile
from pathlib import Path

import pytest

from orrery.decks import read_deck
from orrery.errors import OrreryError
from orrery.games.spacecorp.decks import workbook
from support.made_up_tables import row

DATA = Path(__file__).parents[2] / "data/decks"
in_each_format = pytest.mark.parametrize("suffix", ["ods", "xls", "xlsx"])


@in_each_format
def test_dates_formulas_merged_cells_and_a_hidden_sheet(suffix):
    deck = read_deck(DATA / f"libreoffice.{suffix}")
    assert [[card["text"] for card in cards] for cards in deck.cards.values()] == [
        ["Luna", "Luna", "Offers 1&2"],
        ["7/12", "7/45", "7"],
        ["Œil de Cérès", "Tau Ceti", "Tau Ceti"],
    ]
    assert deck.tables == {
        "contracts": [
            row("mariners", 1, "Sample Survey", 2),
            row("mariners", 2, "Sample Depot", 2),
            row(None, 8, "Sample Venture", 0),
        ],
        "colonies": [row(None, 0, "", -3), row(None, 1, "", -3)],
    }
    assert [note.partition("sheet ")[2] for note in deck.unused] == [
        '"Deck", row 1: "Our made-up deck" is not used',
        '"Deck", row 12: "Total, 6" is not used',
        '"Old": this sheet is hidden, and is not used',
    ]


@in_each_format
def test_an_error_is_not_taken_for_an_empty_cell(suffix):
    with pytest.raises(OrreryError, match="row 2: the spreadsheet took this cell for a formula"):
        read_deck(DATA / f"libreoffice-formula.{suffix}")


@in_each_format
def test_a_stray_cell_far_away_is_refused_before_the_sheet_is_laid_out(suffix, monkeypatch):
    monkeypatch.delattr(workbook, "CalamineWorkbook")
    with pytest.raises(OrreryError, match=r"row 65000, column 256; delete .* the limit is 1,000,000 cells"):
        read_deck(DATA / f"libreoffice-far.{suffix}")


@in_each_format
def test_a_workbook_that_is_cut_short_is_refused(suffix, tmp_path):
    (tmp_path / "deck").write_bytes((DATA / f"libreoffice.{suffix}").read_bytes()[:3000])
    with pytest.raises(OrreryError, match="damaged"):
        read_deck(tmp_path / "deck")


def test_a_workbook_that_makes_its_parser_panic_is_refused(tmp_path):
    data = bytearray((DATA / "libreoffice.xls").read_bytes())
    data[3997] = 172
    (tmp_path / "deck.xls").write_bytes(data)
    with pytest.raises(OrreryError, match="damaged"):
        read_deck(tmp_path / "deck.xls")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            b"<table:table-row ",
            b'<table:table-row table:number-rows-repeated="999999999" ',
            "1,000,000 cells",
        ),
        (b"</table:table>", b" " * 5_000_000 + b"</table:table>", "the limit is 4 MB"),
    ],
    ids=["repeats", "size"],
)
def test_the_limits_hold_for_ods(tmp_path, old, new, message):
    with (
        zipfile.ZipFile(DATA / "libreoffice.ods") as source,
        zipfile.ZipFile(tmp_path / "deck.ods", "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new, 1))
    with pytest.raises(OrreryError, match=message):
        read_deck(tmp_path / "deck.ods")
