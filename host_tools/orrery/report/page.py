"""Filling the templates, for one game or for a season."""

import inspect
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from orrery.games import RULES, host_game
from orrery.messages import without_controls
from orrery.records import Record
from orrery.report.chart import race_chart
from orrery.report.result import Result
from orrery.report.season import Season
from orrery.report.story import Story, stories, story_of
from orrery.report.voice import Voice, page_words

_TEMPLATES = Path(__file__).parent / "templates"


def report_page(record: Record, language: str = "en") -> str:
    return str(_told(story_of(record, language), alone=True))


def season_page(records: Iterable[Record], language: str = "en") -> str:
    """The records are the oldest first, and each game is among them once."""
    results: dict[str, list[Result]] = defaultdict(list)
    told: dict[tuple[str, int], Markup] = {}
    styles: dict[str, Markup] = {}
    for number, story in stories(records, language):
        results[story.game_name].append(story.result(number))
        told[story.game_name, number] = _told(story, alone=False)
        if story.game_name not in styles:
            styles[story.game_name] = _filled(story, ["own_style.css"])
    seasons = [
        (host_game(name).season or Season)(name, language, results[name]) for name in RULES if name in results
    ]
    page = _templates(_TEMPLATES).get_template("season_page.html")
    return page.render(
        language=language,
        words=partial(page_words, language),
        seasons=seasons,
        figures=[_filled(season, ["season.html"], season=season) for season in seasons],
        told=told,
        styles=styles.values(),
    )


def _told(story: Story, alone: bool) -> Markup:
    chart = race_chart(story.start, story.chapters)
    return _filled(story, ["report.html", "page.html"], story=story, chart=chart, alone=alone)


def _filled(voice: Voice, names: list[str], **values: object) -> Markup:
    """The first of these templates that lies beside the voice's class, or among the common ones."""
    template = _templates(Path(inspect.getfile(type(voice))).parent).select_template(names)
    return Markup(
        template.render(language=voice.language, words=voice.words, game_words=voice.game_words, **values)
    )


@cache
def _templates(folder: Path) -> Environment:
    templates = Environment(
        loader=FileSystemLoader([folder, _TEMPLATES]),
        autoescape=True,
        finalize=_without_controls,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters["number"] = lambda number: str(number).replace("-", "−")
    templates.filters["signed"] = lambda number: f"{number:+}".replace("-", "−") if number else "0"
    return templates


def _without_controls(value: object) -> object:
    """A card of a record can hold any character. Markup stays markup."""
    return type(value)(without_controls(value)) if isinstance(value, str) else value
