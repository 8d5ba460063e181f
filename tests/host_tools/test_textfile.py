import unicodedata
from pathlib import Path

import pytest

from orrery.errors import OrreryError
from orrery.messages import printable
from orrery.textfile import read_lines

LINES = ["Époque;Carte", "", "Planétaires;7 Rhéa", "Ära;Verträge"]


@pytest.fixture
def read(tmp_path):
    def read_data(data, limit=1000):
        (tmp_path / "file").write_bytes(data)
        return read_lines(tmp_path / "file", limit)

    return read_data


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_usual_encoding_and_line_end_reads_alike(read, encoding, end):
    assert read(end.join(LINES).encode(encoding)) == LINES
    assert read(end.join([*LINES, ""]).encode(encoding)) == LINES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "mac_roman"])
def test_an_old_macs_line_ends(read, encoding):
    assert read("\r".join(LINES).encode(encoding)) == LINES


@pytest.mark.parametrize("line", ["Kapteyn’s Star", "points red –5", "Köln", "a\xa0b", "Œil", "„Luna“"])
def test_windows_letters_are_read_wherever_they_stand(read, line):
    assert read(line.encode("cp1252")) == [line]


def test_accents_are_joined_and_invisible_marks_dropped(read):
    assert read(unicodedata.normalize("NFD", "Rh\u200béa\n\ufeffb\n\x1a").encode()) == ["Rhéa", "b"]


def test_an_empty_file_has_no_lines(read):
    assert read(b"") == []


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (bytes(100), "binary"),
        ("anomalia".encode("utf-16-le"), "save it as UTF-8"),
        ("anomalia".encode("utf-32"), "save it as UTF-8"),
        (b"%PDF-1.7", "a PDF"),
        (b"{\\rtf1 anomalia}", "rich text"),
        ("anomalia".encode("utf-16")[:-1], "cut short"),
        (b"a" * 1001, "limit is 1 KB"),
    ],
)
def test_what_is_no_text_is_named(read, data, cause):
    with pytest.raises(OrreryError, match=cause):
        read(data)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(OrreryError, match=r"gone\.txt: there is no such file"):
        read_lines(tmp_path / "gone.txt", 10)
    with pytest.raises(OrreryError, match="folder"):
        read_lines(tmp_path, 10)


@pytest.mark.skipif(not Path("/dev/zero").exists(), reason="needs an endless device")
def test_an_endless_device_is_refused():
    with pytest.raises(OrreryError, match="too large"):
        read_lines(Path("/dev/zero"), 2**20)


def test_control_characters_are_spelled_out():
    assert printable("é\x1b[2J\u202e") == "é\\x1b[2J\\u202e"
