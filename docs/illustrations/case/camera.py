"""Renders solids without a graphics card: parallel projection, one lamp, shadows and drawn edges."""

from dataclasses import dataclass
from math import cos, radians, sin

import numpy as np
from manifold3d import Manifold
from numpy.typing import NDArray
from PIL import Image, ImageColor

from orrery.case.solids import normals, triangles

Array = NDArray[np.float64]

_SMOOTH = 2  # Pictures are drawn this much larger, then reduced.
_MARGIN = 6
_LAMP = (-35, 62)
_NOTHING = -1e9


@dataclass(frozen=True)
class Thing:
    """A picture covers its solid from above, as that lay before it was tilted by `tilt` degrees."""

    solid: Manifold
    looks: str | Image.Image
    glows: bool = False
    tilt: float = 0


def _axes(turn: float, rise: float) -> Array:
    """Right, down and towards the viewer, who is `turn` degrees to the right and `rise` above the table."""
    around, up = radians(turn), radians(rise)
    right = np.array([cos(around), sin(around), 0])
    towards = np.array([sin(around) * cos(up), -cos(around) * cos(up), sin(up)])
    return np.array([right, np.cross(right, towards), towards])


class _View:
    """For each pixel, the nearest triangle and how near it is."""

    def __init__(self, corners: Array, axes: Array, width: int) -> None:
        seen = corners @ axes.T
        self.axes, self.origin = axes, np.array([*(seen.min((0, 1))[:2] - _MARGIN), 0])
        extent = seen.max((0, 1)) + _MARGIN - self.origin
        self.scale = width / extent[0]
        shape = (int(extent[1] * self.scale), width)
        self.depth, self.triangle = np.full(shape, _NOTHING), np.full(shape, -1)
        for number, triangle in enumerate(self.project(corners)):
            self._draw(number, triangle)

    def project(self, points: Array) -> Array:
        return np.asarray((points @ self.axes.T - self.origin) * self.scale)

    def points(self) -> Array:
        rows, columns = np.indices(self.depth.shape)
        return np.asarray((np.dstack([columns, rows, self.depth]) / self.scale + self.origin) @ self.axes)

    def _draw(self, number: int, corners: Array) -> None:
        (ax, ay, _), (bx, by, _), (cx, cy, _) = corners
        area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay)
        if area > -1e-6:  # It faces away.
            return
        (left, top, _), (right, bottom, _) = corners.min(0).astype(int), corners.max(0).astype(int) + 1
        y, x = np.ogrid[top:bottom, left:right]
        second = ((x - ax) * (cy - ay) - (cx - ax) * (y - ay)) / area
        third = ((bx - ax) * (y - ay) - (x - ax) * (by - ay)) / area
        first = 1 - second - third
        depth = first * corners[0, 2] + second * corners[1, 2] + third * corners[2, 2]
        patch = np.s_[top:bottom, left:right]
        nearer = (np.minimum(first, np.minimum(second, third)) > -1e-9) & (depth > self.depth[patch])
        self.depth[patch][nearer], self.triangle[patch][nearer] = depth[nearer], number


def photograph(things: list[Thing], turn: float, rise: float, width: int) -> Image.Image:
    meshes = [triangles(thing.solid) for thing in things]
    corners = np.concatenate(meshes)
    view = _View(corners, _axes(turn, rise), _SMOOTH * width)
    owners = np.repeat(np.arange(len(things)), [len(mesh) for mesh in meshes])
    owner = np.where(view.triangle < 0, -1, owners[view.triangle])
    points, facing = view.points(), normals(corners)[view.triangle]
    light = _daylight(corners, points, facing)
    for axis in (0, 1):
        crease = (facing * np.roll(facing, 1, axis)).sum(2) < 0.85
        step = abs(view.depth - np.roll(view.depth, 1, axis)) > 1.5 * view.scale
        light[crease | step] *= 0.62
    pixels = np.full((*owner.shape, 3), 255.0)
    for number, thing in enumerate(things):
        shown = owner == number
        pixels[shown] = _colours(thing, points[shown]) * (1 if thing.glows else light[shown, None])
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).reduce(_SMOOTH)


def _daylight(corners: Array, points: Array, facing: Array) -> Array:
    lamp = _View(corners, _axes(*_LAMP), points.shape[1])
    x, y, nearness = np.moveaxis(lamp.project(points + 0.3 * facing), 2, 0)
    rows, columns = lamp.depth.shape
    lit = nearness >= lamp.depth[y.clip(0, rows - 1).astype(int), x.clip(0, columns - 1).astype(int)]
    return np.asarray(0.66 + 0.1 * facing[..., 2] + 0.3 * lit * (facing @ lamp.axes[2]).clip(0))


def _colours(thing: Thing, points: Array) -> Array:
    if isinstance(thing.looks, str):
        return np.array(ImageColor.getrgb(thing.looks), float)
    left, front, _, right, back, _ = thing.solid.rotate((-thing.tilt, 0, 0)).bounding_box()
    slope = points[:, 1] * cos(radians(thing.tilt)) + points[:, 2] * sin(radians(thing.tilt))
    shares = ((back - slope) / (back - front), (points[:, 0] - left) / (right - left))
    picture = np.asarray(thing.looks.convert("RGB"), float)
    rows, columns = (
        (share * size).astype(int).clip(0, size - 1)
        for share, size in zip(shares, picture.shape, strict=False)
    )
    return np.asarray(picture[rows, columns])
