"""A deck's order from a seed, the same on every runtime.

The numbers come from the 16-bit Small Fast Chaotic generator, whose sums stay within CircuitPython's
small integers. Records hold only the seed, so the order for a seed must never change.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

SEED_LIMIT = (1 << 30) - 1
_WARM_UP = 15


def shuffled(size: int, seed: int, stream: int) -> Iterator[int]:
    """The numbers below `size` from the top card down. Each stream of a seed is a shuffle of its own."""
    cards = list(range(size))
    a, b, c = seed & 0xFFFF, seed >> 16, stream & 0xFFFF
    counter = 0
    while size:
        counter += 1
        number = (a + b + counter) & 0xFFFF
        a, b, c = b ^ b >> 5, c * 9 & 0xFFFF, ((c << 6 | c >> 10) + number) & 0xFFFF
        # The last few numbers are passed over, as they would favour the first cards.
        if counter > _WARM_UP and number < 0x10000 - 0x10000 % size:
            pick = number % size
            size -= 1
            yield cards[pick]
            cards[pick] = cards[size]
