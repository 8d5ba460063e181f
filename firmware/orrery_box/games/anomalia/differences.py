"""How the table would stand after a mend, in words."""

from orrery_box.games.anomalia.widgets import names
from orrery_box.ui.dialogs import Entry, Text
from orrery_rules.anomalia.race import Race
from orrery_rules.anomalia.state import ANOMALY, COLOURS, FINAL_SCORING, REVEALED, Player, State


def differences_between(before: State, after: State) -> list[Entry]:
    entries = []
    old = {player.colour: player for player in before.players}
    for player in after.players:
        then = old.pop(player.colour, None)
        if then:
            groups = [_of_player(then, player), _of_memory(then, player)]
            if not any(groups) and _order(before, then) != _order(after, player):
                groups.append(["mend_order"])
        else:
            groups = [[_role(player), ("mend_has_points", player.points)]]
        entries += [_sentence(player.colour, parts) for parts in groups if parts]
    entries += [Entry(("mend_no_seat", colour), colour=colour) for colour in COLOURS if colour in old]
    return entries + [Entry(text) for text in _of_table(before, after) + _of_race(before, after)]


def _sentence(colour: str, parts: list[Text]) -> Entry:
    words = parts[0]
    for part in parts[1:]:
        words = ("mend_and", words, part)
    return Entry(("mend_whose", colour, words), colour=colour)


def _of_table(before: State, after: State) -> list[Text]:
    texts: list[Text] = []
    if [player.colour for player in before.players] != [player.colour for player in after.players]:
        texts.append(("mend_seats", names(after.players)))
    if after.round != before.round:
        texts.append(("mend_other_round", after.round, before.round))
    if after.stage == FINAL_SCORING != before.stage:
        texts.append("last_round_scored")
    elif after.stage != before.stage and max(after.stage, before.stage) >= REVEALED:
        texts.append(("mend_revealed" if after.stage == REVEALED else "mend_unrevealed", after.round))
    if after.story != before.story:
        texts.append(("mend_whose", "mend_story", after.story or "mend_not_named"))
    if after.goal != before.goal:
        texts.append(("mend_whose", "mend_goal", after.goal or "mend_not_named"))
    if after.switches_before != before.switches_before:
        switches = after.switches_before
        texts.append(("mend_switches", switches if switches >= 0 else "mend_not_named"))
    if after.anomaly_fights_automa != before.anomaly_fights_automa:
        fights = "mend_fights" if after.anomaly_fights_automa else "mend_fights_not"
        texts.append(("mend_whose", "automa", fights))
    return texts


def _of_race(before: State, after: State) -> list[Text]:
    texts: list[Text] = []
    then, now = Race(before), Race(after)
    if then.leader != now.leader:
        texts.append(("mend_lead_" + now.leader, now.anomaly_total, now.team_total))
    then, now = Race(before, estimated=True), Race(after, estimated=True)
    totals = (then.anomaly_total, then.team_total, now.anomaly_total, now.team_total)
    if (then.known or now.known) and now.estimated and totals[:2] != totals[2:]:
        texts.append(("mend_race",) + totals)
    return texts


def _role(player: Player) -> str:
    return ANOMALY if player.is_anomaly else player.alignment


def _of_player(then: Player, now: Player) -> list[Text]:
    parts: list[Text] = []
    if _role(then) != _role(now):
        parts.append(("mend_from_to", _role(then), _role(now)))
    if then.markers != now.markers:
        more = now.markers - then.markers
        parts.append(("mend_more_markers" if more > 0 else "mend_fewer_markers", abs(more)))
    if then.spirituality != now.spirituality:
        parts.append(("mend_spirituality", then.spirituality, now.spirituality))
    if then.points != now.points:
        parts.append(("mend_more_points", now.points - then.points))
    return parts


def _of_memory(then: Player, now: Player) -> list[Text]:
    """What the scoreboard does not show, and a later score rests on."""
    return [words for (old, _), (new, words) in zip(_memory(then), _memory(now)) if old != new]


def _memory(player: Player) -> list[tuple[object, Text]]:
    """Each fact, and its words."""
    final, estimate = ("mend_final",) + tuple(player.final), ("mend_estimate",) + tuple(player.estimate)
    level = player.researched
    return [
        ((player.has_final, player.final), final if player.has_final else "mend_no_final"),
        (player.estimate, estimate if player.expected else "mend_no_estimate"),
        (player.tokens, ("mend_tokens", player.tokens)),
        (player.cards, ("mend_cards", player.cards)),
        (player.has_a_side, "mend_a_side" if player.has_a_side else "mend_no_a_side"),
        (player.card_bonus, "mend_bonus" if player.card_bonus else "mend_no_bonus"),
        (player.is_at_war(), "mend_at_war" if player.is_at_war() else "mend_at_peace"),
        (player.has_bought, "mend_bought" if player.has_bought else "mend_not_bought"),
        (player.played_switch, "mend_switch" if player.played_switch else "mend_no_switch"),
        (level, ("mend_researched", level) if level else "mend_no_research"),
        (player.paid, ("mend_paid", sum(player.paid))),
        (player.paid_before, ("mend_carried", sum(player.paid_before))),
    ]


def _order(state: State, player: Player) -> list[object]:
    """What a late entry or a corrected reveal would start from."""
    facts: list[object] = [player.has_grown, player.early_markers, player.war]
    if state.stage == REVEALED or player.has_grown:
        facts += [player.at_reveal, player.since_reveal]
    return facts
