"""A change to a game's past."""

from __future__ import annotations

from collections.abc import Sequence

from orrery_rules.core import Event


class Mend:
    """After the first `kept` steps, `steps` take the place of the next `removed`.

    `renamed` exchanges words in all later events, for a player who was given the wrong colour.
    """

    def __init__(
        self, kept: int, removed: int, steps: Sequence[Sequence[Event]], renamed: dict[str, str] | None = None
    ) -> None:
        self.kept, self.removed, self.steps, self.renamed = kept, removed, steps, renamed


def with_words(event: Event, renamed: dict[str, str]) -> Event:
    return event[:1] + tuple([renamed.get(token, token) for token in event[1:]])
