import pytest

from orrery.errors import OrreryError
from orrery.saves import SAVE_SIZE, blank_save
from orrery.sim.flash import Flash

VALUES = {"settings": b'{"version": 1}', "deck": bytes(range(256)) * 9}


def test_a_blank_save_is_reproducible_and_holds_its_values():
    save = blank_save(VALUES)
    assert (len(save), save) == (SAVE_SIZE, blank_save(dict(reversed(VALUES.items()))))
    store = Flash(save=save).store()
    assert {name: store.get(name) for name in store.names()} == VALUES


def test_each_box_draws_its_own_id():
    boxes = [Flash(seed=seed) for seed in (1, 2)]
    for box in boxes:
        box.store().put("settings", b"mine")
    assert Flash.from_images(boxes[0].images()[0], boxes[1].images()[1]).store().names() == []


def test_a_value_that_cannot_fit_is_named():
    with pytest.raises(OrreryError, match="no room for 'deck'"):
        blank_save({"deck": bytes(SAVE_SIZE)})
