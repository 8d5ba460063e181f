"""What is done once, before a save or a running game is used. The box needs none of it afterwards."""

from array import array
from collections.abc import Callable
from typing import BinaryIO

from orrery_box.storage.errors import DamagedRecord, SaveUnusable
from orrery_box.storage.file.blocks import POOL, Blocks, chain_size
from orrery_box.storage.file.catalog import FINISHED, LATER, NO_ID, RUNNING, VALUE, Catalog
from orrery_box.storage.file.writing import blocks_needed, recover, write_catalog
from orrery_box.storage.journal import STEP_LIMIT, Journal, Keeper
from orrery_box.storage.log import Nvm, wipe
from orrery_box.storage.next_catalog import NextCatalog
from orrery_rules.core import Rules


def prepare(blocks: Blocks, nvm: Nvm, random_bytes: Callable[[int], bytes]) -> None:
    """Finishes a write that was cut, and raises SaveUnusable if the catalog lists what cannot be."""
    recover(blocks)
    catalog = Catalog(blocks)
    try:
        _check(catalog, blocks.pool_end)
    except (ValueError, IndexError):
        raise SaveUnusable("unreadable")
    # A built file has no id, so that builds are reproducible. Whatever nvm holds is not its log.
    if catalog.file_id == NO_ID:
        wipe(nvm)
        write_catalog(blocks, random_bytes(3) + b"\1", 0, list(catalog.items()))


def open_game(store: Keeper, journal: Journal, rules: Rules) -> None:
    fresh = rules.State().cells()
    if journal.item.words > len(rules.WORDS) or journal.cell_count > len(fresh):
        raise SaveUnusable("newer")
    # Cells that the rules have gained start as in a new game.
    gained = fresh[journal.cell_count :]
    try:
        journal.check(rules, journal.cells + gained)
    except DamagedRecord:
        raise SaveUnusable("unreadable")
    if journal.item.words < len(rules.WORDS) or gained:
        edit = NextCatalog(store)
        store.commit(lambda: edit.upgrade(rules, gained))
    journal.words = rules.WORDS


def erase_save(file: BinaryIO, nvm: Nvm | None) -> None:
    """Make an empty save of a file, whatever it holds."""
    assert nvm is not None, "this board has no nvm"
    write_catalog(Blocks(file), NO_ID, 0, [])
    wipe(nvm)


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
            possible = item.kind <= LATER and len(item.cells) <= cells.get(item.name, -1)
            size -= cells.get(item.name, 0) - len(item.cells)
        if not possible or not (
            item.kind == VALUE or (0 < item.cursor <= size and 0 < item.length <= STEP_LIMIT)
        ):
            raise ValueError


def _check_chain(chain: bytes, pool_end: int) -> None:
    if len(chain) < 4 or len(chain) != 4 + 2 * blocks_needed(chain_size(chain)):
        raise ValueError
    numbers = array("H", chain[4:])
    if numbers and (min(numbers) < POOL or max(numbers) >= pool_end):
        raise ValueError
