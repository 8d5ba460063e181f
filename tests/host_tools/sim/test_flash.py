"""The simulated flash does what was measured on CircuitPython."""

import pytest

from orrery.errors import OrreryError
from orrery.saves import NVM_NAME, SAVE_NAME
from orrery.sim.flash import BLOCK, DIRECTORY_SECTOR, SECTOR, Flash, PowerCut

ZEROS = bytes(8 * SECTOR)


def test_nvm_erases_only_for_a_write_onto_used_bytes():
    flash = Flash()
    flash.nvm[10:13] = b"abc"
    flash.nvm[4095] = 7
    assert (flash.erases, flash.programs) == (0, 2)
    flash.nvm[12:14] = b"XY"
    assert (flash.erases, flash.nvm[9:15], flash.nvm[-1]) == (1, b"\xffabXY\xff", 7)
    with pytest.raises(ValueError, match="different lengths"):
        flash.nvm[0:2] = b"abc"


def test_a_cut_in_rewriting_nvm_loses_its_other_bytes():
    flash = Flash()
    flash.nvm[0:4096] = bytes(4096)
    flash.cut_after(1)
    with pytest.raises(PowerCut):
        flash.nvm[0:1] = b"x"
    with pytest.raises(PowerCut):
        flash.nvm[0]
    flash.power_cycle()
    assert flash.nvm[4095] == 0xFF


def test_a_cut_tears_a_write():
    written = set()
    for seed in range(20):
        flash = Flash(save=ZEROS, seed=seed)
        flash.cut_after(0)
        with pytest.raises(PowerCut):
            flash.nvm[0:100] = bytes(100)
        written.add(len(flash.images()[1].rstrip(b"\xff")))
    assert len(written) > 10
    assert max(written) <= 100


def test_a_block_reaches_the_chip_only_when_a_read_pushes_it_out():
    flash = Flash(save=ZEROS)
    file = flash.open("/orrery.sav", "r+b")
    file.write(b"a" * BLOCK)
    file.write(b"b" * BLOCK)
    assert flash.images()[0] == ZEROS
    file.read(BLOCK)
    assert flash.images()[0].startswith(b"a" * BLOCK + b"b" * BLOCK)
    assert (flash.erases, flash.wear[DIRECTORY_SECTOR]) == (1, 0)
    file.write(b"c" * BLOCK)
    flash.power_cycle()
    assert b"c" not in flash.open().read()


def test_part_of_a_block_waits_in_the_window():
    flash = Flash(save=ZEROS)
    with flash.open() as file:
        file.write(b"abc")
        file.seek(0)
        assert file.read(4) == b"abc\0"
        assert flash.erases == 0
    assert flash.images()[0].startswith(b"abc\0")


def test_closing_a_changed_file_risks_the_directory():
    flash = Flash(save=ZEROS)
    flash.open().close()
    assert flash.erases == 0
    file = flash.open()
    file.write(b"a" * BLOCK)
    flash.cut_after(3)
    with pytest.raises(PowerCut):
        file.close()
    assert flash.wear[DIRECTORY_SECTOR] == 1
    assert not flash.drive_intact


@pytest.mark.parametrize("alignment", range(8))
def test_a_cut_harms_the_blocks_that_share_the_sector(alignment):
    flash = Flash(save=ZEROS, alignment=alignment, seed=2)
    file = flash.open()
    file.seek(16 * BLOCK)
    file.write(bytes(BLOCK))
    flash.cut_after(0)
    with pytest.raises(PowerCut):
        file.read(BLOCK)
    save = flash.images()[0]
    harmed = [block for block in range(64) if any(save[block * BLOCK :][:BLOCK])]
    assert harmed == list(range(16 - alignment, 24 - alignment))


def test_a_folder_holds_every_write_at_once(tmp_path):
    flash = Flash(tmp_path / "new")
    store = flash.store()
    store.put("deck", bytes(3000))
    store.put("settings", b"{}")
    assert tuple((tmp_path / "new" / name).read_bytes() for name in (SAVE_NAME, NVM_NAME)) == flash.images()
    assert Flash(tmp_path / "new", save=ZEROS).store().names() == ["deck", "settings"]


def test_a_folder_that_cannot_serve_is_named(tmp_path):
    (tmp_path / NVM_NAME).write_bytes(b"short")
    with pytest.raises(OrreryError, match=r"nvm\.bin: nvm has 4,096 bytes, not 5"):
        Flash(tmp_path)
    with pytest.raises(OrreryError, match="cannot keep the flash here"):
        Flash(tmp_path / NVM_NAME)
