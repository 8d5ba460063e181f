"""What the text of a Competition card means, in English, French or German."""

import re
from typing import Any, cast

from orrery.spelling import folded, nearest
from orrery_rules.spacecorp.cards import Card as Card

_OFFER_WORDS = ("offers", "offer", "offres", "offre", "angebote", "angebot")
_DISCOVERY_WORDS = ("discovery", "decouverte", "entdeckung")
_CONTRACT_WORDS = ("contract", "contrat", "vertrag", "auftrag", "kontrakt")
_PROGRESS_WORDS = ("progress", "progres", "fortschritt", "adaptation", "breakthrough", "avancee")
_ACTION_WORDS = _OFFER_WORDS + _DISCOVERY_WORDS + _CONTRACT_WORDS + _PROGRESS_WORDS
_SLIP_LIKENESS = 0.8
USUAL_COPIES = 4

_AND = r"(?:[&+,/;]|\b(?:and|et|und)\b)"
_OFFERS = f"(?:{'|'.join(_OFFER_WORDS)})"
_ALL = "(?:all(?: the)?|toutes?(?: les)?|alle)"
_NUMBER_SIGN = r" ?(?:[#:]|n[or°]\.?)? ?"
_SLOTS = r"[1-4](?: ?- ?[1-4])?(?!\d)"
_ACTION = re.compile(
    rf"""(?P<all>{_ALL} {_OFFERS}|{_OFFERS}:? {_ALL})
    |{_OFFERS}{_NUMBER_SIGN}(?P<slots>{_SLOTS}(?:(?: ?{_AND})* ?#?{_SLOTS})*)
    |(?P<discovery>{"|".join(_DISCOVERY_WORDS)})s?
    |(?P<contract>{"|".join(_CONTRACT_WORDS)})s?(?:{_NUMBER_SIGN}(?P<row>[1-8]))?
    |(?P<kind>a|ad|an|av|b|br|d|du) ?/ ?(?P<name>[a-z]{{1,4}})(?P<star> ?\*)?""".replace("\n    ", "")
)
_JOINT = re.compile(f" ?{_AND} ?| |$")
_SITE = re.compile(r"#?(?=\w)[\w '.()°:#-]+")


def parse_card(text: str) -> Card:
    """The card's meaning with its `text`. A card of no known form has its `text` alone."""
    text = " ".join(text.split())
    return cast("Card", {**(_actions(folded(text)) or _sites(text)), "text": text})


def is_action(text: str) -> bool:
    """Any name can be a site's, but only a card reads as an action."""
    return bool(_actions(folded(text)))


def misspelt_action(text: str) -> str | None:
    """The action word that a word of this card nearly is."""
    slips = (word for word in _words(text) if word not in _ACTION_WORDS)
    return next(filter(None, (nearest(word, _ACTION_WORDS, _SLIP_LIKENESS) for word in slips)), None)


def _actions(text: str) -> dict[str, Any]:
    card: dict[str, Any] = {}
    position = 0
    while position < len(text):
        action = _ACTION.match(text, position)
        joint = action and _JOINT.match(text, action.end())
        if not action or not joint:
            return {}
        meaning = _meaning(action)
        if "offers" in meaning:
            meaning["offers"] = sorted({*meaning["offers"], *card.pop("offers", ())})
        if meaning.keys() & card.keys():
            return {}
        card.update(meaning)
        position = joint.end()
    # A card that stops at its "&" has lost an action.
    return card if text[-1:].isalnum() or text.endswith("*") else {}


def _meaning(action: re.Match[str]) -> dict[str, Any]:
    if action["all"]:
        return {"offers": [1, 2, 3, 4]}
    if action["slots"]:
        spans = (sorted(map(int, span.split("-"))) for span in re.findall(_SLOTS, action["slots"]))
        return {"offers": [slot for span in spans for slot in range(span[0], span[-1] + 1)]}
    if action["discovery"]:
        return {"discovery": True}
    if action["contract"]:
        return {"contract": True, "row": int(action["row"])} if action["row"] else {"contract": True}
    progress = {"progress": f"{action['kind'].title()}/{action['name'].upper()}"}
    return {**progress, "starred": True} if action["star"] else progress


def _sites(text: str) -> dict[str, Any]:
    sites = [site.strip() for site in re.split("[/⁄∕]", text)]
    if len(sites) > 2 or not all(_SITE.fullmatch(folded(site)) for site in sites):
        return {}
    # Any name can be a site's, so an action with a slip in it must not pass for one.
    if any(word in _ACTION_WORDS for word in _words(text)) or misspelt_action(text):
        return {}
    return {"sites": sites}


def _words(text: str) -> list[str]:
    return re.findall("[a-z]+", folded(text))
