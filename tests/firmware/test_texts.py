"""Every text, in every language, on every board."""

import ast
import io
import re

import pytest

from orrery.assets.catalogue import say
from orrery.assets.phrases import LANGUAGES, PLACEHOLDER, Phrase, box_phrases, phrases
from orrery.boards import BOARD_NAMES, load_board
from orrery.drive import drive_sources
from orrery.script import read_script
from orrery.sim.box import SimulatedBox
from orrery.sim.sheets import collect_screens
from orrery_box.drawing.font import STAND_IN, Fonts
from support.boxes import SCRIPTS

# The room of each place: a share of the layout's width less some pixels (colour, mono), and its lines.
PLACES = {
    "titles": (1, (0, 0), 1),
    "entries": (1, (18, 1), 1),
    "labels": (0.55, (0, 0), 1),
    "hints": (1, (0, 0), 1),
    "prompts": (1, (0, 0), 3),
    "sentences": (1, (0, 0), 999),
}
everywhere = pytest.mark.parametrize("board", BOARD_NAMES)
in_each_language = pytest.mark.parametrize("language", LANGUAGES)


def fonts_of(board, deck_text=""):
    return Fonts(io.BytesIO(drive_sources(load_board(board), deck_text)["font"]))


def widest_wording(phrase, everything, width):
    def widest_value(match):
        kind = (match[2] or "").removesuffix("!")
        if "|" in kind:
            return max(kind.split("|"), key=width)
        if re.fullmatch(r"\+?9*", kind):
            return kind if "9" in kind else "-999"
        if kind == "text":  # Whole texts come together on the tours, which check them as they are shown.
            return ""
        group = [
            other for other in everything if other.section == kind and other.scope in (phrase.scope, "shared")
        ]
        assert group, f"{phrase.id} names the group {kind!r}, which has no words"
        return max((widest_wording(word, everything, width) for word in group), key=width)

    return PLACEHOLDER.sub(widest_value, phrase.template)


def misfits(texts, board):
    box = SimulatedBox(board)
    fonts, layout = box.loop.screen.fonts, box.loop.layout
    found = []
    for phrase in texts:
        words = widest_wording(phrase, texts, lambda words: fonts.normal.width(fonts.encode(words)))
        share, padding, most_lines = PLACES.get(phrase.section, PLACES["entries"])
        room = int(share * layout.width) - padding[not box.board.display.is_colour]
        lines = fonts.normal.wrap(fonts.encode(words), room)
        longest_word = max(
            fonts.normal.width(fonts.encode(word)) for word in re.split("[ \n]|(?<=[-/])", words)
        )
        if len(lines) > most_lines or longest_word > room:
            found.append(f"{phrase.scope}.{phrase.id}: {words}")
    return found


@in_each_language
def test_a_language_has_every_text_in_its_place_with_the_same_values(language):
    def shapes(code):
        return {
            key: (
                phrase.section,
                {match[1] for match in PLACEHOLDER.finditer(phrase.template) if "|" not in match[0]},
            )
            for key, phrase in phrases(code).items()
        }

    assert shapes(language) == shapes("en")
    assert [key for key, phrase in phrases(language).items() if not phrase.template.strip()] == []


@everywhere
@in_each_language
def test_every_letter_has_a_glyph(board, language):
    fonts = fonts_of(board)
    letters = {letter for phrase in box_phrases(language) for letter in phrase.template}
    assert {letter for letter in letters if STAND_IN in fonts.encode(letter)} == set()


@everywhere
def test_every_icon_in_the_screens_code_has_a_glyph(board):
    sources = drive_sources(load_board(board))
    letters = set()
    for path in filter(re.compile(r"lib/orrery_box/.*\.py").match, sources):
        nodes = list(ast.walk(ast.parse(sources[path])))
        docstrings = [node.value for node in nodes if isinstance(node, ast.Expr)]
        strings = [node for node in nodes if isinstance(node, ast.Constant) and node not in docstrings]
        letters.update(*(node.value for node in strings if isinstance(node.value, str)))
    fonts = fonts_of(board)
    assert "◀" in letters
    assert {letter for letter in letters if STAND_IN in fonts.encode(letter)} == set()


@everywhere
@in_each_language
def test_every_text_fits_its_place_with_the_longest_values(board, language):
    assert misfits(box_phrases(language), board) == []


def test_a_text_that_fits_only_with_short_values_is_noticed():
    texts = [
        Phrase("shared", "colour", "long", "Ultramarine"),
        Phrase("shared", "titles", "fits", "{0:colour} gets {1}"),
        Phrase("shared", "titles", "too_long", "{0:colour} is ahead by {1}"),
    ]
    assert misfits(texts, "waveshare-lcd13") == ["shared.too_long: Ultramarine is ahead by -999"]


@pytest.mark.parametrize("board", ["waveshare-lcd13", "breadboard-oled"])
@in_each_language
def test_no_screen_of_the_tours_cuts_a_text_short(board, language):
    """On the narrowest board of each kind. A strict box raises at the first such screen."""
    tours = [read_script(path) for path in sorted(SCRIPTS.glob("*-tour.keys"))]
    assert len(collect_screens(tours, board, language, strict=True)) > 200


@everywhere
def test_a_decks_letters_join_the_font_or_show_as_a_stand_in(board):
    assert STAND_IN in fonts_of(board).encode("ñ")
    codes = fonts_of(board, "Señal 星").encode("Señal 星")
    assert len(codes) == 7
    assert [code == STAND_IN for code in codes] == [False] * 6 + [True]
    assert fonts_of(board).normal.widths[STAND_IN] > 0


@pytest.mark.parametrize(
    ("language", "wins", "words"),
    [("en", 0, "0 wins"), ("en", 1, "1 win,"), ("fr", 0, "0 victoire,"), ("fr", 2, "2 victoires")],
)
def test_plurals_follow_the_language(language, wins, words):
    assert words in say(("side_record", "menu", wins, 5), language=language)


def test_an_owners_words_are_never_taken_for_a_template():
    assert say(("became", -2, ("", "{0} <b> ok"))) == "-2→{0} <b> ok"
