"""The words of the owner's tables: the sheets' names, headings, eras, cases, amounts and terms."""

import re

from orrery.errors import OrreryError
from orrery.games.spacecorp.decks.cards import parse_card
from orrery.games.spacecorp.decks.cells import day_and_month
from orrery.games.spacecorp.decks.deck_words import (
    bare,
    era_of,
    heading_of,
    meanings,
    not_an_era,
    title_words,
    whole_number,
)
from orrery.games.spacecorp.decks.table_format import WHENS, TableRow
from orrery.messages import quoted
from orrery.spelling import folded, nearest, one_of
from orrery_rules.spacecorp.state import ERAS
from orrery_rules.spacecorp.tables import MOST_AMOUNT

TABLE_HEADER = ("era", "case", "text", "amount")
TITLES = {
    "contracts": "Contracts",
    "sites": "Sites",
    "colonies": "Colonies",
    "progress": "Progress",
    "site_actions": "Site actions",
    "discovery_and_contract": "Discovery and Contract",
    "bases": "Bases",
    "edges": "Edges",
    "offers": "Offers",
    "set_up": "Set-up",
}
# The lowest and the highest case of the sheets whose cases are numbers.
NUMBERED = {"contracts": (1, 8), "sites": (0, 999), "colonies": (0, 20)}
WITHOUT_CASES = ("offers", "set_up")
# The further columns of the sheets whose cases are picked.
TERMS = {"site_actions": ("who", "when")} | dict.fromkeys(
    ("discovery_and_contract", "bases", "edges"), ("who",)
)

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
# A "thing" and a "name" stand in for a missing case or text.
_ROLE_OF = meanings(
    {
        "case": "cas fall row ligne rang zeile reihe number numero nummer no nr n # letter lettre buchstaben "
        "situation",
        "text": "texte effect effet effekt wirkung description beschreibung rule regle regel action aktion "
        "event evenement ereignis result resultat then",
        "amount": "montant betrag value valeur wert reward recompense belohnung adjustment ajustement "
        "anpassung profit gain gewinn pays payout t",
        "who": "payee paidto whoispaid whogains whogetsit side qui beneficiaire wer wem empfanger",
        "when": "if quand si wann wenn",
        "thing": "card carte karte site ort colonie colony kolonien base basis edge atout contract contrat "
        "vertrag progress condition bedingung step etape schritt",
        "name": "nom bezeichnung title titre titel",
    }
)
_SURE_HEADINGS = {*TABLE_HEADER, "cas", "fall", "texte", "montant", "betrag"}
_HEADING_FILLERS = "of the in de du des la der printed face imprimee"
_SIDE_OF = meanings(
    {
        "player": "you your yours me my players vous votre moi ma mon ta ton joueur du dir dich dein deine "
        "ich mir mich mein meine spieler",
        "competition": "it its competitions concurrence sa son konkurrenz",
    }
)
_PIECE_OF = meanings({"empty": "vide leer", "base": "basis", "team": "equipe"})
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


def role_of(heading: str) -> str | None:
    """By its words, so that "contract_value" is the amount, and "Site no." the case."""
    if heading_of(heading) == "era":
        return "era"
    parted = folded(re.sub(r"[(\[].*|(?<=[a-z])(?=[A-Z])", " ", heading))
    words = [word for word in re.findall(r"#|[^\W_]+", parted) if word not in _HEADING_FILLERS.split()]
    words = [bare(heading)] if bare(heading) in _ROLE_OF else words
    roles = {
        "era" if heading_of(word) == "era" else _ROLE_OF.get(word) or _ROLE_OF.get(word.removesuffix("s"))
        for word in words
    }
    roles = roles - {"thing", "name"} or roles - {"thing"} or roles
    return roles.pop() if len(roles) == 1 else None


def is_remark(heading: str) -> bool:
    """Such as "notes" or "page". A deck passes over "Bonus value" too, but a table may need it."""
    return heading_of(heading) == "other" and not any(map(role_of, re.findall(r"[^\W_]+", heading)))


def is_sure_heading(heading: str) -> bool:
    return bare(heading) in _SURE_HEADINGS


def _term_words(cell: str) -> list[str]:
    return [
        word for word in re.findall(r"\w+|[^\w\s'’.-]", folded(cell)) if word not in _TERM_FILLERS.split()
    ]


def side_in(cell: str) -> str | None:
    sides = {_SIDE_OF.get(word) for word in _term_words(cell)}
    return sides.pop() if len(sides) == 1 else None


def whens_in(cell: str) -> list[str]:
    """Such as "its base", "any base" or "vide ou son équipe". Nothing unless all of it is understood."""
    found = set()
    for phrase in re.split(r"[,;/]|\b(?:or|ou|oder)\b", folded(cell)):
        words = _term_words(phrase)
        pieces = [_PIECE_OF[word] for word in words if word in _PIECE_OF]
        owners = [_SIDE_OF.get(word) for word in words if word not in _PIECE_OF]
        match pieces, owners:
            case ["empty"], []:
                found.add("empty")
            case ["base"], []:
                found |= {"its base", "your base"}
            case ["base" | "team" as piece], ["player" | "competition" as owner]:
                found.add(f"{'your' if owner == 'player' else 'its'} {piece}")
            case [], []:
                pass
            case _:
                return []
    return [there for there in WHENS if there in found]


def unknown_when(cell: str) -> str:
    return f"the box cannot tell when {quoted(cell)} holds; write {one_of(WHENS)}, and the rest as the case"


def terms_in(table: str, amount: str, who: str, when: str) -> TableRow:
    """A row that has only its amount, who is paid and when it holds."""
    row = TableRow(era=None, case="", text="")
    if is_asked_for(amount):
        # The box asks for any printed number that it lacks.
        if table in (*TERMS, "offers"):
            row["ask"] = True
    elif (number := _amount_in(table, amount)) is not None:
        row["amount"] = number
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
    if is_amount(cell) or is_asked_for(cell) or cell == "-":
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
    dated = [str(number) for number in day_and_month(cell)]
    eras = {era_of(part) for part in dated or re.split(r"[-,;/&+]| (?:and|et|und) ", folded(cell))}
    if None in eras:
        raise OrreryError(not_an_era(cell))
    return [None] if len(eras) == len(ERAS) else [era for era in ERAS if era in eras]


def _numbered_cases(table: str, cell: str) -> list[str]:
    """The colony table also takes ranges, such as 3-4 and 10+."""
    lowest, highest = NUMBERED[table]
    text = _NUMBER_WORDS.sub("", folded(cell).lstrip("'"))
    number = whole_number(text)
    ends = [] if number is None else [number]
    if table == "colonies" and not ends:
        span, or_more = _SPAN.fullmatch(text), _OR_MORE.fullmatch(text)
        ends = [int(end) for end in span.groups()] if span else day_and_month(cell)
        ends = [int(or_more[1] or or_more[2]), highest] if or_more else ends
    if not ends or min(ends) < lowest or max(ends) > highest:
        raise OrreryError(f"the case must be a number from {lowest} to {highest}, not {quoted(cell)}")
    return [str(number) for number in range(min(ends), max(ends) + 1)]


def _progress_case(cell: str) -> str:
    """As a card's `progress` has it, or its letters alone."""
    if progress := parse_card(cell).get("progress"):
        return str(progress)
    if letters := re.fullmatch(r"([a-z]{1,4}) ?\*?", folded(cell)):
        return letters[1].upper()
    raise OrreryError(f"the case must be the letters on the card, such as A/XY, not {quoted(cell)}")


def cases_in(table: str, cell: str) -> list[str]:
    if table in NUMBERED:
        return _numbered_cases(table, cell)
    return [_progress_case(cell) if table == "progress" else cell]


def is_case(table: str, cell: str) -> bool:
    try:
        return bool(cases_in(table, cell))
    except OrreryError:
        return False


def is_amount(cell: str) -> bool:
    return bool(_AMOUNT.fullmatch(folded(cell).lstrip("'")))


def is_asked_for(cell: str) -> bool:
    return folded(cell).lstrip("'") in _ASK


def _amount_in(table: str, cell: str) -> int | None:
    """Such as 2, +2T or -3. A dash stands for none."""
    text = folded(cell).lstrip("'")
    if text in ("", "-", "n/a"):
        return None
    amount = _AMOUNT.fullmatch(text)
    number = whole_number(amount["number"]) if amount else None
    if not amount or number is None:
        raise OrreryError(f"the amount must be a whole number such as 2 or -3, or ask, not {quoted(cell)}")
    if amount["sign"] in ("-", "(") or amount["after"] == "-":
        number = -number
    lowest = 0 if table == "contracts" else -MOST_AMOUNT
    if not lowest <= number <= MOST_AMOUNT:
        raise OrreryError(f"the amount must be from {lowest} to {MOST_AMOUNT}, not {quoted(cell)}")
    return number
