"""Changing the ring of finished games. Each change is one write of the catalog."""

from orrery_box.storage.file.blocks import PAYLOAD
from orrery_box.storage.file.catalog import CATALOG_ROOM, FINISHED, Catalog, Item
from orrery_box.storage.file.writing import Pool, blocks_needed, cut_chain, pack_item
from orrery_box.storage.finished import finished_games
from orrery_box.storage.journal import Journal, Step, encode_step, pack_cells
from orrery_box.storage.next_catalog import RING_LIMIT, NextCatalog
from orrery_box.storage.pieces import Pieces, joined
from orrery_box.storage.store import Store
from orrery_rules.core import Rules

# What the next game is taken to need: an evening's steps, and as many checkpoints as a game can have.
_EVENING_BYTES, _CHECKPOINTS = 6000, 39
# In the catalog.
_ITEM_BYTES, _VALUE_BYTES = 250, 100


def delete_finished(store: Store, age: int) -> None:
    edit = NextCatalog(store)
    del edit.ring[age]
    store.commit(edit.write)


def delete_running(store: Store, name: str) -> None:
    edit = NextCatalog(store)
    edit.end_game(name)
    store.commit(edit.write)


def insert_step(store: Store, rules: Rules, age: int, cursor: int, step: Step) -> bool:
    """The later steps must not depend on it. False if a finished game would have to go for it."""
    store.free_heap()
    item, rest = _with_step(store, rules, age, cursor, step)
    edit = NextCatalog(store)
    edit.resumed, edit.ring[age] = edit.ring[age], item
    edit.growth[item, "chain"] = (item.chain, rest)
    if FINISHED in [other.kind for other in edit.find_blocks(edit.needed())[1] or ()]:
        return False
    store.commit(edit.write)
    return True


def _with_step(store: Store, rules: Rules, age: int, cursor: int, step: Step) -> tuple[Item, Pieces]:
    """The game with the whole blocks that stay, and the bytes after those."""
    (game,) = finished_games(store.blocks, rules, age)
    cells, data = game.cells, encode_step(step, game.words)
    for _, changes in step:
        for cell, amount in changes:
            cells[cell] += amount
    stay = cursor // PAYLOAD * PAYLOAD
    item = Item(FINISHED, rules.NAME, len(game.words), game.length + 1, game.cursor + len(data))
    item.chain, item.attachment = cut_chain(game.item.chain, stay), game.item.attachment
    item.id, item.revision = game.item.id, game.item.revision + 1
    return item, joined(game.read(stay, cursor), data, game.read(cursor, game.cursor), pack_cells(cells))


def is_nearly_full(store: Store, ending: Journal | None, cell_count: int) -> bool:
    """Whether a new game may push a finished one out, once this one has joined them."""
    # Cards that are noted in play write the deck anew, beside the copy that the game holds.
    deck = 2 * ending.attachment_size if ending else 0
    size = _EVENING_BYTES + _CHECKPOINTS * (4 + 2 * cell_count) + deck
    return lacks_room(store, size, ending, 2 * cell_count + _ITEM_BYTES)


def lacks_room(store: Store, size: int, ending: Journal | None = None, listed: int = _VALUE_BYTES) -> bool:
    """Whether `size` more bytes, and `listed` more in the catalog, may push a finished game out."""
    store.settle()
    if not any(item.kind == FINISHED for item in Catalog(store.blocks).items()):
        return False
    edit = NextCatalog(store)
    if ending:
        edit.retire(ending)
    items = edit.items()
    while items[-1].kind > FINISHED:
        items.pop()
    attachments: list[bytes] = []
    listed += sum([len(pack_item(item, attachments)) for item in items])
    needed = edit.needed() + blocks_needed(size)
    return len(edit.ring) > RING_LIMIT or listed > CATALOG_ROOM or Pool(store.blocks, items).free < needed
