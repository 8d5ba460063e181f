"""What this board's keys do."""

from orrery_box.table import Table
from orrery_box.ui.dialogs import Page, Steps, joined, plain


def key_help(table: Table) -> Steps:
    uses = (("up down", "keys_pick"), ("left right", "keys_change"), ("ok", "keys_ok"))
    lines = [
        joined(plain(" / ".join([table.keys.cap(action) for action in actions.split()])), words)
        for actions, words in uses + (("back", "back"), ("undo", "undo"), ("menu", "menu"))
    ]
    if [key for key in table.keys.keys if "long" in key or "shifted" in key]:
        lines.append("keys_gestures")
    yield Page("keys", lines)
    return None
