"""SpaceCorp's part of the page: profit by source and era, and the contracts."""

from collections import defaultdict
from dataclasses import dataclass, replace

from orrery.records import Moment, Record
from orrery.report.result import Participant, Result
from orrery.report.story import Period, Story
from orrery_rules.spacecorp.contracts import holder, rows
from orrery_rules.spacecorp.names import names_after
from orrery_rules.spacecorp.profit import SOURCES, verdict
from orrery_rules.spacecorp.state import ERAS, PLANETEERS, PLAYER, SIDES, State

# Events that are a source of their own, with the page's text for it. The others have the game's.
_OWN_SOURCES = {
    "radiation": "from_radiation",
    "topup": "from_buying",
    "buy": "from_buying",
    "outbuild": "from_claims",
    "orion": "from_orion",
    "era": "from_production",
    "end": "from_colonies",
    "reopen": "from_colonies",
    "retract": "from_objections",
}


@dataclass(frozen=True)
class Ledger:
    """One side's profit: for each source its amount in each era, the largest total first."""

    rows: list[tuple[str, list[int]]]
    by_era: list[int]

    @property
    def largest(self) -> int:
        return max((abs(sum(amounts)) for _, amounts in self.rows), default=0)


class SpaceCorpStory(Story):
    def __init__(self, record: Record, language: str) -> None:
        super().__init__(record, language)
        self.name = names_after(moment.event for moment in self.moments).get(SIDES[PLAYER], "")
        self.sides[PLAYER] = self.name or self.sides[PLAYER]

    def title(self) -> str:
        return self.words("spacecorp_title")

    def headline(self) -> str:
        result = self.game_words(verdict(self.state))
        return result if self.state.finished else self.words("as_it_stands", result)

    def result(self, number: int) -> Result:
        """The Competition is no player."""
        player = Participant(PLAYER, self.totals[PLAYER], name=self.name)
        return replace(super().result(number), participants=[player], verdict=verdict(self.state))

    def unit(self) -> str:
        return "T"

    def period(self, state: State) -> Period:
        name = self.game_words(ERAS[state.era])
        return Period(name, name, state.era == PLANETEERS)

    def eras(self) -> list[str]:
        """Those that were played."""
        return [self.game_words(era) for era in ERAS[self.state.first_era : self.state.era + 1]]

    def ledgers(self) -> list[Ledger]:
        return [self._ledger(side) for side in range(len(SIDES))]

    def contracts(self) -> list[tuple[int, list[str]]]:
        """Each row in which a contract was claimed, with its holder in each era."""
        eras = range(self.state.first_era, self.state.era + 1)
        held = [(row, [holder(self.state, era, row) for era in eras]) for row in rows(self.state)]
        return [(row, holders) for row, holders in held if set(holders) & set(SIDES)]

    def _ledger(self, side: int) -> Ledger:
        eras = range(self.state.first_era, self.state.era + 1)
        amounts: dict[str, list[int]] = defaultdict(lambda: [0 for _ in eras])
        for moment in self.moments:
            if gain := moment.after.profit[side] - moment.before.profit[side]:
                amounts[self._source(moment)][max(0, moment.before.era - eras.start)] += gain
        sources = sorted(amounts, key=lambda source: -sum(amounts[source]))
        return Ledger(
            [(source, amounts[source]) for source in sources if any(amounts[source])],
            [sum(row[column] for row in amounts.values()) for column in range(len(eras))],
        )

    def _source(self, moment: Moment) -> str:
        word, *values = moment.event
        if word == "profit":
            word = values[2] if len(values) > 2 else "other"
            if word not in (*SOURCES, *_OWN_SOURCES):
                return str(word).capitalize()
        if word == "pays":
            word = values[1] if values[1:] else "site"
        elif word == "take" or (word == "retract" and values):
            word = "progress"
        elif word == "fulfil":
            word = "contract"
        if word == "start":
            return self.game_words("starting_profit")
        return self.words(_OWN_SOURCES[word]) if word in _OWN_SOURCES else self.game_words(word)
