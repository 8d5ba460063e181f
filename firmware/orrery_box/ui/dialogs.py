"""What a screen can show and ask. A dialog knows its keys, and nothing of pixels.

On every screen, up and down pick, left and right change, and ok goes on.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence
    from typing import Any

    from orrery_rules.core import Event

    # A text id, a number, or (id, *values), as a Note is. Values are texts again.
    Text = str | int | tuple[Any, ...]
    # One 0xRRGGBB for each light.
    Frame = Sequence[int]
    # What a flow's generator yields, is answered, and returns: the next flow, or None for home.
    Steps = Generator["Dialog", Any, Any]

STEP_BACK = object()
_MOVES = {"up": -1, "left": -1, "down": 1, "right": 1}


def plain(words: str) -> Text:
    """Words that need no translation: an owner's card, or icons."""
    return ("", words)


def joined(*texts: Text) -> Text:
    """Several texts with a space between them."""
    return (" ",) + texts


class Card:
    """A drawn playing card. Its icon is one of ◉ ▤ ▲ ◆ ★."""

    def __init__(self, text: Text, icon: str = "★", colour: str = "accent") -> None:
        self.text, self.icon, self.colour = text, icon, colour


class Entry:
    """A line of a menu, or a marked paragraph of a page. A hint shows while the entry is selected."""

    def __init__(
        self,
        label: Text,
        value: Any = None,
        detail: Text | None = None,
        colour: str | None = None,
        hint: Text | None = None,
    ) -> None:
        self.label, self.value, self.detail, self.colour, self.hint = label, value, detail, colour, hint


class Field(Entry):
    """A line of a form: a number from low to high, or a position in `options`."""

    def __init__(
        self,
        label: Text,
        value: int = 0,
        low: int = 0,
        high: int = 99,
        options: Sequence[Text] = (),
        colour: str | None = None,
        hint: Text | None = None,
    ) -> None:
        Entry.__init__(self, label, value, None, colour, hint)
        self.low, self.high, self.options = low, high, options
        self.change(0)

    def change(self, amount: int) -> None:
        if self.options:
            self.value = (self.value + amount) % len(self.options)
            self.detail = self.options[self.value]
        else:
            self.value = max(self.low, min(self.high, self.value + amount))
            self.detail = ("signed", self.value) if self.low < 0 < self.value else self.value


def tick(label: Text, on: bool = False, colour: str | None = None, hint: Text | None = None) -> Field:
    """A switch in a form; its value is 0 or 1."""
    return Field(label, int(on), options=(plain("☐"), plain("☑")), colour=colour, hint=hint)


class Dialog:
    """The options that every dialog takes by keyword, with their defaults."""

    corner: Text | None = None  # Short, at the right of the title.
    prompt: Text | None = None  # The question: three lines at most, two beside a card.
    card: Card | None = None
    ok: Text = "ok"  # What the ok key does, for the key hints.
    back: Any = STEP_BACK  # The answer that the back key gives, in place of going back.
    back_label: Text | None = None  # What the back key does then, for the key hints.
    lights: Frame | None = None  # Replaces the game's lights while this is open.
    guarded = False  # Ignores the second half of a double press on ok.
    selected = 0

    entries: Sequence[Any] = ()
    first_shown = 0
    is_home = is_main_menu = False
    takes_all_keys = False
    working = False  # `work` has more to do at once, so the loop must not nap.

    def __init__(self, title: Text, **options: Any) -> None:
        self.title = title
        for name, value in options.items():
            getattr(self, name)  # A misspelt option fails here.
            setattr(self, name, value)

    def press(self, key: str) -> None:
        """Takes up, down, left or right."""
        if self.entries:
            self.selected = (self.selected + _MOVES[key]) % len(self.entries)

    def answer(self) -> Any:
        return None

    def restore(self, answer: Any) -> None:
        """Shows an earlier answer again, after a step back."""

    def work(self) -> bool:
        """Does a little of a long job while no key waits; true if there is more to show."""
        return False


class Menu(Dialog):
    """Answers with the chosen entry's value. `entries` may be any sequence, also a lazy one."""

    def __init__(self, title: Text, entries: Sequence[Entry], **options: Any) -> None:
        Dialog.__init__(self, title, **options)
        self.entries = entries

    def answer(self) -> Any:
        return self.entries[self.selected].value


def confirm(title: Text, prompt: Text, yes: Text, no: Text = "cancel") -> Menu:
    """Answers True or False. It opens on `no`, so that a double press confirms nothing."""
    return Menu(title, (Entry(no, False), Entry(yes, True)), prompt=prompt)


class Form(Dialog):
    """Answers with the list of its fields' values."""

    # One line under the fields that follows the values, such as their sum.
    result: Callable[[Any], Text] | None = None

    def __init__(self, title: Text, fields: Sequence[Field], **options: Any) -> None:
        Dialog.__init__(self, title, **options)
        self.entries = fields

    def press(self, key: str) -> None:
        if key in ("left", "right"):
            self.entries[self.selected].change(_MOVES[key])
        else:
            Dialog.press(self, key)

    def answer(self) -> Any:
        return [field.value for field in self.entries]

    def restore(self, answer: Any) -> None:
        for field, value in zip(self.entries, answer):
            field.change(value - field.value)


class Number(Form):
    """One large number, which is the answer. In a wide range, up and down move it by ten."""

    def __init__(self, title: Text, value: int = 0, low: int = 0, high: int = 99, **options: Any) -> None:
        Form.__init__(self, title, (Field(title, value, low, high),), **options)
        self.stride = 10 if high - low > 20 else 1

    def press(self, key: str) -> None:
        self.entries[0].change(_MOVES[key] * (-self.stride if key in ("up", "down") else 1))

    def answer(self) -> Any:
        return self.entries[0].value

    def restore(self, answer: Any) -> None:
        Form.restore(self, (answer,))


class Page(Dialog):
    """Paragraphs to read: texts, or entries for a mark of colour. The arrows turn pages; ok leaves."""

    def __init__(self, title: Text, paragraphs: Sequence[Text | Entry], **options: Any) -> None:
        Dialog.__init__(self, title, **options)
        self.paragraphs = paragraphs
        # (paragraph, line) of each page so far, and of the next one, which only the layout can know.
        self.starts = [(0, 0)]
        self.next_start: tuple[int, int] | None = None

    def press(self, key: str) -> None:
        if _MOVES[key] > 0:
            if self.next_start:
                self.starts.append(self.next_start)
        elif len(self.starts) > 1:
            self.starts.pop()


class Scoreboard(Dialog):
    """Home: up to five entries whose values are scores. Answers with the selected position.

    The banner says who leads. Further `lines` show as far as there is room, which a small screen may lack.
    """

    lines: Sequence[Text] = ()
    # Gives the event that adds an amount to the score at a position; left and right then play it.
    adjust: Callable[[int, int], Event] | None = None
    running = 0  # The change so far in a run of presses.

    def __init__(self, title: Text, rows: Sequence[Entry], banner: Text, **options: Any) -> None:
        Dialog.__init__(self, title, **options)
        self.entries, self.banner = rows, banner

    def answer(self) -> Any:
        return self.selected
