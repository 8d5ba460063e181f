"""What stands otherwise after a change to the past."""

from contextlib import suppress
from random import Random

from orrery.assets.catalogue import say
from orrery_box.games.spacecorp.mending import Mending
from orrery_rules.core import Refusal
from orrery_rules.spacecorp.record import summary
from orrery_rules.spacecorp.state import ERAS, SIDES
from support.spacecorp import play, stacked

CARDS = ("Io", "Rhea", "Av/PS & All Offers", "A/SC & All Offers")
LASTING = [
    "profit",
    "era",
    "first_era",
    "colonies",
    "colony_adjustment",
    "orion_reached",
    "production",
    "beyond",
    "head_start",
    "ventures",
    "faces",
    "holders",
    "sites",
    "progress",
]


def some_event(chance):
    side, small, number = chance.choice(SIDES), chance.randint(1, 2), chance.randint(0, 3)
    return chance.choice(
        [
            f"profit {side} {number}",
            f"produce {small} {number}",
            f"face {chance.choice(ERAS)} {chance.choice([1, 8])} {number}",
            f"holder mariners {small} {side}",
            f"contract 1 {side}",
            f"beyond {side}",
            f"orion {side}",
            f"outbuild {side} {small}",
            f"site {small} team",
            f"take {small} {side} {chance.randint(1, 2)}",
            f"reward {small} {chance.randint(1, 2)}",
            f"end 0 {number}",
            "ventures",
            "era 0",
            "era 0",
        ]
    )


def after(lines):
    state = stacked(*CARDS)
    for line in lines:
        with suppress(Refusal):
            play(state, line)
    return state


def words(before, later, language="en"):
    return [say(entry.label, "spacecorp", language) for entry in Mending(None).differences(before, later)]


def test_each_thing_that_differs_is_named_and_nothing_else():
    chance, seen = Random(1), set()
    for _ in range(500):
        lines = [some_event(chance) for _ in range(chance.randint(1, 14))]
        changed = lines[:]
        changed[chance.randrange(len(lines))] = some_event(chance)
        before, later = after(lines), after(changed)
        differing = [name for name in LASTING if getattr(before, name) != getattr(later, name)]
        said = words(before, later, chance.choice(["en", "de", "fr"]))
        assert bool(said) == bool(differing), (lines, changed)
        assert not [sentence for sentence in said if "_" in sentence]
        # One at a time, so that no difference hides behind another.
        for name in differing:
            single = before.copy()
            setattr(single, name, getattr(later, name))
            assert words(before, single), name
        verdicts = {summary(state)["verdict"] for state in (before, later)}
        assert any("Verdict" in sentence for sentence in words(before, later)) == (len(verdicts) > 1)
        seen.update(differing)
    assert seen == set(LASTING) - {"first_era", "colony_adjustment"}


def test_sites_and_progress_cards_go_by_name():
    said = " ".join(
        words(after([]), after(["site 1 team", "site 2 base", "take 1 player 2", "take 2 player 1"]))
    )
    assert [name for name in ("Io", "Rhea", "Av/PS", "A/SC") if name not in said] == []
