"""The case against blocks of what goes into it.

Their measures are written out here, not imported: the makers' own, and the room that docs/case.md promises.
"""

from collections import Counter
from functools import cache
from itertools import combinations, pairwise, product
from math import cos, radians, sin
from pathlib import Path

import numpy as np
import pytest
from manifold3d import Manifold, Mesh

from illustrations.case.files import ready_files
from orrery.case import model
from orrery.case.measures import DISPLAY_Y, STRIP_Y, Fit
from orrery.case.printing import printed_parts
from support.commands import fails, succeeds

# Published; orrery/case/measures.py has the sources.
PICO_LENGTH, PICO_WIDTH, PICO_THICKNESS = 51, 21, 1
PIN_ROW, PIN_HOLE, ROW_SPACING = 19 * 2.54, 1, 17.78
WAVESHARE_DISPLAY = 52, 26.5
USB_PLUG_WIDTH, USB_PLUG_THICKNESS = 10.6, 8.5
LIGHT = 5
# Promised. The first two are measured from the middle of the display's pins, and depths from the face's back.
DISPLAY_ROOM = 120, 70
HOLLOW_WIDTH, HOLLOW_UP, HOLLOW_DOWN, HOLLOW_NEAREST, HOLLOW_DEEPEST = 130, 30, 95, 3, 40
STRIP_WIDTH, STRIP_THICKNESS = 15, 2.4
LEAD_HOLE = 14, 16

BOARDS = ["waveshare-lcd13", "pimoroni-display2", "pimoroni-display28"]
FITS = [Fit(), Fit(0.05, 6.4), Fit(0.6, 10), Fit(0.3, 1000 / 60)]
everywhere = pytest.mark.parametrize("fit", FITS, ids=str)
HAIR, FAR = 0.01, 300
FACE_BACK = -model.FACE


def block(width, length, x, y, bottom, top):
    """In the face's coordinates."""
    cube = Manifold.cube((width, length, top - bottom))
    return model.on_table(cube.translate((x - width / 2, y - length / 2, bottom)))


def with_clearance(fit, width, length, x, y, bottom, top):
    return block(width + 2 * fit.clearance - HAIR, length + 2 * fit.clearance - HAIR, x, y, bottom, top)


def point(x, y, z):
    return np.array(block(HAIR, HAIR, x, y, z, z + HAIR).bounding_box()[:3])


@cache
def assembled(fit):
    face, shade = model.on_table(model.face(fit)), model.on_table(model.shade(fit))
    return {"stand": model.stand(fit), "face": face, "shade": shade}


def in_the_way(solid, fit):
    return [name for name, part in assembled(fit).items() if (part ^ solid).volume() > 1e-4]


def read_stl(content):
    """As a slicer does: corners at the same place are one."""
    facets = np.frombuffer(
        content, [("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")], -1, 84
    )
    assert len(facets) == int.from_bytes(content[80:84], "little")
    places, triangles = np.unique(facets["corners"].reshape(-1, 3), axis=0, return_inverse=True)
    return places, triangles.reshape(-1, 3)


def solid_of(content):
    places, triangles = read_stl(content)
    return Manifold(Mesh(places, triangles.astype(np.uint32)))


@pytest.mark.parametrize(
    ("board", "fit"), [*((name, Fit()) for name in BOARDS), *zip(BOARDS, FITS[1:], strict=True)]
)
def test_each_file_is_one_closed_solid_that_prints_on_the_bed_without_supports(tmp_path, board, fit):
    succeeds("case", "--board", board, "--out", tmp_path, "--clearance", fit.clearance, "--pitch", fit.pitch)
    files = list(tmp_path.glob("*.stl"))
    assert len(files) == (3 if fit.pitch < 8 else 8)
    for file in files:
        places, triangles = read_stl(file.read_bytes())
        edges = Counter((int(row[n - 1]), int(row[n])) for row in triangles for n in range(3))
        assert all(count == 1 and edges[end, start] == 1 for (start, end), count in edges.items()), file.name
        solid = solid_of(file.read_bytes())
        assert len(solid.decompose()) == 1 and solid.volume() > 1000, file.name
        assert places.min(0) == pytest.approx([0, 0, 0], abs=HAIR) and places.max() <= 180, file.name
        corners = places[triangles].astype(float)
        areas = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]) / 2
        on_bed = corners[:, :, 2].max(1) < HAIR
        overhanging = -areas[:, 2] > cos(radians(44)) * np.linalg.norm(areas, axis=1)
        assert -areas[overhanging & ~on_bed, 2].sum() < 0.1, file.name
        assert -areas[on_bed, 2].sum() > 500, file.name


@everywhere
def test_the_parts_go_together_and_hold_each_other(fit):
    parts = assembled(fit)
    for one, other in combinations(parts, 2):
        assert (parts[one] ^ parts[other]).volume() < 0.01, (one, other)
    outwards = np.array([0, -sin(radians(30)), cos(radians(30))])
    for held, holder in (("face", "stand"), ("shade", "face")):
        for way in (outwards, -outwards, (1, 0, 0), (0, 1, 0)):
            assert (parts[held].translate(1.5 * np.array(way)) ^ parts[holder]).volume() > 0.1, (held, way)
        for side in (-1, 1):
            within_clearance = parts[held].translate((side * (fit.clearance - HAIR), 0, 0))
            assert (within_clearance ^ parts[holder]).volume() < 0.01


@everywhere
def test_the_pins_pass_through_the_face_and_it_bears_the_displays_sockets(fit):
    for row in (DISPLAY_Y - ROW_SPACING / 2, DISPLAY_Y + ROW_SPACING / 2):
        assert not in_the_way(with_clearance(fit, PIN_ROW + PIN_HOLE, PIN_HOLE, 0, row, -40, FAR), fit)
        header = with_clearance(fit, 20 * 2.54, 2.54, 0, row, FACE_BACK - HOLLOW_DEEPEST, FACE_BACK - HAIR)
        assert not in_the_way(header, fit)
        for side in (-1, 1):  # A socket is as wide as the pins' pitch.
            assert in_the_way(block(PIN_ROW, 0.1, 0, row + side * 1.2, -0.1, 0), fit) == ["face"]


@everywhere
@pytest.mark.parametrize("outline", [WAVESHARE_DISPLAY, DISPLAY_ROOM])
def test_the_display_fits_with_the_clearance_and_nothing_lies_over_a_key(fit, outline):
    assert not in_the_way(with_clearance(fit, *outline, 0, DISPLAY_Y, HAIR, FAR), fit)


@everywhere
def test_whatever_fills_the_promised_hollow_can_be_lowered_in_and_hangs_free(fit):
    outline = HOLLOW_WIDTH, HOLLOW_UP + HOLLOW_DOWN, 0, DISPLAY_Y + (HOLLOW_UP - HOLLOW_DOWN) / 2
    bottom, top = FACE_BACK - HOLLOW_DEEPEST - fit.clearance, FACE_BACK - HOLLOW_NEAREST + fit.clearance
    assert not in_the_way(with_clearance(fit, *outline, bottom, top), fit)
    assert "stand" not in in_the_way(with_clearance(fit, *outline, bottom, FAR), fit)


@everywhere
@pytest.mark.parametrize("side", [-1, 1])
def test_wherever_the_pico_sits_it_fits_and_its_usb_cable_gets_out(fit, side):
    ys = np.linspace(DISPLAY_Y - HOLLOW_DOWN + PICO_WIDTH / 2, DISPLAY_Y + HOLLOW_UP - PICO_WIDTH / 2, 5)
    half_plug = USB_PLUG_THICKNESS / 2 + fit.clearance
    zs = FACE_BACK - HOLLOW_NEAREST - half_plug, FACE_BACK - HOLLOW_DEEPEST + half_plug
    socket, bend = side * PICO_LENGTH / 2, side * (HOLLOW_WIDTH - USB_PLUG_WIDTH) / 2

    def plug(x, y, z):
        return with_clearance(fit, USB_PLUG_WIDTH, USB_PLUG_WIDTH, x, y, z - half_plug, z + half_plug)

    for y, z in product(ys, zs):
        assert not in_the_way(with_clearance(fit, PICO_LENGTH, PICO_WIDTH, 0, y, z - PICO_THICKNESS, z), fit)
        # The cable's whole way is as roomy as its plug.
        way = [(socket, y, z), (bend, y, z), (bend, model.NOTCH_Y, -14), (side * FAR, model.NOTCH_Y, -14)]
        for start, end in pairwise(way):
            assert not in_the_way(Manifold.batch_hull([plug(*start), plug(*end)]), fit), (start, end)


@everywhere
def test_the_wiring_is_covered_on_every_side(fit):
    whole = sum(assembled(fit).values(), Manifold())
    for wire in (point(0, 30, -20), point(0, 135, -30)):
        for way in product((-1, 0, 1), repeat=3):
            assert not any(way) or whole.ray_cast(tuple(wire), tuple(wire + FAR * np.array(way))), (wire, way)


@everywhere
def test_the_strip_fits_under_the_shade_and_its_plug_through_the_face(fit):
    strip = with_clearance(
        fit, 16 * fit.pitch, STRIP_WIDTH, 0, STRIP_Y, HAIR, STRIP_THICKNESS + fit.clearance - HAIR
    )
    assert not in_the_way(strip, fit)
    width, length = (size - HAIR for size in LEAD_HOLE)
    assert not in_the_way(block(width, length, -8 * fit.pitch - 7, STRIP_Y, -20, 0), fit)


@everywhere
def test_the_lights_are_free_in_four_windows_of_four(fit):
    whole = sum(assembled(fit).values(), Manifold())
    for light in range(16):
        x = (light - 7.5) * fit.pitch
        assert not in_the_way(block(LIGHT, LIGHT, x, STRIP_Y, HAIR, FAR), fit)
        for eye in ((0, -900, 350), (-600, -500, 400), (600, -500, 400)):  # People who sit at the table.
            assert not whole.ray_cast(tuple(point(x, STRIP_Y, 2)), eye), (light, eye)
    ribs = [n for n in range(1, 16) if in_the_way(block(0.2, 0.2, (n - 8) * fit.pitch, STRIP_Y, 2, 9), fit)]
    assert ribs == [4, 8, 12]


def test_a_wide_case_loses_only_its_seams_to_the_cutting():
    fit = FITS[-1]
    pieces = printed_parts(fit)
    for name, whole in assembled(fit).items():
        volume = sum(piece.volume() for piece_name, piece in pieces.items() if piece_name.startswith(name))
        assert volume == pytest.approx(whole.volume(), rel=0.01)


def test_the_ready_files_are_those_of_the_model():
    folder, files = Path(__file__).parents[3] / "docs/case", ready_files()
    assert {path.name for path in folder.iterdir()} == set(files), "run `make pictures`"
    for name, content in files.items():
        ready = (folder / name).read_bytes()
        if name.endswith(".stl"):
            assert solid_of(ready).volume() == pytest.approx(solid_of(content).volume(), rel=1e-4), name
        else:
            assert ready.splitlines() == content.splitlines(), "run `make pictures`"


def test_a_file_of_another_kind_is_kept_and_parts_of_another_case_are_named(tmp_path):
    command = ("case", "--board", "waveshare-lcd13", "--out", tmp_path)
    (tmp_path / "shade.stl").write_text("My notes")
    assert "shade.stl: this file is no STL" in fails(*command)
    assert [path.read_text() for path in tmp_path.glob("*.stl")] == ["My notes"]
    (tmp_path / "shade.stl").unlink()
    assert "warning" not in succeeds(*command) + succeeds(*command)
    assert "face.stl, shade.stl, stand.stl" in succeeds(*command, "--pitch", 10)
