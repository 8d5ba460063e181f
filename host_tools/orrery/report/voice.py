"""A game's words and the page's own, in one language."""

from typing import Any

from orrery.assets.catalogue import say
from orrery.report.result import UNFINISHED
from orrery_box import games
from orrery_box.ui.dialogs import plain


class Voice:
    def __init__(self, game_name: str, language: str) -> None:
        self.game_name, self.language = game_name, language
        self.game = games.load(game_name)
        self.sides = [self.game_words(label) for label, _ in self.game.SIDES]

    @property
    def colours(self) -> list[str]:
        return [colour for _, colour in self.game.SIDES]

    def game_words(self, text: Any) -> str:
        return say(text, self.game_name, self.language)

    def words(self, text_id: str, *values: int | str) -> str:
        return page_words(self.language, text_id, *values)

    def mark_in_words(self, mark: Any) -> str:
        """The box's word for an unfinished game says that it was given up, and a running one is not."""
        return self.words("still_open") if mark == UNFINISHED else self.game_words(mark)


def page_words(language: str, text_id: str, *values: int | str) -> str:
    """One of the page's own texts. Its values are numbers, or words that are ready."""
    texts = (plain(value) if isinstance(value, str) else value for value in values)
    return say((text_id, *texts), "report", language)
