"""The manual's STL files, labels and pictures of the case."""

from pathlib import Path

from PIL import Image

from illustrations.case.camera import photograph
from illustrations.case.scenes import Scenes
from orrery.assets.phrases import LANGUAGES
from orrery.boards import BOARD_NAMES, load_board
from orrery.case.label import label
from orrery.case.measures import Fit
from orrery.case.printing import printed_parts
from orrery.case.solids import stl
from orrery.records import read_record, restore_record
from orrery.sim.box import SimulatedBox
from orrery.sim.flash import Flash
from orrery.sim.player import Player

_SHOWN_BOARD = "pimoroni-display28"


def ready_files() -> dict[str, bytes]:
    files = {f"{part}.stl": stl(solid) for part, solid in printed_parts(Fit()).items()}
    for name in BOARD_NAMES:
        board = load_board(name)
        for language in LANGUAGES:
            files[f"label-{name}-{language}.svg"] = label(board, language, Fit()).svg().encode()
    return files


def scenes_of(record: Path) -> Scenes:
    flash = Flash()
    restore_record(flash.store(), read_record(record))
    box = SimulatedBox(_SHOWN_BOARD, "en", data=flash)
    Player(box).choose("Anomalia")
    box.run(3000)
    return Scenes(box.board, box.picture(), box.lights())


def renew_case(docs: Path) -> None:
    (docs / "case").mkdir(exist_ok=True)
    for name, content in ready_files().items():
        (docs / "case" / name).write_bytes(content)
    scenes = scenes_of(Path(__file__).with_name("game.txt"))
    for name, things, turn, rise, width in (
        ("box", scenes.finished(), -24, 27, 860),
        ("case-display", scenes.display_going_on(), -62, 20, 520),
        ("case-lights", scenes.lights_going_on(), -66, 32, 520),
        ("case-closing", scenes.closing(), -72, 12, 420),
    ):
        picture = photograph(things, turn, rise, width)
        small = picture.quantize(200, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        small.save(docs / "pictures" / f"{name}.png", optimize=True)
