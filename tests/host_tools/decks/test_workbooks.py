import re
import zipfile
from datetime import date

import pytest

from orrery.errors import OrreryError
from orrery.games.spacecorp.decks import read_deck
from support import workbooks

SHEET = "xl/worksheets/sheet1.xml"
DECK = [["era", "card"], [1, "Luna"], [2, "Titan"], [3, "Tau Ceti"]]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "deck.xlsx"


def workbook(**sheets):
    return workbooks.workbook(sheets)


def save_edited(book, path, old, new):
    book.save(path)
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts[SHEET], edits = re.subn(old, new, parts[SHEET], count=1)
    assert edits
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)


def texts(path):
    return [card["text"] for cards in read_deck(path).cards.values() for card in cards]


def test_numbers_merged_eras_titles_and_other_sheets(path):
    rows = [["My deck"], [], [None, "Era", "Card", "Copies"], [None, 1.0, 7, 2.0], [None, None, "Luna"]]
    book = workbook(About=[["Typed in March"]], Old=DECK, Deck=rows)
    book["Old"].sheet_state = "hidden"
    book["Deck"].merge_cells("B4:B5")
    book.save(path)
    assert texts(path) == ["7", "7", "Luna"]


def test_a_sheet_for_each_era(path):
    workbook(Navigateurs=[["Carte"], ["Luna"]], Stellaires=[["Carte"], ["Tau Ceti"]]).save(path)
    assert [len(cards) for cards in read_deck(path).cards.values()] == [1, 0, 1]


def test_a_merged_count_holds_in_each_of_its_rows(path):
    book = workbook(Deck=[["era", "card", "copies"], [1, "Luna", 2], [1, "Ceres"]])
    book["Deck"].merge_cells("C2:C4")
    book.save(path)
    assert texts(path) == ["Luna", "Luna", "Ceres", "Ceres"]


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (date(2026, 7, 12), "d-mmm", "7/12"),
        (date(2026, 12, 7), "dd/mm/yyyy", "7/12"),
        (date(1945, 7, 1), "mmm-yy", "7/45"),
    ],
)
def test_a_date_gives_its_two_sites(path, value, number_format, text):
    book = workbook(Deck=[["era", "card"], [1, value]])
    book["Deck"]["B2"].number_format = number_format
    book.save(path)
    assert texts(path) == [text]
    assert "into a date" in read_deck(path).warnings[0]


def test_a_formula_gives_its_saved_result(path):
    book = workbook(Deck=[["era", "card", "copies"], [1, "Luna", "=1+1"]])
    save_edited(book, path, rb"<f>1\+1</f><v[^c]*", b"<f>1+1</f><v>2</v></")
    assert texts(path) == ["Luna", "Luna"]


def test_a_formula_with_no_result_is_not_taken_for_an_empty_cell(path):
    workbook(Deck=[["era", "card", "copies"], [1, "Luna", "=1+1"]]).save(path)
    with pytest.raises(OrreryError, match=r'row 2: .* not "=1\+1"'):
        read_deck(path)


def test_such_a_formula_does_no_harm_in_a_total(path):
    workbook(Deck=[["era", "card", "copies"], [1, "Luna", 2], ["Total", None, "=SUM(C2:C2)"]]).save(path)
    assert texts(path) == ["Luna", "Luna"]


@pytest.mark.parametrize("rows", [DECK, [*DECK, [1, "Vesta"]]])
def test_two_sheets_with_cards_for_one_era_are_refused(path, rows):
    workbook(Old=DECK, New=rows).save(path)
    with pytest.raises(OrreryError, match='sheet "New": another sheet has Mariners cards'):
        read_deck(path)


def test_a_sheet_that_starts_far_from_its_corner_keeps_its_places(path):
    rows = [[], [], *([None, None, *row] for row in [*DECK, [1, "Vesta", None, "mine"]])]
    workbook(Deck=rows, Empty=[]).save(path)
    assert texts(path) == ["Luna", "Vesta", "Titan", "Tau Ceti"]
    assert read_deck(path).unused[0].endswith('row 7: column F is not used ("mine")')


@pytest.mark.parametrize(
    ("strays", "reach"),
    [(["XFD1048576"], "row 1048576, column 16384"), (["ALL1", "A1001"], "row 1001, column 1000")],
)
def test_stray_cells_past_a_million_are_refused(path, strays, reach):
    book = workbook(Deck=DECK)
    for cell in strays:
        book["Deck"][cell] = "stray"
    book.save(path)
    with pytest.raises(OrreryError, match=f"a sheet reaches to {reach}; delete its stray cells"):
        read_deck(path)


def test_a_stray_cell_within_the_limit_is_named_and_a_formatted_one_is_none(path):
    book = workbook(Deck=DECK)
    book["Deck"]["ALL1000"] = "stray"
    book["Deck"]["XFD1048576"].number_format = "@"
    book.save(path)
    assert "the columns after the first 64 are not used" in read_deck(path).warnings[0]


def test_a_formatted_last_row_does_no_harm(path):
    save_edited(workbook(Deck=DECK), path, b"</sheetData>", b'<row r="1048576"/></sheetData>')
    assert texts(path) == ["Luna", "Titan", "Tau Ceti"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"</sheetData>", b" " * 5_000_000 + b"</sheetData>", "too large once unpacked: the limit is 4 MB"),
        (b"</sheetData>", b'<row r="999999999999"/></sheetData>', "damaged"),
        (b"<worksheet", b'<!DOCTYPE a [<!ENTITY a "aaaa">]><worksheet', "damaged"),
        (b"</sheetData>", b"", "damaged"),
    ],
    ids=["bomb", "endless rows", "entities", "broken XML"],
)
def test_a_workbook_that_is_huge_or_broken_inside_is_refused(path, old, new, message):
    save_edited(workbook(Deck=DECK), path, old, new)
    with pytest.raises(OrreryError, match=message):
        read_deck(path)


def test_a_bomb_that_lies_about_its_size_is_refused(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", b" " * 5_000_000)
    path.write_bytes(path.read_bytes().replace((5_000_000).to_bytes(4, "little"), b"\x10\0\0\0"))
    with pytest.raises(OrreryError, match="damaged"):
        read_deck(path)


def test_other_kinds_of_spreadsheet_are_told_what_to_save_as(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("content.xml", "")
    with pytest.raises(OrreryError, match=r"no workbook, .* save it as \.xlsx"):
        read_deck(path)
    path.write_bytes(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")
    with pytest.raises(OrreryError, match="no workbook"):
        read_deck(path)
