"""Progress cards: the copies that the box believes are left, and what taking one pays.

They go by their number in `deck_index`; 0 is one whose copies are not counted.
"""

from orrery_rules.core import SCORE_LIMIT, Event, Note, Refusal
from orrery_rules.events import OPTIONAL, Rule, number, word
from orrery_rules.spacecorp.profit import PROGRESS_REWARDS, adjust
from orrery_rules.spacecorp.state import MOST_PROGRESS_CARDS, SIDES, UNKNOWN, State, read_bits, write_bits

COPIES = 2
# A Progress card: its copies plus 1 (0 if never told), whether the Competition took one, and its reward.
_BITS, _COPIES_MASK, _TAKEN_BIT, _REWARD_SHIFT = 5, 0b11, 0b100, 3


def copies_left(state: State, card: int) -> int:
    told = read_bits(state.progress, _BITS, card) & _COPIES_MASK
    return told - 1 if told else UNKNOWN if state.progress_unknown or not card else COPIES


def condition_met(state: State, card: int) -> bool:
    """The Competition has taken a copy, so it has met the condition of a card with an asterisk."""
    return bool(read_bits(state.progress, _BITS, card) & _TAKEN_BIT)


def reward_told(state: State, card: int) -> int:
    """0 unless the player has said what the card's reward is."""
    return read_bits(state.progress, _BITS, card) >> _REWARD_SHIFT


def set_copies(state: State, card: int, copies: int, taker: str = "player") -> list[Note]:
    taken = _TAKEN_BIT if taker == "competition" else 0
    write_bits(state.progress, _BITS, card, reward_told(state, card) << _REWARD_SHIFT | taken | copies + 1)
    return []


def set_reward(state: State, card: int, reward: int) -> list[Note]:
    rest = read_bits(state.progress, _BITS, card) & (_TAKEN_BIT | _COPIES_MASK)
    write_bits(state.progress, _BITS, card, reward << _REWARD_SHIFT | rest)
    return []


def taking(card: int, side: str, copies: int, reward: int | None) -> Event:
    """A card that is not counted pays any reward that its event holds, so only its first copy has one."""
    if reward is None or not (card or copies == COPIES):
        return ("take", card, side)
    return ("take", card, side, reward)


def take_copy(state: State, card: int, side: str, reward: int | None = None) -> list[Note]:
    """The first copy of a Progress card pays its reward. Where copies are not counted, any that is given."""
    copies = copies_left(state, card)
    if not copies and side == "player":
        raise Refusal("no_copy_left")
    is_first = copies == COPIES or (copies == UNKNOWN and reward is not None)
    notes: list[Note] = []
    if is_first:
        if reward is None:
            reward = reward_told(state, card)
            if not reward:
                raise Refusal("reward_unknown")
        notes = adjust(state, side, reward, "progress")
        if card and reward in PROGRESS_REWARDS:
            set_reward(state, card, reward)
    if copies > 0:
        set_copies(state, card, copies - 1, side)
    if side == "competition":
        state.outcome = "rewarded" if is_first else "removing" if copies else "gone"
    return notes


_CARD, _ANY_CARD = number("card", 1, MOST_PROGRESS_CARDS), number("card", 0, MOST_PROGRESS_CARDS, label=None)
EVENTS = {
    "copies": Rule(set_copies, _CARD, number("left", 0, COPIES), word("taker", SIDES, OPTIONAL)),
    "reward": Rule(set_reward, _CARD, number("amount", *PROGRESS_REWARDS)),
    "take": Rule(take_copy, _ANY_CARD, word("side", SIDES), number("reward", -SCORE_LIMIT, count=OPTIONAL)),
}
