"""A player that holds every ok in Anomalia to this: it moves no SP that the screen does not show."""

import re

from orrery.sim.player import Player

_TAKING_BACK = ("undo", "redo")


class WatchfulPlayer(Player):
    def __init__(self, box):
        super().__init__(box)
        self.screens_that_paid = set()
        self._pages, self._dialog = "", None

    def _seats(self):
        table = self.box.table
        is_anomalia = table.in_play and table.game.RULES.NAME == "anomalia"
        return [seat.points for seat in table.state.players] if is_anomalia else []

    def _work(self, action, ms):
        dialog, before = self.box.dialog, self._seats()
        is_text = hasattr(dialog, "paragraphs")
        if before and (action == "ok" or is_text):
            # The earlier pages of a text have been seen on the way to its last.
            earlier = self._pages if is_text and dialog is self._dialog else ""
            self._pages, self._dialog = earlier + "\n" + self.box.screen_text(), dialog
        if action != "ok" or not before:
            return super()._work(action, ms)
        entry = dialog.entries[dialog.selected].label if len(dialog.entries) else None
        colours, taken = [seat.colour for seat in self.box.table.state.players], self.box.loop.keys_taken
        super()._work(action, ms)
        after = self._seats()
        is_same_table = after and self.box.table.journal.length > 1 and self.box.loop.keys_taken == taken + 1
        if is_same_table and entry not in _TAKING_BACK and dialog.title != "history":
            now = {seat.colour: seat.points for seat in self.box.table.state.players}
            if set(now) == set(colours) and sorted(after) != sorted(before):
                self._check(dialog, [(old, now[colour]) for colour, old in zip(colours, before, strict=True)])
        return None

    def _check(self, dialog, scores):
        """Each change is there with its sign, or as the new score, or as the number that was dialled."""
        words = self._pages.replace("−", "-")
        signed = {int(number) for number in re.findall(r"[-+]\d+", words)}
        plain = {int(number) for number in re.findall(r"-?\d+", words)}
        for old, new in scores:
            is_dialled = hasattr(dialog, "stride") and new - old == dialog.answer()
            is_total = hasattr(dialog, "fields") and new in plain
            assert old == new or new - old in signed or is_dialled or is_total, f"{old} to {new} on:{words}"
        self.screens_that_paid.add(dialog.title[0] if isinstance(dialog.title, tuple) else dialog.title)
