from pathlib import Path

import pytest

from orrery.errors import OrreryError
from orrery.games.spacecorp.decks.table_format import pack_tables, unpack_tables
from orrery_rules.spacecorp.state import MARINERS, PLANETEERS, STARFARERS
from orrery_rules.spacecorp.tables import BASES, COLONIES, CONTRACTS, PROGRESS, SET_UP, SITES, Sheet
from support.made_up_tables import PACKED_TABLES, row

VERSION_1 = bytes.fromhex((Path(__file__).parents[2] / "data/spacecorp/tables-v1.hex").read_text())


def open_sheet(packed, sheet, era):
    return Sheet(lambda offset, size: packed[offset : offset + size], sheet, era)


def looked_up(packed, sheet, era, case):
    rows = open_sheet(packed, sheet, era)
    found = rows.find(case)
    return None if found is None else (rows.text(found), rows.amount(found))


@pytest.mark.parametrize(
    ("sheet", "era", "case", "expected"),
    [
        (CONTRACTS, PLANETEERS, 3, ("Sample Relay", 4)),
        (CONTRACTS, PLANETEERS, 8, None),
        (SITES, PLANETEERS, 1, ("Ceres", None)),
        (SITES, PLANETEERS, "10", ("Charon", None)),
        (COLONIES, STARFARERS, 0, ("", -9)),
        (COLONIES, STARFARERS, 3, ("", 0)),
        (PROGRESS, PLANETEERS, "Av/PS", ("Sample Sails", 1)),
        (PROGRESS, STARFARERS, "Av/PS", None),
    ],
)
def test_the_sample_of_version_1_is_read(sheet, era, case, expected):
    assert looked_up(VERSION_1, sheet, era, case) == expected


def test_an_era_has_its_own_rows_and_those_for_all():
    assert open_sheet(PACKED_TABLES, BASES, MARINERS).cases() == ["Sample Mine", "Sample Dock"]
    assert open_sheet(PACKED_TABLES, BASES, STARFARERS).size == 3
    assert open_sheet(PACKED_TABLES, SET_UP, MARINERS).cases() == ["", ""]


def test_its_own_row_replaces_the_one_for_all():
    packed = pack_tables({"bases": [row(None, "Mine", "Dig", 1), row("starfarers", "mine", "Dig", 5)]})
    assert looked_up(packed, BASES, MARINERS, "Mine") == ("Dig", 1)
    assert open_sheet(packed, BASES, STARFARERS).cases() == ["mine"]


def test_a_progress_card_is_found_by_its_letters_alone():
    packed = pack_tables({"progress": [row(None, "SC", "Either"), row(None, "B/SC", "Breakthrough")]})
    found = [looked_up(packed, PROGRESS, MARINERS, name) for name in ("A/SC", "B/SC", "A/C")]
    assert found == [("Either", None), ("Breakthrough", None), None]


@pytest.mark.parametrize("read", [None, lambda *_: b"", lambda _, size: b"\x03" * size])
def test_missing_or_newer_tables_have_no_rows(read):
    sheet = Sheet(read, SITES, MARINERS)
    assert (sheet.size, sheet.cases(), sheet.find(1)) == (0, [], None)


def test_a_look_up_reads_a_few_small_pieces():
    packed = pack_tables({"sites": [row(None, number, f"{number}{'x' * 190}") for number in range(64)]})
    sizes = []
    sheet = Sheet(lambda at, size: sizes.append(size) or packed[at : at + size], SITES, MARINERS)
    assert sheet.text(sheet.find(63)).startswith("63x")
    assert len(sizes) == 5
    assert max(sizes) <= 200


def test_tables_of_version_1_keep_their_rows_and_their_size_when_they_are_packed_anew():
    packed = pack_tables(unpack_tables(VERSION_1))
    assert unpack_tables(packed) == unpack_tables(VERSION_1) == unpack_tables(PACKED_TABLES)
    assert (packed[0], len(packed)) == (2, len(VERSION_1))


def test_tables_past_the_limit_are_refused():
    rows = [row(None, number, f"{number}{'é' * 190}") for number in range(50)]
    with pytest.raises(OrreryError, match="the limit is 16 KB"):
        pack_tables({"edges": rows})
