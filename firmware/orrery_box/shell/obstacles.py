"""The screens of a box that cannot open its save, and so must not play."""

from __future__ import annotations

import errno
from typing import BinaryIO

import microcontroller

from orrery_box.shell.menus import notice
from orrery_box.shell.restart import restart
from orrery_box.storage import erase_save
from orrery_box.table import Table
from orrery_box.ui.dialogs import Flow, Page, Steps, confirm


class NoStore:
    """Stands in for the store while one of these screens shows."""

    writes, damaged = 0, False

    def get(self, name: str) -> None:
        return None


def flow_for(error: Exception, file: BinaryIO | None) -> Flow:
    reason = error.args[0]
    if reason == "newer":
        return notice("save_newer", "save_newer_text")
    if reason == errno.ENOENT:
        return notice("save_missing", "save_missing_text")
    if file is None:
        return _drive_is_shared

    def offer_to_erase(table: Table) -> Steps:
        yield Page("save_unreadable", ("save_unreadable_text",), ok="next")
        if (yield confirm("save_unreadable", "erase_question", "erase")):
            erase_save(file, microcontroller.nvm)
            restart(table)
        return None

    return offer_to_erase


def _drive_is_shared(table: Table) -> Steps:
    yield Page("drive_shared", ("drive_shared_text",), ok="restart")
    restart(table)
    return None
