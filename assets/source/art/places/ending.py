"""The ending picture: the sun sets on a quiet town, and Nyango sleeps."""

from assets.source.art.places import alley, cast, materials, nature, output, town
from assets.source.art.places.canvas import Canvas, Ramp

BREATH_FRAMES = 8
EVENING_TILES = Ramp("dusk", "night", "ink")
# The town keeps to the violets, so that the sleeper and the words stand out from it.
ROOFS = (Ramp("violet", "plum", "dusk"), Ramp("mauve", "plum", "dusk"))
WALLS = (Ramp("mauve", "dusk", "night"), Ramp("violet", "plum", "night"))
GLASS = (Ramp("yellow", "orange_light", "night"), Ramp("plum", "night", "night"))
LEAVES = Ramp("violet", "plum", "night")


def scenery(size: tuple[int, int], horizon: int, ridge: int, mountain_x: int) -> Canvas:
    land = Canvas(*size)
    peak = nature.mountain(56, Ramp("pink", "violet", "plum"), Ramp("cream", "blush", "pink"))
    land.stand(peak, mountain_x, horizon)
    town.far_city(land, horizon + 2, 12, "dusk", ["dusk", "orange_light"], 5)
    rows = {horizon + rise: width for rise, width in ((0, 24), (14, 28), (32, 34), (56, 42))}
    town.streets(land, rows, 6, ROOFS, WALLS, GLASS, [LEAVES])
    town.near_roof(land, ridge, EVENING_TILES, "pink")
    return land


def portrait() -> Canvas:
    land = scenery(output.PORTRAIT, 196, 296, 200)
    land.stand(town.pagoda(4, alley.TILES, materials.TERRACOTTA, "yellow"), 24, 206)
    town.eaves(land, 468, EVENING_TILES, range(-2, 274, 18))
    land.put(nature.blossom_bough(), -6, -4)
    cast.thread(land, "230,298 244,303 256,300 270,306")
    land.stand(cast.yarn(17), 228, 301)
    return land


def landscape() -> Canvas:
    land = scenery(output.LANDSCAPE, 146, 232, 226)
    land.stand(town.pagoda(4, alley.TILES, materials.TERRACOTTA, "yellow"), 22, 156)
    land.put(nature.blossom_bough(), -6, -4)
    cast.thread(land, "226,234 240,240 254,252 270,250")
    land.stand(cast.yarn(17), 222, 237)
    return land


def snore(frame: int) -> Canvas:
    art = Canvas(36, 36)
    for x, y, size in ((2, 28, 5), (11, 17, 7), (23, 3, 9))[:frame]:
        letter = art.poly_mask([(x, y), (x + size, y), (x + size, y + 1), (x, y + 1)])
        letter |= art.rect_mask(x, y + size - 1, size + 1, 2)
        letter |= art.poly_mask(
            [(x + size - 1, y + 1), (x + size, y + 1), (x + 1, y + size - 1), (x, y + size - 1)]
        )
        art.form(letter, Ramp("white", "white", "white"), 1, "ink")
    return art


def bake() -> None:
    output.write_backdrop("ending_portrait", alley.dusk_sky(output.PORTRAIT, (88, 190)), portrait())
    sky = alley.dusk_sky(output.LANDSCAPE, (104, 138))
    output.write_backdrop("ending_landscape", sky, landscape())
    breaths = (cast.sleeping(frame, BREATH_FRAMES) for frame in range(BREATH_FRAMES))
    output.write_loop("ending_nyango", breaths, 350)
    output.write_loop("ending_snore", map(snore, range(4)), 700)
