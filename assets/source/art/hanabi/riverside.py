"""The town across the river, the water, and the quay that the shell is launched from."""

from random import Random

import numpy as np

from assets.source.art.hanabi import write
from assets.source.art.places.canvas import Canvas, sag, shifted
from assets.source.art.places.output import clip

TILE, HEIGHT, RIVER = 540, 84, 56
WARM = ("orange_light", "orange", "sand_light", "yellow")


def bake() -> None:
    houses = town()
    rim = Canvas(TILE, HEIGHT)
    roofs = houses.where("dusk") | (houses.solid & ~shifted(houses.solid, 0, 1))
    rim.fill(shifted(roofs, 0, 1) & houses.solid, "white", 60)
    rim.fill(roofs, "white", 190)
    write("town", {"houses": clip([houses]), "rim": clip([rim])}, (0, HEIGHT))
    write("river", {"flow": clip((river(houses, frame) for frame in range(4)), 260)})
    write("quay", {"still": clip([quay()])})


def roof(art: Canvas, x: int, y: int, half: int, height: int) -> None:
    """Tiled and swept up at the eaves, with (x, y) at the middle of its lower edge."""
    for row in range(height):
        reach = round(half - (height * 1.5) * (row / height) ** 0.6)
        art.rect(x - reach, y - row, 2 * reach + 1, 1, "dusk" if row == height - 1 else "night")
        art.dots([(x - reach, y - row), (x + reach, y - row)], "dusk")
    art.dots([(x - half - 1, y - 1), (x + half + 1, y - 1)], "dusk")
    art.rect(x - half + 1, y + 1, 2 * half - 1, 1, "ink")


def house(art: Canvas, x: int, half: int, height: int, random: Random) -> None:
    art.rect(x - half, HEIGHT - height, 2 * half + 1, height, "ink")
    roof(art, x, HEIGHT - height, half + 3, 5)
    for top in range(HEIGHT - height + 4, HEIGHT - 5, 8):
        for left in range(x - half + 2, x + half - 2, 5):
            lit = random.random() < 0.5
            art.rect(
                left, top, 3, 3, random.choice(["sand", "sand_dark", WARM[0]]) if lit else "night"
            )


def pagoda(art: Canvas, x: int) -> None:
    art.rect(x, 4, 1, 16, "slate")
    for y in (7, 10, 13):
        art.rect(x - 1, y, 3, 1, "slate")
    for storey in range(5):
        y, half = 23 + 10 * storey, 4 + storey
        art.rect(x - half, y, 2 * half + 1, 10 + 14 * (storey == 4), "brown_dark")
        art.rect(x - half + 1, y + 3, 2 * half - 1, 2, "wine")
        art.rect(x - 1, y + 2, 3, 3, "orange")
        roof(art, x, y, half + 7, 4)


def castle(art: Canvas, x: int) -> None:
    art.poly([(x - 30, HEIGHT), (x - 22, 58), (x + 22, 58), (x + 30, HEIGHT)], "ink")
    for y, half in ((26, 8), (37, 13), (49, 19)):
        art.rect(x - half, y, 2 * half + 1, 10, "slate")
        art.rect(x + half - 3, y, 4, 10, "mauve")
        for left in range(x - half + 3, x + half - 2, 5):
            art.rect(left, y + 3, 2, 3, "sand_light" if left % 3 else "ink")
    for y, half, height in ((49, 24, 4), (37, 18, 4), (26, 13, 6)):
        roof(art, x, y, half, height)
    art.poly([(x - 6, 49), (x, 43), (x + 6, 49)], "dusk")
    art.dots([(x - 4, 20), (x - 4, 19), (x + 4, 20), (x + 4, 19)], "sand")


def torii(art: Canvas, x: int) -> None:
    for post in (x - 8, x + 7):
        art.rect(post, HEIGHT - 25, 2, 25, "red")
    art.rect(x - 11, HEIGHT - 20, 23, 2, "red")
    art.rect(x - 12, HEIGHT - 26, 25, 2, "red")
    art.line([(x - 14, HEIGHT - 28), (x - 10, HEIGHT - 27), (x + 10, HEIGHT - 27)], "dusk")
    art.line([(x + 10, HEIGHT - 27), (x + 14, HEIGHT - 28)], "dusk")


def tree(art: Canvas, x: int, y: int, random: Random) -> None:
    art.rect(x - 1, y, 2, HEIGHT - y, "ink")
    for _ in range(6):
        crown = art.oval_mask(x + random.randint(-7, 7), y + random.randint(-4, 8), 7, 4)
        art.fill(crown, "ink")
        art.fill(crown & ~shifted(crown, 1, 1), "moss")


def stall(art: Canvas, x: int, awning: str, random: Random) -> None:
    art.rect(x + 1, HEIGHT - 8, 14, 5, "orange_light")
    art.rect(x + 1, HEIGHT - 8, 14, 1, "cream")
    art.rect(x + 1, HEIGHT - 3, 14, 3, "brown")
    for stripe in range(8):
        art.rect(x + 2 * stripe, HEIGHT - 12, 2, 3 + stripe % 2, awning if stripe % 2 else "mist")
    for left in random.sample(range(x + 1, x + 13, 3), 2):
        art.rect(left, HEIGHT - 6, 2, 6, "ink")


def town() -> Canvas:
    art, random = Canvas(TILE, HEIGHT), Random(8)
    castle(art, 470)
    pagoda(art, 196)
    for x in range(14, TILE - 12, 23):
        if abs(x - 196) > 16 and abs(x - 330) > 26:
            house(
                art,
                x,
                random.randint(8, 11),
                random.randint(20, 31) - 8 * (abs(x - 470) < 30),
                random,
            )
    for x in (62, 172, 222, 310, 330, 351, 430, 512):
        tree(art, x, HEIGHT - random.randint(22, 30), random)
    for x in range(12, TILE - 10, 26):
        if abs(x - 330) > 22:
            house(art, x + random.randint(-1, 1), 9, random.randint(12, 15), random)
    torii(art, 330)
    for x in (30, 50, 96, 116, 136, 232, 290, 356, 376, 396, 484):
        stall(art, x, random.choice(["red", "navy", "pine", "rust"]), random)
    for left in range(0, TILE, 45):
        art.rect(left, HEIGHT - 19, 1, 19, "ink")
        for across, y in sag((left, HEIGHT - 19), (left + 45, HEIGHT - 19), 4)[3::6]:
            art.rect(round(across), round(y), 2, 2, random.choice(["red", "orange", "yellow"]))
    return art


def river(houses: Canvas, frame: int) -> Canvas:
    """Each light of the town draws a broken streak down the water."""
    art, random = Canvas(TILE, RIVER), Random(frame)
    art.bands({0: "ink", 14: "night", 36: "dusk"})
    for _ in range(170):
        y = random.randrange(8, RIVER)
        art.rect(random.randrange(TILE), y, random.randint(3, 9), 1, "dusk" if y < 30 else "night")
    lights = np.any([houses.where(name)[-20:] for name in WARM], axis=0).sum(axis=0)
    for x in range(2, TILE - 4, 4):
        for y in range(8, 8 + 5 * int(lights[x]), 2):
            if random.random() < 0.7 - y / 70:
                name = "orange_light" if y < 13 else "rust" if y < 21 else "wine"
                art.rect(x + random.randint(-2, 1), y, random.randint(2, 4), 1, name)
    for x in (120, 400):
        boat(art, x, 23)
    return art


def boat(art: Canvas, x: int, y: int) -> None:
    art.poly([(x - 20, y - 4), (x + 17, y - 3), (x + 15, y), (x - 15, y)], "ink")
    art.rect(x - 11, y - 8, 24, 5, "orange_light")
    for post in range(x - 11, x + 14, 4):
        art.rect(post, y - 8, 1, 5, "brown_dark")
        art.dot(post + 2, y - 8, "red")
    roof(art, x + 1, y - 10, 14, 2)


def quay() -> Canvas:
    art = Canvas(TILE, 7, "night")
    art.rect(0, 0, TILE, 1, "slate")
    art.rect(0, 3, TILE, 1, "ink")
    art.rect(0, 6, TILE, 1, "ink")
    for x in range(0, TILE, 12):
        art.rect(x, 1, 1, 2, "ink")
        art.rect(x + 6, 4, 1, 2, "ink")
        art.rect(x + 1, 1, 3 + x % 5, 1, "dusk")
    return art
