"""How a game declares an event: once, beside its rule.

    EVENTS = {"markers": Rule(set_markers, COLOUR, number("markers", 0, MOST_MARKERS))}

The dispatch, the grammar of records, the library's checks and the history's forms all read that.
"""

from __future__ import annotations

from orrery_rules.core import SCORE_LIMIT, Event, Note, Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Mapping
    from types import ModuleType

    from orrery_rules.core import GameState, Grammar, Kind

ONE, OPTIONAL, ANY_NUMBER = "1", "?", "*"


class Value:
    """Its `name` is for records. The history calls it by the text `label`, and with none leaves it alone."""

    low, high = -SCORE_LIMIT, SCORE_LIMIT
    refusal: Note | None = None

    def __init__(self, name: str, kind: Kind, count: str, label: str | None) -> None:
        self.name, self.kind, self.count, self.label = name, kind, count, label


def number(
    name: str,
    low: int = 0,
    high: int = SCORE_LIMIT,
    count: str = ONE,
    label: str | None = "mend_amount",
    refusal: Note | None = None,
) -> Value:
    """A number outside its range is refused, by default in general words."""
    value = Value(name, int, count, label)
    value.low, value.high, value.refusal = low, high, refusal
    return value


def word(name: str, words: tuple[str, ...] | None, count: str = ONE, label: str | None = None) -> Value:
    """One of these words, each of which is also a text. With None, any one word of the player's own."""
    return Value(name, words or "source", count, label)


def text(name: str) -> Value:
    """The player's own text, kept letter for letter. It is an event's last value."""
    return Value(name, "text", ONE, None)


class Rule:
    """The function that carries an event out, and the values that it takes after the state."""

    def __init__(self, carry_out: Callable[..., list[Note]], *values: Value) -> None:
        self._carry_out, self.values = carry_out, values

    def apply(self, state: GameState, event: Event) -> list[Note]:
        for value, given in zip(self.values, event[1:]):
            if value.kind is int and not value.low <= given <= value.high:
                raise Refusal(*(value.refusal or ("number_outside", value.low, value.high)))
        return self._carry_out(state, *event[1:])


class Subjects:
    """The EVENTS of several modules, as one."""

    def __init__(self, module_by_word: dict[str, str]) -> None:
        self._module_by_word = module_by_word

    def __iter__(self) -> Iterator[str]:
        return iter(self._module_by_word)

    def __getitem__(self, word: str) -> Rule:
        rule: Rule = __import__(self._module_by_word[word], None, None, ("",)).EVENTS[word]
        return rule


def declared_in(*modules: ModuleType) -> dict[str, str]:
    """For `Subjects`. The build works this call out, so that the box can play one rule without the others."""
    return {word: module.__name__ for module in modules for word in module.EVENTS}


def grammar_of(events: Mapping[str, Rule] | Subjects) -> Grammar:
    return {
        word: tuple([(value.name, value.kind, value.count) for value in events[word].values])
        for word in events
    }
