"""What a screen can show and ask. A dialog knows its keys, and nothing of pixels.

On every screen, up and down pick, left and right change, and ok goes on.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence
    from typing import Any, Protocol, TypedDict, TypeVar, Unpack

    from orrery_box.table import Table
    from orrery_rules.core import Event

    # A text id, a number, or (id, *values), as a Note is. Values are texts again. Bytes are rendered already.
    Text = str | int | bytes | tuple[object, ...]
    # One 0xRRGGBB for each light.
    Frame = Sequence[int]
    Outcome = TypeVar("Outcome")
    # A generator that yields dialogs and is sent their answers, whose type depends on the dialog.
    Asking = Generator["Dialog", Any, Outcome]
    # It asks through dialogs as a generator, or acts at once. It gives the next flow, or None for home.
    Flow = Callable[[Table], "Steps | Flow | None"]
    Steps = Asking[Flow | None]

    Item = TypeVar("Item", covariant=True)

    class Listing(Protocol[Item]):
        """A list, or something that makes its items only when they are shown."""

        def __len__(self) -> int: ...
        def __getitem__(self, __index: int) -> Item: ...

    class Options(TypedDict, total=False):
        """`Dialog` says what each means."""

        name: Text
        corner: Text | None
        prompt: Text | None
        card: Card | None
        ok: Text
        back: object
        back_label: Text | None
        undo: object
        lights: Frame | None
        names: dict[str, Text] | None
        guarded: bool
        selected: int

    class FormOptions(Options, total=False):
        result: Callable[[Any], Text] | None

    class ScoreboardOptions(Options, total=False):
        instruction: Text | None
        lines: Sequence[Text]
        adjust: Callable[[int, int], Event] | None
else:
    Text = Frame = Asking = Flow = Steps = Listing = object


STEP_BACK = object()
SLOTS = 4
_MOVES = {"up": -1, "left": -1, "down": 1, "right": 1}


def plain(words: str) -> Text:
    """Words that need no translation: an owner's card, or icons."""
    return ("", words)


def joined(*texts: Text) -> Text:
    """Several texts with a space between them."""
    return (" ",) + texts


class Card:
    """A drawn playing card. Its icon is one of ◉ ▤ ▲ ◆ ★. With `slots`, it shows four, those ones filled."""

    def __init__(
        self, text: Text, icon: str = "★", colour: str = "accent", slots: Sequence[int] = ()
    ) -> None:
        self.text, self.icon, self.colour, self.slots = text, icon, colour, slots


class Entry:
    """A line of a menu, or a marked paragraph of a page. A hint shows while the entry is selected."""

    is_likeliest = False  # The main menu opens on it.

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
    """A line of a form: a number from low to high or from rising `values`, or a position in `options`.

    A value of None shows as "?". The first press then goes to the middle of the range.
    """

    def __init__(
        self,
        label: Text,
        value: int | None = 0,
        low: int = 0,
        high: int = 99,
        options: Sequence[Text] = (),
        colour: str | None = None,
        hint: Text | None = None,
        values: Sequence[int] = (),
    ) -> None:
        Entry.__init__(self, label, value, None, colour, hint)
        if values:
            low, high = values[0], values[-1]
        self.low, self.high, self.options, self.values = low, high, options, values
        self.change(0)

    @property
    def is_tick_box(self) -> bool:
        return self.options is _TICKS

    def change(self, amount: int) -> None:
        if self.value is None and amount:
            numbers = self.values or range(self.low, self.high + 1)
            self.value, amount = 0 if self.options else numbers[(len(numbers) - 1) // 2], 0
        if self.value is None:
            self.detail = _UNTOLD
        elif self.options:
            self.value = (self.value + amount) % len(self.options)
            self.detail = self.options[self.value]
        else:
            if self.values:
                place = len([value for value in self.values if value < self.value]) + amount
                self.value = self.values[max(0, min(len(self.values) - 1, place))]
            else:
                self.value = max(self.low, min(self.high, self.value + amount))
            self.detail = ("signed", self.value) if self.low < 0 < self.value else self.value


_TICKS, _UNTOLD = (plain("☐"), plain("☑")), plain("?")


def tick(label: Text, on: bool = False, colour: str | None = None, hint: Text | None = None) -> Field:
    """A switch in a form; its value is 0 or 1."""
    return Field(label, int(on), options=_TICKS, colour=colour, hint=hint)


class Dialog:
    """The options that every dialog takes by keyword, with their defaults."""

    # Dialogs of one name are one screen: a loop that returns to it finds the cursor where it was, and back
    # leaves the loop.
    name: Text = ""
    corner: Text | None = None  # Short, at the right of the title.
    prompt: Text | None = None  # The question: three lines at most, two beside a card.
    card: Card | None = None
    ok: Text = "ok"  # What the ok key does, for the key hints.
    back: object = STEP_BACK  # The answer that the back key gives, in place of going back.
    back_label: Text | None = None  # What the back key does then, for the key hints.
    undo: object = None  # The answer that the undo key gives, in place of undoing a step.
    lights: Frame | None = None  # Replaces the game's lights while this is open.
    names: dict[str, Text] | None = None  # By colour, in place of those of the game on the table.
    guarded = False  # Ignores the second half of a double press on ok.
    selected = 0

    entries: Listing[Entry] = ()
    first_shown = 0
    is_home = False
    takes_all_keys = False
    irreversible = False  # Its answer cannot be given again, so back never leads to before it.
    footer: Text | None = None  # One line in place of the key hints.
    own_keys: tuple[tuple[str, Text], ...] = ()  # Further key hints.
    working = False  # `work` has more to do at once, so the loop must not nap.
    finished = False  # The dialog gives its answer without waiting for ok.

    def __init__(self, title: Text, **options: Unpack[Options]) -> None:
        self.title = title
        self._take(options)

    def _take(self, options: Options) -> None:
        for name, value in options.items():
            getattr(self, name)  # A misspelt option fails here.
            setattr(self, name, value)

    def press(self, key: str) -> None:
        """Takes up, down, left or right."""
        if self.entries:
            self.selected = (self.selected + _MOVES[key]) % len(self.entries)

    def use_ok(self) -> bool:
        """True if ok has done something within the dialog, and so does not answer it."""
        return False

    def use_back(self) -> bool:
        """The same for back."""
        return False

    def answer(self) -> object:
        return None

    def restore(self, answer: Any) -> None:
        """Shows an earlier answer again, after a step back."""

    def work(self) -> bool:
        """Does a little of a long job while no key waits; true if there is more to show."""
        return False


class Menu(Dialog):
    """Answers with the chosen entry's value. `entries` may be any sequence, also a lazy one."""

    def __init__(self, title: Text, entries: Listing[Entry], **options: Unpack[Options]) -> None:
        Dialog.__init__(self, title, **options)
        self.entries = entries

    def answer(self) -> object:
        return self.entries[self.selected].value


def confirm(title: Text, prompt: Text, yes: Text, no: Text = "cancel") -> Menu:
    """Answers True or False. It opens on `no`, so that a double press confirms nothing."""
    return Menu(title, (Entry(no, False), Entry(yes, True)), prompt=prompt)


class Form(Dialog):
    """Answers with the list of its fields' values.

    Ok on a tick box ticks it, so a form with any has a last entry that confirms it, under the name of `ok`.
    `selected=-1` opens it there. Ok does not take a form that still has a "?", and moves there instead.
    """

    # One line under the fields that follows the values, such as their sum.
    result: Callable[[Any], Text] | None = None

    def __init__(self, title: Text, fields: Sequence[Field], **options: Unpack[FormOptions]) -> None:
        self.title, self.fields = title, fields
        self._take(options)
        entries: list[Entry] = list(fields)
        if [field for field in fields if field.is_tick_box]:
            entries.append(Entry(self.ok, detail=plain("✓")))
        self.entries = entries
        self.selected %= len(entries) or 1

    @property
    def field(self) -> Field | None:
        """The selected one; None on the entry that confirms."""
        return self.fields[self.selected] if self.selected < len(self.fields) else None

    @property
    def on_tick_box(self) -> bool:
        return bool(self.field and self.field.is_tick_box)

    @property
    def untold(self) -> list[int]:
        """The positions of the fields that show "?"."""
        return [place for place, field in enumerate(self.fields) if field.value is None]

    def press(self, key: str) -> None:
        if key in ("up", "down"):
            Dialog.press(self, key)
        elif self.field:
            self.field.change(_MOVES[key])

    def use_ok(self) -> bool:
        if self.on_tick_box:
            self.press("right")
            return True
        for place in self.untold:
            self.selected = place
            return True
        return False

    def answer(self) -> object:
        return [field.value for field in self.fields]

    def restore(self, answer: Any) -> None:
        for field, value in zip(self.fields, answer):
            field.value = value
            field.change(0)


class Number(Form):
    """One large number, which is the answer. Up and down move it by `stride`: by ten in a wide range."""

    def __init__(
        self,
        title: Text,
        value: int | None = 0,
        low: int = 0,
        high: int = 99,
        values: Sequence[int] = (),
        stride: int = 0,
        **options: Unpack[FormOptions],
    ) -> None:
        field = Field(title, value, low, high, values=values)
        Form.__init__(self, title, (field,), **options)
        self.stride = stride or (10 if field.high - field.low > 20 else 1)

    def press(self, key: str) -> None:
        self.fields[0].change(_MOVES[key] * (-self.stride if key in ("up", "down") else 1))

    def answer(self) -> object:
        return self.fields[0].value

    def restore(self, answer: object) -> None:
        Form.restore(self, (answer,))


class Page(Dialog):
    """Paragraphs to read: texts, or entries for a mark of colour. Ok leaves from the last page."""

    def __init__(self, title: Text, paragraphs: Listing[Text | Entry], **options: Unpack[Options]) -> None:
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

    def use_back(self) -> bool:
        """Back to the first page, and from there out."""
        was_turned, self.starts = len(self.starts) > 1, self.starts[:1]
        return was_turned

    @property
    def has_more(self) -> bool:
        return bool(self.next_start)

    def use_ok(self) -> bool:
        self.press("down")
        return self.has_more


class Scoreboard(Dialog):
    """Home: up to five entries whose values are scores. Answers with the selected position.

    The banner says who leads, and the `instruction` what to do next. Both always show; further `lines` do
    as far as there is room, which a small screen may lack.
    """

    entries: Sequence[Entry]
    instruction: Text | None = None
    lines: Sequence[Text] = ()
    # Gives the event that adds an amount to the score at a position; left and right then play it.
    adjust: Callable[[int, int], Event] | None = None
    in_short: Sequence[Text] = ()  # The title and the corner as a sign each, for a crowded table view.
    hides_lines = False  # The layout has found no room for any.
    running = 0  # The change so far in a run of presses.

    def __init__(
        self, title: Text, rows: Sequence[Entry], banner: Text, **options: Unpack[ScoreboardOptions]
    ) -> None:
        self.title, self.entries, self.banner = title, rows, banner
        self._take(options)

    def answer(self) -> int:
        return self.selected
