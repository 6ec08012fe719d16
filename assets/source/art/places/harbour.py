"""A fishing harbour: a lighthouse, boats under their flags, gulls and the morning's catch."""

from random import Random

from assets.source.art.places import materials, nature, output, town
from assets.source.art.places.canvas import SHADOW, Canvas, Ramp, sag, shifted, swing
from assets.source.art.places.lettering import glyph

FLAGS = ("red", "yellow", "white", "green", "pink", "orange")


def floor(variant: int, chance: Random) -> Canvas:
    """The pier's planks, two to a cell."""
    tile = Canvas(16, 16, "driftwood")
    tile.rect(0, 7, 16, 1, "timber")
    tile.rect(0, 14, 16, 2, "timber")
    tile.rect(15, 0, 1, 16, "timber")
    for top in (0, 8):
        if chance.random() < 0.6:
            x, y = chance.randint(2, 7), top + chance.randint(2, 3)
            tile.rect(x, y, chance.randint(3, 6), 1, "timber")
            tile.rect(x + 3, y + 1, chance.randint(0, 3), 1, "timber")
    if variant < 5:
        tile.dots("1,2 1,5" if variant % 2 else "13,9 13,12", "timber")
    elif variant < 8:
        tile.rect(chance.randint(1, 6), variant % 2 * 8, 5, 1, "sand_dark")
    return tile


def wall(joins: int) -> Canvas:
    """A whitewashed sea wall with a mooring rope along it and an iron cleat at each post."""
    run = Canvas(16, 16, "mist")
    run.rect(0, 15, 16, 1, "steel")
    run.rect(5, 0, 6, 16, "steel")
    run.rect(5, 0, 5, 16, "brown")
    run.rect(6, 0, 3, 16, "sand_light")
    for y in range(0, 16, 4):
        run.line([(6, y + 2), (8, y)], "sand_dark")
    post = Canvas(10, 8)
    post.box(0, 0, 10, 8, Ramp("steel", "steel", "slate"))
    post.box(3, 3, 4, 4, Ramp("dusk", "night", "night"))
    post.box(1, 2, 8, 3, materials.KAWARA)
    face = Canvas(16, 5, "navy")
    face.rect(0, 0, 16, 1, "white")
    face.rect(0, 1, 16, 2, "blue")
    face.rect(15, 1, 1, 3, "night")
    return output.wall_piece(joins, run, post, face, Ramp("white", "mist", "steel"))


def sea_sky(size: tuple[int, int], horizon: int) -> Canvas:
    sky = nature.day_sky(size, horizon // 3)
    nature.cloud_bank(sky, horizon, 30, "white", 9)
    nature.cloud_bank(sky, horizon + 4, 14, "mist", 4)
    return sky


def sea(art: Canvas, horizon: int) -> None:
    water = Canvas(art.width, art.height - horizon)
    water.bands({0: "navy", 9: "blue"})
    chance = Random(horizon)
    for _ in range(water.width * water.height // 170):
        x, y = chance.randrange(water.width), chance.randrange(2, water.height)
        length = chance.randint(2, 5) + min(y // 25, 6)
        name = chance.choice(("sky", "navy", "navy")) if y > 8 else "blue"
        water.rect(x, y, length, 1, name)
        if y > 50:
            water.rect(x + length // 3, y - 1, length // 3, 1, name)
    art.put(water, 0, horizon)


def headland(width: int, height: int, seed: int) -> Canvas:
    """A wooded hill that falls to the sea on its right, with the town climbing it."""
    art = Canvas(width + 12, height + 2)
    chance = Random(seed)
    for y in range(14, height - 2, 11):
        reach = round(width * ((y - 6) / height) ** 0.7)
        for x in range(-4, reach, 11):
            leaves = chance.choice((materials.LEAF, materials.DARK_LEAF))
            art.stand(nature.foliage(22, 18, leaves, x + y), x, y + chance.randint(4, 7))
        for x in range(chance.randint(-8, 4), reach - 18, 27) if y > 20 else ():
            tiles = chance.choice(town.DAY_ROOFS)
            home = town.house(20, tiles, materials.WHITE, town.DAY_GLASS, chance)
            art.put(home.cropped(0, 0, 22, 19), x, y - 18 + chance.randint(0, 2))
    art.fill(art.rect_mask(0, height, art.width, 2), "ink", 0)
    art.put(sea_wall(width + 8), 0, height - 5)
    return art


def sea_wall(width: int) -> Canvas:
    art = Canvas(width, 7)
    art.box(0, 0, width, 6, materials.STONE)
    art.rect(0, 0, width, 1, "white")
    for x in range(0, width, 7):
        art.rect(x, 2, 1, 4, "slate")
        art.rect(x, 6, 5, 1, "white")
    return art


def lighthouse() -> Canvas:
    art = Canvas(21, 52)
    tower = art.poly_mask("6,15 14,15 17,48 3,48")
    art.fill(tower, "white")
    for y in (21, 36):
        art.fill(tower & art.rect_mask(0, y, 21, 7), "red")
    art.darken(tower & ~shifted(tower, -4, 0))
    art.form(art.oval_mask(10, 6, 5, 4) & art.rect_mask(0, 0, 21, 7), materials.RED, 1)
    art.rect(10, 0, 1, 2, "wine")
    town.window(art, 6, 7, 9, 7, Ramp("cream", "yellow", "night"))
    art.box(3, 13, 15, 3, materials.STONE)
    art.rect(9, 30, 2, 3, "navy")
    art.rect(8, 44, 4, 5, "navy")
    art.box(1, 48, 19, 4, materials.STONE)
    return art.outlined("night")


def boat(frame: int) -> Canvas:
    art = Canvas(88, 50)
    art.box(44, 20, 21, 17, materials.WHITE)
    town.window(art, 46, 23, 13, 7, Ramp("aqua", "blue", "night"))
    art.box(41, 18, 26, 3, materials.RED)
    art.box(67, 27, 6, 10, materials.GOLD)
    for x in (20, 30):
        art.box(x, 30, 9, 6, materials.PALE_WOOD)
    hull = art.poly_mask("2,28 16,32 34,35 84,34 82,49 18,49 9,40")
    art.fill(hull, "white")
    art.fill(hull & ~shifted(hull, 0, 4), "navy")
    art.fill(hull & ~shifted(hull, 0, 1), "sky")
    art.fill(hull & art.rect_mask(0, 43, 88, 1), "mist")
    art.fill(hull & art.rect_mask(0, 44, 88, 6), "red")
    for x in (38, 54, 70):
        art.disc(x, 40, 2.6, "night")
        art.dot(x, 40, "mist")
    art.rect(53, 1, 1, 17, "cream")
    banner = Canvas(17, 11, "red")
    banner.rect(0, 0, 3, 11, "yellow")
    banner.put(glyph("魚", "white"), 6, 1)
    for x in range(17):
        art.put(banner.cropped(x, 0, 1, 11), 54 + x, 2 + round(swing(-frame, 8, x / 2.5) * x / 16))
    art = art.outlined("night")
    rigging = sag((4, 28), (53, 2), 4)
    art.dots(rigging, "night")
    for index, (u, v) in enumerate(rigging[6:-3:8]):
        flutter = (frame // 2 + index) % 2
        art.poly([(u, v + 1), (u + 5, v - 2), (u + 4 + flutter, v + 5)], FLAGS[index])
    return afloat(art, frame)


def sailboat(frame: int) -> Canvas:
    art = Canvas(20, 23)
    art.poly("10,0 10,15 18,15", "white")
    art.poly("8,4 8,15 2,15", "cream")
    art.poly("10,9 14,9 15,11 10,11", "red")
    art.rect(9, 0, 1, 17, "night")
    art.poly("0,17 19,17 15,22 4,22", "rust")
    art.rect(0, 17, 20, 1, "cream")
    return afloat(art, frame)


def afloat(craft: Canvas, frame: int) -> Canvas:
    """Bobs a craft behind a fixed waterline of foam."""
    art = Canvas(craft.width, craft.height + 1)
    waterline = craft.height - 2
    art.put(craft.cropped(0, 0, craft.width, waterline), 0, frame // 4)
    for x in range(art.width // 7, art.width - 2):
        art.dot(x, waterline, "white" if (x + frame) % 8 < 5 else "sky")
        if (x - frame) % 8 < 6:
            art.dot(x, waterline + 2, "navy")
    return art


def ripples(frame: int) -> Canvas:
    art = Canvas(96, 24)
    chance = Random(1)
    for index in range(12):
        half = (0, 1, 2, 3, 2, 1, 0, 0)[(frame + index * 3) % 8]
        x, y = chance.randrange(4, 92), index * 2
        art.rect(x - half, y, half * 2, 1, "white" if half > 1 else "sky")
    return art


def perched_gull(frame: int) -> Canvas:
    text = """
        ..www.........
        .wwwww........
        yykwww........
        .wwwww........
        ..wwwwmmmm..k.
        ..wwwmmmmmmkk.
        ..wwwwssssskw.
        ...wwwwwwwww..
        ....mmmmmm....
        .....y.y......
        ....yyyy......
    """
    gull = Canvas.drawn(text, w="white", y="yellow", k="ink", m="mist", s="steel")
    if frame:
        head = gull.cropped(0, 0, 7, 4).flipped()
        gull = gull.cropped(0, 4, 14, 7).cropped(0, -4, 14, 11)
        gull.put(head, 1, 0)
    return gull.outlined("night")


def crate(ramp: Ramp, back: str) -> Canvas:
    """Two fish on ice."""
    text = """
        ...ffffff....f
        .fffffffff..ff
        fwkffffffffff.
        mmmmmmmmmm..ff
        ..mmmmmm.....f
    """
    fish = Canvas.drawn(text, f=back, w="white", k="ink", m="mist").outlined("night")
    art = Canvas(28, 22)
    art.box(0, 0, 28, 15, ramp)
    art.rect(2, 2, 24, 11, "white")
    art.dots("21,4 23,6 4,10 6,11 19,3", "sky")
    art.put(fish, 2, 1)
    art.put(fish.flipped(), 10, 7)
    art.rect(0, 15, 28, 7, ramp.dark)
    art.rect(10, 17, 8, 2, SHADOW[ramp.dark])
    return art.outlined()


def bollard() -> Canvas:
    art = Canvas(14, 13)
    art.form(art.rect_mask(3, 3, 8, 10), materials.KAWARA, 2)
    art.form(art.oval_mask(6.5, 2, 6, 2), materials.STONE, 1)
    for y in (7, 9):
        art.rect(2, y, 10, 2, "sand")
        art.dots([(x, y + x % 2) for x in (3, 6, 9)], "brown")
    return art.outlined()


def quay(art: Canvas, top: int) -> None:
    town.paving(art, top, Ramp("mist", "steel", "slate_light"))
    art.rect(0, top - 1, art.width, 8, "night")
    for x in range(-5, art.width, 24):
        art.box(x, top, 23, 6, Ramp("white", "mist", "steel"))
    art.shadow(0, top + 7, art.width, 2)


def catch_of_the_day(art: Canvas, x: int, y: int) -> None:
    art.shadow(x - 22, y - 33, 30, 19)
    art.stand(crate(materials.BLUE, "navy"), x - 10, y - 17)
    art.shadow(x, y - 16, 30, 19)
    art.stand(crate(materials.PALE_WOOD, "red"), x + 12, y)
    # A coil of rope.
    art.darken(art.oval_mask(x - 15, y - 3, 10, 4))
    for turn in range(3):
        art.form(art.oval_mask(x - 17, y - 5 - turn * 2, 8, 3), materials.PALE_WOOD, 1, "brown")
    art.oval(x - 17, y - 9, 4, 1, "brown_dark")


def portrait() -> Canvas:
    land = Canvas(*output.PORTRAIT)
    nature.hill(land, "130,80 152,73 170,76 184,72 210,80", "steel")
    sea(land, 78)
    land.put(headland(104, 66, 2), 0, 38)
    land.put(sea_wall(70), 204, 97)
    land.stand(lighthouse(), 232, 98)
    land.put(headland(80, 50, 5).flipped(), 180, 170)
    land.put(headland(60, 42, 8), 0, 262)
    quay(land, 420)
    for x in (10, 92, 260):
        land.stand(bollard(), x, 424)
    catch_of_the_day(land, 124, 472)
    return land


def landscape() -> Canvas:
    land = Canvas(*output.LANDSCAPE)
    nature.hill(land, "220,114 250,103 275,108 300,102 350,114", "steel")
    sea(land, 112)
    land.put(headland(130, 80, 2), 0, 62)
    land.put(sea_wall(70), 414, 133)
    land.stand(lighthouse(), 446, 134)
    quay(land, 196)
    for x in (12, 100, 200, 300, 392):
        land.stand(bollard(), x, 200)
    catch_of_the_day(land, 240, 250)
    return land


def bake() -> None:
    output.write_tiles("harbour", floor, wall)
    output.write_backdrop("harbour_portrait", sea_sky(output.PORTRAIT, 78), portrait(), 78)
    output.write_backdrop("harbour_landscape", sea_sky(output.LANDSCAPE, 112), landscape(), 112)
    nature.write_clouds("harbour")
    nature.write_flier("harbour_gull", "white", "slate")
    output.write_loop("harbour_boat", map(boat, range(8)), 220)
    output.write_loop("harbour_sailboat", map(sailboat, range(8)), 260)
    output.write_loop("harbour_ripples", map(ripples, range(8)), 200)
    output.write_loop("harbour_lookout", map(perched_gull, (0, 0, 0, 1)), 700)
