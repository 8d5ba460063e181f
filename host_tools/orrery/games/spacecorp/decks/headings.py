"""What a heading says of its column, in a deck and in a table."""

import re
from functools import lru_cache

from orrery.games.spacecorp.decks.words import CARDS, ERA_WORDS, FILLERS, LONGEST_NAME, meanings, title_words
from orrery.spelling import folded

HEADER, TABLE_HEADER = ("era", "card", "copies"), ("era", "case", "text", "amount")

# A "name" and a "count" stand in for a missing "card" and "copies". Of several words, the first here decides.
_IN_DECK = {
    "other": "note comment remark remarque commentaire notiz notizen bemerkung bemerkungen anmerkung "
    "kommentar id index order ordre reihenfolge page seite row ligne zeile reihe siteno sitenumber slot "
    "cost cout kosten value valeur wert profit gewinn reward points punkte type kind typ art kartentyp "
    "kartenart kartennummer kartennr",
    "copies": "copy count quantity qty exemplaires exemplaire quantite qte nombre nb "
    "anzahl kartenanzahl exemplare kopien menge stuck stuckzahl",
    "count": "howmany howoften many amount times pcs pieces x combien fois ex wieviele wieviel wieoft stk",
    "era": ERA_WORDS,
    "number": "no nr n num numero nummer #",
    "card": "cardtext cardname cardtitle carte karte karten kartentext kartenname",
    "name": "title text nom titre texte libelle intitule titel bezeichnung description beschreibung "
    "action aktion",
}
# A "thing" and a "name" stand in for a missing case or text.
_IN_TABLE = {
    "era": ERA_WORDS,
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
_KIND_OF, _ROLE_OF = meanings(_IN_DECK) | {"count": "copies"}, meanings(_IN_TABLE)
_SURE_HEADINGS = {*TABLE_HEADER, "cas", "fall", "texte", "montant", "betrag"}
_TABLE_FILLERS = "of the in de du des la der printed face imprimee"


def bare(cell: str) -> str:
    """Punctuation and a remark in brackets do not count: "Era (1-3):" is "era"."""
    return re.sub(r"[(\[].*|[\W_]", "", folded(cell)) if len(cell) <= LONGEST_NAME else ""


def _meanings(cell: str, known: dict[str, str], fillers: str) -> dict[str, str | None]:
    """Of the whole heading, or else of each word in "card_era", "cardCount" or "No. of cards"."""
    parted = re.sub(r"[(\[].*|(?<=[a-z])(?=[A-Z])", " ", cell) if len(cell) <= LONGEST_NAME else ""
    is_whole = bare(cell) in known and "#" not in cell
    words = {bare(cell)} if is_whole else set(re.findall(r"#|[^\W_]+", folded(parted))) - set(fillers.split())
    return {word: known.get(word) or known.get(word.removesuffix("s")) for word in words}


@lru_cache(2**16)
def heading_of(cell: str) -> str | None:
    """In a deck."""
    kinds = _meanings(cell, _KIND_OF, FILLERS)
    kind = next((kind for kind in _IN_DECK if kind in kinds.values()), None)
    if kind == "number":
        return "copies" if kinds.keys() & CARDS else "other" if "card" in kinds.values() else None
    return kind if all(kinds.values()) or kind == "other" else None


def role_of(cell: str) -> str | None:
    """In a table: "contract_value" is the amount, and "Site no." the case."""
    roles = {"era"} if heading_of(cell) == "era" else set(_meanings(cell, _ROLE_OF, _TABLE_FILLERS).values())
    roles = roles - {"thing", "name"} or roles - {"thing"} or roles
    return roles.pop() if len(roles) == 1 else None


def era_and_role(cell: str) -> tuple[str | None, str | None]:
    """A column that is headed by an era alone holds what is "printed": an amount, a text, or both."""
    era, rest = title_words(cell)
    if not era or not any(map(str.isalpha, cell)):
        return None, role_of(cell)
    role = role_of(rest) if rest else "printed"
    return era, {"name": "text", "thing": "printed"}.get(role or "", role)


def is_remark(cell: str) -> bool:
    """Such as "notes" or "page". A deck passes over "Bonus value" too, but a table may need it."""
    return heading_of(cell) == "other" and not any(_meanings(cell, _ROLE_OF, "").values())


def is_sure_heading(cell: str) -> bool:
    return bare(cell) in _SURE_HEADINGS
