"""Holds every ok in SpaceCorp to this: it moves no profit that is not shown, or that the box was never told.

The screen says the amount and who gets it before the ok. Only a card's flip has them after it: until then
the card is not known, and back then says "not so".
"""

import re

from orrery.assets.catalogue import say
from orrery.sim.player import Player
from orrery_rules.spacecorp.deck_index import DeckIndex
from orrery_rules.spacecorp.state import ERAS, SIDES

_TAKING_BACK = ("undo", "redo")
_FLIPS = ("flip", "shows")
# Their amounts are the rulebook's, or follow from what has been checked before.
_BY_THE_RULES = ("radiation", "orion", "outbuild", "retract", "contract", "fulfil", "reopen")
# Sentences that name the Competition in a word of their own.
_IT_GETS = ("is_its_claim", "contract_pays", "pay_the_rest", "pay_as_well")


def _squeezed(words):
    return re.sub(r"\s", "", words).replace("−", "-")


def _values(dialog):
    values = getattr(
        dialog, "printed", dict(enumerate(field.value for field in getattr(dialog, "fields", ())))
    )
    return {(dialog, place): value for place, value in values.items()}


class ProfitWatcher(Player):
    def __init__(self, box, tables=None):
        """`tables` are those that the owner has typed."""
        super().__init__(box)
        self.tables, self.screens_that_moved_profit = tables or {}, set()
        self._told = set()  # Each printed number that was asked for, with what it is of.
        self._dialled = {}  # The number that the player has set in each field, since leaving home.

    def _is_in_a_game(self):
        return self.box.table.in_play and self.box.table.game.RULES.NAME == "spacecorp"

    def _work(self, action, ms):
        box, dialog = self.box, self.box.dialog
        if not self._is_in_a_game():
            return super()._work(action, ms)
        if dialog.is_home:
            self._dialled = {}
        if action != "ok":
            values = _values(dialog)
            super()._work(action, ms)
            self._dialled |= {field: new for field, new in _values(dialog).items() if new != values[field]}
            return None
        before, journal, taken = box.table.state.copy(), box.table.journal, box.loop.keys_taken
        length, words = journal.length, self._words_of_the_choice()
        chosen = dialog.entries[dialog.selected].label if len(dialog.entries) else None
        super()._work(action, ms)
        is_same_game = self._is_in_a_game() and box.table.journal is journal and journal.length > 1
        if not is_same_game or box.loop.keys_taken != taken + 1 or dialog.title == "history":
            return None
        if chosen in _TAKING_BACK:
            return None
        is_new_step = journal.length == length + 1 and dialog.title != "mend_preview"
        step = next(iter(journal.backward())) if is_new_step else []
        for event, changes in step:
            self._check_source(event, any(cell < len(SIDES) for cell, _ in changes), before, chosen)
        is_flip = any(event[0] in _FLIPS for event, _ in step)
        words = _squeezed(box.screen_text()) if is_flip else words
        for side, old, new in zip(SIDES, before.profit, box.table.state.profit, strict=True):
            if new != old and dialog.title != "mend_preview":
                phrases = self._phrases(side, new - old, dialog.title)
                assert any(phrase in words for phrase in phrases), f"{side} {new - old:+}T on: {words}"
                title = dialog.title[0] if isinstance(dialog.title, tuple) else dialog.title
                self.screens_that_moved_profit.add("flip" if is_flip else title)
        return None

    def _say(self, text):
        return _squeezed(say(text, "spacecorp", self.box.table.settings["language"]))

    def _words_of_the_choice(self):
        """The screen, less the entries that are not selected."""
        dialog, lines = self.box.dialog, [_squeezed(line) for line in self.box.screen_text().splitlines()]
        if not hasattr(dialog, "fields"):
            rows = [
                self._say(entry.label) + self._say(entry.detail or ("", ""))
                for entry in (dialog.entries[place] for place in range(len(dialog.entries)))
            ]
            lines = [line for line in lines if line not in rows or line == rows[dialog.selected]]
        return "".join(lines)

    def _phrases(self, side, amount, title):
        who = (self.box.table.notes.get("names") or {}).get(side, side)
        texts = [("profit_moved", who, amount), ("case_has_paid", who, amount)]
        if side == "competition":
            texts += [(text, amount) for text in _IT_GETS] + [("do_rewarded", ("", "|"), amount)]
        if title == side + "_claims":
            texts.append(("teracredits", amount))
        return [self._say(text).split("|")[0] for text in texts]

    @property
    def _answers(self):
        """A number that the box has only offered is none."""
        return set(self._dialled.values())

    def _typed(self, sheets, era, case=None):
        rows = [row for sheet in sheets for row in self.tables.get(sheet, ())]
        rows = [row for row in rows if row["era"] in (None, era) and case in (None, row["case"])]
        return {row.get("amount") for row in rows}

    def _check_source(self, event, moves_profit, before, chosen):
        word, era = event[0], ERAS[before.era]
        if word == "face":
            fact, amount, typed = event[:3], event[3], self._typed(["contracts"], event[1], str(event[2]))
        elif word == "take" and event[3:]:
            name = (["", *DeckIndex(self.box.table.state).progress_names])[event[1]]
            fact, amount, typed = ("reward", name), event[3], self._typed(["progress"], era, name or None)
            if chosen == ("other_reward", amount):
                typed.add(amount)
            if not name:  # Its name is in no event.
                typed |= {value for told, value in self._told if told[0] == "reward"}
        elif word == "end":
            fact, amount, typed = ("end", event[2]), event[1], self._typed(["colonies"], era, str(event[2]))
        else:
            assert not moves_profit or self._has_a_source(event, before), f"nobody told the box {event}"
            return
        is_known = amount in typed | self._answers or (fact, amount) in self._told
        assert is_known, f"nobody told the box {event}"
        self._told.add((fact, amount))

    def _has_a_source(self, event, before):
        word, values = event[0], [value for value in event if isinstance(value, int)]
        if word in _BY_THE_RULES or word == "take" or event[-1] == "contract":
            return True
        if word == "produce":  # Carried over from the last time, or the sum of the tiles that were told.
            offered = [*before.production, 0]
            return any(before.tiles) or all(value in self._answers or value in offered for value in values)
        if word == "profit" and not event[3:]:  # The correction of a total.
            return before.profit[SIDES.index(event[1])] + values[0] in self._answers
        sheets = ("site_actions", "discovery_and_contract", "bases", "edges", "offers")
        typed = self._typed(sheets, ERAS[before.era]) if word in ("pays", "profit") else set()
        return values[0] in self._answers | typed | {0}
