"""Examples of what the lights show. The box's own code lights them, so the label cannot disagree with it."""

from orrery_box.games.anomalia import strip as anomalia_strip
from orrery_box.games.spacecorp import sides as spacecorp_strip
from orrery_rules import anomalia, spacecorp
from orrery_rules.spacecorp.profit import DECISIVE_LEAD

# For each text: the colours on paper of a row of lights, where None is a dark one.
Examples = dict[str, list[str | None]]

BRIGHT, FAINT, WHITE = "#ff5a4d", "#8a3a3a", "#ffffff"
_STANDINGS = {"sto": ("sto", 2), "sts": ("sts", 2), "empty": ("sts", 0), "locked": ("sts", 3)}
_LEADS = {"dominant": DECISIVE_LEAD, "narrow-win": 5, "tie": 0, "second": -5, "bought-out": -DECISIVE_LEAD}


def anomalia_examples(group_size: int) -> Examples:
    """Fewer than three lights a seat cannot show these."""
    if group_size < 3:
        return {}
    marker, empty = anomalia_strip.SHADES["red"]
    on_paper = {marker: BRIGHT, empty: FAINT, anomalia_strip.WHITE: WHITE, 0: None}
    standings = _STANDINGS | ({"fourth": ("sto", 4)} if group_size == 3 else {})
    examples = {}
    for name, (alignment, markers) in standings.items():
        state = anomalia.State()
        for colour, role in (("red", alignment), ("blue", "sto"), ("green", "anomaly")):
            anomalia.apply(state, ("seat", colour, role))
        anomalia.apply(state, ("markers", "red", markers))
        examples[name] = [on_paper[light] for light in anomalia_strip.group(state.team[0], group_size)]
    return examples


def spacecorp_examples(count: int) -> Examples:
    strip = spacecorp_strip
    on_paper = {strip.PLAYER: "#58a0ff", strip.COMPETITION: "#ff9a3c", strip.TIE: WHITE, 0: None}
    examples = {}
    for name, lead in _LEADS.items():
        state = spacecorp.State()
        if lead:
            spacecorp.apply(state, ("profit", "player" if lead > 0 else "competition", abs(lead)))
        examples[name] = [on_paper[light] for light in strip.lights(state, count)]
    return examples
