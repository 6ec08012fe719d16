"""Works out which grains of a burst's trails are worth drawing.

A spark sheds a grain on each beat. As the air slows it, its grains would pile up on the same
pixels, so the beat stretches to keep them about a grain apart, and each is brighter for it.
"""

from math import ceil, exp, hypot, inf, log
from typing import NamedTuple

from nyango.engine.view.sparks import Sparks

LONGEST_STRETCH = 8
LONGEST_STRIDE = 4


class Grains(NamedTuple):
    glowing: int
    """How many of each spark's may be glowing."""
    newest: float
    """The number of the last one that is shed."""
    beat_ms: float
    slowing_ms: float
    """When the beat starts to stretch."""
    stretch: float
    """How many times as long the beat ends up."""
    stride: int
    """One grain is drawn for this many, with the light of them all."""


def grains_of(sparks: Sparks, zoom: float, coarse: bool) -> Grains:
    """Returns a burst's grains. In a `coarse` picture, a faint burst has fewer and brighter."""
    spray = sparks.spray
    if not (spray.trail and 0 < abs(sparks.scale) < inf and sparks.alpha > 0):
        return Grains(0, 0, 1, 0, 1, 1)
    beat_ms, open_ms = spray.trail_ms / spray.trail, spray.open_ms
    # Each of these is the way that a spark goes in one beat, in grains.
    grain = max(1, round(spray.trail_size * zoom)) / zoom / abs(sparks.scale)
    flung = hypot(spray.reach * max(1, abs(spray.squash)), spray.rise) * beat_ms / open_ms / grain
    sinking = abs(spray.fall) * beat_ms / 1000 / grain
    slowing_ms = open_ms * log(max(1, flung))
    stretch = 1 / min(1, max(sinking, 1 / LONGEST_STRETCH))
    stride = int(min(max(1, 1 / sparks.alpha), LONGEST_STRIDE)) if coarse else 1

    def shed_by(ms: float) -> float:
        """Returns how many grains a spark has shed by a time."""
        slowing = min(max(0, ms - slowing_ms), open_ms * log(stretch))
        slowed = max(0, ms - slowing_ms - slowing)
        steady = min(ms, slowing_ms) + open_ms * (1 - exp(-slowing / open_ms)) + slowed / stretch
        return steady / beat_ms / stride

    oldest = shed_by(max(spray.delay_ms, sparks.age_ms - spray.trail_ms))
    newest = shed_by(min(sparks.age_ms, spray.life_ms[1]))
    return Grains(max(0, ceil(newest - oldest)), newest, beat_ms, slowing_ms, stretch, stride)
