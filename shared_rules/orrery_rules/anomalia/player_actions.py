"""What a player can do now, the likeliest first, each with its whole effect."""

from orrery_rules.anomalia.cards import alignment_points, may_play_alignment
from orrery_rules.anomalia.rounds import phase, steps
from orrery_rules.anomalia.state import (
    DARK_ROUNDS,
    FINAL_SCORING,
    LAST_ROUND,
    LOCKING_MARKERS,
    MOST_CARDS,
    MOST_MARKERS,
    MOST_SEATS,
    PICKING,
    STS,
    Player,
    State,
)
from orrery_rules.anomalia.story import BY_LEVEL, needs_leaving_home, phase_rewards, rewards
from orrery_rules.core import Action, Event

# What comes in numbers, where the others come one at a time.
_COUNTED = ("contact", "removal", "ship", "blockade", "solitary", "lead")
# What a story may pay for a star that changes hands.
_FOR_A_STAR = ("star", "removal", "expansion")
# What cannot be done without a war, and does not say with whom.
_FIGHTS = ("conquest", "battle", "removal", "ship", "blockade", "declaration", "tactic")
_GROWTH_ACTIONS = ("growth", "expansion", "building")
_TRADE_POINTS, _DECLARATION_POINTS, _TACTIC_POINTS = 2, -3, 3
# The price of an extra growth action: at first, at Genetics 5, and at Genetics 6.
EXTRA_ACTION_POINTS = (-3, -2, -1)


class Offer(Action):
    """`word` is the event, if the thing has one. SP come from `source`, and `is_counted` ones for each.

    One that may come `late` is in doubt: order.py has to say how it is meant.
    """

    reminder: str | None = None
    asks_where = False  # The story pays only outside the player's home sector.

    def __init__(
        self, player: Player, name: str, word: str = "", source: str = "", amount: int = 0, late: bool = False
    ) -> None:
        super().__init__(name, (), amount)
        self.colour, self.word, self.source, self.is_in_doubt = player.colour, word, source, late
        self.is_counted, self.is_fight = source in _COUNTED, name in _FIGHTS
        takes_one = word in ("buy", "capture") and player.markers < MOST_MARKERS
        self.markers = -min(1, player.markers) if word == "research" else int(takes_one)
        self.locks = takes_one and player.alignment == STS and player.markers + 1 == LOCKING_MARKERS
        # The Spirituality that it leads to.
        self.level = player.spirituality + 1 if word in ("research", "trade") else 0
        self.is_possible = self.level <= player.top_spirituality()
        self.enlightens = self.is_possible and player.turns_sto_at(self.level)
        self.entry: list[Event] = [(word, player.colour)] if word else []
        self.bonus = _TACTIC_POINTS if name == "tactic" else 0  # On top of what the story pays.
        if not (late or self.is_counted or self.is_fight or name == "extra"):
            self.events = self.entry + self.payment()

    def points_for(self, count: int = 1) -> int:
        return self.amount * count + self.bonus

    def payment(self, count: int = 1, war: Event | None = None) -> list[Event]:
        """A count of nothing is no sign of war, but a conquest or a battle always is."""
        amount = self.amount * count
        events: list[Event] = [("points", self.colour, amount, self.source)] if amount else []
        if self.bonus:
            events.append(("points", self.colour, self.bonus, self.name))
        return (
            events + [war] if war and (events or self.name == "conquest" or not self.is_counted) else events
        )


def _buys(state: State, player: Player) -> tuple[list[Offer], list[Offer]]:
    """In its turn, and out of it: entered late, or in a round that the box has not heard of."""
    if player.is_anomaly:
        return [], []
    if state.stage == PICKING and not (player.has_bought or state.has_growth):
        return [Offer(player, "buy", "buy")] if player.could_buy() else [], []
    then = player.as_at_reveal() if state.is_past_reveal(player) else player
    if (then.could_buy() and not player.has_bought) or (player.could_buy() and state.round < LAST_ROUND):
        return [], [Offer(player, "late_buy", "buy", late=True)]
    return [], []


def _star(state: State, player: Player) -> Offer:
    """A star from the other side."""
    paid = [(source, rate) for source, rate, _ in rewards(state) if source in _FOR_A_STAR]
    source, rate = paid[0] if paid else ("", 0)
    if player.is_anomaly:
        conquest = Offer(player, "conquest", "", source, rate)
        if STS in [other.alignment for other in state.team]:
            conquest.reminder = "conquest_rule"
        return conquest
    late = bool(player.has_grown or player.played_switch or state.anomaly.played_switch)
    return Offer(player, "capture", "capture", source, rate, late)


def _story(state: State, player: Player) -> tuple[list[Offer], list[Offer]]:
    """What pays at once, and what the scoring phase has not paid yet."""
    at_once = [
        Offer(player, source, "", source, rate)
        for source, rate, waits in rewards(state)
        if not waits and source != "star"
    ]
    for_a_battle = sum([offer.amount for offer in at_once if offer.source == "battle"])
    at_once.append(Offer(player, "tactic", "", "battle" if for_a_battle else "", for_a_battle))
    unpaid = [
        Offer(player, source, "", source, rate)
        for (source, rate, _), paid in zip(phase_rewards(state), player.paid)
        if rate != BY_LEVEL and not paid
    ]
    return at_once, unpaid


def _trades(state: State, player: Player) -> list[Offer]:
    pay = _TRADE_POINTS if state.goal == "cooperation" else 0
    level = Offer(player, "traded_level", "trade", "trade", pay)
    if player.is_anomaly and len(state.players) == MOST_SEATS:
        level.reminder = "trade_comes_first"
    if not pay:
        return [level]
    trades = [level, Offer(player, "trade", "", "trade", pay), Offer(player, "other_level", "trade")]
    return trades + [Offer(player, "declaration", "", "declaration", _DECLARATION_POINTS)]


def offers(state: State, player: Player) -> list[Offer]:
    if state.finished:
        return []
    cards = [Offer(player, "domination")] if player.cards < MOST_CARDS else []
    aligned = []
    if may_play_alignment(state, player):
        aligned.append(Offer(player, "alignment_now", amount=alignment_points(state)))
        aligned[0].events = [("aligned", player.colour)]
    if state.stage == FINAL_SCORING:
        return [Offer(player, "final")] + aligned + cards
    found = [offer for offer in _by_phase(state, player, cards) if offer.is_possible]
    for offer in found:
        if needs_leaving_home(state, offer.source):
            offer.asks_where, offer.events = True, ()
    # In sight without scrolling, and not first: most players do not hold that card.
    return found[:2] + aligned + found[2:]


def _by_phase(state: State, player: Player, cards: list[Offer]) -> list[Offer]:
    """A list wraps round, so its last entries are near too."""
    buy, late_buy = _buys(state, player)
    star, extra = [_star(state, player)], [Offer(player, "extra", "", "extra", EXTRA_ACTION_POINTS[0])]
    at_once, unpaid = _story(state, player)
    growth = [offer for offer in at_once if offer.source in _GROWTH_ACTIONS]
    fights = [offer for offer in at_once if offer not in growth]
    level = Offer(player, "research", "research", late=bool(player.researched))
    research, again = ([], [level]) if player.researched else ([level], [])
    trades, estimate, now = _trades(state, player), [Offer(player, "estimate")], phase(state)
    if now == "scoring":
        return (
            unpaid
            + cards
            + trades
            + research
            + growth
            + buy
            + star
            + fights
            + extra
            + estimate
            + again
            + late_buy
        )
    if now == "growth":
        return (
            research + growth + star + trades + extra + fights + unpaid + estimate + again + cards + late_buy
        )
    # There is no combat without a war, and in Light the box would mostly know of one.
    if now == "combat" and (state.round in DARK_ROUNDS or player.is_at_war()):
        return star + buy + fights + extra + growth + trades + unpaid + estimate + cards + research
    return buy + research + growth + extra + fights + trades + unpaid + estimate + cards + star + late_buy


def actions(state: State, colour: str | None = None) -> list[Action]:
    """What that player can do now. Without a colour, what the table as a whole can."""
    return list(offers(state, state.player(colour)) if colour else steps(state))
