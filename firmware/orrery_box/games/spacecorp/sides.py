"""The two sides in their colours, on the screen and on the lights."""

from orrery_box.ui.dialogs import Frame
from orrery_rules.spacecorp.profit import DECISIVE_LEAD, lead
from orrery_rules.spacecorp.state import State

SIDES = (("player", "blue"), ("competition", "orange"))
COLOURS = dict(SIDES)
PLAYER, COMPETITION, TIE = 0x0050FF, 0xFF5000, 0x909090
_FAINTEST = 5


def lights(state: State, count: int) -> Frame:
    """The verdict as it stands: your lead grows from the middle towards the first light."""
    ahead = lead(state)
    colour = PLAYER if ahead > 0 else COMPETITION
    if abs(ahead) >= DECISIVE_LEAD:
        return [colour] * count
    outer = count // 2
    if not ahead:
        dark = [0] * ((count - 1) // 2)
        return dark + [TIE] * (count - 2 * len(dark)) + dark
    # Rounded up, so that a lead of 1 shows; the largest narrow lead fills its half.
    lit = -(-abs(ahead) * (count - outer) // (DECISIVE_LEAD - 1))
    frame = [0] * outer + [colour] * lit + [0] * (count - outer - lit)
    if ahead > 0:
        frame.reverse()
    return frame


def key_lights(state: State, count: int) -> Frame:
    """Some keys lit and others dark would ask to be pressed. So all glow alike, brighter with the lead."""
    ahead = lead(state)
    colour = PLAYER if ahead > 0 else COMPETITION if ahead else TIE
    share = _FAINTEST + min(abs(ahead), DECISIVE_LEAD)
    channels = [
        (colour >> shift & 0xFF) * share // (_FAINTEST + DECISIVE_LEAD) << shift for shift in (0, 8, 16)
    ]
    return [sum(channels)] * count
