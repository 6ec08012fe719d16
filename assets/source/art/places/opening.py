"""The opening's pictures: the raid on the town, and the rays behind Nyango's answer to it."""

import numpy as np

from assets.source.art.places import cast, ending, materials, nature, output, rooftops, town
from assets.source.art.places.canvas import Canvas, Ramp, swing

COAT = Ramp("white", "white", "mist")
PATCH = Ramp("sand_dark", "brown", "brown_dark")
DOG_FRAMES = 6


def bulldog(frame: int) -> Canvas:
    """The dog, drawn large, barking and stamping."""
    art = Canvas(112, 104)
    bob, jaw = round(swing(frame, DOG_FRAMES) * 1.4), (0, 3, 6, 6, 3, 0)[frame]
    art.form(art.stroke_mask([(90, 72), (101, 65), (101 + 2 * bob, 55)], 4, 3), PATCH, 1, "ink")
    for x in (25, 87):
        art.form(art.oval_mask(x, 86, 12, 13), COAT, 3, "ink")
    art.form(art.blob_mask("30,54 82,54 90,74 80,94 32,94 22,74"), COAT, 4, "ink")
    for x, lift in ((36, 3 * (frame in (1, 2))), (76, 3 * (frame in (4, 5)))):
        leg = art.stroke_mask([(x, 78), (x, 90 - lift)], 8) | art.oval_mask(x, 96 - lift, 11, 5)
        art.form(leg, COAT, 2, "ink")
        for toe in (-4, 3):
            art.rect(x + toe, 97 - lift, 1, 4, "steel")
    art.form(art.stroke_mask("26,60 40,72 56,76 72,72 86,60", 4), materials.RED, 1, "ink")
    for x, y in ((34, 68), (45, 74), (56, 76), (67, 74), (78, 68)):
        art.form(art.oval_mask(x, y, 2, 2), materials.GOLD, 1)
    art.put(_head(jaw), 6, 2 + bob)
    return art.outlined()


def _head(jaw: int) -> Canvas:
    art = Canvas(100, 76)
    face = cast.Face(art, (50, 34), 0)
    skull = face.whole("0,-29 18,-27 29,-16 33,2 35,16 26,27 0,29")
    art.form(skull, COAT, 4, "ink")
    art.form(skull & art.oval_mask(69, 20, 15, 15), PATCH, 2)
    art.form(face.pair("19,-28 32,-30 44,-19 43,-4 35,-8 29,-18"), PATCH, 2, "ink")
    art.form(art.oval_mask(50, 56 + jaw, 19, 10), COAT, 2, "ink")
    art.oval(50, 52 + jaw / 2, 15, 6 + jaw / 2, "wine")
    art.oval(50, 55 + jaw, 7, 3, "pink")
    art.form(face.pair("0,3 11,1 24,7 29,19 23,25 15,17 0,14"), COAT, 2, "ink")
    for side in (-1, 1):
        x = 50 + side * 11
        art.form(
            art.poly_mask([(x - 2, 57 + jaw), (x, 50 + jaw), (x + 2, 57 + jaw)]), COAT, 0, "ink"
        )
        x = 50 + side * 16
        art.oval(x, 25, 6, 6, "ink")
        art.oval(x, 25, 5, 5, "white")
        art.oval(x - side, 26, 3, 3, "ink")
        art.dot(x - side - 1, 25, "white")
        art.dots(face.at("12,8 17,11 13,12", side), "steel")
    art.fill(face.strokes("7,-11 15,-15 24,-17", 2.4, 1.6), "ink")
    art.form(face.whole("0,-3 7,-2 8,2 3,7 0,7"), Ramp("slate", "ink", "ink"), 1)
    art.curve("44,13 50,11 56,13", "mist")
    return art


def toppled_bin() -> Canvas:
    """A dustbin on its side, with what has spilt from it."""
    art = Canvas(78, 36)
    art.form(art.poly_mask("3,8 38,3 38,32 3,28"), materials.STONE, 3, "ink")
    for y in (11, 17, 23):
        art.line([(6, y + 1), (32, y)], "slate")
    art.form(art.oval_mask(39, 18, 7, 15), materials.STONE, 1, "ink")
    art.oval(40, 18, 4, 12, "night")
    scraps = (materials.WHITE, materials.LEAF, materials.GOLD, materials.RED, materials.WHITE)
    for (x, y), ramp in zip(
        ((44, 27), (52, 30), (60, 27), (66, 31), (73, 29)), scraps, strict=True
    ):
        art.form(art.oval_mask(x, y, 6 - (x - 44) / 10, 3), ramp, 1, "ink")
    return art


def dug_heap(width: int) -> Canvas:
    art = Canvas(width + 4, width // 2 + 4)
    foot, middle = art.height - 2, art.width // 2
    outline = [(2, foot), (width * 0.3, foot * 0.45), (middle, 2), (width * 0.75, foot * 0.5)]
    heap = art.blob_mask([*outline, (width + 1, foot), (middle, foot)])
    art.form(heap, materials.PALE_WOOD, 4, "ink")
    art.dots([(width // 4 + n * 7 % (width // 2), foot - 3 - n * 5 % 9) for n in range(9)], "brown")
    return art


def raid(size: tuple[int, int], horizon: int, street: int) -> Canvas:
    width, _ = size
    art = nature.sky(
        size, {0: "plum", horizon - 95: "wine", horizon - 55: "red", horizon - 22: "orange"}
    )
    town.far_city(art, horizon + 2, 16, "plum", ["plum", "orange_light"], 5)
    art.stand(
        town.pagoda(4, ending.ROOFS[0], materials.TERRACOTTA, "yellow"), width - 44, horizon + 6
    )
    rows = {horizon: 26, horizon + 16: 34, street - 46: 48}
    town.streets(art, rows, 9, ending.ROOFS, ending.WALLS, ending.GLASS, [ending.LEAVES])
    town.paving(art, street, Ramp("steel", "slate_light", "slate"))
    for share, down, across in ((0.06, 16, 44), (0.5, 10, 34), (0.95, 22, 56)):
        art.stand(dug_heap(across), round(share * width), street + down)
    art.stand(toppled_bin(), 52, street + 52)
    for shard in range(width // 16):
        x, y = shard * 67 % width, street + 14 + shard * 23 % 44
        piece = art.poly_mask([(x, y), (x + 6, y - 2 + shard % 3), (x + 3, y + 4)])
        art.form(piece, (materials.TERRACOTTA, materials.KAWARA)[shard % 2], 1, "ink")
    return art


def rays(size: tuple[int, int], middle: tuple[int, int], ridge: int) -> Canvas:
    art = Canvas(*size, "orange_light")
    y, x = art.grid
    art.fill(np.arctan2(y - middle[1], x - middle[0]) / np.pi * 9 % 1 < 0.5, "yellow")
    art.fill(art.oval_mask(*middle, 84, 84) & art.dither_mask(0.5), "cream")
    art.disc(*middle, 74, "cream")
    town.far_city(art, ridge, 26, "orange", ["cream"], 3)
    town.near_roof(art, ridge, rooftops.NEAR_TILES, "mist")
    return art


def rolling_yarn(frame: int) -> Canvas:
    """A ball with streaks behind it, which turns a quarter on each frame."""
    art = Canvas(74, 40)
    for y, length in ((10, 16), (19, 26), (28, 12)):
        art.fill(art.stroke_mask([(32, y), (32 - length - frame % 2 * 4, y)], 1.4, 0.4), "white")
    art.put(Canvas.of(cast.yarn(17).image.rotate(-90 * frame)), 36, 2)
    return art


def bake() -> None:
    pictures = {
        "raid_portrait": raid(output.PORTRAIT, 190, 290),
        "raid_landscape": raid(output.LANDSCAPE, 128, 206),
        "yarn_portrait": rays(output.PORTRAIT, (120, 240), 310),
        "yarn_landscape": rays(output.LANDSCAPE, (120, 172), 240),
    }
    for name, picture in pictures.items():
        output.write_backdrop(f"opening_{name}", picture, Canvas(1, 1))
    output.write_loop("opening_dog", map(bulldog, range(DOG_FRAMES)), 110)
    output.write_loop("opening_ball", map(rolling_yarn, range(4)), 90)
