"""A back alley at dusk: noodle shops, lanterns, a vending machine and a tangle of wires."""

from random import Random

from assets.source.art.places import materials, nature, output, town
from assets.source.art.places.canvas import Canvas, Ramp, points, swing
from assets.source.art.places.lettering import glyph, signboard

TILES = Ramp("mauve", "dusk", "night")
BOARDS = Ramp("brown", "brown_dark", "ink")
ROOFS = (TILES, Ramp("rust", "wine", "brown_dark"), Ramp("violet", "plum", "night"))
WALLS = (Ramp("pink", "mauve", "plum"), Ramp("rust", "brown", "brown_dark"))


def floor(variant: int, chance: Random) -> Canvas:
    """Worn flagstones, laid a few ways within each cell."""
    tile = Canvas(16, 16, "slate_light")
    tile.rect(0, 0, 15, 15, "lilac")
    tile.dots("0,0 14,0 0,14 14,14", "slate_light")
    tile.rect(0, 15, 16, 1, "mauve")
    tile.rect(15, 2, 1, 12, "mauve")
    split = chance.randint(6, 9)
    if variant < 6:
        tile.rect(0, 7, 15, 1, "slate_light")
        tile.rect(split, 0 if variant % 2 else 8, 1, 7, "slate_light")
    elif variant < 8:
        tile.line([(split, 0), (split - 1, 2), (split + 1, 4)], "slate_light")
    elif variant < 12:
        tile.rect(chance.randint(3, 10), chance.randint(4, 12), 2, 1, "slate_light")
    return tile


def wall(joins: int) -> Canvas:
    """A board fence, with square posts."""
    run = Canvas(16, 16, "brown")
    for y in range(0, 16, 4):
        run.rect(0, y, 16, 1, "brown_dark")
    run.rect(5, 0, 7, 16, "brown_dark")
    run.rect(5, 0, 5, 16, "timber")
    run.rect(5, 0, 1, 16, "sand_dark")
    run.dots("7,3 7,11", "brown_dark")
    post = Canvas(10, 9)
    post.rect(0, 0, 10, 9, "brown_dark")
    post.box(0, 0, 9, 8, Ramp("sand", "sand_dark", "brown"))
    post.box(3, 3, 3, 2, materials.WOOD)
    face = Canvas(16, 6, "brown_dark")
    face.rect(0, 0, 16, 1, "ink")
    for x in range(0, 16, 4):
        face.rect(x, 1, 1, 5, "ink")
        face.rect(x + 1, 2, 1, 3, "brown")
    return output.wall_piece(joins, run, post, face, materials.WOOD)


def dusk_sky(size: tuple[int, int], sun: tuple[int, int]) -> Canvas:
    x, horizon = sun
    tones = {0: "plum", 24: "violet", 50: "pink", 76: "orange_light"}
    sky = nature.sky(size, {share * horizon // 100: name for share, name in tones.items()})
    sky.fill(sky.oval_mask(x, horizon - 14, 34, 24) & sky.dither_mask(0.5), "yellow")
    sky.disc(x, horizon - 14, 19, "yellow")
    sky.disc(x, horizon - 14, 16, "cream")
    nature.evening_cloud(sky, x - 26, horizon - 20, 30, "pink", "orange")
    for left, share, length in ((34, 58, 50), (214, 50, 70), (330, 62, 40), (436, 52, 64)):
        nature.evening_cloud(sky, left, horizon * share // 100, length, "violet", "orange_light")
    for left, share, length in ((120, 34, 62), (268, 26, 36), (384, 32, 54)):
        nature.evening_cloud(sky, left, horizon * share // 100, length, "plum", "pink")
    return sky


def air_conditioner() -> Canvas:
    art = Canvas(17, 12)
    art.box(0, 0, 17, 12, materials.STONE)
    art.disc(6, 5.5, 3.6, "night")
    art.line("4,4 8,7", "slate")
    art.line("8,4 4,7", "slate")
    for y in (3, 5, 7):
        art.rect(12, y, 3, 1, "slate")
    return art.outlined()


def shop(width: int, curtain: Ramp, name: str, front: Ramp = BOARDS) -> Canvas:
    """A shop front under a tiled awning, with its name on the door curtain."""
    art = Canvas(width, 46)
    art.box(2, 6, width - 4, 40, front)
    art.rect(2, 32, width - 4, 14, BOARDS.mid)
    art.rect(2, 32, width - 4, 1, BOARDS.dark)
    for x in range(2, width - 2, 4):
        art.rect(x, 33, 1, 13, BOARDS.light)
    art.shadow(0, 11, width, 3)
    door = len(name) * 11 + 1
    left = (width - door) // 2
    town.window(art, left - 1, 11, door + 2, 35, town.LIT_GLASS)
    art.rect(left, 32, door, 1, "brown_dark")
    art.rect(left, 39, door, 7, "brown")
    art.rect(left + door // 2, 11, 2, 35, "brown_dark")
    for index, character in enumerate(name):
        x = left + 1 + index * 11
        art.rect(x - 1, 10, 12, 5, curtain.dark)
        art.rect(x, 12, 10, 14, curtain.mid)
        art.rect(x, 25, 10, 1, curtain.dark)
        art.put(glyph(character, "white"), x + 1, 15)
    art.put(town.roof(width, 9, TILES, 3))
    return art.outlined()


def tenement(width: int, height: int, wall: Ramp, seed: int) -> Canvas:
    """The storeys over a shop."""
    art = Canvas(width, height)
    chance = Random(seed)
    art.box(3, 10, width - 6, height, wall)
    for y in range(14, height, 4):
        art.rect(4, y, width - 8, 1, wall.dark)
    art.put(town.roof(width, 11, TILES, 6))
    art.shadow(3, 13, width - 6, 3)
    for y in range(18, height - 12, 26):
        for x in range(8, width - 24, 24):
            town.window(art, x, y, 17, 13, chance.choice(town.EVENING_GLASS))
            art.rect(x - 1, y + 9, 19, 1, "ink")
            art.rect(x - 2, y + 13, 21, 2, "night")
            if chance.random() < 0.35:
                art.stand(nature.foliage(14, 10, materials.DARK_LEAF, x), x + 5, y + 14)
    art.rect(width - 9, 13, 2, height, "slate")
    art.rect(width - 7, 13, 1, height, "night")
    return art.outlined()


def vending_machine(frame: int) -> Canvas:
    art = Canvas(26, 42)
    art.box(0, 0, 26, 42, materials.BLUE)
    art.rect(2, 2, 22, 22, "white")
    cans = ("red", "green", "orange", "navy", "pink", "brown", "blue")
    for row in range(3):
        art.rect(2, 8 + row * 7, 22, 2, "mist")
        for column in range(5):
            x, y = 4 + column * 4, 4 + row * 7
            art.rect(x, y, 2, 4, cans[(row * 3 + column) % len(cans)])
            art.rect(x, y + 5, 2, 1, "red" if column == frame else "slate")
    art.box(3, 26, 12, 6, Ramp("white", "aqua", "sky"))
    art.rect(18, 26, 5, 2, "ink")
    art.rect(19, 26, 1 + frame % 3, 1, "lime")
    art.rect(20, 29, 2, 3, "mist")
    art.rect(4, 35, 18, 4, "ink")
    art.rect(5, 36, 16, 1, "dusk")
    lit = Canvas(52, 58)
    lit.fill(lit.oval_mask(25.5, 22, 24, 22), "aqua", 26)
    lit.fill(lit.poly_mask("13,48 38,48 46,57 5,57"), "aqua", 50)
    lit.put(art.outlined(), 12, 4)
    return lit


def shop_lantern(frame: int) -> Canvas:
    reach = 15 + swing(frame, 6) * 1.2
    paper = Ramp("orange_light" if frame % 3 else "orange", "red", "wine")
    return town.haloed(town.lantern(7, 9, paper, "酒"), reach, 35)


def street(art: Canvas, top: int) -> None:
    town.paving(art, top, Ramp("plum", "dusk", "night"))
    art.shadow(0, top, art.width, 3)


def lamplight() -> Canvas:
    """The pool of light outside a door."""
    art = Canvas(77, 20)
    for reach, alpha in ((38, 24), (30, 50), (21, 84)):
        art.fill(art.oval_mask(38, 0, reach, reach / 2), "orange_light", alpha)
    return art


def bicycle() -> Canvas:
    art = Canvas(36, 22)
    for x in (7, 28):
        art.fill(art.oval_mask(x, 14, 7, 7) & ~art.oval_mask(x, 14, 5, 5), "ink")
        art.fill(art.oval_mask(x, 14, 5, 5) & ~art.oval_mask(x, 14, 4, 4), "steel")
    for lower, name in ((1, "moss"), (0, "aqua")):
        frame = points("7,14 10,5 18,15 28,14 22,6 18,15")
        art.line([(x, y + lower) for x, y in frame], name)
    art.line("10,5 11,1 15,0", "mist")
    art.rect(20, 3, 6, 2, "sand_dark")
    art.box(2, 2, 7, 5, materials.PALE_WOOD)
    return art


def bottle_crates() -> Canvas:
    art = Canvas(16, 23)
    for x in range(2, 14, 3):
        art.rect(x, 0, 1, 5, "green")
        art.rect(x, 2, 2, 3, "pine")
    for y, ramp in ((5, Ramp("yellow", "orange_light", "rust")), (14, materials.TERRACOTTA)):
        art.box(0, y, 16, 9, ramp)
        for x in range(2, 14, 3):
            art.rect(x, y + 3, 2, 4, "brown_dark")
    return art.outlined()


def puddle(art: Canvas, x: int, y: int) -> None:
    """It mirrors the sunset."""
    water = art.oval_mask(x, y, 20, 4) | art.oval_mask(x + 10, y + 5, 15, 3)
    art.form(water, Ramp("plum", "violet", "pink"), 1, "night")
    art.rect(x - 10, y, 16, 1, "pink")
    art.rect(x + 2, y + 3, 12, 1, "pink")
    art.rect(x - 3, y - 2, 8, 1, "blush")


def hillside(art: Canvas, horizon: int, rows: dict[int, int]) -> None:
    town.far_city(art, horizon, 14, "mauve", ["mauve", "orange_light"], 5)
    town.streets(art, rows, 3, ROOFS, WALLS, town.EVENING_GLASS, [Ramp("pine", "moss", "night")])


def portrait() -> Canvas:
    land = Canvas(*output.PORTRAIT)
    hillside(land, 98, {96: 26, 114: 30, 138: 36, 168: 42, 204: 48, 246: 54, 292: 58})
    # The lane climbs a hill, so each house stands behind the one below.
    for step, top in enumerate((44, 124, 204, 284)):
        land.put(tenement(68 + step * 6, 100, WALLS[(step + 1) % 2], step + 1), -10, top)
        land.put(tenement(68 + step * 6, 100, WALLS[step % 2], step + 4), 214 - step * 6, top + 6)
    land.put(tenement(66, 70, WALLS[0], 2), 52, 310)
    land.put(tenement(100, 60, WALLS[1], 3), 116, 320)
    land.stand(signboard("ラ｜メン", "yellow", "wine", "red"), 62, 104)
    land.stand(signboard("ねこ", "white", "navy", "aqua"), 212, 102)
    land.put(air_conditioner(), 240, 92)
    town.utility_pole(land, 188, 44, 130, Ramp("dusk", "night", "ink"))
    town.wires(land, (-20, 36), (182, 47), 12)
    town.wires(land, (194, 47), (300, 30), 6)
    land.rect(0, 368, 270, 46, "night")
    street(land, 412)
    land.stand(shop(84, materials.BLUE, "ねこや", WALLS[0]), 36, 413)
    land.stand(shop(80, materials.DARK_LEAF, "魚や", WALLS[1]), 238, 413)
    land.stand(shop(88, materials.RED, "おでん"), 120, 413)
    land.stand(bottle_crates(), 260, 418)
    land.stand(town.potted_plant(materials.DARK_LEAF, 2), 8, 418)
    puddle(land, 122, 462)
    land.darken(land.oval_mask(114, 446, 20, 2))
    land.stand(bicycle(), 112, 447)
    return land


def landscape() -> Canvas:
    land = Canvas(*output.LANDSCAPE)
    hillside(land, 122, {120: 26, 136: 32, 156: 40})
    land.put(tenement(68, 90, WALLS[1], 1), -12, 72)
    land.put(tenement(68, 90, WALLS[0], 4), 426, 78)
    land.stand(signboard("ラ｜メン", "yellow", "wine", "red"), 60, 134)
    land.stand(signboard("ねこ", "white", "navy", "aqua"), 424, 130)
    land.put(air_conditioner(), 452, 122)
    for x in (98, 384):
        town.utility_pole(land, x, 76, 186, Ramp("dusk", "night", "ink"))
    town.wires(land, (-30, 58), (92, 79), 6)
    town.wires(land, (104, 79), (378, 79), 14)
    town.wires(land, (390, 79), (510, 60), 6)
    street(land, 186)
    land.stand(shop(96, materials.RED, "おでん"), 44, 187)
    land.stand(shop(84, materials.DARK_LEAF, "魚や", WALLS[1]), 150, 187)
    land.stand(shop(90, materials.RED, "おでんや"), 240, 187)
    land.stand(shop(84, materials.BLUE, "ゆや", materials.KAWARA), 328, 187)
    land.stand(shop(76, materials.BLUE, "ねこや", WALLS[0]), 444, 187)
    land.stand(town.potted_plant(materials.DARK_LEAF, 2), 100, 190)
    land.stand(bottle_crates(), 470, 192)
    land.stand(bottle_crates(), 194, 192)
    land.stand(bicycle(), 292, 196)
    puddle(land, 220, 230)
    puddle(land, 444, 254)
    return land


def bake() -> None:
    output.write_tiles("alley", floor, wall)
    output.write_backdrop("alley_portrait", dusk_sky(output.PORTRAIT, (128, 96)), portrait())
    output.write_backdrop("alley_landscape", dusk_sky(output.LANDSCAPE, (236, 120)), landscape())
    nature.write_flier("alley_bird", "night", "night")
    output.write_loop("alley_lamplight", [lamplight()], 0)
    output.write_loop("alley_vending", map(vending_machine, range(5)), 320)
    output.write_loop("alley_lantern", map(shop_lantern, range(6)), 240)
    output.write_loop("alley_garland", (town.garland(136, 12, at) for at in range(4)), 350)
