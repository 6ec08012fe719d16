"""The town under snow. Each place is drawn again, with snow on its roofs and trees."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from random import Random
from unittest.mock import patch

import attrs
import numpy as np
from PIL import Image

from assets.source.art.mods import sprites_of
from assets.source.art.places import (
    alley,
    harbour,
    nature,
    night,
    output,
    postcards,
    rooftops,
    sandbox,
    title,
    town,
)
from assets.source.art.places.canvas import Canvas, Mask, Ramp, grown, shifted
from assets.source.art.sheet import ASSETS, write_sheet
from assets.source.art.things import cat, menu, place_sand, place_trees, tree
from assets.source.art.things.parts import Motion, Part, grid, shadow, strip, write
from assets.source.art.variations import baked, replace

SPRITES = sprites_of("winter")
DAY, DUSK, MOONLIT = (
    Ramp("white", "white", "mist"),
    Ramp("blush", "mist", "steel"),
    Ramp("mist", "mist", "steel"),
)
PLACES = {
    "rooftops": (rooftops, DAY),
    "harbour": (harbour, DAY),
    "sandbox": (sandbox, DAY),
    "alley": (alley, DUSK),
    "night": (night, MOONLIT),
    "title": (title, DAY),
}
OVERCAST = {"blue": "steel", "sky": "mist", "cream": "white"}
SNOWY_GRASS = {"lime": "white", "green": "white", "turf": "mist"}
DRIFTS = {
    "cream": "white",
    "sand_light": "white",
    "sand": "mist",
    "sand_dark": "steel",
    "brown": "slate",
    "brown_dark": "dusk",
}
OUT_OF_SEASON = re.compile("petals|butterfly|fireflies|streamers|sailboat")
# Where the snowman stands in portrait and in landscape.
SNOWMEN = {
    "rooftops": ((28, 104), (400, 192)),
    "harbour": ((88, 420), (100, 200)),
    "sandbox": ((100, 404), (440, 170)),
    "alley": ((160, 474), (100, 204)),
}
WEATHER = """weather = [
    { sprite = "snow.far", drift = -5.0, fall = 14.0 },
    { sprite = "snow.near", drift = 7.0, fall = 26.0 },
]
"""

HAT = grid(
    """
    ....ww....
    ...wwwm...
    ..SSumUU..
    .SSuuuuUU.
    .SwuwuwuU.
    wwwwwwwwmm
    """,
    x=3,
    y=-6,
)
FIR, FIR_SHAKEN = strip(
    """
    ........ww........ ........gg........
    .......wwwm....... .......ggGM.......
    ......wwwwmm...... ......gggGGM......
    .....wwwwwwmm..... .....ggGgGGGM.....
    ....wwgwwGmGMm.... ....ggGgGGGGMM....
    ....gGGgGGGMMM.... ....gGGGGGMMMM....
    .....MMMMMMMM..... .....MMMMMMMM.....
    ...wwwwwMMwwmmm... ...ggggGMMGGGGM...
    ..wwwwwwwwwwwmmm.. ..ggGgggGgGGGGMM..
    .wwgwwwgwwGwmGMmm. .ggGgGgGGGGGMGMMM.
    .gGGgwGGGGGGGMMMM. .gGGGGGGMGGMMMMMM.
    ...MMMMMMMMMMMM... ...MMMMMMMMMMMM...
    ..wwwwMMMMMMwmmm.. ..gggGMMMMMMGGGM..
    .wwwwwwwGGwwwwmmm. .gggGgggGGGGGGGMM.
    wwgwwwgwwwwGwmGMmm ggGggGgGgGGGGMGMMM
    gGGgwGGGwmGGGMMMMM gGGGGGGGGGMGGMMMMM
    .GG.GGM.GGM.MM.MM. .GG.GGM.GGM.MM.MM.
    """,
    x=-1,
    y=-6,
)
FLAKE = grid(
    """
    ......w......
    ....w.w.w....
    ..w..www..S..
    ...w..w..S...
    .w..w.w.S..S.
    ..w..wwS..S..
    wwwwwwwwSSSSS
    ..w..SwS..S..
    .w..S.S.S..S.
    ...S..S..S...
    ..S..SSS..S..
    ....S.S.S....
    ......S......
    """
)
SNOWCAT = grid(
    """
    ..ww........wm....
    ..wPw......wPm....
    ..wPww....wwPm....
    ..wwwwwwwwwwmm....
    .wwwwwwwwwwwwmm...
    .wwwkwwwwwwkwmm...
    .wwwkwwwwwwkwmm...
    .wPPwwwoowwwPPm...
    ..wwwwkwwkwwmm....
    ...mmwwwwwmmt.....
    ..pRRRRRRRRRWW....
    .wwRRRRRRpRWWmm...
    wwwwwwwwwpRWwwmm..
    wwwwwwwkwpRWwwmm.w
    wwwwwwwwwYYLwwmm.w
    wwwwwwwkwwwwwmmmwm
    mwwwwwwwwwwwmmmtm.
    .mmwwwwwwwmmmmt...
    ..mmmmmmmmmttt....
    """,
    x=-8,
    y=-20,
)


def lying(shape: Mask, depth: int) -> Mask:
    """The top of a shape, down to a softly waving edge."""
    waves = depth + np.round(np.sin(np.arange(shape.shape[1]) / 2.3) * min(1, depth / 4))
    return np.asarray(shape & (np.cumsum(shape, axis=0) <= waves))


def cover(art: Canvas, depth: int, snow: Ramp, within: Mask | None = None) -> Canvas:
    blanket = lying(art.solid if within is None else within, depth)
    art.darken(shifted(blanket, 0, 1) & art.solid & ~blanket)
    art.fill(blanket, snow.mid)
    art.fill(blanket & ~shifted(blanket, 0, 1), snow.light)
    if depth > 2:
        art.fill(blanket & ~shifted(blanket, -1, -1), snow.dark)
    return art


def snowfield(art: Canvas, top: int, snow: Ramp) -> None:
    """Deep snow, from a waving edge to the bottom of the picture."""
    body, ripple = (snow.mid, snow.dark) if snow is DAY else (snow.dark, snow.mid)
    ys, xs = art.grid
    field = ys >= top + np.sin(xs / 9) * 1.5 + np.sin(xs / 23) * 2
    art.fill(field, body)
    art.fill(field & ~shifted(field, 0, 2), ripple)
    chance = Random(top)
    for _ in range((art.height - top) * art.width // 500):
        x, y = chance.randrange(art.width), chance.randrange(top + 8, art.height)
        art.curve([(x, y), (x + 5, y + 1), (x + chance.randint(9, 16), y)], ripple)


@contextmanager
def snowfall(snow: Ramp) -> Iterator[None]:
    """While it lasts, the parts that the places are built from come with snow on them."""
    roof, gable, foliage, near_roof = town.roof, town.gable, nature.foliage, town.near_roof
    copper_roof, paving = night.copper_roof, town.paving

    def snowy_roof(width: int, height: int, ramp: Ramp, inset: int | None = None) -> Canvas:
        return cover(roof(width, height, ramp, inset), height - 2, snow)

    def snowy_gable(width: int, height: int, tiles: Ramp, wall: Ramp) -> Canvas:
        return cover(gable(width, height, tiles, wall), 3, snow)

    def evergreen(width: int, height: int, ramp: Ramp | None = None, seed: int = 0) -> Canvas:
        crown = foliage(width, height, Ramp("aqua", "pine", "moss"), seed)
        crown.fill(grown(crown.where("aqua")) & crown.solid, snow.dark)
        crown.fill(shifted(crown.where(snow.dark), 0, -1) & crown.where(snow.dark), snow.mid)
        return cover(crown, max(2, height // 8), snow)

    def snowy_near_roof(art: Canvas, top: int, ramp: Ramp, gleam: str) -> None:
        near_roof(art, top, ramp, gleam)
        cover(art, 4, snow, art.rect_mask(0, top - 1, art.width, 8))
        snowfield(art, top + 18, snow)

    def snowy_copper_roof(art: Canvas, top: int) -> None:
        copper_roof(art, top)
        snowfield(art, top + 18, snow)

    def snowy_paving(art: Canvas, top: int, ramp: Ramp) -> None:
        paving(art, top, ramp)
        snowfield(art, top + 14, snow)

    with (
        patch.multiple(town, roof=snowy_roof, gable=snowy_gable, foliage=evergreen),
        patch.multiple(town, near_roof=snowy_near_roof, paving=snowy_paving),
        patch.multiple(nature, foliage=evergreen, blossom_bough=snowy_bough),
        patch.object(night, "copper_roof", snowy_copper_roof),
        patch.object(sandbox, "tulips"),
    ):
        yield


def snowy_bough() -> Canvas:
    art = Canvas(96, 60)
    twigs = {"0,10 26,16 52,14 84,22": 3.0, "18,14 30,30 50,40": 1.8, "0,24 8,36 10,48": 1.8}
    for twig, girth in twigs.items():
        wood = art.stroke_mask(twig, girth, 0.5)
        art.form(wood, Ramp("brown", "brown_dark", "brown_dark"), 1)
        art.fill((shifted(wood, 0, -2) | shifted(wood, 0, -1)) & ~wood, "white")
    return art


def redraw(place: str) -> None:
    """Bakes a place's backdrops and tiles under snow, and leaves its moving props as they are."""
    module, snow = PLACES[place]

    def backdrop(name: str, sky: Canvas, land: Canvas, skyline: int = 0) -> None:
        land = land.recoloured(SNOWY_GRASS)
        if place == "sandbox":
            ground = land.rect_mask(0, land.height * 3 // 4, land.width, land.height)
            pit = land.recoloured({"sand_light": "white", "cream": "white", "sand": "mist"})
            land.image.paste(pit.image, mask=Image.fromarray(ground))
        sea = land.where("navy") | land.where("blue")
        cover(land, 2, snow, lying(land.solid, 2) & ~sea)
        if snow is DAY:
            sky = sky.recoloured(OVERCAST)
        sky.put(land)
        replace(name, sky, SPRITES)
        if skyline:
            replace(f"{name}_skyline", land.cropped(0, 0, land.width, skyline), SPRITES)

    def tiles(
        _: str, floor: Callable[[int, Random], Canvas], wall: Callable[[int], Canvas]
    ) -> None:
        sheet = baked(f"{place}_tiles")
        for number in range(16):
            sheet.put(frosted(floor(number, Random(number)), number), 16 * number, 0)
            sheet.put(capped(wall(number), number, snow), 16 * number, 16)
        replace(f"{place}_tiles", sheet, SPRITES)

    with (
        snowfall(snow),
        patch.multiple(output, write_backdrop=backdrop, write_tiles=tiles),
        patch.object(output, "write_sheet"),
    ):
        module.bake()


def frosted(floor: Canvas, variant: int) -> Canvas:
    floor = floor.recoloured({"meadow": "patina", "turf": "verdigris", "green": "mist"})
    chance = Random(variant)
    for _ in range(variant % 3):
        floor.rect(chance.randrange(1, 13), chance.randrange(1, 15), 2, 1, "mist")
    return floor


def capped(wall: Canvas, joins: int, snow: Ramp) -> Canvas:
    """Snow along the wall's top, and icicles down its face."""
    left, right = (0 if joins & output.WEST else 2), (16 if joins & output.EAST else 13)
    top, bottom = (0 if joins & output.NORTH else 1), (16 if joins & output.SOUTH else 10)
    wall.rect(left, top, right - left, bottom - top, snow.mid)
    if not joins & output.EAST:
        wall.rect(right - 1, top, 2, bottom - top, snow.dark)
    if not joins & output.SOUTH:
        wall.rect(left, bottom - 2, right - left, 2, snow.dark)
        for x, length in ((3, 2), (6, 4), (7, 2), (11, 3)):
            wall.rect(x, bottom, 1, length, "sky")
    return wall


def write_fir() -> None:
    """Shaking a tree knocks its snow off, and so shows that it is resting."""

    def bent(crown: Part, sway: int) -> Part:
        leaning = {(x + sway * (11 - y) // 17, y): ink for (x, y), ink in crown.pixels.items()}
        return shadow(16) + tree.TRUNK.outlined() + Part(leaning).outlined()

    clump = grid("ww wm").outlined("s")
    shake = [
        bent(FIR_SHAKEN if beat else FIR, sway) + clump.at(-4, 2 * beat + 3).paired()
        for beat, sway in enumerate((3, -3, 2, -2, 1, 0))
    ]
    clips: dict[str, Motion | Part] = {
        "idle": bent(FIR, 0),
        "shake": Motion(shake, ms=50, loop=False),
        "rest": bent(FIR_SHAKEN, 0) + tree.SNORE,
    }
    write("tree", clips, (28, 24), (6, 7), SPRITES)


def write_places_things() -> None:
    """Each place's heaps as drifts, and its trees under snow. The park has the fir."""
    for place in place_sand.HEAPS:
        replace(f"sand@{place}", baked(f"sand@{place}").recoloured(DRIFTS), SPRITES)
    clump = grid("ww wm").outlined("s")
    for place, kind in place_trees.TREES.items():
        if place != "sandbox":
            leaves = kind.crown.where(lambda x, y, kind=kind: kind.crown.pixels[x, y] in "igG")
            snow = leaves.edge(0, -2).filled("m") + leaves.edge(0, -1).filled("w")
            laden = kind.crown.swapped("ig", "wG") + snow
            clips = attrs.evolve(kind, crown=laden, leaf=clump).clips()
            clips["rest"] = kind.clips()["rest"]
            write(f"tree@{place}", clips, place_trees.SIZE, place_trees.ORIGIN, SPRITES)


def write_cat() -> None:
    head = cat.head

    def hatted(facing: str, eye: Part = cat.EYE_OPEN, shout: bool = False) -> Part:
        return head(facing, eye, shout) + HAT.outlined().where(lambda _, y: y < 0)

    with (
        patch.object(cat, "head", hatted),
        patch.object(cat, "write", partial(write, folder=SPRITES)),
    ):
        cat.bake()


def write_menus() -> None:
    """Snow on the menus' roof, and on the town in the pause menu's picture."""

    def snowed(roof: Part) -> Part:
        drift = roof.where(lambda x, y: y < (9 if x % 8 < 5 else 7) and roof.pixels[x, y] != "k")
        drift += roof.where(lambda x, y: y == 4 and (x, y - 1) in drift.pixels)
        return roof + drift.filled("w") + drift.edge(0, 1).filled("m")

    left = snowed(menu.GABLE)
    roof = {"left": left, "tile": snowed(menu.TILE), "right": left.mirrored()}
    write("menu_roof", roof, (16, 21), folder=SPRITES)
    cards = baked("postcard")
    with snowfall(DAY):
        cards.put(postcards.nap().recoloured(OVERCAST))
    replace("postcard", cards, SPRITES)


def flakes(count: int, shape: str) -> Canvas:
    art, chance = Canvas(160, 160), Random(count)
    for _ in range(count):
        art.put(
            Canvas.drawn(shape, w="white", m="mist"), chance.randrange(157), chance.randrange(157)
        )
    return art


def write_scene(place: str) -> None:
    """The usual scene, less what is out of season, with a snowman and the weather."""
    usual = (ASSETS / "scenes" / f"{place}.toml").read_text(encoding="utf-8")
    snowmen, lines = iter(SNOWMEN.get(place, ())), []
    for line in usual.splitlines(keepends=True):
        if line == "]\n" and (at := next(snowmen, None)):
            lines.append(f'    {{ sprite = "snowcat", at = {list(at)} }},\n')
        if not OUT_OF_SEASON.search(line):
            lines.append(line)
    (folder := SPRITES.parent / "scenes").mkdir(exist_ok=True)
    (folder / f"{place}.toml").write_text("".join(lines) + WEATHER, encoding="utf-8", newline="\n")


def bake() -> None:
    for place in PLACES:
        redraw(place)
    for place in (*PLACES, "bonus", "ending"):
        write_scene(place)
    replace("sand", baked("sand").recoloured(DRIFTS), SPRITES)
    effects = baked("fx")
    effects.put(effects.cropped(0, 0, effects.width, 32).recoloured(DRIFTS))
    replace("fx", effects, SPRITES)
    write_fir()
    write_places_things()
    write_cat()
    write_menus()
    write("snowcat", {"still": SNOWCAT.outlined("d")}, (20, 22), (9, 21), SPRITES)
    snow = {"far": flakes(22, "m"), "near": flakes(9, "ww\nwm")}
    write_sheet("snow", {name: output.clip([art]) for name, art in snow.items()}, folder=SPRITES)
    write("winter_icon", {"idle": FLAKE.centred().outlined()}, (16, 16), folder=SPRITES)
