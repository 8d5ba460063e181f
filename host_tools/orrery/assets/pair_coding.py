"""Byte-pair encoding: again and again, the commonest two neighbours become one new token."""

from collections import Counter
from itertools import pairwise


def pair_code(
    texts_by_weight: dict[int, list[str]], symbols: list[str], longest: int, at_once: int
) -> tuple[list[str], dict[str, bytes]]:
    """What each of up to 256 tokens stands for, the symbols first; and each text as tokens.

    Taking several pairs `at_once` saves counting anew for each, and costs a little size.
    """
    tokens, between = list(symbols), "\uffff"
    codes = {ord(symbol): code for code, symbol in enumerate(symbols) if symbol}
    groups = {weight: between.join(texts).translate(codes) for weight, texts in texts_by_weight.items()}
    while len(tokens) < 256:
        counts: Counter[tuple[str, str]] = Counter()
        for weight, text in groups.items():
            counts.update({pair: weight * count for pair, count in Counter(pairwise(text)).items()})
        used, goal = {between}, min(256, len(tokens) + at_once)
        for (left, right), _ in counts.most_common():
            if (
                left in used
                or right in used
                or len(meaning := tokens[ord(left)] + tokens[ord(right)]) > longest
            ):
                continue
            groups = {weight: text.replace(left + right, chr(len(tokens))) for weight, text in groups.items()}
            tokens.append(meaning)
            used |= {left, right}
            if len(tokens) == goal:
                break
        if used == {between}:
            break
    return tokens, {
        text: coded.encode("latin-1")
        for weight, texts in texts_by_weight.items()
        for text, coded in zip(texts, groups[weight].split(between), strict=True)
    }
