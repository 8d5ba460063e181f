"""A few of the model's evenings. `python -m support.spacecorp_evenings` plays many."""

import pytest

from orrery.boards import REFERENCE_BOARD
from orrery.records import parse_record, record_text, standings
from orrery.report import report_page
from orrery_rules import spacecorp
from support.spacecorp_evenings import KINDS, Evening

OLED = "breadboard-oled"


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("seed", "board"), [(0, REFERENCE_BOARD), (1, REFERENCE_BOARD), (2, OLED), (3, OLED)]
)
def test_an_evening_ends_with_the_models_profits_and_sites(kind, seed, board):
    evening = Evening(seed, kind, board)
    evening.play()
    assert evening.player.profit == tuple(evening.model.profit.values())
    box = evening.player.box
    record = parse_record(record_text(spacecorp, box.flash.store().running(spacecorp)))
    assert standings(record) == box.state()
    assert "unfinished" not in report_page(record)
