"""What is done once, before a save is used. The box needs none of it afterwards."""

from __future__ import annotations

from struct import unpack_from

from orrery_box.storage.blocks import PAYLOAD, POOL, chain_size
from orrery_box.storage.catalog import FINISHED, LATER, NO_ID, RUNNING, VALUE, Catalog
from orrery_box.storage.errors import SaveUnusable
from orrery_box.storage.journal import STEP_LIMIT
from orrery_box.storage.log import wipe
from orrery_box.storage.shadow import recover

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from orrery_box.storage.blocks import Blocks
    from orrery_box.storage.catalog import Item
    from orrery_box.storage.log import Nvm


def prepare(blocks: Blocks, nvm: Nvm, random_bytes: Callable[[int], bytes]) -> None:
    """Finishes a write that was cut, and raises SaveUnusable if the catalog lists what cannot be."""
    recover(blocks)
    catalog = Catalog(blocks)
    try:
        _check(catalog, blocks.pool_end)
    except ValueError:
        raise SaveUnusable("unreadable")
    # A built file has no id, so that builds are reproducible. Whatever nvm holds is not its log.
    if catalog.file_id == NO_ID:
        wipe(nvm)
        _begin(blocks, random_bytes(3) + b"\1", list(catalog.items()))


def erase(blocks: Blocks, nvm: Nvm) -> None:
    _begin(blocks, NO_ID, [])
    wipe(nvm)


def _begin(blocks: Blocks, file_id: bytes, items: list[Item]) -> None:
    from orrery_box.storage.packing import pack_catalog, write_catalog

    write_catalog(blocks, pack_catalog(blocks, file_id, 0, items))


def _check(catalog: Catalog, pool_end: int) -> None:
    cells: dict[str, int] = {}  # The bytes of each running game's state.
    in_ring = False
    for item in catalog.items():
        for chain in (item.chain, item.attachment, item.checkpoints):
            _check_chain(chain, pool_end)
        size = chain_size(item.chain)
        if item.kind == RUNNING:
            possible = not in_ring and item.name not in cells and len(item.cells) % 2 == 0
            cells[item.name] = len(item.cells)
        elif item.kind == VALUE:
            possible = not in_ring
        elif item.kind == FINISHED:
            possible = in_ring = True
        else:
            possible = item.kind <= LATER and item.name in cells
            size -= cells.get(item.name, 0)
        if not possible or not (
            item.kind == VALUE or (0 < item.cursor <= size and 0 < item.length <= STEP_LIMIT)
        ):
            raise ValueError


def _check_chain(chain: bytes, pool_end: int) -> None:
    if len(chain) < 4 or len(chain) != 4 + (chain_size(chain) + PAYLOAD - 1) // PAYLOAD * 2:
        raise ValueError
    if len(chain) > 4:
        numbers = unpack_from(f"<{len(chain) // 2 - 2}H", chain, 4)
        if min(numbers) < POOL or max(numbers) >= pool_end:
            raise ValueError
