"""Saving: games and named values that survive a power cut at any instant. See docs/saves.md."""

from orrery_box.storage.errors import DamagedRecord, GameFull, SaveUnusable
from orrery_box.storage.journal import STEP_LIMIT, History, Journal
from orrery_box.storage.opening import erase_save
from orrery_box.storage.store import Store

__all__ = [
    "STEP_LIMIT",
    "DamagedRecord",
    "GameFull",
    "History",
    "Journal",
    "SaveUnusable",
    "Store",
    "erase_save",
]
