"""Compiling the box's modules to CircuitPython's .mpy files."""

import ast
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import mpy_cross

from orrery.build.arrangement import BUNDLES, SELDOM_USED
from orrery.build.bundling import Place, bundled
from orrery.build.linking import is_program, linked
from orrery.build.renaming import Plan, old_names, plan_modules, plan_names, renamed
from orrery.build.slimming import slimmed
from orrery.build.source_edits import module_name
from orrery.build.splitting import ANNEX, split
from orrery.errors import OrreryError
from orrery_box.runtime.loader import folder_of

CIRCUITPYTHON_MAJOR = 10
# Level 3 is the only smaller one, and it gets there by dropping the line numbers of tracebacks.
_OPTIMISATION = "-O2"
# CircuitPython looks for these by name, as source.
_START_FILES = ("boot.py", "code.py", "safemode.py")


def compile_drive(sources: dict[str, bytes]) -> dict[str, bytes]:
    """The same drive with each module as an .mpy file."""
    sources, places = arranged(
        {path: data for path, data in sources.items() if not _is_mere_folder(path, data)}
    )
    programs = [path for path in sources if is_program(path)]
    identifiers, modules = plan_names(sources), plan_modules(sources)
    plan = identifiers | modules
    sources = linked(sources, lambda name: plan.get(name, name))
    with ThreadPoolExecutor() as pool:
        files = dict(pool.map(_drive_file, sources.keys(), sources.values()))
    # `_code.a__b` may as well be the name of the module a.b, which its import needs anyway.
    plan |= {name.replace(".", "__"): plan.get(name, name) for name in map(module_name, programs)}
    for path in programs:
        new_name, compiled = modules.get(module_name(path)), _compiled_path(path)
        new_path = f"{folder_of(new_name)}/{new_name.lower()}.mpy" if new_name else compiled
        files[new_path] = renamed(files.pop(compiled), plan)
    return files | ({"names": _old_places(places, modules) + old_names(identifiers)} if programs else {})


def arranged(sources: dict[str, bytes]) -> tuple[dict[str, bytes], dict[str, Place]]:
    """The sources in the files that the box loads, and where each module lies in those."""
    return bundled(split(slimmed_drive(sources), SELDOM_USED), BUNDLES)


def _old_places(places: dict[str, Place], modules: Plan) -> bytes:
    """For crash reports: a file's new name, a module in it, and the lines before that. The last is first."""
    return "".join(
        f"{modules[bundle]} {name.removesuffix(ANNEX)} {lines_before}\n"
        for name, (bundle, lines_before) in reversed(places.items())
        if bundle in modules
    ).encode()


def slimmed_drive(sources: dict[str, bytes]) -> dict[str, bytes]:
    paths = {module_name(path): path for path in sources if path.startswith("lib/orrery_")}
    slim = slimmed({name: sources[path] for name, path in paths.items()})
    return sources | {paths[name]: source for name, source in slim.items()}


def _is_mere_folder(path: str, source: bytes) -> bool:
    """CircuitPython needs no file for a package that holds no code, and each file takes 2 KB of the drive."""
    is_inner_package = is_program(path) and path.endswith("/__init__.py") and path.count("/") > 2
    return is_inner_package and all(isinstance(statement, ast.Expr) for statement in ast.parse(source).body)


def _compiled_path(path: str) -> str:
    return path.removesuffix(".py") + ".mpy"


@lru_cache(maxsize=1024)
def _drive_file(path: str, source: bytes) -> tuple[str, bytes]:
    if path in _START_FILES or not path.endswith(".py"):
        return path, source
    # Tracebacks name the module and not its file, because that name is in the heap anyway.
    return _compiled_path(path), _compile(module_name(path), source)


def _compile(name: str, source: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "in.py").write_bytes(source)
        arguments = (_OPTIMISATION, "-s", name, "-o", "out.mpy", "in.py")
        compiler = mpy_cross.run(*arguments, cwd=scratch, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        complaint = " ".join(compiler.communicate()[0].decode(errors="replace").split())
        if compiler.returncode:
            raise OrreryError(f"CircuitPython cannot compile this: {complaint.replace('in.py', name)}", name)
        # The bytecode is MicroPython's; only the first byte tells the two apart.
        return b"C" + Path(scratch, "out.mpy").read_bytes()[1:]
