"""A frame as the renderer keeps it: layers of pieces, each of which knows where it may draw."""

import math
import struct
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from nyango.engine.view.sparks import Sparks

Bounds = tuple[float, float, float, float]
"""Left, top, right and bottom, in a layer's units."""
Area = tuple[int, int, int, int]
"""Left, top, right and bottom, in a picture's pixels."""
NOWHERE = 0, 0, 0, 0
Placement = tuple[float, float, float]
"""The offset and the scale that turn a layer's units into pixels."""
QUAD = struct.Struct("<4f4f4f2f")
"""A rectangle, its region of the atlas, its colour, and its flash and angle."""
UNTINTED = 1.0, 1.0, 1.0
HALO = 5
"""How many times as wide as a spark its glow is."""


class Bundle:
    """Pieces that stay as they are, and so are compared and passed over as one."""

    def __init__(self, pieces: Sequence["Piece"]) -> None:
        self.pieces = pieces

    @cached_property
    def covered(self) -> frozenset[Bounds]:
        return frozenset().union(*map(covered, self.pieces))


Piece = tuple[float, float, float, float, bytes | Sparks | Bundle, bool]
"""Bounds, what is drawn within them, and whether that hides all that is behind them.

Equal pieces draw the same pixels. They are plain tuples, as a frame makes and compares many.
"""


class PackedLayer(NamedTuple):
    pieces: list[Piece]
    placement: Placement
    clip: Area

    def area(self, bounds: Bounds | Piece) -> Area:
        """Returns the pixels that may be drawn within some bounds. It is empty out of sight."""
        (x, y, scale), (left, top, right, bottom) = self.placement, self.clip
        x0, y0 = bounds[0] * scale + x, bounds[1] * scale + y
        x1, y1 = bounds[2] * scale + x, bounds[3] * scale + y
        if not (x0 < right and y0 < bottom and x1 > left and y1 > top):
            return NOWHERE
        return (
            int(x0) if x0 > left else left,
            int(y0) if y0 > top else top,
            math.ceil(x1) if x1 < right else right,
            math.ceil(y1) if y1 < bottom else bottom,
        )


def quad(
    x: float,
    y: float,
    width: float,
    height: float,
    region: tuple[int, int, int, int],
    colour: tuple[float, ...] = UNTINTED,
    alpha: float = 1.0,
    flash: float = 0.0,
    angle: float = 0.0,
    opaque: bool = False,
) -> Piece:
    """Returns a region of the atlas as a rectangle. `opaque` says that the region has no holes."""
    turn = angle and math.radians(angle)
    record = QUAD.pack(x, y, width, height, *region, *colour, alpha, flash, turn)
    if not turn and width >= 0 and height >= 0:
        return x, y, x + width, y + height, record, opaque and alpha >= 1
    sine, cosine = math.sin(turn), math.cos(turn)
    across = (abs(cosine * width) + abs(sine * height)) / 2
    down = (abs(sine * width) + abs(cosine * height)) / 2
    x, y = x + width / 2, y + height / 2
    return x - across, y - down, x + across, y + down, record, False


def burst(sparks: Sparks) -> Piece:
    """Returns sparks as a piece. Its bounds follow the flight that their shader works out."""
    spray = sparks.spray
    opened = 1 - math.exp(-max(0, sparks.age_ms) / spray.open_ms)
    flown, stray = abs(spray.reach) * (1 + spray.scatter) * opened, 1.6 * abs(spray.trail_spread)
    sunk = abs(spray.rise) + abs(spray.fall) * sparks.age_ms / 1000
    # No spark is drawn smaller than a pixel, which is several units in a layer that is shrunk.
    glow = max(HALO * spray.size, spray.trail_size) / 2 + 8
    across = (flown + stray) * abs(sparks.scale) + glow
    down = (flown * abs(spray.squash) + sunk + stray) * abs(sparks.scale) + glow
    x, y, sparks = sparks.x, sparks.y, sparks._replace(colours=tuple(sparks.colours))
    return x - across, y - down, x + across, y + down, sparks, False


def bundle(pieces: Sequence[Piece]) -> Piece:
    if len(pieces) == 1:
        return pieces[0]
    return *hull(pieces), Bundle(pieces), False


def covered(piece: Piece) -> frozenset[Bounds]:
    """Returns the bounds of each opaque rectangle in a piece."""
    if type(content := piece[4]) is Bundle:
        return content.covered
    return frozenset([piece[:4]] * piece[5])


def hull(boxes: Sequence[Bounds | Piece]) -> Bounds:
    """Returns the smallest bounds that hold all of these."""
    if not boxes:
        return NOWHERE
    lefts, tops, rights, bottoms, *_ = zip(*boxes, strict=True)
    # Starting from a number passes over any that is none.
    return (
        min(math.inf, *lefts),
        min(math.inf, *tops),
        max(-math.inf, *rights),
        max(-math.inf, *bottoms),
    )
