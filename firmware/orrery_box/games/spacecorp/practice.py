"""The practice deck: our own few cards of each known form. It is not the publisher's deck."""

from __future__ import annotations

from orrery_box.games.spacecorp.card_forms import ADAPTATION, CardMaker, sites
from orrery_rules.spacecorp.cards import SLOTS, Card


def practice_cards(language: str) -> dict[str, list[Card]]:
    make = CardMaker(language)
    star_children = make.letters(ADAPTATION, "SC")
    return {
        "mariners": [
            make.offers((1, 2)),
            make.offers((2, 4)),
            sites("Luna"),
            sites("Luna"),
            sites("Sisyphus"),
            make.discovery(),
        ],
        "planeteers": [
            make.offers((3, 4)),
            sites("Ceres/Hygiea"),
            sites("Titan/Dione"),
            make.discovery(2),
            make.progress(star_children, False, (1, 4)),
        ],
        "starfarers": [
            make.offers(SLOTS),
            sites("Tau Ceti"),
            sites("Tau Ceti"),
            sites("Alpha Centauri"),
            make.progress(star_children, True, (2, 3)),
        ],
    }
