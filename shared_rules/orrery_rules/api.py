"""The rules as a library, under CPython or MicroPython: docs/api.md. The box never loads this.

A game's own `apply` trusts the form of an event, and checks what it means. Here the form is checked first.
"""

from __future__ import annotations

from orrery_rules.core import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from orrery_rules.core import Event, GameState, Grammar, Kind, Note, RecordForm, Rules

    # An event, with the states before and after it.
    Transition = tuple[Event, GameState, GameState]

# Larger integers take heap on the box.
NUMBER_LIMIT = 2**30 - 1
_WORD_LIMIT = 40


class Game:
    """`state` is the game's own State. An event replaces it, so one that you keep stays as it was."""

    def __init__(self, rules: Rules[GameState], form: RecordForm, attachment: bytes) -> None:
        self.name, self.grammar = rules.NAME, form.GRAMMAR
        self._rules, self._form = rules, form
        self._read = lambda offset, size: attachment[offset : offset + size]
        self.state = rules.State(None, self._read)
        self.events: list[Event] = []

    def play(self, *event: int | str) -> list[Note]:
        """Says what happened. Anything but an event that the rules allow now raises Refusal."""
        _check_form(event, self.grammar)
        state = self._rules.State(self.state.cells(), self._read)
        notes = self._rules.apply(state, event)
        self.state = state
        self.events.append(event)
        return notes

    def summary(self) -> dict[str, object]:
        """The JSON of `orrery replay`."""
        return standings(self._form, self.state, self._transitions())

    def _transitions(self) -> Iterator[Transition]:
        """Played again when they are needed, as a small board has no room to keep the states."""
        after = self._rules.State(None, self._read)
        for event in self.events:
            before, after = after, self._rules.State(after.cells(), self._read)
            self._rules.apply(after, event)
            yield event, before, after


def new_game(name: str, attachment: bytes = b"") -> Game:
    """A game before its set-up. `attachment` is what it copies in, such as a packed deck."""
    if not _is_word(name):
        raise Refusal("unknown_game", name)
    try:
        package = getattr(__import__("orrery_rules." + name + ".record"), name)
    except (ImportError, AttributeError):
        raise Refusal("unknown_game", name) from None
    if not isinstance(attachment, (bytes, bytearray)):
        raise Refusal("bad_attachment")
    attachment = bytes(attachment)
    if attachment and hasattr(package.record, "check_attachment"):
        package.record.check_attachment(attachment)
    return Game(package, package.record, attachment)


def standings(form: RecordForm, state: GameState, transitions: Iterable[Transition]) -> dict[str, object]:
    """What the state tells, and what only the way to it tells, for a game whose record.py has a `tally`."""
    result = form.summary(state)
    if hasattr(form, "tally"):
        _merge(result, form.tally(transitions))
    return result


def _merge(whole: dict[str, object], part: dict[str, object]) -> None:
    for key, value in part.items():
        known = whole.get(key)
        if isinstance(known, dict) and isinstance(value, dict):
            _merge(known, value)
        else:
            whole[key] = value


def _check_form(event: Event, grammar: Grammar) -> None:
    word, values = event[0] if event else "", event[1:]
    if not isinstance(word, str) or word not in grammar:
        raise Refusal("unknown_event", word)
    for label, kind, count in grammar[word]:
        if count == "1" and not values:
            raise Refusal("missing_value", label)
        taken = len(values) if count == "*" else 1
        for value in values[:taken]:
            if not _is_of_kind(value, kind):
                raise Refusal("bad_value", label, value)
        values = values[taken:]
    if values:
        raise Refusal("extra_value", values[0])


def _is_word(text: object) -> bool:
    """One word of the player's own, such as a source of points."""
    if not isinstance(text, str) or not 0 < len(text) <= _WORD_LIMIT:
        return False
    starts_well = text[0].isalpha() or text[0] == "_"
    return starts_well and all(letter.isalpha() or letter.isdigit() or letter in "_'-" for letter in text)


def _is_of_kind(value: object, kind: Kind) -> bool:
    if isinstance(kind, tuple):
        return isinstance(value, str) and value in kind
    if kind is int:
        return isinstance(value, int) and not isinstance(value, bool) and abs(value) <= NUMBER_LIMIT
    return isinstance(value, str) if kind == "text" else _is_word(value)
