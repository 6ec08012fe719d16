"""The night sky, its stars, the far hills, and the glow around a burst."""

import math
from random import Random

import numpy as np
from PIL import Image

from assets.source.art.hanabi import write
from assets.source.art.places.canvas import BAYER, Canvas, shifted
from assets.source.art.places.output import clip
from assets.source.art.sheet import Clip

TILE = 540
# Darker than the palette goes, so that sparks have something to shine against.
SKY = {0: (5, 5, 16), 150: (9, 9, 28), 250: (18, 17, 48), 310: (38, 30, 76), 350: (78, 48, 100)}
SKY_STEP = 4


def bake() -> None:
    write("sky", {"still": Clip([sky()])})
    write("stars", {"twinkle": clip((stars(frame) for frame in range(2)), 700)})
    write("hills", {"still": clip([hills()])}, (0, 96))
    write("shade", {"still": Clip([shade()])})
    write("halo", {"still": Clip([halo()])}, (64, 64))


def sky() -> Image.Image:
    ys, xs = np.mgrid[-80:360, :270]  # It starts above the screen, for the cover and for shakes.
    rows = (ys / SKY_STEP + BAYER[ys % 4, xs % 4]).astype(int) * SKY_STEP
    levels = [np.interp(rows, list(SKY), channel) for channel in zip(*SKY.values(), strict=True)]
    return Image.fromarray(np.dstack(levels).astype(np.uint8)).convert("RGBA")


def stars(frame: int) -> Canvas:
    art, random = Canvas(TILE, 290), Random(3)
    for _ in range(520):  # the Milky Way, which meets itself at the seam
        x = random.randrange(TILE)
        art.dot(x, 130 + 70 * math.sin(math.tau * x / TILE) + random.gauss(0, 20), "ink")
    for number in range(230):
        x, y = random.randrange(2, TILE - 2), int(286 * random.random() ** 1.3)
        dim, bright = random.choice([("night", "dusk")] * 3 + [("dusk", "slate")] * 2)
        art.dot(x, y, bright if (number + frame) % 2 or number % 3 else dim)
        if number % 14 == 0:
            if (number // 14 + frame) % 2:
                art.dots([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)], "dusk")
            art.dot(x, y, random.choice(["mist", "cream", "sky"]))
    return art


def hills() -> Canvas:
    art = Canvas(TILE, 96)
    ys, xs = art.grid
    slope = np.maximum(np.abs(xs - 200) - 8, 0)
    peak = ys >= 14 + 78 * (1 - np.exp(-slope / 72)) + (np.abs(xs - 201) < 4)
    art.fill(peak, "night")
    snow = peak & (ys < 31 + 3 * np.sin(xs * 0.8) + 2 * np.sin(xs * 0.33))
    art.fill(snow, "dusk")
    art.fill(snow & ~shifted(peak, 3, 0), "slate")
    turn = math.tau * xs / TILE
    ridge = ys >= 58 + 7 * np.sin(2 * turn + 1) + 4 * np.sin(5 * turn) + 1.5 * np.sin(17 * turn)
    art.fill(ridge, "night")
    art.fill(ridge & ~shifted(ridge, 0, 1), "dusk")
    art.fill(ridge & (ys > 72) & (BAYER[ys % 4, xs % 4] < (ys - 72) / 26), "plum")
    return art


def shade() -> Image.Image:
    """Lies under the scoreboard, so that it can be read through a burst."""
    picture = np.full((96, 270, 4), (*SKY[0], 0), dtype=np.uint8)
    picture[..., 3] = np.interp(range(96), (0, 44, 96), (215, 170, 0))[:, None]
    return Image.fromarray(picture)


def halo() -> Image.Image:
    ys, xs = np.mgrid[:128, :128]
    near = np.clip(1 - np.hypot(xs - 63.5, ys - 63.5) / 64, 0, 1)
    white = np.full_like(near, 255)
    return Image.fromarray(np.dstack([white, white, white, 255 * near**2]).astype(np.uint8))
