"""The pictures beside menus: postcards, over which the cast is drawn in play, and a peeking cat."""

import numpy as np

from assets.source.art.places import cast, ending, nature, output, rooftops, title, town
from assets.source.art.places.canvas import Canvas, Ramp

SIZE = 168, 170
RIDGE = 152


def nap() -> Canvas:
    art = rooftops.morning_sky(SIZE, RIDGE - 34)
    art.put(title.scenery(SIZE, RIDGE - 20, 118))
    town.near_roof(art, RIDGE, rooftops.NEAR_TILES, "mist")
    art.put(nature.blossom_bough().flipped(), 88, -12)
    return art


def cheer(frame: int) -> Canvas:
    """Rays that turn by a sixth of their spacing a frame, under falling confetti."""
    art = Canvas(*SIZE, "orange_light")
    x, y = art.grid
    ray = (np.arctan2(y - 96, x - 84) / np.pi * 6 - frame / 6) % 1 < 0.5
    art.fill(ray, "yellow")
    art.fill(art.oval_mask(84, 96, 66, 66) & art.dither_mask(0.5), "cream")
    art.disc(84, 96, 58, "cream")
    for piece in range(26):
        ink = ("red", "white", "blue", "pink", "green")[piece % 5]
        tall = (piece + frame) % 3
        art.rect(piece * 61 % 164, piece * 37 % 140 + frame % 3, 4 - tall, 2 + tall, ink)
    town.near_roof(art, RIDGE, rooftops.NEAR_TILES, "mist")
    return art


def gloom() -> Canvas:
    art = Canvas(*SIZE)
    art.bands({0: "night", 50: "dusk", 95: "plum"})
    for star in range(22):
        art.dot(star * 71 % 166, star * 29 % 80, "mist" if star % 3 else "white")
    art.form(art.oval_mask(96, 62, 44, 44), Ramp("white", "cream", "sand_light"), 3)
    rows = {RIDGE - 22: 24, RIDGE - 6: 30}
    town.streets(art, rows, 6, ending.ROOFS, ending.WALLS, ending.GLASS, [ending.LEAVES])
    town.near_roof(art, RIDGE, ending.EVENING_TILES, "violet")
    cast.thread(art, "84,150 60,156 44,152 40,160 52,162 30,166 0,160")
    art.stand(cast.yarn(27), 92, RIDGE + 5)
    return art


def bake() -> None:
    cards = {
        "nap": output.clip([nap()]),
        "cheer": output.clip([cheer(frame) for frame in range(6)], 140),
        "gloom": output.clip([gloom()]),
    }
    output.write_props("postcard", cards)
    blinks = [cast.head(True, -6, blinking=frame == 9).outlined() for frame in range(10)]
    output.write_loop("menu_peek", blinks, 280)
