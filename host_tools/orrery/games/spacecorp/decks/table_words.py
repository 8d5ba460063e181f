"""The words of the owner's tables: the sheets' names, eras, cases, amounts and terms."""

import re

from orrery.errors import OrreryError
from orrery.games.spacecorp.decks.cards import parse_card
from orrery.games.spacecorp.decks.cells import TYPE_AS_TEXT, day_and_month
from orrery.games.spacecorp.decks.headings import TABLE_HEADER
from orrery.games.spacecorp.decks.table_format import SHEETS, WHENS, TableRow
from orrery.games.spacecorp.decks.words import era_of, meanings, not_an_era, title_words
from orrery.messages import quoted
from orrery.spelling import folded, nearest, one_of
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
_SIDE_OF = meanings({"player": "you me vous moi du ich", "competition": "it concurrence konkurrenz"})
_WHENS_IN_FRENCH = ("vide", "son equipe", "sa base", "votre base", "votre equipe")
_WHENS_IN_GERMAN = ("leer", "ihr team", "ihre basis", "deine basis", "dein team")
_ASK = ("?", "ask", "asked", "demander", "a demander", "fragen", "abfragen")
_ALL_ERAS = re.compile(r"(?:all|any|every|tou[st]|toutes|alle|jede)(?: les| the)?(?: \w+)?|[-*]?|1 ?- ?3")
_NUMBERS = re.compile(r"#?(?P<first>\d{1,3})(?:[.,]0*| ?- ?(?P<last>\d{1,3})|(?P<more> ?\+))?")
_AMOUNT = re.compile(r"(?P<sign>[-+]?) ?[tŧ₮]? ?(?P<number>[0-9]{1,9})(?:[.,]0+)? ?[tŧ₮]?")
_DATE_CELL = re.compile(r"\d{4}-\d\d-\d\d(?: 00:00:00)?")
_TEXT_AND_AMOUNT = re.compile(r"(.+?) ?(?:[:=(]| [-–] ) ?([-+−]?\d+ ?[tTŦ₮])\)?")


def table_of(title: str, likeness: float = 1) -> str | None:
    words = title_words(title)[1].split()
    name = "".join(word for word in words if word not in _FILLERS.split() and not word.isdigit())
    return _TABLE_OF.get(nearest(name, _TABLE_OF, likeness) or "")


def header_of(table: str) -> tuple[str, ...]:
    return TABLE_HEADER + ("who",) * (table in PICKED) + ("when",) * (table == "site_actions")


def side_in(cell: str) -> str | None:
    return _SIDE_OF.get(re.sub("^(?:the|la|die) ", "", folded(cell)))


def _whens_in(cell: str) -> list[str]:
    """Such as "its base" or "vide ou son équipe"."""
    typed = set(re.split(r",? (?:or|ou|oder) | ?[,;/] ?", folded(cell)))
    names = list(zip(WHENS, _WHENS_IN_FRENCH, _WHENS_IN_GERMAN, strict=True))
    if typed.difference(*names):
        cure = f"write {one_of(WHENS)}, or head this column case or notes"
        raise OrreryError(f"the box cannot tell when {quoted(cell)} holds; {cure}")
    return [same[0] for same in names if typed.intersection(same)]


def add_terms(row: TableRow, table: str, amount: str, who: str, when: str) -> None:
    found, lowest = _AMOUNT.fullmatch(_plain(amount)), 0 if table == "contracts" else -MOST_AMOUNT
    if found and lowest <= (number := int(found["sign"] + found["number"])) <= MOST_AMOUNT:
        row["amount"] = number
    elif _plain(amount) not in (*_ASK, "", "-", "n/a"):
        wanted = f"a whole number from {lowest} to {MOST_AMOUNT}, or ask"
        raise OrreryError(f"the amount must be {wanted}, not {quoted(amount)}")
    # In the other tables, the box asks for any printed number that it lacks.
    elif _plain(amount) in _ASK and table in (*PICKED, "offers"):
        row["ask"] = True
    if side := side_in(who):
        row["who"] = side
    elif who.strip("-"):
        raise OrreryError(f"who is paid must be you or Competition, not {quoted(who)}")
    if when.strip("-"):
        row["when"] = _whens_in(when)


def text_and_amount(cell: str) -> tuple[str, str]:
    """Under an era's name stands an amount, a text, or both: "Survey: 2T" or "Survey (2T)"."""
    if not re.search(r"[^\W\dtŧ]", _plain(cell)) or _plain(cell) in _ASK:
        return "", cell
    if both := _TEXT_AND_AMOUNT.fullmatch(cell):
        return both[1], both[2]
    if re.search(r"\d ?[TŦ₮]\b|[:=(] ?[-+]?\d+\)?$", cell):
        cure = 'write it as in "Survey: 2T", or head the column as in "Mariners text"'
        raise OrreryError(f"the number in {quoted(cell)} may be its amount; {cure}")
    return cell, ""


def era_in(cell: str) -> str | None:
    """None stands for all."""
    if not (era_of(cell) or _ALL_ERAS.fullmatch(folded(cell))):
        raise OrreryError(not_an_era(cell))
    return era_of(cell)


def cases_in(table: str, cell: str) -> list[str]:
    """Colonies take ranges, such as 3-4 and 10+. Progress is as a card has it, or its letters alone."""
    if table == "progress":
        letters = re.fullmatch(r"([a-z]{1,4}) ?\*?", folded(cell))
        if case := letters[1].upper() if letters else parse_card(cell).get("progress"):
            return [case]
        raise OrreryError(f"the case must be the letters on the card, such as A/XY, not {quoted(cell)}")
    if table not in NUMBERED:
        if _DATE_CELL.fullmatch(cell):
            raise OrreryError(f"the spreadsheet turned this case into a date, {quoted(cell)}; {TYPE_AS_TEXT}")
        return [cell]
    lowest, highest = NUMBERED[table]
    # 3-4 becomes a date. Only one in a year up to 2020 has two readings: 1-10 and 10-20.
    is_date = table == "colonies" and day_and_month(cell) and re.match(r"20(?!0|1|20)", cell)
    if found := _NUMBERS.fullmatch("{}-{}".format(*day_and_month(cell)) if is_date else _plain(cell)):
        first, last = int(found["first"]), highest if found["more"] else int(found["last"] or found["first"])
        if lowest <= first <= last <= highest and (first == last or table == "colonies"):
            return [str(number) for number in range(first, last + 1)]
    cure = f"; {TYPE_AS_TEXT}" if day_and_month(cell) else ""
    raise OrreryError(f"the case must be a number from {lowest} to {highest}, not {quoted(cell)}{cure}")


def is_amount(cell: str) -> bool:
    return bool(_AMOUNT.fullmatch(_plain(cell)))


def _plain(cell: str) -> str:
    return folded(cell).lstrip("'")
