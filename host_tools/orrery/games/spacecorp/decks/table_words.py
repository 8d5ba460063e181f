"""The words of the owner's tables: the sheets' names, eras, cases, amounts and terms."""

import re

from orrery.errors import OrreryError
from orrery.games.spacecorp.decks.cards import parse_card
from orrery.games.spacecorp.decks.cells import day_and_month
from orrery.games.spacecorp.decks.headings import TABLE_HEADER
from orrery.games.spacecorp.decks.table_format import SHEETS, WHENS, TableRow
from orrery.games.spacecorp.decks.words import (
    era_of,
    meanings,
    named_era,
    not_an_era,
    title_words,
    whole_number,
)
from orrery.messages import quoted
from orrery.spelling import folded, nearest, one_of
from orrery_rules.spacecorp.state import ERAS
from orrery_rules.spacecorp.tables import MOST_AMOUNT

TITLES = {table: table.replace("_", " ").capitalize() for table in SHEETS}
TITLES |= {"discovery_and_contract": "Discovery and Contract", "set_up": "Set-up"}
# The lowest and the highest case of the sheets whose cases are numbers.
NUMBERED = {"contracts": (1, 8), "sites": (0, 999), "colonies": (0, 20)}
WITHOUT_CASES = ("offers", "set_up")
# The sheets whose cases are picked.
PICKED = ("site_actions", "discovery_and_contract", "bases", "edges")
PAYEES = {"player": "you", "competition": "Competition"}

# A name's words are run together, less the fillers.
_TABLE_OF = meanings(
    {
        "contracts": "contract contrats contrat vertrage vertraege vertrag auftrage auftraege kontrakte",
        "sites": "site sitenames lieux orte ort standorte",
        "colonies": "colony colonie kolonien kolonie",
        "progress": "progres fortschritt fortschritte",
        "site_actions": "siteactions siteaction sitesactions actionssite actionsite actionssites "
        "ortsaktionen ortaktionen ortsaktion standortaktionen",
        "discovery_and_contract": "discoverycontract discoverycontracts discovery decouvertecontrat "
        "decouvertescontrats decouverte entdeckungvertrag entdeckungenvertrage entdeckungauftrag entdeckung",
        "bases": "base baseevents basen basis",
        "edges": "edge atouts atout vorteile trumpfe",
        "offers": "offer offres offre angebote angebot",
        "set_up": "setup miseenplace preparation installation aufbau spielaufbau vorbereitung",
    }
)
_FILLERS = "and et und the de des du table tables tableau tabelle card cards cartes karten my mes meine solo"
_TERMS = {
    "your": "you yours me my player players vous votre moi ma mon ta ton joueur du dir dich dein deine "
    "ich mir mich mein meine spieler",
    "its": "it competition competitions concurrence sa son konkurrenz",
    "empty": "vide leer",
    "base": "basis",
    "team": "equipe",
}
_TERM_OF, _SIDE_OF = meanings(_TERMS), {"your": "player", "its": "competition"}
_TERM_FILLERS = "a an any the to is was has there site s une le la de y est etait der die eine ort ist war da"
_ASK = ("?", "ask", "asked", "demander", "a demander", "fragen", "abfragen")
_ALL_ERAS = re.compile(r"(?:all|any|every|tou[st]|toutes|alle|jede)(?: [\w ]+)?|[-*]|1 ?- ?3")
_SPAN = re.compile(r"(\d{1,3}) ?(?:[-/]|to|a|bis|or|ou|oder) ?(\d{1,3})")
_OR_MORE = re.compile(
    r"(?:>=|≥|ab) ?(\d{1,3})|(\d{1,3}) ?(?:\+|(?:or|and|ou|et|oder|und) (?:more|plus|mehr))"
)
_NUMBER_WORDS = re.compile(
    r"^(?:#|(?:row|ligne|zeile|reihe|contract|contrat|vertrag|site|no|nr|n°)\.?) ?|\.$| ?(?:colon|kolon)\w+$"
)
_AMOUNT = re.compile(r"(?P<sign>[-+(]?) ?[tŧ₮]? ?(?P<number>[\d.,]+(?:e\+0+)?) ?[tŧ₮]?(?P<after>[-)]?)")
_TEXT_AND_AMOUNT = re.compile(r"(?P<text>.+?)(?: ?[:=] ?| [-–] | ?\()(?P<amount>[-+−]?\d+ ?[tTŦ₮])\)?")


def table_of(title: str) -> tuple[str | None, bool]:
    """The table that a sheet is named after, and whether that is a guess at a slip."""
    words = title_words(title)[1].split()
    name = "".join(word for word in words if word not in _FILLERS.split() and not word.isdigit())
    if name in _TABLE_OF:
        return _TABLE_OF[name], False
    return _TABLE_OF.get(nearest(name, _TABLE_OF, 0.85) or ""), True


def header_of(table: str) -> tuple[str, ...]:
    return TABLE_HEADER + ("who",) * (table in PICKED) + ("when",) * (table == "site_actions")


def _term_words(cell: str) -> list[str]:
    words = re.findall(r"\w+|[^\w\s'’.-]", folded(cell))
    return [_TERM_OF.get(word, "?") for word in words if word not in _TERM_FILLERS.split()]


def side_in(cell: str) -> str | None:
    sides = {_SIDE_OF.get(word) for word in _term_words(cell)}
    return sides.pop() if len(sides) == 1 else None


def whens_in(cell: str) -> list[str]:
    """Such as "its base", "any base" or "vide ou son équipe". Nothing unless all of it is understood."""
    found = set[str]()
    for phrase in re.split(r"[,;/]|\b(?:or|ou|oder)\b", folded(cell)):
        there = " ".join(sorted(_term_words(phrase), key=lambda word: word not in _SIDE_OF))
        found |= {"its base", "your base"} if there == "base" else {there} - {""}
    return [there for there in WHENS if there in found] if found <= WHENS.keys() else []


def unknown_when(cell: str) -> str:
    return f"the box cannot tell when {quoted(cell)} holds; write {one_of(WHENS)}, and the rest as the case"


def terms_in(table: str, amount: str, who: str, when: str) -> TableRow:
    """A row that has only its amount, who is paid and when it holds."""
    row = TableRow(era=None, case="", text="")
    # The box asks for any printed number that it lacks.
    if _plain(amount) in _ASK and table in (*PICKED, "offers"):
        row["ask"] = True
    if _plain(amount) not in (*_ASK, "", "-", "n/a"):
        row["amount"] = _amount_in(table, amount)
    if when.strip("-"):
        row["when"] = whens_in(when)
        if not row["when"]:
            raise OrreryError(unknown_when(when))
    if side := side_in(who):
        row["who"] = side
    elif who.strip("-"):
        raise OrreryError(f"who is paid must be you or Competition, not {quoted(who)}")
    return row


def text_and_amount(cell: str) -> tuple[str, str]:
    """Under an era's name stands an amount, a text, or both: "Survey: 2T" or "Survey (2T)"."""
    if is_amount(cell) or _plain(cell) in (*_ASK, "-"):
        return "", cell
    if both := _TEXT_AND_AMOUNT.fullmatch(cell):
        return both["text"], both["amount"]
    if re.search(r"\d ?[TŦ₮]\b", cell):
        raise OrreryError(
            f'is the T in {quoted(cell)} its amount? Write it as in "Survey: 2T", or head the column '
            'as in "Mariners text"'
        )
    return cell, ""


def eras_in(cell: str) -> list[str | None]:
    """None stands for all. A cell may name two."""
    if not cell or _ALL_ERAS.fullmatch(folded(cell)):
        return [None]
    if era := era_of(cell):
        return [era]
    eras = {era_of(part) for part in re.split(r"[-,;/&+]| (?:and|et|und) ", folded(cell))}
    if None in eras:
        raise OrreryError(not_an_era(cell))
    return [None] if len(eras) == len(ERAS) else [era for era in ERAS if era in eras]


def _numbered_cases(table: str, cell: str) -> list[str]:
    """The colony table also takes ranges, such as 3-4 and 10+."""
    lowest, highest = NUMBERED[table]
    text = _NUMBER_WORDS.sub("", _plain(cell))
    number = whole_number(text)
    ends = [] if number is None else [number]
    if table == "colonies" and not ends:
        span, or_more = _SPAN.fullmatch(text), _OR_MORE.fullmatch(text)
        ends = [int(end) for end in span.groups()] if span else day_and_month(cell)
        ends = [int(or_more[1] or or_more[2]), highest] if or_more else ends
    if not ends or min(ends) < lowest or max(ends) > highest:
        raise OrreryError(f"the case must be a number from {lowest} to {highest}, not {quoted(cell)}")
    return [str(number) for number in range(min(ends), max(ends) + 1)]


def cases_in(table: str, cell: str) -> list[str]:
    """A Progress case is as a card's `progress` has it, or its letters alone."""
    if table != "progress":
        return _numbered_cases(table, cell) if table in NUMBERED else [cell]
    if progress := parse_card(cell).get("progress"):
        return [progress]
    if letters := re.fullmatch(r"([a-z]{1,4}) ?\*?", folded(cell)):
        return [letters[1].upper()]
    raise OrreryError(f"the case must be the letters on the card, such as A/XY, not {quoted(cell)}")


def can_be(role: str, table: str, cell: str) -> bool:
    if role == "era":
        return bool(era_of(cell)) or cell.casefold() == "all"
    if role == "who":
        return bool(side_in(cell))
    if role == "amount":
        return is_amount(cell) or _plain(cell) in _ASK
    if role == "case" and table in (*NUMBERED, "progress"):
        try:
            return bool(cases_in(table, cell))
        except OrreryError:
            return False
    is_words = not (is_amount(cell) or named_era(cell) or side_in(cell))
    return is_words and (role == "text" or table not in WITHOUT_CASES)


def _plain(cell: str) -> str:
    return folded(cell).lstrip("'")


def is_amount(cell: str) -> bool:
    return bool(_AMOUNT.fullmatch(_plain(cell)))


def _amount_in(table: str, cell: str) -> int:
    """Such as 2, +2T or -3."""
    amount = _AMOUNT.fullmatch(_plain(cell))
    number = whole_number(amount["number"]) if amount else None
    if not amount or number is None:
        raise OrreryError(f"the amount must be a whole number such as 2 or -3, or ask, not {quoted(cell)}")
    if amount["sign"] in ("-", "(") or amount["after"] == "-":
        number = -number
    lowest = 0 if table == "contracts" else -MOST_AMOUNT
    if not lowest <= number <= MOST_AMOUNT:
        raise OrreryError(f"the amount must be from {lowest} to {MOST_AMOUNT}, not {quoted(cell)}")
    return number
