"""The sheets of an .xlsx, .xls or .ods workbook, within limits."""

import re
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZIP_DEFLATED, ZipFile

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from orrery.errors import OrreryError
from orrery.games.spacecorp.decks.grid import Grid
from orrery.textfile import normalised

WORKBOOK_STARTS = _ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
UNPACKED_MB, SHEET_LIMIT = 4, 48
_PICTURE = re.compile("(^|/)(media|Pictures|Thumbnails)/")
# calamine would give such a cell as empty.
_FORMULA_WITHOUT_RESULT = re.compile(rb'(<c r="\w+")(?: s="\d+")?><f>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>')
_FORMULA_AS_TEXT = rb'\1 t="inlineStr"><is><t>=\2</t></is></c>'
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def workbook_grids(data: bytes, path: Path) -> list[Grid]:
    """Every sheet; a hidden one has no rows."""
    try:
        return list(_grids(_unpacked(data, path) if data.startswith(_ZIP) else data, path))
    except (OrreryError, KeyboardInterrupt):
        raise
    except BaseException as error:  # The parsers raise many kinds, and calamine's panic is no Exception.
        cause = "this is no workbook, or it is damaged or has a password; save it as .xlsx, .ods or CSV"
        raise OrreryError(cause, path) from error


def _unpacked(data: bytes, path: Path) -> bytes:
    """The same archive without compression, so that no part can be larger than it said."""
    with ZipFile(BytesIO(data)) as source, ZipFile(plain := BytesIO(), "w") as target:
        parts = [part for part in source.infolist() if not _PICTURE.search(part.filename)]
        if sum(part.file_size for part in parts) > UNPACKED_MB * 2**20:
            raise OrreryError(f"the workbook is too large once unpacked: the limit is {UNPACKED_MB} MB", path)
        for part in parts:
            xml = source.open(part).read(part.file_size) if part.compress_type <= ZIP_DEFLATED else None
            if xml is None or b"<!ENTITY" in xml:
                raise ValueError("no spreadsheet saves so")
            target.writestr(part.filename, _FORMULA_WITHOUT_RESULT.sub(_FORMULA_AS_TEXT, xml))
    return plain.getvalue()


def _grids(data: bytes, path: Path) -> Iterator[Grid]:
    book = CalamineWorkbook.from_filelike(BytesIO(data))
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if len(sheets) > SHEET_LIMIT:
        raise OrreryError(f"there are too many sheets: the limit is {SHEET_LIMIT}", path)
    archive = ZipFile(BytesIO(data)) if data.startswith(_ZIP) else None
    content = archive and "content.xml" in archive.namelist() and archive.read("content.xml")
    ods = list(fromstring(content).iter(f"{_ODS}table")) if content else []
    for number, about in enumerate(sheets):
        grid = Grid(path, about.name, about.visible != SheetVisibleEnum.Visible, names_sheet=len(sheets) > 1)
        if not grid.hidden:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=not ods)
            rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
            for line, row in enumerate(rows, 1):
                if row.count("") < len(row):
                    grid.add_row(line, [""] * (sheet.total_width + 1 - len(row)) + list(map(_text, row)))
            spans = _ods_spans(ods[number]) if ods else sheet.merged_cell_ranges
            grid.merges = [(left, top + 1, bottom + 1) for (top, left), (bottom, _) in spans]
        yield grid


def _text(value: object) -> str:
    text = value.value if isinstance(value, CellError) else str(value)
    return text.removesuffix(".0") if isinstance(value, float) else normalised(text)


def _ods_spans(sheet: Element) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    """calamine gives the merged cells of Excel's formats only."""
    top = 0
    for row in sheet.iter(f"{_ODS}table-row"):
        left = 0
        for cell in row:
            if spanned := cell.get(f"{_ODS}number-rows-spanned"):
                yield (top, left), (top + int(spanned) - 1, left)
            left += int(cell.get(f"{_ODS}number-columns-repeated", 1))
        top += int(row.get(f"{_ODS}number-rows-repeated", 1))
