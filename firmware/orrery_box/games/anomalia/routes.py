"""The ways into Anomalia's screens. Each one's code is in the heap only while it is needed.

A route imports a flow and gives it. What leads on is made here, so that it holds on to no other module.
"""

from __future__ import annotations

from orrery_box.modules import OnDemand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Concatenate, ParamSpec, Protocol

    from orrery_box.table import Table
    from orrery_box.ui.dialogs import Dialog, Scoreboard, Steps, Text
    from orrery_box.ui.navigator import Flow
    from orrery_rules.anomalia.race import Race
    from orrery_rules.anomalia.state import State
    from orrery_rules.anomalia.story import Reward
    from orrery_rules.core import Event, Note

    Arguments = ParamSpec("Arguments")
    # A flow that takes more than the table.
    Screens = Callable[Concatenate[Table[State], Arguments], Steps | Flow | None]
    Counts = dict[Reward, list[int]]

    # Those that can also do without.
    class Act(Protocol):
        def __call__(self, table: Table[State], name: str | None = ...) -> Steps: ...

    class Reveal(Protocol):
        def __call__(
            self, table: Table[State], then: Flow | None = ..., colours: list[str] | None = ...
        ) -> Steps: ...

    class EndRound(Protocol):
        def __call__(
            self, table: Table[State], then: Flow | None = ..., disputed: Counts | None = ...
        ) -> Steps: ...

    class Estimate(Protocol):
        def __call__(self, table: Table[State], colour: str | None = ..., word: str = ...) -> Steps: ...

    class ScoreCard(Protocol):
        def __call__(self, table: Table[State], colour: str, name: str | None = ...) -> Steps: ...

    class EndGame(Protocol):
        def __call__(self, table: Table[State], catching_up: bool = ...) -> Steps: ...


def ahead(
    route: Callable[[], Screens[Arguments]], *arguments: Arguments.args, **options: Arguments.kwargs
) -> Flow:
    """Goes on with screens that the waiting box may have loaded."""

    def load() -> Flow:
        flow = route()
        return lambda table: flow(table, *arguments, **options)

    return OnDemand(load)


def instead(
    route: Callable[[], Screens[Arguments]], *arguments: Arguments.args, **options: Arguments.kwargs
) -> Flow:
    """Goes on with screens that take the place of those before in the heap. Back still leads to those."""

    def flow(table: Table[State]) -> Steps:
        table.tidy()
        yield from ()  # As a generator it takes the place of the last one, which holds on to its module.
        return ahead(route, *arguments, **options)

    return flow


def show(picture: Dialog, then: Flow | None, change: Flow | None = None) -> Flow:
    """The code that made the picture leaves the heap, which makes room for what follows it."""

    def flow(table: Table[State]) -> Steps:
        table.tidy()
        picture.likely = then
        return change if (yield picture) else then

    return flow


def start() -> Screens[[list[Event]]]:
    def flow(table: Table[State], events: list[Event]) -> None:
        table.start(*events)

    return flow


def play(events: list[Event], toast: Text | None, page: Dialog | None = None) -> Flow:
    """A player's list makes way for the rules of what was chosen. The story stays, as it may pay for it."""

    def flow(table: Table[State]) -> Steps:
        table.tidy("orrery_rules.anomalia.story")
        table.play(*events)
        table.toast = toast
        if page:
            yield page
        return None

    return flow


def act() -> Act:
    from orrery_box.games.anomalia.actions import act

    return act


def reveal() -> Reveal:
    from orrery_box.games.anomalia.revealing import reveal

    return reveal


def settle() -> Screens[[str, list[str], list[Event], Flow, Flow | None]]:
    from orrery_box.games.anomalia.doubts import settle

    return settle


def show_changes() -> Screens[[str, list[int], list[Note], Flow | None]]:
    from orrery_box.games.anomalia.resolving import show_changes

    return show_changes


def lookahead() -> Flow:
    from orrery_box.games.anomalia.resolving import lookahead

    return lookahead


def end_round() -> EndRound:
    from orrery_box.games.anomalia.round_end import end_round

    return end_round


def score_round() -> Screens[[list[Event], Flow | None]]:
    import orrery_rules.anomalia.scoring
    import orrery_rules.anomalia.story  # noqa: F401  Both are the rules of a round's end.
    from orrery_box.games.anomalia.round_score import score_round

    return score_round


def forecast() -> Callable[[Table[State], Scoreboard, Race], None]:
    from orrery_box.games.anomalia.forecast import forecast

    return forecast


def outlook() -> Flow:
    from orrery_box.games.anomalia.outlook import outlook

    return outlook


def estimate() -> Estimate:
    from orrery_box.games.anomalia.ending import estimate

    return estimate


def end_game() -> EndGame:
    from orrery_box.games.anomalia.ending import end_game

    return end_game


def correct() -> Flow:
    from orrery_box.games.anomalia.corrections import correct

    return correct


def topics() -> Flow:
    from orrery_box.games.anomalia.reference import topics

    return topics


def score_card() -> ScoreCard:
    from orrery_box.games.anomalia.cards import score_card

    return score_card
