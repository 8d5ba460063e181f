"""A few of the model's evenings. `python -m support.spacecorp_evenings` plays many."""

import pytest

from support.spacecorp_evenings import KINDS, Evening


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", [0, 1])
def test_an_evening_ends_with_the_models_profits_and_sites(kind, seed):
    evening = Evening(seed, kind)
    evening.play()
    assert evening.player.profit == tuple(evening.model.profit.values())
