"""What a heading says of its column, in a deck and in a table."""

import re

from orrery.games.spacecorp.decks.words import ERA_WORDS, FILLERS, LONGEST_NAME, meanings, title_words
from orrery.spelling import folded

HEADER, TABLE_HEADER = ("era", "card", "copies"), ("era", "case", "text", "amount")
# Of two columns for one role, the one that is headed as in the manual counts.
OF_THE_MANUAL = {*HEADER, *TABLE_HEADER, "epoque", "ara", "carte", "karte", "exemplaires", "anzahl"}
OF_THE_MANUAL |= {"cas", "fall", "texte", "montant", "betrag"}
_NOTES = "note comment remark remarque commentaire notiz notizen bemerkung bemerkungen anmerkung kommentar "
_NOTES += "id index order ordre reihenfolge page seite"

# The words for each role; a phrase is run together. Of a heading's several words, the first here decides.
# "name", "thing" and "times" only stand in for a role that no column has.
IN_DECK = meanings(
    {
        "notes": f"{_NOTES} row ligne zeile reihe slot cost cout kosten value valeur wert profit gewinn "
        "reward points punkte type kind typ art kartentyp kartenart siteno sitenumber cardno cardnr "
        "cardnumber card# numerocarte kartennummer kartennr",
        "copies": "copy count quantity qty exemplaire quantite qte nombre nb anzahl kartenanzahl exemplare "
        "kopien menge stuck stuckzahl nocards numcards numbercards #cards",
        "times": "many often amount pcs pieces x combien fois ex wieviele wieviel wieoft stk",
        "era": ERA_WORDS,
        "": "no nr n num number numero nummer #",
        "card": "cardtext cardname cardtitle carte karte karten kartentext kartenname",
        "name": "title text nom titre texte libelle intitule titel bezeichnung description beschreibung "
        "action aktion",
    }
)
IN_TABLE = meanings(
    {
        "notes": _NOTES,
        "era": ERA_WORDS,
        "amount": "montant betrag value valeur wert reward recompense belohnung adjustment ajustement "
        "anpassung profit gain gewinn pays payout t",
        "who": "payee paidto whoispaid whogains whogetsit side qui beneficiaire wer wem empfanger",
        "when": "if quand si wann wenn",
        "case": "cas fall row ligne rang zeile reihe number numero nummer no nr n # letter lettre "
        "buchstaben situation",
        "text": "texte effect effet effekt wirkung description beschreibung rule regle regel action aktion "
        "event evenement ereignis result resultat then",
        "name": "nom bezeichnung title titre titel condition bedingung",
        "thing": "card carte karte site ort colonie colony kolonien base basis edge atout contract contrat "
        "vertrag progress step etape schritt",
    }
)
_FILLERS = {*FILLERS.split(), "printed", "face", "imprimee"}


def words_in(heading: str) -> list[str]:
    """Of "card_era", "cardCount" or "No. of cards". A remark in brackets does not count."""
    parted = re.sub(r"[(\[].*|(?<=[a-z])(?=[A-Z])", " ", heading) if len(heading) <= LONGEST_NAME else ""
    return [word for word in re.findall(r"#|[^\W_]+", folded(parted)) if word not in _FILLERS]


def role_of(heading: str, known: dict[str, str]) -> str:
    """Empty for "Copies per type", and if a word is unknown, unless another one calls the column notes."""
    words = words_in(heading)
    words = ["".join(words)] if "".join(words) in known else words
    roles = {known.get(word, known.get(word.removesuffix("s"))) for word in words}
    role = next((role for role in known.values() if role in roles), "")
    is_in_doubt = "copies" in roles if role == "notes" else None in roles
    return "" if is_in_doubt else role


def era_and_role(heading: str, known: dict[str, str]) -> tuple[str | None, str]:
    """Such as "Mariners text". Under an era's name alone stands what is "printed" for that era."""
    era, rest = title_words(heading) if len(heading) <= LONGEST_NAME else (None, "")
    role = role_of(heading, known)
    if role == "era" or not era or not any(map(str.isalpha, heading)):
        return None, role
    role = role_of(rest, known) if rest else "printed"
    return era, "printed" if role == "thing" else role
