"""Seeded games of any kind, drawn from its grammar, so that a new event is covered by itself."""

from functools import cache
from random import Random

from orrery.games import host_game
from orrery_rules.api import NUMBER_LIMIT, new_game
from orrery_rules.core import Refusal

SEEDS, LENGTH = range(12), 400
FAR_OUT = (-NUMBER_LIMIT, -32769, -10000, -9999, -100, -1, 99, 100, 255, 9999, 32767, 32768, NUMBER_LIMIT)


def drawn_value(chance, kind):
    if kind is int:
        return chance.choice(FAR_OUT) if chance.random() < 0.15 else chance.randint(0, chance.choice((3, 9)))
    if kind == "text":
        return chance.choice(("Zoë", "red", 'a "#" \\', "", "thirteen long"))
    return chance.choice(("other", "my-own") if kind == "source" else kind)


def drawn_event(chance, grammar, word=None):
    """Of the right form; the rules may refuse it."""
    word = word or chance.choice(sorted(grammar))
    most = {"1": (1, 1), "?": (0, 1), "*": (0, 3)}
    values = []
    for _, kind, count in grammar[word]:
        taken = chance.randint(*most[count])
        values += [drawn_value(chance, kind) for _ in range(taken)]
        if not taken:
            break
    return (word, *values)


def _first_words(game, seed):
    return sorted(game.grammar)[seed % len(SEEDS) :: len(SEEDS)][::-1]


def _neighbours(game, seed):
    """Words that are declared together need each other, as a claim needs its contract's value."""
    start = seed * len(game.grammar) // len(SEEDS)
    return list(game.grammar)[start : start + 6]


@cache
def drawn_game(name, seed):
    """An attachment and events, refused ones among them. One game in four has no orderly set-up."""
    chance, host = Random(seed), host_game(name)
    events, attachment = host.typical_start(chance)
    if seed % 4 == 3:
        events, attachment = [], attachment if seed % 8 == 3 else b""
    game, played = new_game(name, attachment), []
    # Each word comes straight after some game's set-up, since a few are possible only there.
    words = _first_words(game, seed) * 5
    related = _neighbours(game, seed) * 20
    words = related + words if seed % 2 else words + related
    events = [*events, *(drawn_event(chance, game.grammar, word) for word in words)]
    while len(played) < LENGTH:
        if not events:
            is_typical = seed % 4 != 3 and not game.state.finished and chance.random() < 0.3
            events = (
                host.typical_step(chance, game.state) if is_typical else [drawn_event(chance, game.grammar)]
            )
        event, *events = events
        was_finished = game.state.finished
        try:
            game.play(*event)
        except Refusal:
            # A finished game refuses nearly everything, which would crowd out the rest.
            if was_finished and "reopen" in game.grammar and chance.random() < 0.5:
                events = [("reopen",)]
        except Exception as error:
            error.add_note(f"{name}, seed {seed}: {event} after {played[-12:]}")
            raise
        played.append(event)
    return attachment, played
