"""War has two sides: the Anomaly and a team player or, at three players, either of them and the automa."""

from orrery_rules.anomalia.state import COLOUR, COLOURS, Player, State
from orrery_rules.core import Event, Note, Refusal
from orrery_rules.events import OPTIONAL, Rule, word


def wars_of(state: State, player: Player) -> list[Event]:
    """One event for each side that the player can fight."""
    foes = state.team if player.is_anomaly else [state.anomaly]
    found: list[Event] = [("war", player.colour, foe.colour) for foe in foes]
    return found + [("war", player.colour)] if state.has_automa else found


def war(state: State, colour: str, foe: str | None = None) -> list[Note]:
    """Without a foe it is the automa, which has no seat."""
    player = state.player(colour)
    if foe is None:
        if not state.has_automa:
            raise Refusal("no_automa")
        player.go_to_war()
        state.anomaly_fights_automa |= player.is_anomaly
        return [("fights_automa", colour)]
    other = state.player(foe)
    if player.is_anomaly == other.is_anomaly:
        raise Refusal("war_has_two_sides")
    player.go_to_war()
    other.go_to_war()
    return [("fights", colour, foe)]


EVENTS = {"war": Rule(war, COLOUR, word("colour", COLOURS, OPTIONAL))}
