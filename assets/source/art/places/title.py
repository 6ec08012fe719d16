"""The title picture: Nyango on the ridge of a roof, with crows closing in."""

from assets.source.art.places import cast, materials, nature, output, rooftops, town
from assets.source.art.places.canvas import Canvas, Ramp, swing

HERO_FRAMES = 16


def scenery(size: tuple[int, int], ridge: int, mountain_x: int) -> Canvas:
    land = Canvas(*size)
    land.stand(nature.mountain(58, rooftops.ROCK, rooftops.SNOW), mountain_x, ridge - 36)
    town.far_city(land, ridge - 34, 14, "mist", ["white"], 3)
    land.stand(town.pagoda(4, materials.KAWARA, materials.LACQUER, "cream"), 22, ridge - 27)
    # The town is hazy here, so that the figures in front of it stand out.
    hazy = (Ramp("mist", "steel", "slate_light"), Ramp("sky", "blue", "slate_light"))
    glass = [Ramp("sky", "sky", "steel")]
    rows = {ridge - 34: 24, ridge - 20: 30}
    town.streets(land, rows, 4, hazy, [materials.WHITE], glass, [materials.BLOSSOM])
    return land


def portrait() -> Canvas:
    land = scenery(output.PORTRAIT, 274, 226)
    town.near_roof(land, 274, rooftops.NEAR_TILES, "mist")
    town.house_front(
        land, 348, rooftops.NEAR_TILES, materials.PLASTER, Ramp("white", "cream", "brown")
    )
    for x, leaves in (
        (8, materials.DARK_LEAF),
        (262, materials.DARK_LEAF),
        (44, materials.LEAF),
        (230, materials.BLOSSOM),
    ):
        lift = 8 if leaves is materials.DARK_LEAF else 26
        land.stand(nature.foliage(66, 60, leaves, x).outlined(), x, 480 + lift)
    land.put(nature.blossom_bough(), -6, -4)
    land.put(nature.blossom_bough().flipped(), 186, -14)
    cast.thread(
        land,
        "176,274 200,279 222,292 226,310 238,314 238,302 230,310 238,350 234,380",
    )
    return land


def landscape() -> Canvas:
    land = scenery(output.LANDSCAPE, 240, 262)
    town.near_roof(land, 240, rooftops.NEAR_TILES, "mist")
    land.put(nature.blossom_bough().flipped(), 396, -8)
    cast.thread(land, "170,240 190,244 204,256 224,260 232,252 222,250 230,262 270,262 300,266")
    return land


def wind_chime(frame: int) -> Canvas:
    art = Canvas(21, 40)
    sway = round(swing(frame, 8) * 3)
    art.line([(10, 0), (10, 18), (10 + sway // 2, 25)], "brown_dark")
    glass = art.oval_mask(10, 15, 6, 6) & art.rect_mask(0, 0, 21, 19)
    art.form(glass, Ramp("white", "aqua", "blue"), 2, "night")
    art.dots("8,15 9,15 10,15 9,14 11,14 11,16", "red")
    left = 8 + sway // 2
    strip = art.poly_mask([(left, 25), (left + 4, 25), (left + 4 + sway, 38), (left + sway, 38)])
    art.form(strip, materials.RED, 1, "night")
    return art


def bake() -> None:
    sky = rooftops.morning_sky(output.PORTRAIT, 240)
    output.write_backdrop("title_portrait", sky, portrait(), 230)
    sky = rooftops.morning_sky(output.LANDSCAPE, 206)
    output.write_backdrop("title_landscape", sky, landscape(), 200)
    hero = (cast.waving(frame, HERO_FRAMES) for frame in range(HERO_FRAMES))
    output.write_loop("title_nyango", hero, 150)
    output.write_loop("title_chime", map(wind_chime, range(8)), 200)
    caws = (beat in (6, 8) for beat in range(12))
    output.write_loop("title_crow", map(cast.perched_crow, caws), 180)
    swoop = [cast.flying_crow(frame) for frame in range(6)]
    facings = {"left": swoop, "right": [frame.flipped() for frame in swoop]}
    output.write_props(
        "title_swoop", {side: output.clip(art, 110) for side, art in facings.items()}
    )
