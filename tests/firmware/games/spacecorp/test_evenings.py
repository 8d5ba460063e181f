"""A few of the model's evenings. `python -m support.spacecorp_evenings` plays many."""

import pytest

from orrery.records import parse_record, record_text, standings
from orrery.report import report_page
from orrery_rules import spacecorp
from support.spacecorp_evenings import KINDS, Evening


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", [0, 1])
def test_an_evening_ends_with_the_models_profits_and_sites(kind, seed):
    evening = Evening(seed, kind)
    evening.play()
    assert evening.player.profit == tuple(evening.model.profit.values())
    box = evening.player.box
    record = parse_record(record_text(spacecorp, box.flash.store().running(spacecorp)))
    assert standings(record) == box.state()
    assert "unfinished" not in report_page(record)
