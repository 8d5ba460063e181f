"""The sheets of an .xlsx, .xls or .ods workbook, within limits."""

import re
from collections.abc import Iterator, Sequence
from io import BytesIO
from math import prod
from pathlib import Path
from struct import unpack
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZIP_DEFLATED, ZipFile

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from orrery.errors import OrreryError
from orrery.games.spacecorp.decks.grid import Grid
from orrery.textfile import normalised

WORKBOOK_STARTS = _ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
UNPACKED_MB, SHEET_LIMIT, CELL_LIMIT = 4, 48, 1_000_000
_PICTURE = re.compile("(^|/)(media|Pictures|Thumbnails)/")
# calamine would give such a cell as empty.
_FORMULA_WITHOUT_RESULT = re.compile(rb'(<c r="\w+")(?: s="\d+")?><f>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>')
_FORMULA_AS_TEXT = rb'\1 t="inlineStr"><is><t>=\2</t></is></c>'
_XLSX_FILLED_CELL = re.compile(r"""<(?:\w+:)?c\s(?:[^<>]{0,200}\s)?r=["'](\w+)[^<>]*+(?<!/)><(?!/)""")
# The record that gives a sheet's first and last row and column.
_XLS_DIMENSIONS = re.compile(rb"(?s)\x00\x02\x0e\x00(..\0\0..[\0\1]\0.\0.[\0\1])\0\0")
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

Place = tuple[int, int]  # A row and a column.


def workbook_grids(data: bytes, path: Path) -> list[Grid]:
    """Every sheet; a hidden one has no rows."""
    try:
        return list(_grids(data, path))
    except (OrreryError, KeyboardInterrupt):
        raise
    except BaseException as error:  # The parsers raise many kinds, and calamine's panic is no Exception.
        cause = "this is no workbook, or it is damaged or has a password; save it as .xlsx, .ods or CSV"
        raise OrreryError(cause, path) from error


def _grids(data: bytes, path: Path) -> Iterator[Grid]:
    from openpyxl.utils import coordinate_to_tuple  # It is slow to load.

    ods: list[list[tuple[Place, Place]]] = []
    if data.startswith(_ZIP):
        data, parts = _unpacked(data, path)
        if "content.xml" in parts:
            ods = [list(_ods_cells(sheet)) for sheet in fromstring(parts["content.xml"]).iter(f"{_ODS}table")]
        names = (_XLSX_FILLED_CELL.findall(xml.decode("latin-1")) for xml in parts.values())
        ends = [[(row + 1, column + 1) for _, (row, column) in cells] for cells in ods]
        _check_area(ends or [list(map(coordinate_to_tuple, cells)) for cells in names], path)
    else:
        _check_area([[unpack("<4xI2xH", size)] for size in _XLS_DIMENSIONS.findall(data)], path)
    book = CalamineWorkbook.from_filelike(BytesIO(data))
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if len(sheets) > SHEET_LIMIT:
        raise OrreryError(f"there are too many sheets: the limit is {SHEET_LIMIT}", path)
    for number, about in enumerate(sheets):
        grid = Grid(path, about.name, about.visible != SheetVisibleEnum.Visible)
        if not grid.hidden:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=not ods)
            values: Sequence[Sequence[object]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            rows = {at: list(map(_text, row)) for at, row in enumerate(values) if row.count("") < len(row)}
            # A merged cell counts in each of its rows that holds anything else.
            for (top, left), (bottom, _) in ods[number] if ods else sheet.merged_cell_ranges:
                for at in rows.keys() & range(top + 1, min(bottom + 1, len(values))) if top in rows else ():
                    rows[at][left : left + 1] = rows[top][left : left + 1]
            for at, cells in rows.items():
                grid.add_row(at + 1, cells)
        yield grid


def _unpacked(data: bytes, path: Path) -> tuple[bytes, dict[str, bytes]]:
    """The same archive without compression, so that no part can be larger than it said; and its parts."""
    with ZipFile(BytesIO(data)) as source, ZipFile(plain := BytesIO(), "w") as target:
        kept = [part for part in source.infolist() if not _PICTURE.search(part.filename)]
        if sum(part.file_size for part in kept) > UNPACKED_MB * 2**20:
            raise OrreryError(f"the workbook is too large once unpacked: the limit is {UNPACKED_MB} MB", path)
        readable = (part for part in kept if part.compress_type <= ZIP_DEFLATED)
        parts = {part.filename: source.open(part).read(part.file_size) for part in readable}
        for name, xml in parts.items():
            if b"<!ENTITY" in xml:
                raise ValueError("no spreadsheet saves so")
            target.writestr(name, _FORMULA_WITHOUT_RESULT.sub(_FORMULA_AS_TEXT, xml))
    return plain.getvalue(), parts


def _text(value: object) -> str:
    text = value.value if isinstance(value, CellError) else str(value)
    return text.removesuffix(".0") if isinstance(value, float) else normalised(text)


def _check_area(sheets: list[list[Place]], path: Path) -> None:
    """calamine lays out every cell from the first to the last, and cannot be asked for the size first."""
    sizes = [(max(row for row, _ in cells), max(column for _, column in cells)) for cells in sheets if cells]
    if sum(map(prod, sizes)) > CELL_LIMIT:
        cause = "a sheet reaches to row {}, column {}; delete its stray cells".format(*max(sizes, key=prod))
        raise OrreryError(f"{cause}: the limit is {CELL_LIMIT:,} cells, filled or not", path)


def _ods_cells(sheet: Element) -> Iterator[tuple[Place, Place]]:
    """Where each filled cell starts, and where its merge or its repeats end. calamine tells neither."""
    top = 0
    for row in sheet.iter(f"{_ODS}table-row"):
        left, rows = 0, int(row.get(f"{_ODS}number-rows-repeated", 1))
        for cell in row:
            columns = int(cell.get(f"{_ODS}number-columns-repeated", 1))
            if any(name.endswith("}value-type") for name in cell.attrib):
                height = max(rows, int(cell.get(f"{_ODS}number-rows-spanned", 1)))
                yield (top, left), (top + height - 1, left + columns - 1)
            left += columns
        top += rows
