"""Draws the fireworks, the shell and its trail."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import atan2, degrees, hypot

from nyango import Box, Drawable, Sparks, Spray, Sprite, millis

from .animations import GROUND_Y, RISE_TICKS, Animations, Firework
from .scenery import glare

MOST_FIREWORKS, MOST_HALOS = 12, 2
STREAK_TICKS = 12
# fmt: off
GLITTER = Spray(count=9, form="disc", reach=4, scatter=0.6, fall=26, open_ms=160, size=0.8, glow=0,
                life_ms=(220, 590), twinkle=0.6, colours=("hanabi_gold", "hanabi_ember", "cream"))
KERNEL = Spray(count=3, form="ring", reach=1, open_ms=30, life_ms=(150, 190), size=7, glow=1.6,
               colours=("cream",))
CORES = tuple(
    Spray(count=count, form="ring", reach=reach, open_ms=280, fall=5, delay_ms=110 * (1 + lap),
          life_ms=(1400, 1750), size=2.3, glow=1.0, trail=30, trail_ms=300, colours=(colour,))
    for lap, (count, reach, colour) in enumerate((
        (44, 42, "hanabi_silver"), (30, 27, "hanabi_violet"), (18, 14, "hanabi_lemon"),
    ))
)
CROWN_OF_STARS = Spray(count=260, form="ring", reach=122, scatter=0.07, open_ms=520, fall=12,
                       delay_ms=650, life_ms=(1300, 2100), size=1.4, twinkle=1,
                       colours=("hanabi_gold", "hanabi_silver"))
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
        grandeur = (*CORES[: firework.cores], *[CROWN_OF_STARS] * (firework.cores > 1))
        yield from (own._replace(spray=spray) for spray in (*firework.shape.trimmings, *grandeur))
        yield from (
            own._replace(spray=each, colours=firework.colours) for each in firework.shape.sprays
        )


def risers(shown: Sequence[Firework], now: float) -> Iterator[Drawable]:
    """Draws the shells of a closing scene on their way up."""
    for firework in shown:
        if 0 < (left := (firework.tick - now) / RISE_TICKS) < 1:
            y = firework.y + (GROUND_Y - firework.y) * left * left
            yield Box(firework.x, y, 1, min(30 * left, GROUND_Y - y), "hanabi_gold", 0.7)
            yield Sprite("hanabi_shell.lit", firework.x, y, scale=0.5)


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
