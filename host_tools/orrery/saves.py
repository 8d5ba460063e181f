"""The save file as a build ships it."""

import io

from orrery.errors import OrreryError
from orrery_box.storage import GameFull, Store, erase_save
from orrery_box.storage.file.catalog import NO_ID, Catalog
from orrery_box.storage.file.writing import write_catalog
from orrery_box.storage.log import NVM_SIZE

SAVE_NAME = "orrery.sav"
NVM_NAME = "nvm.bin"
SAVE_SIZE = 192 * 1024
BLANK_NVM = b"\xff" * NVM_SIZE


def blank_save(values: dict[str, bytes]) -> bytes:
    """A save with no games, that holds these named values. The same values give the same bytes."""
    file, nvm = io.BytesIO(b"\xff" * SAVE_SIZE), bytearray(BLANK_NVM)
    erase_save(file, nvm)
    store = Store(file, nvm, bytes)
    for name in sorted(values):
        try:
            store.put(name, values[name])
        except GameFull:
            raise OrreryError(f"the save has no room for {name!r} ({len(values[name]):,} bytes)") from None
    store.make_room()
    # The box draws its own id at its first start.
    write_catalog(store.blocks, NO_ID, 0, list(Catalog(store.blocks).items()))
    return file.getvalue()
