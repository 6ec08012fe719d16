"""A drawing surface that takes colours by palette name and never blends two of them."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from assets.source.art.sheet import blank, colour, picture

Point = tuple[float, float]
Points = str | Sequence[Point]
Mask = NDArray[np.bool_]


class Ramp(NamedTuple):
    """The three tones of a material."""

    light: str
    mid: str
    dark: str


BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16

# Each colour's shadow is the next one along its chain, so shadows stay in the palette.
SHADOW_CHAINS = (
    "white mist steel slate dusk night ink ink",
    "cream sand_light sand sand_dark brown brown_dark ink",
    "yellow orange_light orange rust wine brown_dark",
    "lime green turf pine moss night",
    "aqua sky blue navy dusk",
    "blush pink red wine",
    "violet plum night",
    "slate_light slate",
    "driftwood timber brown",
    "lilac mauve plum",
    "patina verdigris moss",
    "meadow turf",
    "cornflower navy",
)
SHADOW = {lit: dark for chain in SHADOW_CHAINS for lit, dark in pairwise(chain.split())}


def points(given: Points) -> list[Point]:
    """Reads "x,y x,y ..." as SVG does; a list of pairs passes through."""
    if not isinstance(given, str):
        return list(given)
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in given.split())]


def spline(given: Points, closed: bool = False) -> list[Point]:
    """A smooth curve through the points. Repeating a point makes a corner."""
    knots = points(given)
    ring = [knots[-1], *knots, *knots[:2]] if closed else [knots[0], *knots, knots[-1]]
    curve: list[Point] = []
    for a, b, c, d in (np.array(ring[at : at + 4]) for at in range(len(ring) - 3)):
        for t in np.linspace(0, 1, int(math.dist(b, c)) * 2 + 1, endpoint=False):
            bend = (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3
            x, y = b + ((c - a) * t + bend) / 2
            curve.append((float(x), float(y)))
    return curve if closed else [*curve, knots[-1]]


def sag(start: Point, end: Point, drop: float) -> list[Point]:
    """A hanging line, one point to each column."""
    (x0, y0), (x1, y1) = start, end
    steps = int(x1 - x0)
    shares = [step / steps for step in range(steps + 1)]
    return [(x0 + t * steps, y0 + (y1 - y0) * t + drop * 4 * t * (1 - t)) for t in shares]


def swing(frame: int, frames: int, offset: float = 0) -> float:
    """Goes from -1 to 1 and back once in a loop of frames."""
    return math.sin(math.tau * frame / frames + offset)


def shifted(mask: Mask, dx: int, dy: int) -> Mask:
    pad = max(abs(dx), abs(dy))
    height, width = mask.shape
    return np.pad(mask, pad)[pad - dy : pad - dy + height, pad - dx : pad - dx + width]


def grown(mask: Mask, by: int = 1) -> Mask:
    reach = range(-by, by + 1)
    near = [(dx, dy) for dx in reach for dy in reach if math.hypot(dx, dy) <= by + 0.3]
    result = mask.copy()
    for dx, dy in near:
        result |= shifted(mask, dx, dy)
    return result


class Canvas:
    def __init__(self, width: int, height: int, fill: str | None = None) -> None:
        self.width, self.height = width, height
        self.image = blank(width, height)
        self._draw = ImageDraw.Draw(self.image)
        if fill:
            self.rect(0, 0, width, height, fill)

    @classmethod
    def of(cls, image: Image.Image) -> "Canvas":
        canvas = cls(*image.size)
        canvas.image.paste(image)
        return canvas

    @classmethod
    def drawn(cls, text: str, **legend: str) -> "Canvas":
        return cls.of(picture(text, legend))

    # Shapes

    def dot(self, x: float, y: float, name: str) -> None:
        self._draw.point((math.floor(x + 0.5), math.floor(y + 0.5)), colour(name))

    def dots(self, where: Points, name: str) -> None:
        for x, y in points(where):
            self.dot(x, y, name)

    def rect(self, x: int, y: int, width: int, height: int, name: str) -> None:
        if width > 0 and height > 0:
            self._draw.rectangle((x, y, x + width - 1, y + height - 1), colour(name))

    def box(self, x: int, y: int, width: int, height: int, ramp: Ramp) -> None:
        """A rectangle lit from the top left."""
        self.rect(x, y, width, height, ramp.dark)
        self.rect(x, y, width - 1, height - 1, ramp.light)
        self.rect(x + 1, y + 1, width - 2, height - 2, ramp.mid)

    def line(self, through: Points, name: str) -> None:
        self._draw.line([(round(x), round(y)) for x, y in points(through)], colour(name))

    def curve(self, through: Points, name: str) -> None:
        """A smooth line one pixel wide, without the doubled pixels of a stair's corners."""
        kept: list[tuple[int, int]] = []
        for x, y in ((round(x), round(y)) for x, y in spline(through)):
            if len(kept) > 1 and max(abs(x - kept[-2][0]), abs(y - kept[-2][1])) <= 1:
                kept.pop()
            kept.append((x, y))
        self.dots(kept, name)

    def poly(self, corners: Points, name: str) -> None:
        self._draw.polygon([(round(x), round(y)) for x, y in points(corners)], colour(name))

    def oval(self, x: float, y: float, rx: float, ry: float, name: str) -> None:
        self.fill(self.oval_mask(x, y, rx, ry), name)

    def disc(self, x: float, y: float, radius: float, name: str) -> None:
        self.oval(x, y, radius, radius, name)

    # Masks

    @property
    def grid(self) -> tuple[NDArray[np.int_], NDArray[np.int_]]:
        """Row and column numbers, shaped to broadcast against each other."""
        return np.arange(self.height)[:, None], np.arange(self.width)[None, :]

    @property
    def solid(self) -> Mask:
        return np.asarray(self.image)[..., 3] > 0

    def where(self, name: str) -> Mask:
        return np.asarray((np.asarray(self.image) == colour(name)).all(axis=2))

    def rect_mask(self, x: int, y: int, width: int, height: int) -> Mask:
        ys, xs = self.grid
        return (xs >= x) & (xs < x + width) & (ys >= y) & (ys < y + height)

    def oval_mask(self, x: float, y: float, rx: float, ry: float) -> Mask:
        ys, xs = self.grid
        return np.asarray(((xs - x) / (rx + 0.4)) ** 2 + ((ys - y) / (ry + 0.4)) ** 2 <= 1)

    def poly_mask(self, corners: Points) -> Mask:
        scratch = Canvas(self.width, self.height)
        scratch.poly(corners, "ink")
        return scratch.solid

    def blob_mask(self, through: Points) -> Mask:
        return self.poly_mask(spline(through, closed=True))

    def stroke_mask(self, through: Points, radius: float, end_radius: float | None = None) -> Mask:
        """A brush stroke with round ends, which may taper."""
        curve = spline(through)
        radii = np.linspace(radius, radius if end_radius is None else end_radius, len(curve))
        mask = np.zeros((self.height, self.width), dtype=np.bool_)
        for (x, y), size in zip(curve, radii, strict=True):
            mask |= self.oval_mask(x, y, size, size)
        return mask

    def dither_mask(self, density: float) -> Mask:
        ys, xs = self.grid
        return np.asarray(BAYER[ys % 4, xs % 4] < density)

    def fill(self, mask: Mask, name: str, alpha: int = 255) -> None:
        self.image.paste(colour(name, alpha), mask=Image.fromarray(mask))

    def form(self, mask: Mask, ramp: Ramp, depth: int = 2, edge: str | None = None) -> None:
        """Fills a mask as a rounded body lit from the top left."""
        if edge:
            self.fill(grown(mask), edge)
        self.fill(mask, ramp.mid)
        self.fill(mask & ~shifted(mask, depth // 2, (depth + 1) // 2), ramp.light)
        self.fill(mask & ~shifted(mask, -depth, -depth), ramp.dark)

    def darken(self, mask: Mask) -> None:
        self.image.paste(self.recoloured(SHADOW).image, mask=Image.fromarray(mask))

    def shadow(self, x: int, y: int, width: int, height: int) -> None:
        self.darken(self.rect_mask(x, y, width, height))

    def bands(self, stops: Mapping[int, str]) -> None:
        """A gradient: each colour starts at its row, after a short dithered seam."""
        for top, name in stops.items():
            for rise, density in ((6, 0.125), (4, 0.25), (2, 0.5), (0, 1)):
                rows = self.rect_mask(0, top - rise, self.width, self.height)
                self.fill(rows & self.dither_mask(density), name)

    # Whole pictures

    def put(self, other: "Canvas", x: int = 0, y: int = 0) -> None:
        self.image.paste(other.image, (x, y), Image.fromarray(other.solid))

    def stand(self, other: "Canvas", x: int, y: int) -> None:
        """Places a picture by the middle of its foot."""
        self.put(other, x - other.width // 2, y - other.height)

    def cropped(self, x: int, y: int, width: int, height: int) -> "Canvas":
        return Canvas.of(self.image.crop((x, y, x + width, y + height)))

    def flipped(self) -> "Canvas":
        return Canvas.of(self.image.transpose(Image.Transpose.FLIP_LEFT_RIGHT))

    def transposed(self) -> "Canvas":
        """Swaps rows and columns, which turns a picture and keeps its light at the top left."""
        return Canvas.of(self.image.transpose(Image.Transpose.TRANSPOSE))

    def outlined(self, name: str = "ink") -> "Canvas":
        """A copy one pixel larger on each side."""
        result = self.cropped(-1, -1, self.width + 2, self.height + 2)
        result.fill(grown(result.solid) & ~result.solid, name)
        return result

    def recoloured(self, changes: Mapping[str, str]) -> "Canvas":
        before = np.array(self.image).view(np.uint32)
        after = before.copy()
        for old, new in changes.items():
            after[before == _packed(old)] = _packed(new)
        return Canvas.of(Image.fromarray(after.view(np.uint8)))


def _packed(name: str) -> int:
    return int(np.array(colour(name), dtype=np.uint8).view(np.uint32)[0])
