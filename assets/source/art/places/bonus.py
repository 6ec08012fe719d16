"""A shrine festival: a golden hall, fireworks, a beckoning cat and heaps of coins."""

import math
from random import Random

from assets.source.art.places import materials, nature, output, town
from assets.source.art.places.canvas import Canvas, Ramp, shifted
from assets.source.art.places.lettering import glyph, signboard

GINKGO = Ramp("yellow", "orange_light", "rust")


def floor(variant: int, chance: Random) -> Canvas:
    """Blue festival cloth, so that gold shines on it."""
    tile = Canvas(16, 16, "cornflower")
    tile.rect(15, 0, 1, 16, "slate_light")
    tile.rect(0, 15, 16, 1, "slate_light")
    # Four arcs meet their neighbours' to make the linked rings of the shippo pattern.
    for x, y in ((-1, -1), (15, -1), (-1, 15), (15, 15)):
        tile.fill(tile.oval_mask(x, y, 4, 4) & ~tile.oval_mask(x, y, 3, 3), "steel")
    if variant < 4:
        x, y = chance.randint(6, 8), chance.randint(6, 8)
        tile.dots([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)], "steel")
    return tile


def wall(joins: int) -> Canvas:
    """A lacquered rail with gilt fittings, hung with a red and white curtain."""
    run = Canvas(16, 16, "red")
    run.rect(5, 0, 7, 16, "wine")
    run.rect(5, 0, 5, 16, "orange_light")
    run.rect(5, 0, 2, 16, "yellow")
    for y in range(0, 16, 4):
        run.line([(5, y + 3), (9, y)], "orange")
    post = Canvas(11, 10)
    post.box(0, 0, 11, 10, Ramp("orange_light", "night", "wine"))
    post.line("5,2 8,5 5,8 2,5 5,2", "orange_light")
    face = Canvas(16, 6, "white")
    for x in (0, 8):
        face.rect(x, 0, 4, 6, "red")
    face.shadow(0, 0, 16, 2)
    face.rect(0, 0, 16, 1, "brown_dark")
    return output.wall_piece(joins, run, post, face, materials.LACQUER)


def festival_sky(size: tuple[int, int], horizon: int) -> Canvas:
    """Evening, crossed by the bands of gold-leaf mist of a painted screen."""
    tones = {0: "night", 26: "plum", 72: "violet"}
    sky = nature.sky(size, {share * horizon // 100: name for share, name in tones.items()})
    nature.stars(sky, horizon // 2, size[0] // 8)
    for x, share in ((-20, 14), (196, 20), (84, 30), (300, 36), (420, 60)):
        y = horizon * share // 100
        mist = sky.stroke_mask([(x, y), (x + 52, y)], 2)
        mist |= sky.stroke_mask([(x + 24, y + 7), (x + 70, y + 7)], 2)
        mist |= sky.rect_mask(x + 32, y, 12, 7)
        sky.form(mist, Ramp("cream", "orange_light", "orange"), 1)
    return sky


def golden_hall() -> Canvas:
    art = Canvas(108, 62)
    gilt = Ramp("yellow", "orange_light", "rust")
    art.rect(14, 26, 80, 30, "cream")
    town.window(art, 39, 32, 30, 24, Ramp("white", "yellow", "orange"))
    for x in (19, 76):
        town.window(art, x, 38, 13, 10, Ramp("green", "pine", "moss"))
    for x in (13, 34, 70, 91):
        art.box(x, 26, 4, 30, materials.LACQUER)
    art.box(13, 50, 22, 3, materials.LACQUER)
    art.box(73, 50, 22, 3, materials.LACQUER)
    art.shadow(0, 26, 108, 7)
    art.box(8, 55, 92, 4, materials.STONE)
    art.box(4, 58, 100, 4, materials.STONE)
    art.put(town.roof(108, 22, gilt, 22), 0, 6)
    art.put(town.gable(54, 18, gilt, materials.LACQUER).outlined("brown_dark"), 26, 8)
    for x in (26, 81):
        art.line([(x - 4, 0), (x + 3, 7)], "yellow")
        art.line([(x + 4, 0), (x - 3, 7)], "yellow")
    art.form(art.stroke_mask("37,33 54,37 71,33", 1.4), materials.PALE_WOOD, 1, "brown")
    for x in (44, 53, 62):
        art.line([(x, 38), (x + 2, 40), (x, 41), (x + 2, 44)], "red")
    return art.outlined("brown_dark")


def stone_lantern() -> Canvas:
    art = Canvas(17, 28)
    art.box(6, 16, 5, 9, materials.STONE)
    art.box(3, 24, 11, 4, materials.STONE)
    art.box(3, 14, 11, 3, materials.STONE)
    art.box(4, 7, 9, 7, materials.STONE)
    art.rect(6, 8, 5, 5, "yellow")
    art.form(art.poly_mask("8,0 11,4 16,6 15,7 1,7 0,6 5,4"), materials.STONE, 1)
    return art.outlined()


def torii(width: int, height: int) -> Canvas:
    art = Canvas(width, height)
    girth, middle = width // 13, (width - 1) / 2
    for x in (width // 5, width - width // 5 - girth):
        art.form(art.rect_mask(x, 6, girth, height), materials.LACQUER, 2)
        art.box(x - 1, height - 6, girth + 2, 6, Ramp("dusk", "night", "ink"))
    art.box(width // 12, height // 3, width - width // 12 * 2, girth - 1, materials.LACQUER)
    for x in range(width):
        y = 4 - round((abs(x - middle) / middle) ** 2.5 * 4)
        if 3 <= x < width - 3:
            art.rect(x, y + 3, 1, 4, "red")
            art.dots([(x, y + 3), (x, y + 7)], "wine")
        art.rect(x, y, 1, 3, "night")
        art.dot(x, y, "slate")
    art.box(width // 2 - 4, 8, 8, height // 3 - 6, materials.GOLD)
    art.rect(width // 2 - 2, 10, 4, height // 3 - 10, "night")
    return art.outlined("brown_dark")


def stall(cloth: Ramp) -> Canvas:
    art = Canvas(50, 40)
    art.rect(3, 10, 44, 20, "brown_dark")
    art.rect(5, 10, 40, 12, "brown")
    for x in (2, 46):
        art.box(x, 10, 3, 30, materials.PALE_WOOD)
    for index, x in enumerate(range(9, 43, 8)):
        art.rect(x, 25, 1, 4, "cream")
        sweet = (materials.RED, materials.BLOSSOM, materials.LEAF)[index % 3]
        art.form(art.oval_mask(x, 22, 2.4, 2.4), sweet, 1)
    art.box(1, 28, 48, 3, materials.PALE_WOOD)
    art.box(3, 31, 44, 9, cloth)
    art.dots([(x, 35 + x // 2 % 2) for x in range(5, 45)], "white")
    for index in range(7):
        stripe, x = "white" if index % 2 else cloth.mid, index * 7
        art.poly([(5 + index * 5.7, 0), (10 + index * 5.7, 0), (x + 7, 9), (x, 9)], stripe)
        art.oval(x + 3.5, 11, 3, 3, stripe)
    art.shadow(0, 10, 50, 1)
    return art.outlined("brown_dark")


def coin() -> Canvas:
    art = Canvas(7, 10)
    art.form(art.oval_mask(3, 4.5, 3, 4.5), Ramp("cream", "yellow", "orange_light"), 1)
    for y in (3, 6):
        art.rect(2, y, 3, 1, "orange")
    return art.outlined("rust")


def hoard(art: Canvas, x: int, foot: int, half_width: int, height: int) -> None:
    chance = Random(x)
    art.darken(art.oval_mask(x + 1, foot - 1, half_width + 5, 3))
    upright, flat = coin(), coin().transposed()
    for rise in range(height, -1, -4):
        reach = round(half_width * (1 - rise / (height + 3)))
        for along in range(-reach, reach + 1, 7):
            piece = upright if chance.random() < 0.3 else flat
            art.stand(piece, x + along + chance.randint(-2, 2), foot - rise + chance.randint(0, 2))


def chest() -> Canvas:
    art = Canvas(38, 32)
    hoard(art, 19, 15, 14, 4)
    art.box(1, 13, 36, 19, materials.WOOD)
    for x in (1, 9, 26, 34):
        art.box(x, 13, 3, 19, Ramp("slate", "night", "ink"))
        art.dots([(x + 1, y) for y in (16, 22, 28)], "yellow")
    art.put(glyph("吉", "yellow"), 16, 18)
    return art.outlined()


def beckoning_cat(frame: int) -> Canvas:
    art = Canvas(48, 54)
    china = Ramp("white", "white", "mist")
    art.form(art.oval_mask(24, 50, 20, 3), Ramp("violet", "plum", "night"), 1)
    art.form(art.oval_mask(23, 38, 14, 12), china, 3, "brown_dark")
    paw = 13 + (0, 2, 4, 2)[frame]
    art.form(art.stroke_mask([(35, 33), (41, 27), (42, paw)], 4), china, 2, "brown_dark")
    art.oval(42, paw + 1, 1.4, 1, "pink")
    art.fill(art.stroke_mask("13,27 23,30 33,27", 1.6), "red")
    ears = art.poly_mask("8,14 8,1 19,7") | art.poly_mask("36,14 36,1 25,7")
    art.form(art.oval_mask(22, 17, 15, 11) | ears, china, 2, "brown_dark")
    art.poly("10,9 10,4 15,7", "red")
    art.poly("34,9 34,4 29,7", "red")
    art.oval(22, 8, 3, 2, "orange_light")
    for x in (15, 29):
        art.line([(x - 3, 17), (x - 1, 15), (x + 1, 15), (x + 3, 17)], "ink")
        art.oval(x + (x - 22) // 2, 21, 2, 1, "blush")
    art.rect(21, 18, 3, 1, "pink")
    art.dots("22,19 22,20 21,21 20,21 19,20 23,21 24,21 25,20", "ink")
    for x in (13, 33):
        art.form(art.oval_mask(x, 48, 4, 2.4), china, 1, "brown_dark")
    art.form(art.oval_mask(22, 41, 6, 9), materials.GOLD, 1, "rust")
    art.put(glyph("吉", "brown_dark"), 19, 38)
    art.form(art.stroke_mask("10,33 14,37", 3), china, 1, "brown_dark")
    return art.outlined("brown_dark")


def firework(frame: int, spark: str) -> Canvas:
    art = Canvas(45, 45)
    if frame < 8:
        radius = 20 * (1 - 0.66 ** (frame + 1))
        trail = min(radius - 3, 11 - frame * 1.5)
        for index in range(24):
            angle, share = math.tau * index / 16, 1.0
            if index >= 16:
                angle, share = math.tau * (index + 0.5) / 8, 0.55
            dx, dy, drop = math.cos(angle) * share, math.sin(angle) * share, frame * frame / 24
            head = (22 + dx * radius, 21 + dy * radius + drop)
            if frame < 6 or (index + frame) % 2:
                art.line([(head[0] - dx * trail, head[1] - dy * trail), head], spark)
                art.disc(round(head[0]), round(head[1]), 0.7 if frame < 6 else 0, spark)
                art.dot(*head, "white")
    return art


def grounds(art: Canvas, horizon: int) -> None:
    chance = Random(horizon)
    art.rect(0, horizon - 6, art.width, 6, "rust")
    for x in range(0, art.width + 12, 17):
        art.stand(nature.foliage(32, 26, GINKGO, x), x, horizon + chance.randint(2, 9))
    town.paving(art, horizon, Ramp("mauve", "plum", "dusk"))
    art.shadow(0, horizon, art.width, 3)
    middle, bottom = art.width // 2, art.height
    corners = [(middle - 20, horizon), (middle, horizon), (middle, bottom), (middle - 46, bottom)]
    carpet = art.poly_mask(corners)
    carpet |= carpet[:, ::-1]
    for inset, name in ((0, "orange_light"), (2, "wine"), (5, "red"), (6, "wine")):
        art.fill(shifted(carpet, inset, 0) & shifted(carpet, -inset, 0), name)
    for _ in range(art.width * (art.height - horizon) // 420):
        x, y = chance.randrange(art.width), chance.randrange(horizon, art.height)
        confetti = chance.choice(("yellow", "orange_light", "orange_light", "pink"))
        art.rect(x, y, chance.randint(1, 2), 1, confetti)


def banner() -> Canvas:
    art = Canvas(15, 48)
    art.box(6, 20, 3, 28, materials.PALE_WOOD)
    art.put(signboard("大吉", "white", "red", "red"))
    return art


def portrait() -> Canvas:
    land = Canvas(*output.PORTRAIT)
    grounds(land, 104)
    land.stand(golden_hall(), 135, 108)
    for row, y in enumerate((110, 176, 240, 304)):
        land.stand(stall((materials.RED, materials.BLUE)[row % 2]), 36, y)
        land.stand(stall((materials.BLUE, materials.RED)[row % 2]), 234, y)
        for x in (71, 199):
            land.stand(stone_lantern() if row % 2 else banner(), x + (135 - x) * row // 24, y)
    land.stand(torii(150, 110), 135, 350)
    hoard(land, 14, 390, 34, 22)
    hoard(land, 258, 390, 34, 22)
    land.stand(chest(), 194, 400)
    hoard(land, 126, 436, 34, 26)
    hoard(land, 4, 482, 30, 12)
    hoard(land, 266, 482, 44, 20)
    return land


def landscape() -> Canvas:
    land = Canvas(*output.LANDSCAPE)
    grounds(land, 134)
    land.stand(golden_hall(), 240, 140)
    for x in (186, 294):
        land.stand(stone_lantern(), x, 190)
    land.stand(torii(84, 64), 424, 146)
    for x, cloth in ((30, materials.BLUE), (144, materials.RED), (336, materials.BLUE)):
        land.stand(stall(cloth), x, 144)
    hoard(land, 70, 182, 40, 16)
    hoard(land, 450, 176, 34, 20)
    land.stand(chest(), 396, 184)
    hoard(land, 0, 272, 20, 16)
    hoard(land, 476, 272, 30, 16)
    return land


def bake() -> None:
    output.write_tiles("bonus", floor, wall)
    output.write_backdrop("bonus_portrait", festival_sky(output.PORTRAIT, 100), portrait())
    output.write_backdrop("bonus_landscape", festival_sky(output.LANDSCAPE, 130), landscape())
    nature.write_twinkle("bonus_glint", "white")
    output.write_loop("bonus_cat", map(beckoning_cat, range(4)), 220)
    output.write_loop("bonus_garland", (town.garland(102, 8, at) for at in range(4)), 350)
    bursts = {
        spark: output.clip((firework(frame, spark) for frame in range(11)), 150)
        for spark in ("aqua", "pink")
    }
    output.write_props("bonus_firework", bursts)
