"""Anomalia's part of the page: how the totals come about, SP by source, and corruption round by round."""

from dataclasses import replace
from functools import cached_property

from orrery.report.result import Participant, Result
from orrery.report.story import Period, Story
from orrery_rules.anomalia.names import names_after
from orrery_rules.anomalia.points import SOURCES
from orrery_rules.anomalia.race import Race
from orrery_rules.anomalia.record import Tally
from orrery_rules.anomalia.scoring import FINAL_COUNTS
from orrery_rules.anomalia.sources import OTHER
from orrery_rules.anomalia.state import DARKNESS, FINAL_SCORING, MOST_MARKERS, Player, State, is_locked


class AnomaliaStory(Story):
    most_markers = MOST_MARKERS
    is_locked = staticmethod(is_locked)

    @property
    def colours(self) -> list[str]:
        """The page also names the players by colour, so the Anomaly's line takes its own."""
        return [self.state.anomaly.colour, super().colours[1]]

    def title(self) -> str:
        return self.words("anomalia_title")

    def headline(self) -> str:
        return self.words(f"{Race(self.state).leader}_{'won' if self.state.finished else 'ahead'}")

    def result(self, number: int) -> Result:
        players = [
            Participant(
                int(not player.is_anomaly), player.points, player.colour, self.names.get(player.colour, "")
            )
            for player in self.seats
        ]
        return replace(super().result(number), participants=players, story=self.state.story or "")

    @cached_property
    def names(self) -> dict[str, str]:
        return names_after(moment.event for moment in self.moments)

    def called(self, colour: str) -> str:
        return self.names.get(colour) or self.game_words(colour)

    def unit(self) -> str:
        return "SP"

    def period(self, state: State) -> Period:
        if state.stage == FINAL_SCORING:
            return Period(self.game_words("final_scoring"), self.words("final_label"))
        heading = f"{self.game_words(('round', state.round))} · {self.game_words(state.era)}"
        return Period(heading, str(state.round), state.era == DARKNESS)

    def sums(self) -> list[str]:
        race = Race(self.state)
        lowest, highest = (self.called(player.colour) for player in (race.lowest, race.highest))
        return [
            self.words("anomaly_sum", self.state.anomaly.points, race.bonus, len(race.corrupted)),
            self.words(
                "team_sum", highest, race.highest.points, race.lowest_share, lowest, race.lowest.points
            ),
        ]

    @property
    def seats(self) -> list[Player]:
        return [self.state.anomaly, *self.state.team]

    @cached_property
    def tally(self) -> Tally:
        return Tally((moment.event, moment.before, moment.after) for moment in self.moments)

    def sources(self) -> list[tuple[str, list[int]]]:
        """Each source that paid, in words, with the SP of each seat. The story's come first."""
        paid = [self.tally.sources[player.colour] for player in self.seats]
        known = (*SOURCES, "alignment", *FINAL_COUNTS)
        typed = sorted({source for sources in paid for source in sources} - {*known, OTHER})
        names = {source: self.game_words(source) for source in known} | {source: source for source in typed}
        names[OTHER] = self.words("without_source")
        return [
            (name, [sources.get(source, 0) for sources in paid])
            for source, name in names.items()
            if any(source in sources for sources in paid)
        ]

    def estimated(self) -> str:
        """The result with the estimates; nothing once they no longer stand in for anything."""
        if self.state.finished or not any(player.expected and not player.has_final for player in self.seats):
            return ""
        race = Race(self.state, estimated=True)
        return self.words("with_estimates", self.sides[0], race.anomaly_total, self.sides[1], race.team_total)

    def rounds(self) -> list[tuple[int, str, list[Player]]]:
        """Each round that was begun, with its era and the team as it left that round, in the final seats."""
        last: dict[int, tuple[str, dict[str, Player]]] = {}
        for moment in self.moments:
            if moment.event[0] == "recolour":
                now = {
                    old.colour: new.colour
                    for old, new in zip(moment.before.team, moment.after.team, strict=True)
                }
                for number, (era, team) in last.items():
                    last[number] = era, {now[colour]: player for colour, player in team.items()}
            last[moment.after.round] = (
                moment.after.era,
                {player.colour: player for player in moment.after.team},
            )
        return [
            (number, era, [team[player.colour] for player in self.state.team])
            for number, (era, team) in sorted(last.items())
        ]
