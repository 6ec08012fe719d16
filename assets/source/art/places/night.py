"""High on a temple's copper roof at night, under a full moon and over the city's lights."""

from random import Random

from assets.source.art.places import nature, output, town
from assets.source.art.places.canvas import Canvas, Ramp, grown, points, shifted, spline

MOONLIT = Ramp("slate", "dusk", "night")
ROOFS = (MOONLIT, Ramp("blue", "navy", "night"), Ramp("verdigris", "moss", "night"))
WALLS = (Ramp("dusk", "night", "ink"), MOONLIT)
PINES = Ramp("verdigris", "moss", "ink")


def floor(variant: int, chance: Random) -> Canvas:
    """Copper sheets, folded at the seams and weathered green."""
    tile = Canvas(16, 16, "verdigris")
    tile.rect(15, 0, 1, 16, "moss")
    tile.rect(0, 15, 16, 1, "moss")
    tile.rect(0, 0, 1, 14, "slate")
    tile.dots("3,2 12,2", "moss")
    if variant < 5:
        x, y = chance.randint(3, 8), chance.randint(9, 12)
        tile.line([(x, y), (x + 3, y - 3)], "slate_light")
        tile.line([(x + 3, y), (x + 4, y - 1)], "slate")
    elif variant < 9:
        x = chance.randint(3, 10)
        tile.rect(x, 9, 1, 6, "pine")
        tile.rect(x + 1, 12, 2, 3, "pine")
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
    post.form(post.oval_mask(4, 4, 4, 4), Ramp("cream", "sand", "sand_dark"), 1)
    post.disc(4, 4, 2, "night")
    post.disc(5, 3, 1, "sand")
    face = Canvas(16, 5, "night")
    face.rect(0, 0, 16, 1, "ink")
    for x in range(1, 16, 4):
        face.rect(x, 1, 2, 2, "sand_dark")
        face.dot(x, 1, "sand_light")
    return output.wall_piece(joins, run, post, face, Ramp("slate", "night", "ink"))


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
    sky = Canvas(*size)
    sky.bands({0: "ink", horizon // 4: "night", horizon - 26: "plum", horizon - 8: "violet"})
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
    art = Canvas(36, 42)
    gilt = Ramp("cream", "yellow", "orange")
    fin = Ramp("yellow", "orange_light", "rust")
    for tip in ("10,3", "17,1", "25,2", "31,6"):
        art.form(art.stroke_mask(f"21,15 {tip}", 3, 1), fin, 1, "rust")
    for spine in ("27,21 33,17", "28,27 35,25", "26,33 34,33"):
        art.form(art.stroke_mask(spine, 2.5, 0.4), fin, 1)
    body = art.stroke_mask("10,34 19,33 24,25 21,14", 7.5, 2.5)
    art.form(body, gilt, 2, "rust")
    for x, y in points("18,29 23,29 20,33 21,25 25,24 22,20 18,37 23,35"):
        art.dots([(x - 1, y), (x, y + 1), (x + 1, y)], "orange")
    art.curve("13,28 15,33 13,40", "rust")
    art.poly("2,35 9,37 2,39", "wine")
    art.dots("3,36 5,36 4,38", "white")
    art.disc(8, 31, 2, "white")
    art.rect(7, 31, 2, 2, "ink")
    art.line("6,28 11,28", "rust")
    return art.outlined()


def copper_roof(art: Canvas, top: int) -> None:
    art.rect(0, top, art.width, art.height, "moss")
    middle = art.width / 2
    for y in (top + 26, top + 42, top + 60):
        art.rect(0, y, art.width, 1, "night")
    for rib in range(-14, 15):
        # The ribs fan out, as they do on a roof that curves toward the viewer.
        high, low = middle + rib * 18, middle + rib * 22
        for offset, name in enumerate(("verdigris", "verdigris", "moss", "night", "night")):
            art.line([(high + offset, top), (low + offset, top + 84)], name)
    art.shadow(0, top + 13, art.width, 5)
    courses = "ink mist slate dusk dusk ink night night night night night dusk ink"
    for row, name in enumerate(courses.split()):
        art.rect(0, top + row, art.width, 1, name)
    for x in range(9, art.width, 18):
        crest = art.oval_mask(x, top + 8, 2, 2)
        art.fill(grown(crest), "ink")
        art.form(crest, Ramp("sand_light", "sand_dark", "brown"), 1)


def city(art: Canvas, horizon: int, tower_x: int) -> None:
    town.far_city(art, horizon, 32, "dusk", ["slate", "slate", "steel"], 2)
    art.stand(radio_tower(62), tower_x, horizon + 6)
    town.far_city(art, horizon + 10, 22, "night", ["yellow", "orange_light", "dusk", "aqua"], 6)


def suburbs(art: Canvas, rows: dict[int, int]) -> None:
    town.streets(art, rows, 9, ROOFS, WALLS, town.EVENING_GLASS, [PINES])


def pagoda(storeys: int) -> Canvas:
    return town.pagoda(storeys, ROOFS[2], Ramp("rust", "wine", "brown_dark"), "yellow")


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
    copper_roof(land, 408)
    land.stand(golden_fish(), 112, 412)
    land.stand(golden_fish().flipped(), 158, 412)
    return land


def landscape() -> Canvas:
    land = Canvas(*output.LANDSCAPE)
    city(land, 134, 36)
    suburbs(land, {148: 28, 166: 38})
    land.stand(pagoda(5), 456, 170)
    copper_roof(land, 192)
    land.stand(golden_fish().flipped(), 88, 196)
    land.stand(golden_fish(), 392, 196)
    return land


def bake() -> None:
    output.write_tiles("night", floor, wall)
    sky = night_sky(output.PORTRAIT, 102, (160, 66))
    output.write_backdrop("night_portrait", sky, portrait(), 90)
    sky = night_sky(output.LANDSCAPE, 134, (404, 98))
    output.write_backdrop("night_landscape", sky, landscape(), 124)
    nature.write_clouds("night", Ramp("steel", "slate", "dusk"))
    nature.write_twinkle("night_star", "mist")
    output.write_loop("night_beacon", map(beacon, (True, False)), 900)
