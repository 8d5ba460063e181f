"""A game's story as one self-contained page."""

from orrery.report.page import report_page

__all__ = ["report_page"]
