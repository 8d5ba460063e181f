"""Asking what is wrong with a step, and what it should have been."""

from __future__ import annotations

from orrery_box.history.inserting import insert
from orrery_box.history.mend import Mend, with_words
from orrery_box.history.mender import mender_for, options
from orrery_box.history.preview import preview
from orrery_box.ui.dialogs import Entry, Form, Menu, tick
from orrery_box.ui.flows import flow_of, from_here

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from orrery_box.history.browsing import WayBack
    from orrery_box.history.mender import Mender
    from orrery_box.history.past_step import PastStep
    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Field, Steps, Text


class _Values:
    """The fields of a step. A person has one, however many of its events name them."""

    def __init__(self, mender: Mender, step: PastStep) -> None:
        self.step = step
        self.fields: list[Field] = []
        # The position of the field for each person, for each (event, token), and of each list's first tick.
        self._where: dict[object, int] = {}
        self._own = mender.own_form(step)
        if self._own:
            self.fields += self._own[0].fields
            return
        people = _people(mender, step)
        self._words, colours = [word for word, _ in people], dict(people)
        for index, event in enumerate(step.events):
            hint, colour = step.texts[index], None
            if hint is None or mender.is_fixed(event):
                continue
            meaning = mender.meaning_of_a_tick(event)
            if meaning:
                self._where[index] = len(self.fields)
                self.fields += [tick(word, word in event, colour, meaning) for word, colour in people]
                continue
            for position in range(1, len(event) - (event[0] == "name")):
                token = event[position]
                is_person = token in colours
                colour = colours.get(token, colour)
                field = (
                    options(mender.who(step.events, index, position), token, self._words)
                    if is_person
                    else mender.field(event, position)
                )
                key = token if is_person else (index, position)
                if field and key not in self._where:
                    field.colour, field.hint = colour, hint
                    self._where[key] = len(self.fields)
                    self.fields.append(field)

    def form(self) -> Form:
        return self._own[0] if self._own else Form("mend_change", self.fields)

    def mend(self, values: Sequence[int]) -> Mend:
        step, where = self.step, self._where
        if self._own:
            return Mend(step.number - 1, 1, [self._own[1](list(values))])
        chosen = [
            field.options[value] if field.options else value for field, value in zip(self.fields, values)
        ]
        renamed = {str(word): str(chosen[where[word]]) for word in self._words if word in where}
        events = []
        for index, event in enumerate(step.events):
            if index in where:
                ticks = values[where[index] :]
                event = event[:1] + tuple([word for word, on in zip(self._words, ticks) if on])
            else:
                tokens = list(with_words(event, renamed))
                for position in range(len(tokens)):
                    if (index, position) in where:
                        tokens[position] = chosen[where[index, position]]
                event = tuple(tokens)
            events.append(event)
        return Mend(step.number - 1, 1, [events], renamed if step.number == 1 else None)


def _people(mender: Mender, step: PastStep) -> Sequence[tuple[Text, str]]:
    return mender.people(mender.table.state_of(step.cells), step.number == 1)


def put_right(table: Table, step: PastStep, back: WayBack) -> Steps:
    mender, number = mender_for(table), step.number
    values = _Values(mender, step)
    loose = [
        index
        for index, event in enumerate(step.events)
        if mender.may_come_and_go(event, number == 1) and not mender.is_fixed(event)
    ]
    worded = [index for index in loose if step.texts[index] is not None]
    offered = (
        ("mend_change", values.fields),
        ("mend_remove", worded),
        ("mend_insert_before", number > 1),
        ("mend_set_up_anew", number == 1 and mender.sets_up_anew),
        ("mend_insert_after", True),
    )
    entries = [Entry(label, label) for label, is_possible in offered if is_possible]
    choice = yield Menu("mend" if number > 1 else "mend_set_up", entries, back=False, undo=False)
    if not choice:
        return back.to_history()
    if choice == "mend_change":
        return (yield from _change(values, values.form(), back))
    if choice == "mend_remove":
        return (yield from _remove(mender, step, loose, worded, back))
    kept = number if choice == "mend_insert_after" else number - 1
    return flow_of(insert, kept, back.to_history())


def change_again(table: Table, step: PastStep, back: WayBack, answers: Sequence[int]) -> Steps:
    """The form as it was filled in, on coming back from what it would lead to."""
    values = _Values(mender_for(table), step)
    form = values.form()
    form.back = form.undo = False
    return _change(values, form, back, answers)


def _change(values: _Values, form: Form, back: WayBack, answers: Sequence[int] = ()) -> Steps:
    as_it_was = form.answer()
    form.restore(answers)
    answers = yield form
    if not answers or answers == as_it_was:
        return back.to_history()
    return from_here(flow_of(preview, values.mend(answers), back.to_form(answers)))


def _remove(mender: Mender, step: PastStep, loose: list[int], worded: list[int], back: WayBack) -> Steps:
    """`loose` are the positions of the events that may go. Those without words go with all the others."""
    number = step.number
    if len([text for text in step.texts if text is not None]) > 1 or number == 1:
        colours, ticks = dict(_people(mender, step)), []
        for count, index in enumerate(worded):
            event = step.events[index]
            who = event[1] if event[1:] and event[1] in colours else None
            ticks.append(
                tick(who or ("mend_part", count + 1), number > 1, colours.get(who or ""), step.texts[index])
            )
        answer = yield Form("mend_remove", ticks, ok="mend_remove", selected=-1 if number > 1 else 0)
        if not all(answer) or number == 1:
            loose = [index for index, on in zip(worded, answer) if on]
    if not loose:
        return back.to_history()
    events = [event for index, event in enumerate(step.events) if index not in loose]
    mend = Mend(number - 1, 1, [events] if events or number == 1 else [])
    return from_here(flow_of(preview, mend, back.to_history()))
