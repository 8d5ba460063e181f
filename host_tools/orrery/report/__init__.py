"""A game's story, or a season of games, as one self-contained page: docs/report.md."""

from orrery.report.gathering import gather
from orrery.report.page import report_page, season_page
from orrery.report.spreadsheet import season_csv

__all__ = ["gather", "report_page", "season_csv", "season_page"]
