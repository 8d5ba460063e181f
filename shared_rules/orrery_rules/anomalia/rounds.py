"""The course of the game: what the table as a whole can do now."""

from orrery_rules.anomalia.state import FINAL_SCORING, MOST_SEATS, REVEALED, STS, State
from orrery_rules.core import Action


class Step(Action):
    def __init__(self, name: str, reminder: str | None = None) -> None:
        super().__init__(name)
        self.reminder = reminder


def phase(state: State) -> str:
    """The phase that the round's entries point to. It orders what is offered, and forbids nothing."""
    if state.stage == FINAL_SCORING:
        return "final"
    if state.stage == REVEALED or state.has_growth:
        return "scoring" if any([any(player.paid) for player in state.players]) else "growth"
    return "reveal" if any([player.has_bought for player in state.players]) else "combat"


def steps(state: State) -> list[Step]:
    """The next one comes first."""
    if state.finished:
        return [Step("verdict"), Step("recount")]
    always = [Step("race"), Step("corrections")]
    if state.stage == FINAL_SCORING:
        return [Step("final_scoring"), Step("end_game")] + always
    if state.stage == REVEALED:
        reminder = "trade_comes_first" if len(state.players) == MOST_SEATS else "end_round_hint"
        found = [Step("end_round", reminder), Step("reveal_again")]
    else:
        # Wars are declared and stars conquered in the growth that the reveal opens.
        may_conquer = state.round > 1 and STS in [player.alignment for player in state.team]
        reminder = "conquest_rule" if may_conquer else "team_peace"
        found = [Step("reveal", reminder), Step("end_round", "end_unrevealed_hint")]
        if phase(state) in ("growth", "scoring"):  # A round without a Switch needs no reveal.
            found.reverse()
    found.append(Step("estimates", "estimates_hint"))
    if state.has_reveal_to_come:
        found.append(Step("lookahead", "lookahead_hint"))
    return found + [Step("end_game")] + always
