"""Sky, hills and plants."""

import math
from collections.abc import Mapping
from random import Random

import numpy as np

from assets.source.art.places.canvas import (
    SHADOW,
    Canvas,
    Points,
    Ramp,
    grown,
    points,
    shifted,
    spline,
    swing,
)
from assets.source.art.places.materials import LEAF
from assets.source.art.places.output import clip, write_loop, write_props

DAY_CLOUD = Ramp("white", "white", "mist")
# Each puff is x, y and radius, listed from back to front.
CLOUDS = {
    "big": ((30, 11, 10), (44, 16, 8), (18, 17, 8), (55, 22, 6), (34, 21, 8), (8, 23, 5)),
    "small": ((28, 18, 6), (37, 21, 5), (20, 23, 4), (45, 25, 3)),
    "long": ((24, 21, 5), (35, 22, 5), (14, 24, 4), (46, 24, 4), (55, 26, 3), (6, 26, 3)),
}


def sky(size: tuple[int, int], tones: Mapping[int, str]) -> Canvas:
    """Each tone starts near its row. Wisps cross every seam, so that it never looks ruled."""
    art = Canvas(*size)
    ys, xs = art.grid
    above = ""
    for top, name in tones.items():
        chance = Random(top)
        seam = top + np.sin(xs / 47 + top) * 3 if above else 0 * xs
        for rise, density in ((9, 0.125), (6, 0.25), (3, 0.5), (0, 1)):
            art.fill((ys >= seam - rise) & art.dither_mask(density), name)
        for left in range(0, art.width, 26) if above else ():
            x = min(left + chance.randrange(26), art.width - 1)
            for side, tone in ((-1, name), (1, above)):
                y = round(seam[0, x]) - 2 + side * chance.randint(2, 8)
                art.oval(x + side * 9, y, chance.randint(10, 26), chance.choice((0.3, 1)), tone)
        above = name
    return art


def cloud(shape: str, ramp: Ramp = DAY_CLOUD) -> Canvas:
    art = Canvas(64, 26)
    for x, y, radius in CLOUDS[shape]:
        puff = art.oval_mask(x, y, radius * 1.2, radius)
        art.fill(puff, ramp.dark)
        art.fill(puff & shifted(puff, -1, -2), ramp.mid)
        art.fill(puff & ~shifted(puff, 1, 2) & shifted(puff, -1, -2), ramp.light)
    art.fill(art.solid & art.rect_mask(0, 24, 64, 2), ramp.dark)
    return art


def write_clouds(place: str, ramp: Ramp = DAY_CLOUD) -> None:
    write_props(f"{place}_cloud", {shape: clip([cloud(shape, ramp)]) for shape in CLOUDS})


def cloud_bank(art: Canvas, y: int, height: int, name: str, seed: int) -> None:
    """Heaped clouds along the horizon, in one flat tone."""
    chance = Random(seed)
    for x in range(0, art.width + 10, 9):
        top = y - height * (0.55 + 0.45 * math.sin(x / 31 + seed)) * chance.uniform(0.7, 1)
        radius = chance.randint(6, 11)
        art.oval(x, round(top) + radius, radius + 2, radius, name)
        art.rect(x - 6, round(top) + radius, 13, y - round(top), name)


def day_sky(size: tuple[int, int], haze: int) -> Canvas:
    """Deep blue overhead, down to a billowing haze at the given row."""
    art = Canvas(*size, "blue")
    cloud_bank(art, haze + 10, 22, "sky", haze)
    art.rect(0, haze + 10, art.width, art.height, "sky")
    pale = art.where("sky")
    for rise, density in ((3, 0.5), (6, 0.25), (10, 0.125)):
        art.fill(shifted(pale, 0, -rise) & art.dither_mask(density), "sky")
    return art


def evening_cloud(art: Canvas, x: int, y: int, length: int, body: str, glow: str) -> None:
    """A long, low cloud that the setting sun lights from below."""
    chance = Random(x)
    shape = art.oval_mask(x, y, length / 2, 1.4) | art.oval_mask(x + 9, y + 3, length / 3, 1)
    for along in range(-length // 3, length // 3, 7):
        radius = 2 + (1 - abs(along) * 3 / length) * chance.uniform(1, length / 12)
        shape |= art.oval_mask(x + along, y, radius * 1.6, radius) & (art.grid[0] <= y)
    art.fill(shape, body)
    art.fill(shape & ~shifted(shape, 0, -2), glow)


def hill(art: Canvas, crest: Points, name: str) -> None:
    """Fills everything under a smooth line."""
    line = spline(crest)
    art.poly([*line, (line[-1][0], art.height), (line[0][0], art.height)], name)


def mountain(height: int, rock: Ramp, snow: Ramp) -> Canvas:
    """A snow-capped volcano."""
    art = Canvas(height * 4, height)

    def scaled(outline: str) -> list[tuple[float, float]]:
        return [(height * (2 + x / 50), height * y / 50) for x, y in points(outline)]

    left, right = "-100,50 -62,39 -30,20 -10,1", "10,1 30,20 62,39 100,50"
    body = art.poly_mask([*spline(scaled(left)), *scaled("-5,0 0,2 5,0"), *spline(scaled(right))])
    snowline = "-50,0 -32,21 -21,17 -21,24 -11,17 -7,26 0,18 7,25 11,17 21,24 21,17 32,21 50,0"
    cap = art.poly_mask(scaled(snowline))
    lee = art.poly_mask(scaled("3,0 6,9 4,13 12,24 11,30 26,42 28,50 100,50 100,0"))
    art.fill(body, rock.mid)
    art.fill(body & lee, rock.dark)
    for gully in ("-21,24 -36,37", "-7,26 -13,39"):
        art.line(scaled(gully), rock.light)
    art.fill(body & cap, snow.light)
    art.fill(body & cap & lee, snow.dark)
    art.line(scaled("-4,4 -11,17"), snow.dark)
    return art


def foliage(width: int, height: int, ramp: Ramp = LEAF, seed: int = 0) -> Canvas:
    """A crown built from leafy clumps, darker toward the bottom right."""
    art = Canvas(width, height)
    chance = Random(seed)
    radius = max(3, min(9, width // 5, height // 5))
    reach_x, reach_y = width / 2 - radius - 3, height / 2 - radius - 2.5
    art.oval(width / 2, height / 2, reach_x + 2, reach_y + 2, ramp.dark)
    count = max(6, width * height // (radius * radius * 4))
    clumps = []
    for index in range(count):
        # The golden angle spreads the clumps evenly without a visible pattern.
        angle, out = index * 2.4 + seed, math.sqrt((index + 1) / count)
        clumps.append((out * math.sin(angle), out * math.cos(angle)))
    for down, across in sorted(clumps, reverse=True):
        x, y = width / 2 + across * reach_x, height / 2 + down * reach_y
        layers = [(ramp.dark, 1.0, 0.0), (ramp.mid, 0.8, 0.28)]
        if down + across * 0.6 < 0.55:
            layers.append((ramp.light, 0.42, 0.5))
        for name, size, lift in layers:
            cx, cy, r = x - radius * lift * 0.6, y - radius * lift, radius * size
            art.oval(cx, cy, r, r * 0.85, name)
            for _ in range(round(r * 2.2)):
                angle, fringe = chance.uniform(0, math.tau), r + (r > 3)
                leaf_x, leaf_y = cx + math.cos(angle) * fringe, cy + math.sin(angle) * fringe * 0.85
                art.rect(round(leaf_x) - 1, round(leaf_y), 2, 2 if r > 4 else 1, name)
    return art


def tree(size: int, ramp: Ramp = LEAF, seed: int = 0) -> Canvas:
    art = Canvas(size, size)
    middle, girth = size / 2, size / 16
    trunk = art.stroke_mask(
        [(middle + 1, size * 0.5), (middle - 1, size * 0.8), (middle, size)], girth * 0.6, girth
    )
    for side in (-1, 1):
        trunk |= art.stroke_mask(
            [(middle, size * 0.84), (middle + side * size / 5, size * 0.6)], 1.2
        )
    art.form(trunk, Ramp("timber", "brown", "brown_dark"), 2, "brown_dark")
    # Three overlapping boughs make a rounder, fuller crown than one.
    bough = size * 5 // 8
    for index, (x, y) in enumerate(((size // 5, 0), (size - bough - 2, size // 5), (0, size // 5))):
        art.put(foliage(bough, bough * 7 // 8, ramp, seed + index), x + 1, y + 1)
    art.fill(grown(art.solid) & ~art.solid & ~grown(trunk, 2), SHADOW[ramp.dark])
    return art


def stars(art: Canvas, bottom: int, count: int) -> None:
    chance = Random(bottom)
    for _ in range(count):
        name = chance.choice(("slate", "slate", "steel", "mist", "cream"))
        art.dot(chance.randrange(art.width), int(chance.random() ** 1.4 * bottom), name)


def write_twinkle(name: str, glow: str) -> None:
    frames = []
    for reach in (0, 1, 2, 3, 2, 1, 0, 0, 0, 0):
        art = Canvas(7, 7)
        art.rect(3 - reach, 3, reach * 2 + 1, 1, glow)
        art.rect(3, 3 - reach, 1, reach * 2 + 1, glow)
        if reach > 1:
            art.disc(3, 3, 0.7, "white")
        frames.append(art)
    write_loop(name, frames, 160)


def write_petals(name: str) -> None:
    """A few petals that bob in place; the scene's drift carries them along."""
    frames = []
    for frame in range(12):
        art = Canvas(72, 36)
        for index, (x, y) in enumerate(points("5,12 24,26 38,6 55,20 66,10")):
            left = round(x + swing(frame, 12, index + 1.5) * 2)
            top = round(y + swing(frame, 12, index * 2) * 3)
            art.rect(left, top, 2, 1 + (frame // 2 + index) % 2, "blush")
            art.dot(left + 2, top + 1, "pink")
        frames.append(art)
    write_loop(name, frames, 160)


def write_flier(name: str, body: str, underside: str) -> None:
    """A distant bird that flaps twice, then glides."""
    wings = {"up": "1,0 3,1 6,5", "level": "0,3 3,2 6,5", "down": "1,6 3,4 6,5"}
    frames = []
    for pose in ["up", "level", "down", "level"] * 2 + ["level"] * 4:
        art = Canvas(13, 8)
        art.line([(x, y + 1) for x, y in points(wings[pose])], underside)
        art.line(wings[pose], body)
        art.put(art.flipped())
        frames.append(art)
    write_loop(name, frames, 140)


def blossom_bough() -> Canvas:
    """A cherry branch that reaches in from the top left."""
    art = Canvas(96, 60)
    chance = Random(3)
    twigs = {"0,10 26,16 52,14 84,22": 3.0, "18,14 30,30 50,40": 1.8, "0,24 8,36 10,48": 1.8}
    for twig, girth in twigs.items():
        art.form(art.stroke_mask(twig, girth, 0.5), Ramp("brown", "brown_dark", "brown_dark"), 1)
    text = "..ww...\n.wwwww.\nwwbrbww\nwwrbrbb\n.wbbbb.\n.bb.bb."
    pale = Canvas.drawn(text, w="white", b="blush", r="pink").outlined("pink")
    deep = pale.recoloured({"white": "blush", "pink": "red"}).recoloured({"red": "pink"})
    for flower, spread in ((deep, 8), (pale, 7)):
        for twig in twigs:
            for x, y in spline(twig)[::13]:
                dx, dy = chance.randint(-3, 3), chance.choice((-1, 1)) * chance.randint(3, spread)
                art.stand(flower, round(x) + dx, round(y) + dy + 4)
    return art
