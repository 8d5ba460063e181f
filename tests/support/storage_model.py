"""A plain model of the store, two toy games, and operations that run on both model and store."""

import random
from dataclasses import dataclass, field, replace
from types import SimpleNamespace

from orrery_box.storage.checkpoints import Place
from orrery_box.storage.mending import Draft, NewVersion


def toy_rules(name, words=("points", "red", "blue", "round"), fresh=(0,) * 12):
    state = SimpleNamespace(cells=lambda: list(fresh))
    return SimpleNamespace(NAME=name, WORDS=tuple(words), State=lambda *_: state)


SMALL = toy_rules("small")
LARGE = toy_rules("large", [f"word{n}" for n in range(90)], (7,) * 250)
GAMES = {rules.NAME: rules for rules in (SMALL, LARGE)}


def points(amount=1, cell=0):
    return [(("points", "red", amount), [(cell, amount)])]


def random_step(chance, rules, moves=1):
    cells = len(rules.State().cells())
    return [
        (
            (chance.choice(rules.WORDS), chance.choice((chance.randint(-40, 40), 2**32 - 1, "Käse"))),
            [
                (cell, chance.randint(-70, 70))
                for cell in sorted(chance.sample(range(cells), chance.randrange(4)))
            ],
        )
        for _ in range(moves)
    ]


@dataclass(frozen=True)
class Game:
    cells: list
    steps: list
    attachment: bytes
    undone: list = field(default_factory=list)
    mended_at: int = 0
    earlier: "Game | None" = None
    later: "Game | None" = None

    def mended(self, kept, steps):
        game = self
        while len(game.steps) > kept:
            game = game.back()
        for step in steps:
            game = game.forth(step)
        return replace(
            game, undone=[], mended_at=len(game.steps), earlier=replace(self, undone=[]), later=None
        )

    @property
    def undoes_mend(self):
        return self.mended_at == len(self.steps)

    def forth(self, step, undone=()):
        return replace(self, cells=self._moved(step, 1), steps=[*self.steps, step], undone=list(undone))

    def back(self):
        step = self.steps[-1]
        return replace(self, cells=self._moved(step, -1), steps=self.steps[:-1], undone=[step, *self.undone])

    def _moved(self, step, sign):
        cells = list(self.cells)
        for _, changes in step:
            for cell, amount in changes:
                cells[cell] += sign * amount
        return cells

    def view(self):
        return self.cells, self.steps, len(self.steps), self.attachment, bool(self.undone or self.later)


@dataclass(frozen=True)
class Model:
    running: dict = field(default_factory=dict)
    ring: tuple = ()
    values: dict = field(default_factory=dict)

    def allows(self, verb, name="", *_):
        game = self.running.get(name)
        if verb in ("undo", "amend"):
            return game is not None and (len(game.steps) > 1 or (verb == "undo" and game.undoes_mend))
        if verb == "redo":
            return game is not None and bool(game.undone or game.later)
        return game is not None or verb not in ("append", "retire", "mend")

    def after(self, verb, name="", *arguments):
        if verb == "make_room":
            return self
        if verb == "put":
            return replace(self, values=self.values | {name: arguments[0]})
        running = dict(self.running)
        game = running.pop(name, None)
        match verb:
            case "retire":
                finished = replace(game, undone=[], later=None)
                return replace(self, running=running, ring=((name, finished), *self.ring))
            case "start":
                game = Game(GAMES[name].State().cells(), [], *arguments[1:]).forth(arguments[0])
            case "append":
                game = replace(game.forth(arguments[0]), later=None)
            case "amend":
                game = replace(game.back().forth(arguments[0]), later=None)
            case "mend":
                game = game.mended(*arguments)
            case "undo" if game.undoes_mend:
                game = replace(game.earlier, later=game)
            case "redo" if not game.undone:
                game = replace(game.later, earlier=game)
            case "undo":
                game = game.back()
            case "redo":
                game = game.forth(game.undone[0], game.undone[1:])
        return replace(self, running=running | {name: game})

    def view(self, ring_size=None):
        """What `view_of` gives for a right store that keeps so many finished games."""
        return {
            "running": {name: game.view() for name, game in self.running.items()},
            "past": {
                kind: [game.view() for name, game in self.ring[:ring_size] if name == kind] for kind in GAMES
            },
            "values": self.values,
        }


def draft_of(store, journal, kept, steps):
    draft, place = Draft(store, journal, kept, kept + len(steps)), Place(journal)
    list(draft.begin(place))
    game = Game(list(place.cells), [], b"")
    for step in steps:
        game = replace(game, steps=[]).forth(step)
        draft.add(step, game.cells)
    return draft


def mend(store, journal, kept, steps):
    """Returns how many finished games the store said would go."""
    losses = 0
    while True:
        version = NewVersion(store, journal, *draft_of(store, journal, kept, steps).finish())
        losses += version.losses()
        if version.commit():
            return losses


def perform(store, verb, name="", *arguments):
    if verb == "make_room":
        return store.make_room()
    if verb == "put":
        return store.put(name, *arguments)
    rules = GAMES[name]
    if verb == "start":
        return store.start(rules, Model().after(verb, name, *arguments).running[name].cells, *arguments)
    if verb == "retire":
        return store.retire(rules)
    if verb == "mend":
        return mend(store, store.running(rules), *arguments)
    return getattr(store.running(rules), verb)(*arguments)


def view_of_journal(journal):
    attachment = journal.attachment(0, journal.attachment_size)
    return journal.cells, list(journal.forward()), journal.length, attachment, journal.can_redo


def view_of(store, games=GAMES):
    running = {name: store.running(rules) for name, rules in games.items()}
    return {
        "running": {name: view_of_journal(journal) for name, journal in running.items() if journal},
        "past": {
            name: [view_of_journal(game) for game in store.past(rules)] for name, rules in games.items()
        },
        "values": {name: store.get(name) for name in store.names()},
    }


def ring_size(view):
    return sum(len(games) for games in view["past"].values())


def random_history(seed, count, largest=5000, mends=0):
    """Operations that are all allowed in turn: two games side by side, with everything in between."""
    chance = random.Random(seed)
    decks = [b"", chance.randbytes(700), chance.randbytes(largest)]
    weights = {
        "append": 50,
        "amend": 8,
        "undo": 16,
        "redo": 10,
        "put": 4,
        "start": 2,
        "retire": 2,
        "make_room": 1,
        "mend": mends,
    }
    model, operations = Model(), []
    while len(operations) < count:
        (verb,) = chance.choices(list(weights), list(weights.values()))
        name = chance.choice(list(GAMES))
        step = random_step(chance, GAMES[name], chance.choice((0, 1, 1, 1, 3, 30)))
        value = chance.choice((chance.randbytes(60), chance.randbytes(500), *decks))
        operation = {
            "append": (verb, name, step),
            "amend": (verb, name, step),
            "put": (verb, chance.choice(("settings", "deck", "crash", "a", "b", "é")), value),
            "start": (verb, name, step, chance.choice(decks)),
        }.get(verb, (verb, name))
        if model.allows(*operation):
            if verb == "mend":
                kept = chance.randint(0, len(model.running[name].steps))
                operation += (kept, [step] * chance.randint(not kept, 3))
            model = model.after(*operation)
            operations.append(operation)
    return operations
