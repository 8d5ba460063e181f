import pytest

from orrery.backup.names_file import NAMES_FILE, names_in
from orrery.errors import OrreryError


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_names_are_read_as_editors_save_them(tmp_path, encoding):
    (tmp_path / "names.txt").write_bytes(" Red\t\r\n\r\nGrün\r\n".encode(encoding))
    assert names_in(NAMES_FILE.read(tmp_path / "names.txt")) == ["Red", "Grün"]


@pytest.mark.parametrize("line", ["Blue;", ",Blue", '"Blue"', "# guests"])
def test_a_spreadsheets_marks_or_a_comment_never_become_a_name(tmp_path, line):
    (tmp_path / "names.txt").write_text(f"Red\n{line}\n")
    with pytest.raises(OrreryError, match=r"line 2: .* is more than a name"):
        NAMES_FILE.read(tmp_path / "names.txt")
