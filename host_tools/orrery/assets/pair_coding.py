"""Byte-pair encoding: again and again, the commonest two neighbours become one new token."""

from collections import Counter
from itertools import pairwise

_BETWEEN = "\uffff"


def pair_code(
    texts: list[str], first_token: int, token_limit: int, longest: int, at_once: int = 1
) -> tuple[list[tuple[int, int]], list[bytes]]:
    """The two halves of each new token, and the texts as tokens. They hold only symbols below `first_token`.

    Taking several pairs `at_once` saves counting anew for each, and costs a little size.
    """
    text, lengths = _BETWEEN.join(texts), [1] * first_token
    pairs: list[tuple[int, int]] = []
    while len(lengths) < token_limit:
        used: set[str] = set()
        goal = min(token_limit, len(lengths) + at_once)
        for (left, right), _ in Counter(pairwise(text)).most_common():
            if (
                _BETWEEN in (left, right)
                or {left, right} & used
                or lengths[ord(left)] + lengths[ord(right)] > longest
            ):
                continue
            text = text.replace(left + right, chr(len(lengths)))
            pairs.append((ord(left), ord(right)))
            lengths.append(lengths[ord(left)] + lengths[ord(right)])
            used |= {left, right}
            if len(lengths) == goal:
                break
        if not used:
            break
    return pairs, [coded.encode("latin-1") for coded in text.split(_BETWEEN)]
