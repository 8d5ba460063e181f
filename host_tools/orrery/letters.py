"""The letters of the owner's decks, tables and names, which a box's font must have."""

from collections.abc import Iterable
from contextlib import suppress

from orrery.backup.contents import NONSENSE, Contents, UnusableSave, sound_values
from orrery.backup.names_file import names_in
from orrery.games import RULES, owners_letters
from orrery.games.interface import Values
from orrery_box.storage import DamagedRecord, SaveUnusable, Store
from orrery_rules.core import Refusal

Attachments = Iterable[tuple[str, bytes]]


def font_letters(
    values: Values, running: Attachments = (), past: Attachments = (), seated: Iterable[str] = ()
) -> str:
    """The most needed first, as a font can fill up: a running game's, names', the values', a past game's."""
    names = "".join(
        sorted({letter for name in (*names_in(values), *seated) for letter in name if not letter.isascii()})
    )
    in_order = owners_letters({}, running) + names + owners_letters(values) + owners_letters({}, past)
    return "".join(dict.fromkeys(in_order))


def stored_letters(store: Store) -> str:
    """`font_letters` for all that can be read of a save. Opening its games may change it."""
    values: Values = {}
    running, past, seated = [], [], []
    with suppress(UnusableSave):
        values = sound_values({name: store.get(name) or b"" for name in store.names()})
    for name, rules in RULES.items():
        with suppress(SaveUnusable, DamagedRecord):
            if game := store.running(rules):
                running.append((name, game.attachment(0, game.attachment_size)))
            past += [(name, old.attachment(0, old.attachment_size)) for old in store.past(rules)]
            for journal in filter(None, [game, *store.past(rules)]):
                seated += [event[-1] for step in journal.forward() for event, _ in step if event[0] == "name"]
    return font_letters(
        values, filter(_makes_sense, running), filter(_makes_sense, dict.fromkeys(past)), seated
    )


def _makes_sense(attachment: tuple[str, bytes]) -> bool:
    with suppress(Refusal, *NONSENSE):
        owners_letters({}, [attachment])
        return True
    return False


def letters_of(contents: Contents) -> str:
    running, past = (
        [(game.name, game.attachment) for game in contents.games if game.running == is_running]
        for is_running in (True, False)
    )
    lines = (line.removeprefix("& ") for game in contents.games for line in game.text.split("\n"))
    return font_letters(contents.values, running, past, [line for line in lines if line.startswith("name ")])
