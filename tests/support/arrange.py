"""Writes the build's arrangement.toml, from what the presses of seeded evenings call: `make arrangement`."""

import ast
import json
import re
import sys
import threading
from collections import Counter
from itertools import combinations, product
from unittest.mock import patch

from orrery.boards import REFERENCE_BOARD, load_board
from orrery.build.arrangement import ARRANGEMENT
from orrery.build.bundling import Bundler
from orrery.build.compiler import slimmed_drive
from orrery.build.linking import RESIDENT, is_program, linked, weight_of
from orrery.build.source_edits import module_name
from orrery.build.splitting import ANNEX, functions_of, movable, split
from orrery.drive import drive_sources
from orrery.sim.player import Player
from support import anomalia_evenings, spacecorp_evenings

SEEDS = range(200, 206)
EVENINGS = (
    lambda seed: anomalia_evenings.Scorekeeper(anomalia_evenings.Table(seed)).play(),
    lambda seed: spacecorp_evenings.Evening(seed, "deck").play(),
    lambda seed: spacecorp_evenings.Evening(seed, "table").play(),
)
RUNS_A_FLOW = ("orrery_box.runtime.navigator", "Navigator._advance")  # Only such a press loads much.
# A function is seldom used if it is called less often than in this share of its module's presses.
SELDOM, SELDOM_IF_RESIDENT = 0.25, 0.04
# In bytes of heap: what a method leaves behind, and what a file costs, counting the time to find it.
STUB, FILE = 80, 700
LEAST_GAIN = 30  # For each press, or an annex is not worth its place on the drive.
LARGEST_BUNDLE, LARGEST_IF_RESIDENT = 7000, 12_000
LARGE_ONE_IN, REPEATS = 40, 10  # The largest press in so many counts so many times more.


def calls_by_press():
    """For each press, the modules and functions that ran."""
    presses, hold = [set()], Player.hold

    def note(frame, _event, _value):
        code = frame.f_code
        if code.co_filename.startswith("lib/") and not code.co_name.startswith("<module"):
            presses[-1].add((module_name(code.co_filename), code.co_qualname.partition(".<locals>")[0]))

    def next_press(player, key, ms):
        presses.append(set())
        hold(player, key, ms)

    with patch.object(Player, "hold", next_press):
        threading.settrace(note)
        sys.settrace(note)
        for play_evening, seed in product(EVENINGS, SEEDS):
            play_evening(seed)
        sys.settrace(None)
    return presses


def _may_leave_a_resident(function):
    """A closure would keep the whole annex. `runtime.power_on` drops what only makes the box's parts."""
    makes_a_closure = sum(isinstance(node, ast.Lambda | ast.FunctionDef) for node in ast.walk(function)) > 1
    return not makes_a_closure and function.name != "__init__"


def seldom_used(module, source, presses, counts):
    is_resident, tree = module in RESIDENT, ast.parse(source)
    uses = [{name for owner, name in calls if owner == module} for calls in presses]
    uses = [names for names in uses if names or is_resident]
    gains = {
        name: weight_of(function) - STUB * ("." in name)
        for name, function in functions_of(tree).items()
        if counts[module, name] < (SELDOM_IF_RESIDENT if is_resident else SELDOM) * len(uses)
        if not is_resident or _may_leave_a_resident(function)
    }
    moved = movable(module, tree, frozenset(name for name, gain in gains.items() if gain > 0))
    spared = sum(not names & moved.keys() for names in uses)
    gain = spared * sum(gains[name] for name in moved) - (len(uses) - spared) * FILE
    return list(moved) if gain >= LEAST_GAIN * len(presses) else []


def weights_of(files):
    return {module_name(path): weight_of(ast.parse(files[path])) for path in filter(is_program, files)}


def bundles_of(files, presses, seldom):
    """Joins the pair that spares the presses most, again and again."""
    bundler, used_in = Bundler(files), {}
    for number, calls in enumerate(presses):
        for module, name in calls:
            used_in.setdefault(module + ANNEX * (name in seldom.get(module, ())), set()).add(number)
    used_in |= {module: set(range(len(presses))) for module in RESIDENT}
    used_in = {module: used_in[module] for module in sorted(used_in.keys() & bundler.free)}
    weights = weights_of(files)
    for path, source in linked(files).items():
        for needed in re.findall(r"'([\w.]+)'", source.splitlines()[-1].decode()) if is_program(path) else ():
            weights[module_name(path)] += weights[needed]  # Loading it loads these.

    def gain(pair):
        first, second = pair
        if weights[first] + weights[second] > (LARGEST_IF_RESIDENT if first in RESIDENT else LARGEST_BUNDLE):
            return 0
        both = len(used_in[first] & used_in[second])
        needless = (len(used_in[first]) - both) * weights[second] + (len(used_in[second]) - both) * weights[
            first
        ]
        return both * FILE - needless

    while True:
        pairs = [pair for pair in sorted(combinations(used_in, 2), key=gain, reverse=True) if gain(pair) > 0]
        first, second = next((pair for pair in pairs if bundler.join(*pair)), (None, None))
        if not first:
            return [members for members in map(bundler.members, used_in) if members[1:]]
        used_in[first] |= used_in.pop(second)
        weights[first] += weights[second]


def with_large_ones_repeated(files, presses):
    """The slowest screen counts too, and a press that outgrows the heap reads its code twice."""
    weights = weights_of(files)
    sizes = [sum(weights.get(module, 0) for module in dict(calls).keys() - RESIDENT) for calls in presses]
    large = sorted(sizes)[-len(sizes) // LARGE_ONE_IN]
    return presses + [calls for calls, size in zip(presses, sizes, strict=True) if size >= large] * REPEATS


def write_arrangement(presses):
    counts = Counter(call for calls in presses for call in calls)
    presses = [calls for calls in presses if RUNS_A_FLOW in calls]
    files = slimmed_drive(drive_sources(load_board(REFERENCE_BOARD)))
    weighted = with_large_ones_repeated(files, presses)
    seldom = {
        module_name(path): names
        for path, source in files.items()
        # The runtime must work when the heap has no room for an annex.
        if is_program(path) and "/runtime/" not in path and not path.endswith("/__init__.py")
        if (names := seldom_used(module_name(path), source, presses, counts))
    }
    lines = ["# Written by tests/support/arrange.py.", "bundles = ["]
    lines += [f"    {json.dumps(bundle)}," for bundle in bundles_of(split(files, seldom), weighted, seldom)]
    lines += [
        "]",
        "",
        "[seldom_used]",
        *(f'"{module}" = {json.dumps(names)}' for module, names in seldom.items()),
    ]
    ARRANGEMENT.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    write_arrangement(calls_by_press())
