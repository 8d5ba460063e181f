"""A card's cell: the marks that people put around the card, and what a spreadsheet makes of it."""

import re
import unicodedata

from orrery.errors import OrreryError
from orrery.games.spacecorp.decks.words import is_total
from orrery.messages import quoted, without_controls
from orrery.spelling import folded

LIST_MARK = re.compile(r"^(?:[-–*•]|(\d{1,3})[.)]) (?=.)")
_COPIES = r"(?i:cop(?:y|ies)|cards?|times|ex\.?|exemplaires?|cartes?|fois|stück|stk\.?|karten?|mal)"
_CARD, _COUNT = r"(?P<card>.{1,50}?)", r"(?P<count>\d{1,3})"
_COUNTED_CARDS = (
    rf"{_CARD}(?: ?[(\[]|, | - ){_COUNT} ?{_COPIES}[)\]]?",
    # A capital X after a name may be part of it, as in Cygnus X1.
    rf"{_CARD}(?: ?[(\[][xX]|,? x|,? ?[(\[]?×) ?{_COUNT}[)\]]?",
    rf"{_CARD}(?: ?[(\[]|,? ){_COUNT} ?(?:[x×][)\]]?|X[)\]])",
    rf"{_COUNT}(?: ?x |X | ?× ?){_CARD}",
    rf"[x×]{_COUNT} {_CARD}",
)
_MONTHS = (
    "jan janv january janvier januar, feb fev fevr february fevrier februar, mar mars mrz march marz, "
    "apr avr april avril, may mai, jun juin june juni, jul juil july juillet juli, aug aou aout august, "
    "sep sept september septembre, oct okt october octobre oktober, nov november novembre, "
    "dec dez december decembre dezember"
)
_MONTH_NUMBERS = {name: at for at, names in enumerate(_MONTHS.split(","), 1) for name in names.split()}
_MONTH = f"({'|'.join(_MONTH_NUMBERS)})"
_TIME, _YEAR = r"(?:[ t]\d\d?:\d\d.*)?", r"(?:[-., /]+(?:\d\d){1,2})?"
_DATE = re.compile(
    rf"\d{{4}}[-/.](\d\d?)[-/.](\d\d?){_TIME}|(\d\d?)[-/.](\d\d?)(?:[-/.](?:\d\d){{1,2}}{_TIME}|\.)"
    rf"|(\d\d?)[-. /]+{_MONTH}\.?{_YEAR}|{_MONTH}[-. /]+(\d\d?){_YEAR}"
)
# Mars is a month in French, and a place in every language.
_PLACE_ON_MARS = re.compile(r"\d+(?:\.? | - | ?/ ?)mars|mars(?: | ?/ ?)\d+")
_DAY_COUNT_OR_FRACTION = re.compile(r"\d{5}|\d*[.,]\d*[1-9]\d*")
TYPE_AS_TEXT = "format the column as text and type it again"


def split_count(cell: str) -> tuple[str, int | None]:
    """The card and the count in a cell such as "Luna x2", "2x Luna" or "Luna (x2)"."""
    matches = (re.fullmatch(pattern, cell) for pattern in _COUNTED_CARDS)
    counted = None if cell.startswith("'") and _is_at_risk(cell) else next(filter(None, matches), None)
    return (counted["card"], int(counted["count"])) if counted else (cell, None)


def card_text(cell: str) -> str:
    """The text that was typed into a card's cell."""
    if cell.startswith("'") and _is_at_risk(cell):
        return cell[1:]
    if _is_beyond_repair(cell):
        cause = f"the spreadsheet turned a card such as 7/12 into a date or a fraction, {quoted(cell)}"
        raise OrreryError(f"{cause}; {TYPE_AS_TEXT}")
    check_formula(cell)
    if numbers := day_and_month(cell):
        return "{}/{}".format(*numbers)
    if len(cell) == 1:  # Autocorrect makes one character of 1/2.
        return unicodedata.normalize("NFKC", cell).replace("⁄", "/")
    return re.sub(r'^="([^"]+)"$', r"\1", cell)


def day_and_month(cell: str) -> list[int]:
    """The lower first: a file does not say which of the two its spreadsheet took for the month."""
    date = None if _PLACE_ON_MARS.fullmatch(folded(cell)) else _DATE.fullmatch(folded(cell))
    numbers = [_MONTH_NUMBERS.get(part) or int(part) for part in date.groups() if part] if date else []
    # 7/45 cannot be a day and a month, so it becomes the first of July 1945.
    year = re.search(r"\b19([3-9]\d)\b", cell)
    return [max(numbers), int(year[1])] if year and 1 in numbers else sorted(numbers)


def _is_beyond_repair(cell: str) -> bool:
    """Both 1/7 and 7/26 become the first of July 2026. Only with the year first is 01-07 surely not that."""
    has_year = len(re.findall(r"[^\W_]+", cell)) > 2 and not re.match(r"\d{4}-01-(?!01)", cell)
    return bool(_DAY_COUNT_OR_FRACTION.fullmatch(cell) or (has_year and 1 in day_and_month(cell)))


def is_error_value(cell: str) -> bool:
    return bool(re.fullmatch(r"#[A-Z/0]+[!?]|#N/?[AV]|Err:\d+", cell))


def check_formula(cell: str) -> None:
    if is_error_value(cell):
        raise OrreryError(f"the spreadsheet took this cell for a formula, {quoted(cell)}; {TYPE_AS_TEXT}")


def check_text(text: str, limit: int) -> None:
    if len(text) > limit:
        raise OrreryError(f"{quoted(text)} has {len(text)} characters: the limit is {limit}")
    if without_controls(text) != text:
        raise OrreryError(f"{quoted(text)} holds a character that cannot be shown; type it again")


def csv_cell(text: str) -> str:
    """CSV has no types, so an apostrophe marks what a spreadsheet would run or convert."""
    return f"'{text}" if _is_at_risk(text) else text


def workbook_cell(text: str) -> str:
    """A workbook's cell is typed as text; the apostrophe is only for what reading would change."""
    is_changed = _is_beyond_repair(text) or is_error_value(text) or card_text(text) != text
    return f"'{text}" if is_changed or _reads_as_more(text) else text


def _is_at_risk(text: str) -> bool:
    text = text.lstrip("'")
    is_converted = re.fullmatch(r"[=+\-@#].*|[\d\W]+", folded(text)) or day_and_month(text)
    return bool(is_converted) or is_error_value(text) or _reads_as_more(text)


def _reads_as_more(text: str) -> bool:
    return is_total(text) or split_count(text)[1] is not None or bool(LIST_MARK.match(text))
