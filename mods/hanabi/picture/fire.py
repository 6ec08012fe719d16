"""Draws the fireworks, the shell and its trail."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import atan2, degrees, hypot

from nyango import Box, Drawable, Sparks, Spray, Sprite, millis

from .animations import Animations, Firework
from .scenery import glare

MOST_FIREWORKS, MOST_HALOS = 12, 2
STREAK_TICKS = 12
# fmt: off
GLITTER = Spray(count=9, form="disc", reach=4, scatter=0.6, fall=26, open_ms=160, size=0.8, glow=0,
                life_ms=(220, 590), twinkle=0.6, colours=("hanabi_gold", "hanabi_ember", "cream"))
KERNEL = Spray(count=3, form="ring", reach=1, open_ms=30, life_ms=(150, 190), size=7, glow=1.6,
               colours=("cream",))
# fmt: on


def fireworks(shown: Sequence[Firework], now: float) -> Iterator[Drawable]:
    open_now = [firework for firework in shown if firework.tick <= now][-MOST_FIREWORKS:]
    for firework in open_now[-MOST_HALOS:]:
        if (alpha := 0.3 * glare(firework, now)) > 0.02:
            scale = 2 * firework.scale
            yield Sprite(
                "hanabi_halo", firework.x, firework.y, 0, alpha, firework.light, scale=scale
            )
    for place, firework in enumerate(open_now):
        # Each gives way to the later ones, so that a crowded sky still shows their shapes.
        rivals = sum(min(1, millis(now - later.tick) / 500) for later in open_now[place + 1 :])
        age, alpha = millis(now - firework.tick), 1 / (1 + 0.4 * rivals)
        own = Sparks(KERNEL, firework.x, firework.y, age, (), firework.scale, firework.tick, alpha)
        yield own
        yield from (own._replace(spray=spray) for spray in firework.shape.trimmings)
        yield from (
            own._replace(spray=each, colours=firework.colours) for each in firework.shape.sprays
        )


def shell(animations: Animations, now: float, flying: bool) -> Iterator[Drawable]:
    x, y = animations.shell_at(now)
    recent = [point for point in animations.trail if now - point[0] < STREAK_TICKS]
    for (tick, x0, y0), (_, x1, y1) in pairwise([*recent, (0, x, y)]):
        fresh = 1 - (now - tick) / STREAK_TICKS
        colour = "cream" if fresh > 0.7 else "hanabi_gold"
        yield stroke(x0, y0, x1, y1, 0.5 + 1.5 * fresh, colour, fresh)
    for tick, past_x, past_y in animations.trail:
        if (age := millis(now - tick)) < GLITTER.length_ms:
            yield Sparks(GLITTER, past_x, past_y, age, seed=tick)
    if flying:  # The dark halo keeps it in sight inside a burst.
        yield Sprite("hanabi_halo", x, y, 0, 1, "hanabi_dark", scale=0.5)
        yield Sprite("hanabi_halo", x, y, 0, 0.8, "hanabi_gold", scale=0.25)
        yield Sprite("hanabi_shell.lit", x, y)
    else:
        yield Sprite("hanabi_halo", x, y - 5, 0, 0.6, "hanabi_gold", scale=0.4)
        yield Sprite("hanabi_shell.waiting", x, y - 5)


def stroke(
    x0: float, y0: float, x1: float, y1: float, width: float, colour: str, alpha: float = 1
) -> Box:
    length, angle = hypot(x1 - x0, y1 - y0), degrees(atan2(y1 - y0, x1 - x0))
    left, top = (x0 + x1 - length) / 2, (y0 + y1 - width) / 2
    return Box(left, top, length, width, colour, alpha, angle)
