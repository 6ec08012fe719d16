"""High on a temple's copper roof at night, under a full moon and over the city's lights."""

from random import Random

from assets.source.art.places import nature, output, town
from assets.source.art.places.canvas import Canvas, Ramp, grown, points, shifted, spline, swing

MOONLIT = Ramp("slate", "dusk", "night")
ROOFS = (MOONLIT, Ramp("blue", "navy", "night"), Ramp("verdigris", "moss", "night"))
WALLS = (Ramp("dusk", "night", "ink"), MOONLIT)
PINES = Ramp("verdigris", "moss", "ink")


def floor(variant: int, chance: Random) -> Canvas:
    """Copper sheets, weathered green and here and there catching the moon."""
    tile = Canvas(16, 16, "patina")
    tile.rect(15, 0, 1, 16, "verdigris")
    tile.rect(0, 0, 1, 16, "verdigris")
    tile.rect(0, 15, 16, 1, "verdigris")
    tile.rect(0, 0, 16, 1, "verdigris")
    tile.dots("15,15 14,15 0,15 15,14 15,0", "slate")
    if variant < 4:
        x, y = chance.randint(3, 8), chance.randint(9, 11)
        tile.line([(x, y), (x + 3, y - 3)], "steel")
        tile.line([(x + 3, y), (x + 4, y - 1)], "steel")
    elif variant < 9:
        tile.rect(0, 7, 15, 1, "verdigris")
    return tile


def wall(joins: int) -> Canvas:
    """The temple's black ridge, studded with gilt crests."""
    run = Canvas(16, 16, "night")
    run.rect(4, 0, 8, 16, "ink")
    run.rect(5, 0, 6, 16, "dusk")
    run.rect(5, 0, 2, 16, "slate")
    run.rect(5, 0, 1, 16, "mist")
    run.rect(5, 7, 6, 2, "sand_dark")
    run.rect(5, 7, 3, 2, "sand_light")
    post = Canvas(9, 9)
    post.form(post.poly_mask("4,0 8,4 4,8 0,4"), Ramp("mist", "slate", "dusk"), 1)
    post.disc(4, 4, 0.7, "sand")
    face = Canvas(16, 5, "night")
    face.rect(0, 0, 16, 1, "ink")
    for x in range(1, 16, 4):
        face.rect(x, 1, 2, 2, "sand_dark")
        face.dot(x, 1, "sand_light")
    return output.wall_piece(joins, run, post, face, Ramp("steel", "night", "slate"))


def moon(art: Canvas, x: int, y: int, radius: int) -> None:
    for reach, density, name in (
        (13, 0.5, "dusk"),
        (9, 1, "dusk"),
        (5, 0.5, "slate"),
        (2, 1, "slate"),
    ):
        halo = art.oval_mask(x, y, radius + reach, radius + reach)
        art.fill(halo & art.dither_mask(density), name)
    face = art.oval_mask(x, y, radius, radius)
    art.form(face, Ramp("white", "cream", "sand_light"), 3)
    seas = {
        "-0.35,-0.3": 0.24,
        "-0.15,-0.1": 0.16,
        "0.35,0.3": 0.18,
        "-0.3,0.5": 0.1,
        "0.4,-0.4": 0.1,
    }
    for where, size in seas.items():
        across, down = points(where)[0]
        art.disc(round(x + across * radius), round(y + down * radius), size * radius, "sand_light")


def night_sky(size: tuple[int, int], horizon: int, moon_at: tuple[int, int]) -> Canvas:
    sky = nature.sky(size, {0: "ink", horizon // 4: "night", horizon - 30: "plum"})
    nature.stars(sky, horizon - 24, size[0] // 3)
    moon(sky, *moon_at, 21)
    return sky


def radio_tower(height: int) -> Canvas:
    art = Canvas(height // 2 + 1, height)
    middle = art.width // 2
    left = spline(
        [(middle, 10), (middle - 3, height * 0.55), (middle - 7, height * 0.8), (1, height)]
    )
    body = art.poly_mask([*left, (middle, height)])
    body |= body[:, ::-1]
    body &= ~art.oval_mask(middle, height, 7, 9)
    art.fill(body, "wine")
    art.fill(body & art.dither_mask(0.5), "orange")
    art.fill(body & ~(shifted(body, 1, 0) & shifted(body, -1, 0)), "orange_light")
    art.rect(middle, 0, 1, 12, "cream")
    for y, half in ((height // 3, 3), (height * 5 // 8, 6)):
        art.rect(middle - half, y, half * 2 + 1, 4, "white")
        art.dots([(x, y + 2) for x in range(middle - half + 1, middle + half, 2)], "blue")
    return art


def golden_fish() -> Canvas:
    """A shachihoko, the gilt guardian of the ridge, standing on its chin."""
    art = Canvas(38, 40)
    gilt = Ramp("white", "yellow", "sand")
    fin = Ramp("yellow", "sand", "sand_dark")
    art.form(art.poly_mask("27,15 34,14 32,19 37,21 33,25 37,29 31,31 33,36 24,36"), fin, 1)
    tail = art.blob_mask("23,16 14,12 8,4 8,4 17,5 22,8 22,8 26,3 33,0 33,0 31,9")
    art.form(tail, gilt, 1)
    for ray in ("21,13 13,7", "22,12 18,8", "24,12 29,5"):
        art.line(ray, "sand_dark")
    body = art.stroke_mask("14,30 22,30 26,23 23,15", 9, 2.6)
    art.form(body, gilt, 2, "brown")
    for x, y in points("22,26 27,26 25,30 22,34 27,21 24,22 25,18 27,33"):
        art.dots([(x - 1, y), (x, y + 1), (x + 1, y)], "sand_dark")
    head = art.blob_mask("1,26 5,24 9,20 16,21 19,29 17,38 4,39 2,36 8,34 8,32 2,31")
    art.form(head | body & art.rect_mask(0, 22, 17, 18), gilt, 1)
    art.curve("16,22 18,27 17,33", "sand_dark")
    art.poly("2,31 10,32 9,35 3,36", "wine")
    art.dots("3,31 3,32 6,32 6,33 4,35", "white")
    art.disc(11, 26, 2.4, "white")
    art.rect(9, 26, 3, 2, "ink")
    art.line("7,24 14,22", "brown_dark")
    art.form(art.poly_mask("15,33 24,31 22,35 24,38 16,37"), fin, 1, "brown")
    return art.outlined()


def copper_roof(art: Canvas, top: int) -> None:
    art.rect(0, top, art.width, art.height, "moss")
    ribs = range(9, art.width, 18)
    for x in range(-9, art.width, 18):
        for y in range(top + 20, art.height, 9):
            art.curve([(x + 3, y), (x + 9, y + 2), (x + 15, y)], "night")
        art.rect(x - 3, top, 8, art.height, "night")
        art.rect(x - 2, top, 5, art.height, "moss")
        art.rect(x - 2, top, 3, art.height, "verdigris")
        for y in range(top + 26, art.height, 18):
            art.rect(x - 2, y, 5, 1, "night")
    town.eaves(art, art.height - 13, Ramp("steel", "verdigris", "moss"), ribs)
    art.shadow(0, top + 13, art.width, 5)
    courses = "ink mist slate dusk dusk ink night night night night night dusk ink"
    for row, name in enumerate(courses.split()):
        art.rect(0, top + row, art.width, 1, name)
    for x in ribs:
        crest = art.oval_mask(x, top + 8, 2, 2)
        art.fill(grown(crest), "ink")
        art.form(crest, Ramp("sand_light", "sand_dark", "brown"), 1)


def city(art: Canvas, horizon: int, tower_x: int) -> None:
    town.far_city(art, horizon, 26, "dusk", ["slate", "slate", "steel"], 2)
    town.far_city(art, horizon + 10, 22, "night", ["yellow", "orange_light", "dusk", "aqua"], 6)
    art.stand(radio_tower(62), tower_x, horizon + 6)
    art.rect(tower_x - 18, horizon + 6, 37, 20, "ink")
    art.rect(tower_x - 18, horizon + 6, 37, 1, "rust")
    for x in range(tower_x - 15, tower_x + 16, 4):
        art.rect(x, horizon + 9, 2, 2, "orange_light")


def suburbs(art: Canvas, rows: dict[int, int]) -> None:
    town.streets(art, rows, 9, ROOFS, WALLS, town.EVENING_GLASS, [PINES])


def pagoda(storeys: int) -> Canvas:
    return town.pagoda(storeys, ROOFS[2], Ramp("rust", "wine", "brown_dark"), "yellow")


def fireflies(frame: int) -> Canvas:
    art = Canvas(64, 28)
    for index, (left, top) in enumerate(points("7,16 26,7 41,20 56,10")):
        x = round(left + swing(frame, 16, index) * 3)
        y = round(top + swing(frame, 16, index * 2 + 1) * 3)
        brightness = swing(frame, 16, index * 1.7)
        if brightness > 0:
            art.fill(art.oval_mask(x, y, 2, 2), "lime", 70)
        if brightness > -0.6:
            art.dot(x, y, "yellow" if brightness > 0 else "green")
    return art


def beacon(lit: bool) -> Canvas:
    art = Canvas(7, 7)
    if lit:
        art.fill(art.oval_mask(3, 3, 3, 3), "red", 70)
        art.disc(3, 3, 0.7, "red")
    art.dot(3, 3, "blush" if lit else "wine")
    return art


def portrait() -> Canvas:
    land = Canvas(*output.PORTRAIT)
    city(land, 102, 62)
    suburbs(land, {116: 26, 134: 30, 158: 36, 188: 42, 224: 48, 266: 54, 312: 58, 366: 50})
    land.stand(pagoda(4), 236, 114)
    land.stand(nature.foliage(56, 20, PINES, 2), 236, 126)
    copper_roof(land, 408)
    land.stand(golden_fish().flipped(), 106, 411)
    land.stand(golden_fish(), 164, 411)
    return land


def landscape() -> Canvas:
    land = Canvas(*output.LANDSCAPE)
    city(land, 134, 36)
    suburbs(land, {148: 28, 166: 38})
    land.stand(pagoda(5), 456, 170)
    land.stand(nature.foliage(64, 28, PINES, 2), 456, 190)
    copper_roof(land, 192)
    land.stand(golden_fish().flipped(), 88, 196)
    land.stand(golden_fish(), 392, 196)
    return land


def bake() -> None:
    output.write_tiles("night", floor, wall)
    sky = night_sky(output.PORTRAIT, 102, (156, 62))
    output.write_backdrop("night_portrait", sky, portrait(), 90)
    sky = night_sky(output.LANDSCAPE, 134, (404, 94))
    output.write_backdrop("night_landscape", sky, landscape(), 124)
    nature.write_clouds("night", Ramp("steel", "slate", "dusk"))
    nature.write_twinkle("night_star", "mist")
    output.write_loop("night_fireflies", map(fireflies, range(16)), 200)
    output.write_loop("night_beacon", map(beacon, (True, False)), 900)
