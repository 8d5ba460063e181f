"""The choice of a language, of a game, and of a new game."""

from __future__ import annotations

from orrery_box.games import GAMES
from orrery_box.shell import languages
from orrery_box.shell.key_help import key_help
from orrery_box.shell.options import options
from orrery_box.storage import SaveUnusable
from orrery_box.storage.ring import is_nearly_full
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Flow, Menu, Page, Steps, confirm


def new_game(table: Table) -> Steps:
    if table.state.finished or (yield confirm("new_game", "new_game_question", "start_new_game")):
        return _set_up
    return None


def _set_up(table: Table) -> Steps:
    ending = table.journal if table.in_play else None
    if is_nearly_full(table.store, ending, len(table.game.RULES.State().cells())):
        yield Page("mend_no_room", ("oldest_may_go",), ok="next")
    return table.game.new_game


def choose_game(table: Table) -> Steps:
    entries = [Entry(name, name, hint=name + "_about") for name in GAMES]
    entries += [Entry("settings", options), Entry("keys", key_help)]
    choice: str | Flow = yield Menu("orrery", entries)
    if not isinstance(choice, str):
        return choice
    if table.in_play and choice == table.settings["game"]:
        return None  # Sitting down anew would change the player under a question that is set aside.
    table.settings["game"] = choice
    return _sit_down


def _sit_down(table: Table) -> Flow | None:
    try:
        table.sit_down(table.settings["game"])
    except SaveUnusable:
        table.stand_up()  # Home then tries again, and says why.
        return None
    return None if table.in_play else _set_up


def choose_language(table: Table) -> Steps:
    entries = [Entry("language_" + code, code) for code in languages()]
    table.settings["language"] = yield Menu("orrery", entries)
    return None
