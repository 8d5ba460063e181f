"""The flows that the keys lead to from any screen."""

from __future__ import annotations

from orrery_box.games import GAMES
from orrery_box.history.browsing import browse_history, redo, undo_mend
from orrery_box.history.seated import show_names
from orrery_box.shell.chart import chart
from orrery_box.shell.choosing import choose_game, choose_language, new_game
from orrery_box.shell.faults import newer_game, unreadable_game
from orrery_box.shell.options import options
from orrery_box.shell.people import name_seats
from orrery_box.shell.results import past_results
from orrery_box.storage import SaveUnusable
from orrery_box.table import Table
from orrery_box.ui.dialogs import Entry, Flow, Menu, Page, Steps, Text, joined, plain


def home(table: Table) -> Flow:
    if not table.settings["language"]:
        return choose_language
    if not table.is_seated and table.settings["game"] in GAMES:
        try:
            table.sit_down(table.settings["game"])
        except SaveUnusable as error:
            return newer_game if error.args[0] == "newer" else unreadable_game
    if table.in_play and getattr(table.state, "namings", 0) != table.notes.get("namings", 0):
        show_names(table)
    return table.game.home if table.in_play else choose_game


def notice(title: Text, *paragraphs: Text) -> Flow:
    def flow(table: Table) -> Steps:
        yield Page(title, paragraphs)
        return None

    return flow


def main_menu(table: Table) -> Steps:
    entries = table.game.menu_entries(table)
    likeliest = sum([place for place, entry in enumerate(entries) if entry.is_likeliest][:1])
    if table.journal.can_undo:
        entries.append(Entry("undo", undo))
    if table.journal.can_redo:
        entries.append(Entry("redo", redo))
    if hasattr(table.state, "namings"):
        entries.append(Entry("who_sits_where", name_seats))
    entries += [
        Entry("chart", chart),
        Entry("past_results", past_results),
        Entry("new_game", new_game),
        Entry("other_game", choose_game),
        Entry("settings", options),
        Entry("history", browse_history),  # Last, where up reaches it soonest.
    ]
    chosen: Flow = yield Menu("menu", entries, selected=likeliest)
    return chosen


def undo(table: Table) -> None:
    if table.journal.undoes_mend:
        undo_mend(table)
    elif table.journal.can_undo:
        cells, after = table.journal.cells[:], table.state
        texts, _ = table.words_for(table.undo(), cells, after)
        table.toast = joined(plain("↶"), texts[-1] if texts else "undone")
    else:
        table.toast = "nothing_to_undo"
