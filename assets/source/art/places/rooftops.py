"""Rooftops on a spring morning: the mountain, carp streamers and washing on the line."""

from random import Random

from assets.source.art.places import materials, nature, output, town
from assets.source.art.places.canvas import SHADOW, Canvas, Ramp, swing
from assets.source.art.places.lettering import glyph

ROCK = Ramp("sky", "blue", "navy")
SNOW = Ramp("white", "white", "mist")
NEAR_TILES = Ramp("slate_light", "slate", "dusk")


def floor(variant: int, chance: Random) -> Canvas:
    """Two courses of pan tiles to a cell; the roll down their left side marks the columns."""
    text = """
        ...ss........sss
        .....ssssssss...
        ...s............
        ...s............
        ...s............
        ...s............
        ...s............
        ...s............
    """
    tile = Canvas(16, 16, "steel")
    course = Canvas.drawn(text, s="slate_light")
    for y in (-2, 6, 14):
        tile.put(course, 0, y)
    tile.rect(0, 13, 3, 1, "slate_light")
    tile.rect(0, 5, 3, 1, "slate_light")
    tile.rect(15, 0, 1, 16, "slate_light")
    if variant < 3:
        tile.rect(chance.randint(6, 8), chance.choice((5, 13)), 3, 1, "mist")
    elif variant == 4:
        tile.line("10,10 9,12 11,14", "slate_light")
    return tile


def wall(joins: int) -> Canvas:
    """A ridge of round clay tiles on white plaster."""
    clay = Ramp("orange_light", "orange", "rust")
    run = Canvas(16, 16, "rust")
    for y in range(0, 16, 4):
        run.rect(0, y, 16, 1, "wine")
    run.rect(4, 0, 8, 16, "wine")
    for y in (0, 8):
        run.box(5, y, 6, 7, clay)
    post = Canvas(9, 9)
    post.form(post.oval_mask(4, 4, 3, 3), clay, 1, "wine")
    post.disc(4, 4, 0.7, "rust")
    face = Canvas(16, 6, "white")
    face.rect(0, 0, 16, 2, "wine")
    face.rect(0, 2, 16, 1, "mist")
    for x in range(1, 16, 4):
        face.rect(x, 0, 2, 1, "orange")
    return output.wall_piece(joins, run, post, face, materials.TERRACOTTA)


def morning_sky(size: tuple[int, int], horizon: int) -> Canvas:
    sky = nature.day_sky(size, horizon * 4 // 10)
    nature.cloud_bank(sky, horizon, 40, "white", 2)
    nature.cloud_bank(sky, horizon + 4, 24, "cream", 5)
    return sky


def chimney(height: int) -> Canvas:
    """The bathhouse's."""
    art = Canvas(12, height)
    art.box(0, 0, 12, height, Ramp("white", "white", "mist"))
    art.rect(9, 0, 3, height, "mist")
    for y in (0, 20):
        art.box(0, y, 12, 4, materials.RED)
    art.put(glyph("ゆ", "navy"), 1, 8)
    return art.outlined("dusk")


def steam(frame: int) -> Canvas:
    art = Canvas(40, 24)
    for puff in range(4):
        age = (puff + frame / 6) / 4
        radius = 1.5 + age * 4 if age < 0.7 else (1 - age) * 14
        mask = art.oval_mask(20 + age * age * 16, 22 - age * 19, radius * 1.2, radius)
        art.form(mask, materials.WHITE, 1)
    return art


def streamers(frame: int) -> Canvas:
    art = Canvas(36, 62)
    for rank, scales in enumerate((materials.BLUE, materials.RED, materials.LEAF)):
        carp, length = Canvas(32, 13), 30 - rank * 4
        for x in range(length):
            y = 6 + round(swing(-frame, 6, x / 4 + rank) * x / length * 2)
            tail = x - (length - 6)
            half = 2 if x < 2 or -5 < tail <= 0 else min(3, 1 + tail) if tail > 0 else 3
            carp.rect(x, y - half, 1, half * 2 + 1, scales.mid)
            carp.dot(x, y + half, scales.dark if tail > 0 else "white")
            if x > 7 and tail < 0 and x % 2:
                carp.rect(x, y - 2 + x // 2 % 2 * 2, 1, 2, scales.light)
            if tail > 2:
                carp.fill(carp.rect_mask(x, y - tail + 3, 1, tail * 2 - 5), "ink", 0)
        carp.rect(0, 4, 1, 5, "yellow")
        carp.rect(2, 4, 3, 3, "white")
        carp.dot(3, 5, "ink")
        art.put(carp.outlined("night"), 2, 3 + rank * 10)
    art.rect(1, 3, 1, 60, "sand")
    art.rect(2, 3, 1, 60, "brown")
    art.form(art.oval_mask(2, 2, 2, 2), materials.GOLD, 1)
    return art


def laundry(frame: int) -> Canvas:
    art = Canvas(76, 38)
    for x in (2, 71):
        art.box(x, 0, 3, 38, materials.WOOD)
    art.rect(0, 3, 76, 1, "lime")
    art.rect(0, 4, 76, 1, "pine")
    washing = ((8, 17, 22, "white", "sky"), (31, 11, 16, "yellow", "orange_light"))
    for left, width, drop, cloth, trim in (*washing, (48, 9, 20, "pink", "white")):
        piece = Canvas(width + 10, drop)
        for y in range(drop):
            lean = 4 + round((1 + swing(-frame, 6, y / 5 + left)) * y / drop * 1.5)
            sleeve = 3 if cloth == "yellow" and y < 6 else 0
            stripe = y in (drop - 3, drop - 5) and cloth != "yellow"
            piece.rect(lean - sleeve, y, width + sleeve * 2, 1, trim if stripe else cloth)
            piece.shadow(lean + width + sleeve - 2, y, 2, 1)
        art.put(piece.outlined("night"), left - 5, 2)
        for peg in (left + 2, left + width - 3):
            art.rect(peg, 1, 1, 4, "red")
    for left in (61, 65):
        sock = Canvas.drawn("ww.\nbb.\nbb.\nbb.\nbb.\nbbb\n.bw", w="white", b="blue")
        art.put(sock.outlined("night"), left - 1, 3 + (frame // 3 + left) % 2)
    return art


def sparrow(pecking: bool) -> Canvas:
    upright = """
        .....bbb..
        ....bbbkb.
        ....bwwwky
        b..bbbww..
        bbbdbdcc..
        .bdbdccc..
        ...cccc...
        ....k.k...
    """
    bowed = """
        ..........
        ..........
        b.........
        bb.bbbbb..
        .bbdbdbbb.
        ..dbdcwkb.
        ...cccwwk.
        ....k.k.y.
    """
    legend = {"b": "sand_dark", "d": "brown", "c": "cream", "w": "white", "y": "yellow"}
    return Canvas.drawn(bowed if pecking else upright, k="ink", **legend).outlined("night")


def garden(art: Canvas, foot: int) -> None:
    """Treetops behind the near ridge, which part it from the busy town."""
    for index, x in enumerate(range(4, art.width + 20, 29)):
        leaves = materials.BLOSSOM if index % 4 == 3 else materials.DARK_LEAF
        crown = nature.foliage(42, 30, leaves, x).outlined(SHADOW[leaves.dark])
        art.stand(crown, x, foot + 2 + index * 3 % 5)


def drying_deck(art: Canvas, x: int, y: int) -> None:
    """The platform that the washing stands on, by the middle of its back edge."""
    art.shadow(x - 34, y, 76, 22)
    for left in range(x - 33, x + 34, 6):
        art.box(left, y - 13, 2, 12, materials.WOOD)
    art.box(x - 36, y - 14, 72, 3, materials.WOOD)
    deck = Canvas(74, 18)
    for left in (3, 35, 67):
        deck.box(left, 10, 4, 8, materials.WOOD)
    for top in (0, 3, 6):
        deck.box(0, top, 74, 3, materials.PALE_WOOD)
    deck.box(0, 9, 74, 3, materials.WOOD)
    art.put(deck.outlined("brown_dark"), x - 38, y - 3)
    art.stand(town.potted_plant(materials.LEAF, 1), x + 22, y + 7)


def portrait() -> Canvas:
    land = Canvas(*output.PORTRAIT)
    land.stand(nature.mountain(48, ROCK, SNOW), 140, 95)
    nature.hill(land, "0,80 30,76 80,88 150,92 210,86 245,78 270,80", "green")
    town.far_city(land, 94, 12, "mist", ["white"], 3)
    land.stand(chimney(48), 232, 104)
    land.stand(town.pagoda(3, materials.KAWARA, materials.LACQUER, "cream"), 78, 102)
    rows = {92: 26, 108: 30, 130: 34, 156: 40, 188: 46, 226: 52, 268: 58, 314: 62, 362: 56}
    town.streets(land, rows, 4)
    garden(land, 394)
    town.near_roof(land, 390, NEAR_TILES, "mist")
    town.eaves(land, 468, NEAR_TILES, range(-2, 274, 18))
    drying_deck(land, 124, 446)
    return land


def landscape() -> Canvas:
    land = Canvas(*output.LANDSCAPE)
    land.stand(nature.mountain(50, ROCK, SNOW), 58, 128)
    nature.hill(land, "0,122 70,126 150,116 230,104 300,114 380,118 440,108 480,112", "green")
    town.far_city(land, 128, 14, "mist", ["white"], 3)
    land.stand(chimney(50), 462, 140)
    land.stand(town.pagoda(4, materials.KAWARA, materials.LACQUER, "cream"), 290, 136)
    town.streets(land, {126: 26, 142: 34, 164: 44}, 7)
    for x in (22, 62, 100):
        land.stand(nature.foliage(58, 48, materials.DARK_LEAF, x).outlined("night"), x, 200)
    garden(land, 196)
    town.near_roof(land, 190, NEAR_TILES, "mist")
    town.eaves(land, 259, NEAR_TILES, range(-2, 484, 18))
    return land


def bake() -> None:
    output.write_tiles("rooftops", floor, wall)
    output.write_backdrop("rooftops_portrait", morning_sky(output.PORTRAIT, 94), portrait(), 90)
    output.write_backdrop(
        "rooftops_landscape", morning_sky(output.LANDSCAPE, 126), landscape(), 116
    )
    nature.write_clouds("rooftops")
    nature.write_petals("rooftops_petals")
    output.write_loop("rooftops_steam", map(steam, range(6)), 220)
    output.write_loop("rooftops_streamers", map(streamers, range(6)), 140)
    output.write_loop("rooftops_laundry", map(laundry, range(6)), 180)
    output.write_loop("rooftops_sparrow", (sparrow(beat in (5, 7)) for beat in range(10)), 200)
