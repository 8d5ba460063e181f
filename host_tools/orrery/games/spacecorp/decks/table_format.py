"""The owner's tables to and from the bytes that `orrery_rules.spacecorp.tables` describes."""

import struct
from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from orrery.errors import OrreryError
from orrery.messages import size_in_words
from orrery_rules.core import Refusal
from orrery_rules.spacecorp import tables as packing
from orrery_rules.spacecorp.state import ERAS, SIDES
from orrery_rules.spacecorp.tables import ENTRY, HEADER, HEADER_SIZE, SEPARATOR, VERSION, Sheet

SHEETS = {
    "contracts": packing.CONTRACTS,
    "sites": packing.SITES,
    "colonies": packing.COLONIES,
    "progress": packing.PROGRESS,
    "site_actions": packing.SITE_ACTIONS,
    "discovery_and_contract": packing.DISCOVERY,
    "bases": packing.BASES,
    "edges": packing.EDGES,
    "offers": packing.OFFERS,
    "set_up": packing.SET_UP,
}
WHENS = {
    "empty": packing.EMPTY,
    "its team": packing.ITS_TEAM,
    "its base": packing.ITS_BASE,
    "your base": packing.YOUR_BASE,
    "your team": packing.YOUR_TEAM,
}
PACKED_LIMIT = 16 * 2**10


class TableRow(TypedDict):
    """`era` is None for all eras. `when` has some of WHENS, and `who` is one of SIDES."""

    era: str | None
    case: str
    text: str
    amount: NotRequired[int]
    ask: NotRequired[bool]
    when: NotRequired[list[str]]
    who: NotRequired[str]


Tables = dict[str, list[TableRow]]


def rows_of_era(rows: Sequence[TableRow], era: str) -> list[TableRow]:
    """An era's own row for a case takes the place of the one for all eras."""
    own = {row["case"].casefold() for row in rows if row["era"] == era} - {""}
    return [row for row in rows if row["era"] == era or not (row["era"] or row["case"].casefold() in own)]


def pack_tables(tables: Mapping[str, Sequence[TableRow]]) -> bytes:
    packed = bytearray(1 + len(SHEETS) * len(ERAS) * HEADER_SIZE)
    packed[0] = VERSION
    offsets: dict[bytes, int] = {}

    def place(piece: bytes) -> int:
        if piece not in offsets:
            offsets[piece] = len(packed)
            packed.extend(piece)
        if len(packed) > PACKED_LIMIT:
            limit = size_in_words(PACKED_LIMIT)
            raise OrreryError(f"the tables are too long for the box: the limit is {limit} for all of them")
        return offsets[piece]

    def entry(row: TableRow) -> bytes:
        text = row["text"].encode()
        amount = packing.ASKED_FOR if row.get("ask") else row.get("amount", packing.NO_AMOUNT)
        payee = SIDES.index(row["who"]) + 1 if "who" in row else 0
        terms = payee << packing.PAYEE_SHIFT | sum(WHENS[there] for there in row.get("when", ()))
        return struct.pack(ENTRY, place(text), len(text), amount, terms)

    for name, sheet in SHEETS.items():
        for number, era in enumerate(ERAS):
            if rows := rows_of_era(tables.get(name, ()), era):
                cases = SEPARATOR.join([b"", *(row["case"].encode() for row in rows), b""])
                start = place(b"".join(map(entry, rows)) + cases)
                at = 1 + (len(ERAS) * sheet + number) * HEADER_SIZE
                struct.pack_into(HEADER, packed, at, len(rows), start, len(cases))
    return bytes(packed)


def unpack_tables(packed: bytes) -> Tables:
    """Rows that pack to the same tables. A sheet that differs between the eras is spelled out for each."""
    if not 1 <= packed[0] <= VERSION:
        raise Refusal("deck_version", packed[0])
    tables: Tables = {}
    for name, number in SHEETS.items():
        sheets = [Sheet(lambda at, size: packed[at : at + size], number, era) for era in range(len(ERAS))]
        rows, *later = (_rows(sheet, None) for sheet in sheets)
        if any(others != rows for others in later):
            rows = [row for sheet, era in zip(sheets, ERAS, strict=True) for row in _rows(sheet, era)]
        if rows:
            tables[name] = rows
    return tables


def _rows(sheet: Sheet, era: str | None) -> list[TableRow]:
    rows = [TableRow(era=era, case=case, text=sheet.text(at)) for at, case in enumerate(sheet.cases())]
    for at, (row, when) in enumerate(zip(rows, sheet.whens(), strict=True)):
        if (amount := sheet.amount(at)) is not None:
            row["amount"] = amount
        if sheet.asks(at):
            row["ask"] = True
        if when:
            row["when"] = [there for there, bit in WHENS.items() if when & bit]
        if (payee := sheet.payee(at)) is not None:
            row["who"] = SIDES[payee]
    return rows
