"""A seeded model of SpaceCorp's table, with its own board and tally. It uses none of the box's rules.

Its decks, rewards and tables are made up. None is the publisher's.
"""

from dataclasses import dataclass, field
from itertools import combinations
from random import Random

ERAS = ("mariners", "planeteers", "starfarers")
_NAMES = ("Arka", "Belun", "Corvo", "Dessa", "Elmir", "Fyrn", "Galto", "Hesk", "Ilvo", "Jorun", "Kesta")
_SLOTS = [*combinations((1, 2, 3, 4), 2), (1, 2, 3, 4), (1, 2, 3, 4), (2,), (1, 2, 3)]
_PROGRESS = ("A/BC", "A/ET", "B/CD", "B/ZA")
_RHEA = 7  # The one number whose site the box knows by name.
_MOST_CLAIMS = 5  # The sixth would end the era.


@dataclass(frozen=True)
class Card:
    sites: tuple[int, ...] = ()
    slots: tuple[int, ...] = ()
    row: int = 0
    progress: str = ""
    starred: bool = False


@dataclass
class Era:
    names: dict[int, str]
    cards: list[Card]
    values: dict[int, int]
    board: dict[int, str] = field(default_factory=dict)  # "team", "base" or "yours".
    holders: dict[int, str] = field(default_factory=dict)

    def has_base(self, site):
        return self.board.get(site) in ("base", "yours")

    def acting_site(self, card):
        free = [site for site in card.sites if not self.has_base(site)]
        if len(card.sites) == 1:
            return card.sites[0]
        return next((site for site in free if site in self.board), free[0] if free else None)

    def open_rows(self):
        rows = [row for row in self.values if row not in self.holders]
        return rows if len(self.holders) < _MOST_CLAIMS else []

    def text(self, card):
        if card.sites:
            return "/".join(f"{site} {self.names[site]}" for site in card.sites)
        if card.row:
            return f"Discovery & Contract {card.row}"
        slots = "&".join(map(str, card.slots))
        offers = {1: f"Offer {slots}", 4: "All Offers"}.get(len(card.slots), f"Offers {slots}")
        return f"{card.progress}{'*' * card.starred} & {offers}" if card.progress else offers


class TableModel:
    def __init__(self, seed):
        chance = self.chance = Random(seed)
        self.profit = {"player": 0, "competition": 0}
        self.rewards = {name: chance.randint(1, 2) for name in _PROGRESS}
        self.starred = {name: chance.random() < 0.4 for name in _PROGRESS}
        self.copies = dict.fromkeys(_PROGRESS, 2)
        # What the Site table pays the Competition where it finds a base.
        self.site_pays = {"base": chance.randint(0, 2), "yours": chance.randint(0, 2)}
        self.colony_table = [3 * count - chance.randint(4, 6) for count in range(7)]
        self.eras = [self._era(number) for number in range(len(ERAS))]

    def _era(self, number):
        chance = self.chance
        sites = chance.sample([site for site in range(1, 21) if site != _RHEA], chance.randint(5, 7))
        paired = sites[: 2 * chance.randint(0, 2)] if number else []
        cards = [
            Card(pair)
            for pair in zip(paired[::2], paired[1::2], strict=True)
            for _ in range(chance.randint(3, 5))
        ]
        cards += [Card((site,)) for site in sites[len(paired) :] for _ in range(chance.choice((1, 2, 2, 3)))]
        cards += [
            Card(slots=slots) for slots in chance.sample(_SLOTS, 4) for _ in range(chance.randint(1, 3))
        ]
        cards += [Card(row=row) for row in chance.sample(range(1, 8), 2)]
        for name in chance.sample(_PROGRESS, chance.randint(1, 2)) if number else ():
            card = Card(slots=chance.choice(_SLOTS), progress=name, starred=self.starred[name])
            cards += [card] * chance.randint(1, 3)
        values = {row: chance.randint(1, 4) + number * chance.randint(1, 2) for row in range(1, 8)}
        return Era(dict(zip(sites, chance.sample(_NAMES, len(sites)), strict=True)), cards, values)

    def paying_eras(self, number, row):
        first = number
        while first and row not in self.eras[first - 1].holders:
            first -= 1
        return range(first, number + 1)

    def claim(self, number, row, side):
        self.profit[side] += sum(self.eras[era].values[row] for era in self.paying_eras(number, row))
        self.eras[number].holders[row] = side

    def take_progress(self, name, side):
        """Whether that was the copy with the reward."""
        is_first = self.copies[name] == 2
        self.profit[side] += self.rewards[name] * is_first
        self.copies[name] = max(0, self.copies[name] - 1)
        return is_first

    def owners_tables(self):
        def row(era, case, text, **more):
            return {"era": era, "case": str(case), "text": text, **more}

        eras = list(zip(ERAS, self.eras, strict=True))
        return {
            "contracts": [
                row(name, n, "Sample", amount=v) for name, era in eras for n, v in era.values.items()
            ],
            "sites": [row(name, *site) for name, era in eras for site in sorted(era.names.items())],
            "colonies": [row(None, count, "", amount=value) for count, value in enumerate(self.colony_table)],
            "progress": [row(None, name, "Sample", amount=reward) for name, reward in self.rewards.items()],
            "site_actions": [
                row(None, "Its base", "A shift.", amount=self.site_pays["base"], when=["its base"]),
                row(None, "Your base", "A trade.", amount=self.site_pays["yours"], when=["your base"]),
            ],
        }
