"""A step as bytes: varints that are never zero, then a zero, so that `find` walks a journal either way."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_rules.core import Change, Event

    Move = tuple[Event, list[Change]]
    # What one undo takes back.
    Step = list[Move]
else:
    Step = object

STEP_END = b"\0"
_SPELLED_OUT = 1
_LONG_EVENT = 7
# A change's amount is mostly 1, -1 or the event's last number: then it takes no byte of its own.
_OTHER_AMOUNT = 3


def encode_step(step: Step, words: tuple[str, ...]) -> bytes:
    numbers = []
    for event, changes in step:
        numbers.append(1 + min(len(event), _LONG_EVENT) + 8 * len(changes))
        if len(event) >= _LONG_EVENT:
            numbers.append(len(event))
        usual = [1, -1, 0]
        for token in event:
            if isinstance(token, int):
                usual[2] = token
                numbers.append(3 + 4 * token if token >= 0 else 1 - 4 * token)
            elif token in words:
                numbers.append(2 + 2 * words.index(token))
            else:
                numbers += (_SPELLED_OUT, len(token) + 1)
                for letter in token:
                    numbers.append(ord(letter) + 1)
        previous = 0
        for cell, amount in changes:
            number = 1 + 4 * ((cell - previous) & 255)
            previous = cell
            if amount in usual:
                numbers.append(number + usual.index(amount))
            else:
                numbers += (number + _OTHER_AMOUNT, 1 + 2 * amount if amount >= 0 else -2 * amount)
    data = bytearray()
    for number in numbers:
        while number > 127:
            data.append(number & 127 | 128)
            number >>= 7
        data.append(number)
    return bytes(data) + STEP_END


def decode_step(data: bytes, words: tuple[str, ...], cell_count: int = 256) -> Step:
    """Raises IndexError, ValueError or OverflowError if the bytes are no step of such a game."""
    numbers = data if max(data) < 128 else _varints(data)
    step = []
    at = 0
    while numbers[at]:
        head = numbers[at] - 1
        tokens = head & 7
        at += 1
        if tokens == _LONG_EVENT:
            tokens = numbers[at]
            at += 1
        event: list[int | str] = []
        usual = [1, -1, 0]
        for _ in range(tokens):
            number = numbers[at]
            at += 1
            if not number & 1:
                event.append(words[(number >> 1) - 1])
            elif number != _SPELLED_OUT:
                usual[2] = number >> 2 if number & 2 else -(number >> 2)
                event.append(usual[2])
            else:
                start = at + 1
                at += numbers[at]
                event.append("".join([chr(code - 1) for code in numbers[start:at]]))
        changes = []
        cell = 0
        for _ in range(head >> 3):
            number = numbers[at] - 1
            at += 1
            cell = (cell + (number >> 2)) & 255
            if cell >= cell_count:
                raise IndexError
            if number & 3 != _OTHER_AMOUNT:
                changes.append((cell, usual[number & 3]))
            else:
                number = numbers[at]
                at += 1
                changes.append((cell, number >> 1 if number & 1 else -(number >> 1)))
        step.append((tuple(event), changes))
    return step


def _varints(data: bytes) -> list[int]:
    numbers = []
    number = shift = 0
    for byte in data:
        number |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            numbers.append(number)
            number = shift = 0
    return numbers
