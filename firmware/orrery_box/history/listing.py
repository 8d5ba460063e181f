"""The game in words, newest first."""

from orrery_box.drawing.painters import line
from orrery_box.history.past_step import PastStep, place_at
from orrery_box.history.seated import Names
from orrery_box.storage import DamagedRecord
from orrery_box.storage.checkpoints import Place
from orrery_box.table import Table
from orrery_box.texts import Texts
from orrery_box.ui.dialogs import Dialog, Text, plain
from orrery_box.ui.layout import Layout

_FIRST_LEAP = 8


class _Paragraph:
    def __init__(self, step: PastStep, names: dict[str, str]) -> None:
        self.names = names
        self.number, self.chapter = step.number, step.chapter
        self.texts = [text for text in step.texts if text is not None]
        if step.number == 1:
            self.texts.insert(0, "mend_set_up")

    def name_players(self, texts: Texts) -> None:
        """Each beside the colour that they had then."""
        usual = texts.names
        texts.names = {
            colour: ("name_and_colour", plain(name), (colour,)) for colour, name in self.names.items()
        }
        self.texts, self.names, texts.names = [texts.render(text) for text in self.texts], {}, usual


class History(Dialog):
    """`selected` is a step's number, and the answer. It reads only the steps that it shows."""

    own_keys = (("left right", "mend_leap"), ("down", "move"))
    # There is more below. The simulator reads this as it does on a page.
    next_start = False

    def __init__(self, table: Table, number: int) -> None:
        Dialog.__init__(self, "history", name="history", ok="mend", selected=number)
        self._table, self._place = table, Place(table.journal)
        self._names = Names(table, table.journal, table.state)
        self._shown: list[_Paragraph] = []
        # Of a step that is too long for the screen: the pages turned, and whether there is more.
        self._turned, self._is_cut = 0, False

    def answer(self) -> int:
        return self.selected

    def press(self, key: str) -> None:
        turned, self._turned = self._turned, 0
        if not self._shown:
            return
        try:
            if key == "down":
                below = self._paragraph(self._position() + 1)
                if self._is_cut or not below:
                    self._turned = turned + self._is_cut
                else:
                    self.selected = below.number
            elif key != "up":
                self._leap(key == "right")
            elif turned:
                self._turned = turned - 1
            elif self._position():
                self.selected = self._shown[self._position() - 1].number
            else:
                self._add_above()
        except DamagedRecord:
            pass

    def place(self, layout: Layout) -> None:
        if self._position() < 0:
            self._shown = []
            first = self._paragraph(0)
            self.selected = first.number if first else 0
        self._header(layout)
        height, gap, inset = layout.line_height, layout.paragraph_gap, layout.mark_width

        def lines_of(paragraph: _Paragraph) -> list[Text]:
            if paragraph.names:
                paragraph.name_players(layout.screen.texts)
            return [words for text in paragraph.texts for words in layout.wrap(text, layout.width - inset)]

        while self._position() > 0:
            above = self._shown[: self._position() + 1]
            if sum([len(lines_of(each)) * height + gap for each in above]) - gap <= layout.bottom - layout.y:
                break
            self._shown.pop(0)
        position = 0
        while layout.bottom - layout.y >= height:
            paragraph = self._paragraph(position)
            if not paragraph:
                break
            lines, room, look = lines_of(paragraph), (layout.bottom - layout.y) // height, layout.normal
            if paragraph.number == self.selected:
                lines, look = lines[self._turned * room :], layout.focus
                self._is_cut = len(lines) > room
                self.next_start = self._is_cut or paragraph.number > 1
            for words in lines[:room]:
                layout.add(line, layout.band(height), look, words, None, inset)
            layout.gap(min(gap, layout.bottom - layout.y))
            position += 1
        del self._shown[position:]

    def _header(self, layout: Layout) -> None:
        name = self._table.game.chapter_name(self._shown[self._position()].chapter) if self._shown else None
        if name is None or len(layout.wrap((" ", self.title, "mend_leap", name), layout.width)) == 1:
            layout.header(self.title, name)
        else:
            layout.header(name, None)

    def _position(self) -> int:
        """Of the selected step among those shown, or -1."""
        numbers = [paragraph.number for paragraph in self._shown]
        return numbers.index(self.selected) if self.selected in numbers else -1

    def _paragraph(self, position: int) -> _Paragraph | None:
        """Reads on as far as that. None past the set-up, and where the game is damaged."""
        shown = self._shown
        number = shown[-1].number - 1 if shown else self.selected
        try:
            while position >= len(shown) and number > 0:
                paragraph = self._read(number)
                if paragraph.texts:
                    shown.append(paragraph)
                number -= 1
        except DamagedRecord:
            pass
        return shown[position] if position < len(shown) else None

    def _add_above(self) -> None:
        for number in range(self.selected + 1, self._table.journal.length + 1):
            paragraph = self._read(number)
            if paragraph.texts:
                self._shown.insert(0, paragraph)
                self.selected = number
                break

    def _read(self, number: int) -> _Paragraph:
        step = PastStep(self._table, place_at(self._table, number, self._place))
        return _Paragraph(step, self._names.at(self._place.cursor))

    def _leap(self, later: bool) -> None:
        """To the last step of the chapter before this one, or of the one after it."""
        chapter, length = self._shown[self._position()].chapter, self._table.journal.length
        if later:
            number = self._edge(self.selected, length, chapter) if self.selected > 1 else 1
            if number < length:
                number = self._edge(number + 1, length, self._chapter_of(number + 1))
        else:
            number = max(1, self._edge(self.selected, min(2, self.selected), chapter) - 1)
        self.selected, self._shown = number, []

    def _edge(self, inside: int, limit: int, chapter: int) -> int:
        """The chapter's last step on the way to `limit`: leaps grow until one leaves it, and then halve."""
        leap, growing = _FIRST_LEAP, True
        while leap and inside != limit:
            number = max(limit, inside - leap) if limit < inside else min(limit, inside + leap)
            if self._chapter_of(number) == chapter:
                inside = number
            else:
                growing = False
            leap = leap * 2 if growing else leap // 2
        return inside

    def _chapter_of(self, number: int) -> int:
        table = self._table
        return table.game.chapter(table.state_of(place_at(table, max(1, number - 1), self._place).cells))
