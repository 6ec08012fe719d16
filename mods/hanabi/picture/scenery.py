"""The endless riverside: stars, hills, the town, the water and the crowd."""

from collections.abc import Iterator, Sequence
from math import exp, floor, sin

from nyango import Box, Drawable, Sprite, Text, millis, words

from ..input.layout import HAND_TOP, PIXELS_A_UNIT, WIDTH
from .animations import GROUND_Y, Firework, noise

TILE = round(800 * PIXELS_A_UNIT)
BLEED = 345
"""Drawn beyond each side, for a wide window."""
EDGE = BLEED + 16
"""And a little more, for a shake to uncover."""
BOTTOM = HAND_TOP - 6
"""Where the scenery ends and the tray begins."""
SKY_TOP = -80
CROWD_ROWS = ((1.15, 398, 13, "steel"), (1.35, 408, 17, ""))
"""Each row's speed against the camera, its feet, its spacing and its tint."""
LIT_REACH = 250
SHOUTS = ("tamaya", "kagiya", "wow")
SHOUT_TICKS = 70


def sky(camera: float) -> Iterator[Drawable]:
    yield from _strip("hanabi_sky", camera, 0, SKY_TOP, tile=WIDTH)
    yield from _strip("hanabi_stars", camera, 1, 0)


def tray(camera: float) -> Iterator[Drawable]:
    return _strip("hanabi_tray", camera, 0, BOTTOM, tile=WIDTH)


def land(camera: float, now: float, fireworks: Sequence[Firework]) -> Iterator[Drawable]:
    light, strength = lighting(now, fireworks)
    yield from _strip("hanabi_hills", camera, 0.12, GROUND_Y)
    yield from _strip("hanabi_town.houses", camera, 0.55, GROUND_Y)
    if strength:
        yield from _strip("hanabi_town.rim", camera, 0.55, GROUND_Y, light, strength)
    yield from _strip("hanabi_river", camera, 0.55, GROUND_Y)
    for firework in fireworks[-3:]:
        yield from _reflection(firework, now)
    yield from _strip("hanabi_quay", camera, 1, GROUND_Y)


def crowd(
    camera: float, now: float, excitement: float, fireworks: Sequence[Firework]
) -> Iterator[Drawable]:
    """Draws the crowd. The more excited it is, the more people cheer and the higher they jump."""
    light, strength = lighting(now, fireworks)
    for speed, feet, spacing, tint in CROWD_ROWS:
        first = floor((camera * speed - EDGE) / spacing)
        for seat in range(first, first + (WIDTH + 2 * EDGE) // spacing + 2):
            luck = noise(seat * 2 + feet)
            x = seat * spacing + luck % 5 - camera * (speed - 1)
            y, pose = feet + luck // 5 % 3, "watch"
            if luck // 16 % 100 < 115 * excitement - 6:
                beat = sin(now * (0.17 + luck % 7 / 90) + luck)
                y -= round(max(0, beat) * (1 + 4 * excitement))
                pose = "cheer" if beat > 0 else "wave"
            person = Sprite(f"hanabi_crowd.{pose}", x, y, tint=tint, variant=luck // 1600)
            yield person
            if strength and abs(x - camera - WIDTH / 2) < LIT_REACH:
                yield person._replace(id=f"{person.id}_rim", tint=light, alpha=strength)


def shouts(now: float, excitement: float) -> Iterator[Drawable]:
    """Draws the crowd's shouts in screen pixels, so they can be read while the camera moves."""
    for voice, threshold in enumerate((0.35, 0.6, 0.8)):
        turn, age = divmod(now + voice * 23, SHOUT_TICKS)
        if excitement > threshold:
            luck = noise(int(turn) * 3 + voice)
            x, y = 38 + 84 * ((voice + 1) % 3) + luck % 26, 384 - round(min(age, 12) / 2)
            shout = words(f"hanabi.shout.{SHOUTS[(int(turn) + voice) % len(SHOUTS)]}")
            yield Text(shout, x, y, "cream", align="centre", outline="ink")


def lighting(now: float, fireworks: Sequence[Firework]) -> tuple[str, float]:
    """Returns the newest burst's colour, and how strongly the bursts light the land."""
    lit = [firework for firework in fireworks if firework.tick <= now]
    strength = min(1.0, sum(glare(firework, now) for firework in lit))
    return (lit[-1].light, strength) if strength > 0.03 else ("", 0)


def glare(firework: Firework, now: float) -> float:
    """Returns a firework's brightness, which changes slowly so that several make no strobe."""
    age = max(0.0, millis(now - firework.tick))
    return min(1.0, age / 160) * exp(-age / 900)


def _strip(
    sprite: str,
    camera: float,
    speed: float,
    y: int,
    tint: str = "",
    alpha: float = 1,
    tile: int = TILE,
) -> Iterator[Drawable]:
    """Draws a picture that repeats sideways and passes at a share of the camera's speed."""
    left = camera - EDGE - (camera * speed + TILE / 2 - EDGE) % tile
    while left < camera + WIDTH + EDGE:
        yield Sprite(sprite, left, y, tint=tint, alpha=alpha)
        left += tile


def _reflection(firework: Firework, now: float) -> Iterator[Drawable]:
    if (strength := round(glare(firework, now), 1)) > 0:
        for row in range(11):
            width = round(firework.scale * (34 + 20 * sin(row * 2.3 + now / 9) + 3 * row))
            x = round(firework.x + 7 * sin(row * 1.7 + now / 13)) - width // 2
            colour = firework.colours[row % len(firework.colours)]
            yield Box(x, GROUND_Y + 9 + 3 * row, width, 1, colour, 0.8 * strength)
