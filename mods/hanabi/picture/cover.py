"""The picture behind Hanabi's front page: a show that nobody is playing."""

from collections.abc import Sequence

from nyango import Text, View, words

from ..input.layout import WIDTH
from . import fire, scenery
from .animations import ambient_fireworks
from .shapes import Shape

DRIFT_A_TICK = 0.12
HEAD_START = 150
"""So that the sky is already full as the page opens."""


def draw(shapes: Sequence[Shape], size: tuple[int, int], now: float) -> View:
    (width, height), now = size, now + HEAD_START
    camera, top = now * DRIFT_A_TICK, scenery.BOTTOM - height
    middle = camera + WIDTH / 2
    fireworks = [
        firework._replace(x=middle + firework.x * width / WIDTH, y=top + firework.y * height / 360)
        for firework in ambient_fireworks(shapes, 0, now)
    ]
    field = [
        *scenery.sky(camera),
        *fire.fireworks(fireworks, now),
        *scenery.land(camera, now, fireworks),
        *scenery.crowd(camera, now, 0.4, fireworks),
    ]
    x, y = (134, 60) if width > height else (width // 2, 130)
    logo = Text(words("hanabi.name"), x, y, "cream", "large", "centre", outline="ink", scale=4)
    return View(size, field, (middle - width / 2, top), [logo], music="hanabi")
