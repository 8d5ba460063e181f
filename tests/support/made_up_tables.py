"""A full set of the owner's tables, for the cards of the made-up evening.

Every number and sentence here is our own invention. None is the publisher's.
"""

from orrery.games.spacecorp.decks.table_format import pack_tables
from orrery_rules.spacecorp.state import ERAS

_SITES = {
    "mariners": "Luna, Solar L2, Solar L4, Sisyphus, Halley's Comet, North Mars",
    "planeteers": "Ceres, Hygiea, Pallas, Interamnia, Titan, Dione, Rhea, Ariel, Titania, Charon",
    "starfarers": "Alpha Centauri, Kapteyn's Star, Wolf 1061, Ross 780, Luhman 16, Tau Ceti",
}
_ERRANDS = ("Survey", "Depot", "Relay", "Convoy", "Foundry", "Harbour", "Charter")


def row(era, case, text, amount=None, **terms):
    amounts = {} if amount is None else {"amount": amount}
    return {"era": era, "case": str(case), "text": text} | amounts | terms


TABLES = {
    "contracts": [
        row(era, number, f"Sample {errand}", 2 + later + number // 3)
        for later, era in enumerate(ERAS)
        for number, errand in enumerate(_ERRANDS, 1)
    ],
    "sites": [
        row(era, number, name)
        for era, names in _SITES.items()
        for number, name in enumerate(names.split(", "), 1)
    ],
    "colonies": [row(None, number, "", 3 * number - 9) for number in range(13)],
    "progress": [
        row("planeteers", "Av/PS", "Sample Sails", 1),
        row("starfarers", "A/SC", "Sample Cradle: only if it has three bases", 2),
    ],
    "site_actions": [
        row(None, "Your team is there", "Put one of its teams beside yours."),
        row(None, "Your base is there", "It trades with your base.", 1),
        row(None, "Its base is there", "Its base works a shift.", 2),
    ],
    "discovery_and_contract": [
        row(None, "A tile is free", "Turn over the lowest free tile, and give it the reward."),
        row(None, "No tile is free", "Leave the tiles as they are.", 0),
    ],
    "bases": [
        row(None, "Sample Mine", "It sells the first load.", 2),
        row(None, "Sample Dock", "Move its nearest team here."),
        row("starfarers", "Sample Beacon", "It charges for the signal.", 3),
    ],
    "edges": [
        row(None, "Sample Windfall", "It finds a buyer.", 1),
        row(None, "Sample Delay", "Discard the Edge; nothing happens."),
    ],
    "offers": [
        row("mariners", "", "1T for each card with a red corner."),
        row("planeteers", "", "1T for each card with a blue corner."),
        row("starfarers", "", "2T for each card with a green corner."),
    ],
    "set_up": [
        row(None, "", "Lay out the board, and deal four Offers."),
        row("mariners", "", "Put both companies on the sample pad."),
        row("planeteers", "", "Stack the sample tiles beside the board."),
        row("starfarers", "", "Put a sample marker on each approach track."),
    ],
}
PACKED_TABLES = pack_tables(TABLES)
# The rows that say when they hold, who is paid, and that their amount is asked for.
TABLES_WITH_TERMS = TABLES | {
    "site_actions": [
        row(None, "Your team is there", "It pays you a fee.", 1, who="player", when=["your team"]),
        row(None, "Your base is there", "It trades with your base.", 3, who="player", when=["your base"]),
        row(None, "Its base is there", "Its base works a shift.", 2, when=["its base"]),
        row("starfarers", "Its base is there", "It gains the tile's P value.", ask=True, when=["its base"]),
    ],
    "edges": [
        row(None, "Sample Windfall", "It finds a buyer.", 1, who="competition"),
        row(None, "Sample Toll", "1T for each of your bases.", ask=True, who="player"),
    ],
}
