"""A made-up table of Anomalia. It plays a legal evening from a seed, and keeps its own tally.

It is written from the rulebook, and takes nothing from the box's rules.
"""

from dataclasses import dataclass, field
from itertools import product
from random import Random

STORIES = ("Journeys", "Migrations", "Rivalry", "Wars")
GOAL_RATES = {
    "Control": 10, "Legacy": 10, "Presence": 10, "Power": 8, "Discovery": 10, "Leadership": 10,
    "Personal Growth": 0, "Cooperation": 0, "No goal": 0,
}  # fmt: skip
KINDS_OF_EVENING = [
    kind for kind in product(STORIES, GOAL_RATES, (3, 4, 5)) if kind[1:] != ("Cooperation", 5)
]
Random(0).shuffle(KINDS_OF_EVENING)
AUTOMA = "Automa"
_COLOURS = ("Red", "Green", "Blue", "Orange", "Purple", "Yellow")
_TRACK = [*range(12, 33), *range(34, 55, 2)]
_A_SIDES = {
    "Density": 7, "Economic": 7, "Etheric": 8, "Defensive": 9, "Gen. Scientific": 9, "Acquisition": 10,
    "Military": 10, "Spatial": 11, "Spec. Scientific": 11, "Central": 12, "Exploratory": 13,
}  # fmt: skip
_GROWTH = {"Migrations": ("Grow Population", 3), "Rivalry": ("Gain Star", 1), "Wars": ("Build Ships", 2)}


@dataclass(eq=False)
class Seat:
    colour: str
    is_anomaly: bool
    is_sts: bool
    spirituality: int
    markers: int = 0
    points: int = 0
    tokens: int = 0
    cards: list[str] = field(default_factory=list)
    has_a_side: bool = False
    researched: int = 0


@dataclass
class Deed:
    """What a player did, by its name on the box, and the true answer to each thing that may be asked."""

    colour: str
    name: str
    foe: str | None = None
    at_home: bool = False
    count: int = 1
    choices: tuple[str, ...] = ()
    fields: dict[str, int | str] = field(default_factory=dict)
    is_after_reveal: bool = False


@dataclass
class Reveal:
    switchers: list[str]


@dataclass
class Scoring:
    """For each reward of the story, each player's count; and the SP that each gains in all."""

    counts: dict[str, dict[str, int]]
    gains: dict[str, int]


@dataclass
class FinalScoring:
    population: dict[str, int]
    sectors: dict[str, int]
    goal: dict[str, int] | None


class Table:
    """Seeds in a row go through every story, goal and player count before one comes again."""

    def __init__(self, seed):
        self._chance = chance = Random(seed)
        self.story, self.goal, count = KINDS_OF_EVENING[seed % len(KINDS_OF_EVENING)]
        self.seats = [
            Seat(colour, not place, not place or chance.random() < 0.4, chance.choice((1, 1, 1, 2, 3)))
            for place, colour in enumerate(chance.sample(_COLOURS, count))
        ]
        self.anomaly, *self.team = self.seats
        self.has_automa, self.round = count == 3, 0
        self._wars, self._lasting = [], {}

    def evening(self):
        """Yields each thing once the tally has it."""
        for self.round in range(1, 9):
            yield from self._combat()
            yield from self._picking()
            reveal = self._reveal()
            yield reveal
            yield from self._growth()
            yield self._scoring()
            yield from self._alignment_card(len(reveal.switchers))
        yield self._final_scoring()

    def totals(self):
        """The Anomaly's, and the team's."""
        scores = sorted(seat.points for seat in self.team)
        bonus = 15 * sum(seat.is_sts for seat in self.team)
        return self.anomaly.points + bonus, scores[-1] + 3 * scores[0] // 4

    @property
    def _is_dark(self):
        return 3 <= self.round <= 6

    def _pays(self, *stories):
        return self._is_dark and self.story in stories

    def _happens(self, odds):
        return self._chance.random() < odds

    def _some(self, odds):
        return [seat for seat in self._chance.sample(self.seats, len(self.seats)) if self._happens(odds)]

    def _foes(self, seat):
        return [side for war in self._wars if seat.colour in war for side in war if side != seat.colour]

    def _switch(self, seat):
        seat.is_sts = not seat.is_sts
        self._wars = [war for war in self._wars if seat.colour not in war]

    def _combat(self):
        for seat in self._some(0.4 if self._is_dark else 0.1):
            if not self._foes(seat):
                continue
            foe, at_home = self._chance.choice(self._foes(seat)), self._happens(0.3)
            story_pay = 2 * (self._pays("Journeys") and not at_home) + self._pays("Migrations")
            if self._happens(0.2):
                seat.points += 3 + story_pay
                yield Deed(seat.colour, "Win by tactic", foe, at_home)
            elif self._pays("Journeys", "Migrations"):
                seat.points += story_pay
                yield Deed(seat.colour, "Battles won", foe, at_home)
            elif self._pays("Rivalry") and self._happens(0.5):
                seat.points -= 2
                yield Deed(seat.colour, "Retreats")
            if self._pays("Wars"):
                ships = self._chance.randint(1, 6)
                seat.points += ships
                yield Deed(seat.colour, "Ships destroyed", foe, count=ships)
        yield from self._stars(False)

    def _stars(self, is_after_reveal):
        for seat in self._some(0.2 if self._is_dark else 0.1):
            foes = [foe for foe in self._foes(seat) if foe != AUTOMA]
            if foes:
                at_home, population = self._happens(0.3), self._chance.randint(1, 4)
                seat.points += 2 * (self._pays("Journeys") and not at_home) + self._pays("Wars")
                seat.points += population * self._pays("Migrations")
                seat.points += self.story == "Rivalry" and self.round < 3
                seat.markers = 0 if seat.is_anomaly else min(4, seat.markers + 1)
                name, foe = (
                    "Conquer a star" if seat.is_anomaly else "Anomaly's star",
                    self._chance.choice(foes),
                )
                yield Deed(seat.colour, name, foe, at_home, population, is_after_reveal=is_after_reveal)

    def _picking(self):
        for seat in self._some(0.4):
            if seat.is_sts and not seat.is_anomaly and seat.markers < 4:
                seat.markers += 1
                yield Deed(seat.colour, "Buy an action")
        for seat in self._some(0.06):
            price, label = self._chance.choice(((3, "Usual"), (2, "At Genetics 5"), (1, "At Genetics 6")))
            seat.points -= price
            yield Deed(seat.colour, "Extra action", choices=(label,))

    def _reveal(self):
        hostility = self._happens(0.5 if self._is_dark else 0.2)
        switchers = [seat for seat in self.team if seat.spirituality < 5 and self._happens(0.15)]
        for seat in self.team:
            if seat.spirituality >= 5:
                continue
            if not hostility:
                if seat in switchers and not (seat.is_sts and seat.markers >= 3):
                    self._switch(seat)
                continue
            if not seat.is_sts and (seat in switchers or (seat.markers and self._is_dark)):
                self._switch(seat)
            if seat.is_sts:
                seat.markers = min(4, seat.markers + 1)
        return Reveal(["Anomaly"] * hostility + [seat.colour for seat in switchers])

    def _growth(self):
        yield from self._declarations()
        yield from self._stars(True)
        for seat in self.seats:
            seat.researched = 0
            if self.round < 3 and self.story in _GROWTH and self._happens(0.6):
                name, pay = _GROWTH[self.story]
                seat.points += pay
                yield Deed(seat.colour, name)
            if self._happens(0.3) and self._gain_level(seat):
                seat.researched, seat.markers = seat.spirituality, max(0, seat.markers - 1)
                yield Deed(seat.colour, "Research Spirit.")
        for seat in self._some(0.1):
            pay = 2 * (self.goal == "Cooperation")
            if self._happens(0.4) and self._gain_level(seat):
                seat.points += pay
                yield Deed(seat.colour, "Spirit. by trade")
            elif pay:
                seat.points += pay
                yield Deed(seat.colour, "Technology trade")
        for seat in self._some(0.25 if self.round > 3 else 0):
            if len(seat.cards) < 2:
                yield self._card(seat)

    def _declarations(self):
        """The box hears of one only where it costs SP."""
        for seat in self._some(0.3 if 2 <= self.round <= 6 else 0.05):
            sides = [other.colour for other in self.seats if other.is_anomaly != seat.is_anomaly]
            foe = self._chance.choice(sides + [AUTOMA] * self.has_automa)
            if foe not in self._foes(seat):
                self._wars.append((seat.colour, foe))
                if self.goal == "Cooperation" and foe != AUTOMA and (seat, foe) not in self._lasting:
                    self._lasting[seat, foe] = 1
                    seat.points -= 3
                    yield Deed(seat.colour, "War declared", foe)

    def _gain_level(self, seat):
        if seat.spirituality == (4 if seat.is_anomaly else 6):
            return False
        seat.spirituality += 1
        if seat.spirituality == 5 and seat.is_sts:
            self._switch(seat)
        return True

    def _doubled(self, points):
        return int(points * (2 if self.goal == "Personal Growth" else 1))

    def _card(self, seat):
        chance = self._chance
        names = [
            name
            for name in _A_SIDES
            if name not in seat.cards and (name, self.has_automa) != ("Central", True)
        ]
        name = chance.choice(names)
        seat.cards.append(name)
        if not seat.has_a_side and self._happens(0.6):
            seat.has_a_side = True
            seat.points += self._doubled(_A_SIDES[name])
            return Deed(seat.colour, "Domination card", choices=(name, "A side"))
        count, level, is_free = chance.randint(1, 8), chance.randint(1, 6), self._happens(0.5)
        lowest, highest = min(level, seat.spirituality), max(level, seat.spirituality)
        points, fields = {
            "Density": (count, {"Stars": count}),
            "Economic": (max(count, level), {"Asteroids": count, "Robotics": level}),
            "Etheric": (level if seat.is_sts else seat.spirituality, {"Military": level}),
            "Defensive": (4 * is_free + level / 2, {"Home": "Yes" if is_free else "No", "Military": level}),
            "Gen. Scientific": (2 * lowest, {"Lowest": lowest}),
            "Acquisition": (max(count, level), {"Neutral": count, "Military": level}),
            "Military": (max(2 * count, level), {"Sectors": count, "Military": level}),
            "Spatial": (max(2 * (count // 3), level), {"Stars": count, "Propulsion": level}),
            "Spec. Scientific": (highest, {"Highest": highest}),
            "Central": (count, {"Population": count}),
            "Exploratory": (max(count, level), {"Sectors": count, "Propulsion": level}),
        }[name]
        if points < 1:  # Nobody plays a card for half a point.
            points, fields = 4.5, {"Home": "Yes", "Military": 1}
        seat.points += self._doubled(points)
        return Deed(seat.colour, "Domination card", choices=(name, "B side"), fields=fields)

    def _drifting(self, reward, most):
        """A count that mostly stays as it was in the last round."""
        for seat in self.seats:
            if (seat, reward) not in self._lasting or self._happens(0.3):
                self._lasting[seat, reward] = self._chance.randint(0, most)
        return {seat.colour: self._lasting[seat, reward] for seat in self.seats}

    def _levels(self):
        return {seat.colour: self._chance.randint(2, 6) * self._happens(0.3) for seat in self.seats}

    def _rewards(self):
        """Each with its counts, and the SP for each one counted. None pays by level."""
        if self._is_dark:
            at_war = {seat.colour: int(bool(self._foes(seat))) for seat in self.seats}
            found = {"At war": (at_war, 2 if self.story == "Wars" else 1)}
            if self.story == "Rivalry":
                blocked = self._drifting("blocked", 2)
                found["Stars blocked"] = ({colour: blocked[colour] * at_war[colour] for colour in at_war}, 1)
            return found
        if self.round < 3:
            return {"Contacts": (self._drifting("contacts", 2), 1)} if self.story == "Journeys" else {}
        if self.story == "Migrations":
            return {"Sole research": ({seat.colour: int(self._happens(0.4)) for seat in self.seats}, 4)}
        if self.story == "Rivalry":
            return {"Fields led": (self._drifting("led", 3), 3)}
        if self.story == "Wars":
            return {"Military": (self._levels(), None), "Robotics": (self._levels(), None)}
        researched = {seat.colour: seat.researched for seat in self.seats}
        return {"Spirituality": (researched, None), "Propulsion": (self._levels(), None)}

    def _scoring(self):
        rewards, gains = self._rewards(), {}
        for seat in self.seats:
            gain = int(seat.is_sts == self._is_dark)
            for counts, rate in rewards.values():
                count = counts[seat.colour]
                gain += rate * count if rate else (7 - count) * (0 < count == max(counts.values()))
            seat.points += gain
            gains[seat.colour] = gain
        if self.round in (2, 6, 8):
            for seat in self.seats:
                seat.tokens += all(seat.points >= rival.points for rival in self._rivals(seat))
        return Scoring({name: counts for name, (counts, _) in rewards.items()}, gains)

    def _rivals(self, seat):
        return [other for other in self.seats if other is not seat and other.is_sts == seat.is_sts]

    def _alignment_card(self, switches):
        if self.has_automa or any("Alignment" in seat.cards for seat in self.seats):
            return
        for seat in self._some(0.15):
            leads = seat.points >= 5 and all(seat.points > rival.points for rival in self._rivals(seat))
            if leads and not seat.has_a_side and len(seat.cards) < 2:
                seat.has_a_side = True
                seat.cards.append("Alignment")
                seat.points += self._doubled(9 + 2 * switches)
                yield Deed(seat.colour, "Alignment card")
                return

    def _final_scoring(self):
        chance, rate = self._chance, GOAL_RATES[self.goal]
        population = {seat.colour: chance.choice(_TRACK) for seat in self.seats}
        sectors = {seat.colour: chance.randint(0, 3) for seat in self.seats}
        goal = {seat.colour: chance.choice((0, 0, 1, 1, 2)) for seat in self.seats}
        if self.goal == "Leadership":
            most = max(seat.tokens for seat in self.seats)
            goal = {seat.colour: int(seat.tokens == most) for seat in self.seats}
        for seat in self.seats:
            seat.points += population[seat.colour] + 4 * sectors[seat.colour] + rate * goal[seat.colour]
        return FinalScoring(population, sectors, goal if rate else None)
