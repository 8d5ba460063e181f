from pathlib import Path

from illustrations.wiring import drawings

DOCS = Path(__file__).parents[2] / "docs"


def test_the_guide_shows_what_the_board_files_say():
    guide = (DOCS / "building.md").read_text("utf-8")
    for name, svg in drawings().items():
        assert (DOCS / "pictures" / name).read_text("utf-8") == svg, "run `make pictures`"
        assert f"(pictures/{name})" in guide
