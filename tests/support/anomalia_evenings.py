"""Enters a made-up table's evening through the keys, by reading the screen.

For many evenings: PYTHONPATH=tests python -m support.anomalia_evenings COUNT [FIRST_SEED]
"""

import re
import sys
from statistics import median

from orrery.boards import REFERENCE_BOARD
from orrery.sim.box import SimulatedBox
from support.anomalia_table import Deed, FinalScoring, Reveal, Scoring, Table
from support.shown_points import WatchfulPlayer

_MOST_QUESTIONS = 8


class Scorekeeper:
    """Knows what happened on the table, and nothing of what the box will ask."""

    def __init__(self, table, board=REFERENCE_BOARD):
        self.table, self.player = table, WatchfulPlayer(SimulatedBox(board, "en"))

    def play(self):
        """Gives the presses. The box is held against the table's tally after each entry."""
        enter = {Deed: self._deed, Reveal: self._reveal, Scoring: self._scoring, FinalScoring: self._final}
        self._set_up()
        for thing in self.table.evening():
            enter[type(thing)](thing)
            self._compare(thing)
        anomaly, team = self.table.totals()
        self.player.expect(
            f"Anomaly won {anomaly}:{team}" if anomaly > team else f"Team won {team}:{anomaly}"
        )
        return self.player.presses

    def _compare(self, thing):
        on_the_box = [
            (seat.points, seat.alignment == "sts", seat.markers, seat.spirituality)
            for seat in self.player.box.table.state.players
        ]
        true = [(seat.points, seat.is_sts, seat.markers, seat.spirituality) for seat in self.table.seats]
        assert on_the_box == true, f"round {self.table.round}, after {thing}: {on_the_box}, not {true}"

    def _set_up(self):
        player, table = self.player, self.table
        for label in ("Anomalia", f"{len(table.seats)} players", "Next"):
            player.choose(label)
        for seat in table.seats:
            self._fill({"Colour": seat.colour})
            if not seat.is_anomaly and seat.is_sts:
                player.set("Alignment", "STS")
            if seat.spirituality > 1:
                player.set("Spirituality", seat.spirituality)
            player.choose("Next")
        player.choose(table.story)
        player.choose(table.goal)

    def _fill(self, fields):
        for label, value in fields.items():
            self.player.set(label, value)

    def _answer(self, deed):
        """Whatever is asked, until the scoreboard is back."""
        player = self.player
        for _ in range(_MOST_QUESTIONS):
            if player.box.dialog.is_home:
                return
            if player.shows("Against whom?"):
                player.choose(deed.foe)
            elif player.shows("In the home sector"):
                player.choose("Yes" if deed.at_home else "No")
            elif player.shows("It is still round"):
                player.choose("It is still round")
            elif player.shows("Was the star taken before"):
                player.choose("After the reveal" if deed.is_after_reveal else "Before the reveal")
            elif hasattr(player.box.dialog, "stride"):
                player.enter(deed.count)
            elif hasattr(player.box.dialog, "fields"):
                self._fill(deed.fields)
                player.choose("Score")
            else:
                player.choose("Done")
        raise AssertionError(f"no way home from:\n{player.box.screen_text()}")

    def _deed(self, deed):
        for label in (deed.colour, deed.name, *deed.choices):
            self.player.choose(label)
        self._answer(deed)

    def _reveal(self, reveal):
        if reveal.switchers:
            self.player.press("menu")
            for label in ("Reveal", *reveal.switchers, "Reveal"):
                self.player.choose(label)
            self._answer(Deed("", "Reveal"))

    def _row(self, colour):
        """The figures on that player's line."""
        [line] = [line for line in self.player.box.screen_text().splitlines() if line.startswith(colour)]
        return [
            {"—": 0, "✓": 1}[sign] if sign in "—✓" else int(sign) for sign in re.findall(r"—|✓|-?\d+", line)
        ]

    def _scoring(self, scoring):
        player, table = self.player, self.table
        player.press("menu")
        player.choose("End the round")
        for column, (reward, counts) in enumerate(scoring.counts.items()):
            for seat in table.team if reward == "At war" and not table.has_automa else table.seats:
                if self._row(seat.colour)[column] != counts[seat.colour]:
                    assert reward != "Spirituality", "the box has been told of all research"
                    player.set(f"{seat.colour}: {reward}", counts[seat.colour])
        assert {colour: self._row(colour)[-1] for colour in scoring.gains} == scoring.gains
        player.choose("Score")

    def _final(self, final):
        player = self.player
        player.press("menu", "ok")
        for colour, population in final.population.items():
            player.expect(colour)
            player.enter(population)
        for counts in filter(None, (final.sectors, final.goal)):
            for colour, count in counts.items():
                if self._row(colour)[0] != count:
                    assert not player.shows("Leadership"), "the box has counted the tokens"
                    player.set(colour, count)
            player.choose("Score")
        player.choose("Name the winner")


if __name__ == "__main__":
    evenings, first_seed = int(sys.argv[1]), int((sys.argv[2:] or [0])[0])
    presses = []
    for seed in range(first_seed, first_seed + evenings):
        made_up = Table(seed)
        print(
            f"seed {seed}: {made_up.story}, {made_up.goal}, {len(made_up.seats)} players", end="", flush=True
        )
        presses.append(Scorekeeper(made_up).play())
        print(f", {presses[-1]} presses")
    print(f"{evenings} evenings ended right: median {median(presses):g} presses, worst {max(presses)}")
