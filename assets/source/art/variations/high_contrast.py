"""A black ground, flat walls and sand, and a white halo round all that moves."""

import tomllib

import numpy as np
from PIL import Image, ImageColor

from assets.source.art.mods import sprites_of
from assets.source.art.places import output
from assets.source.art.places.canvas import Canvas, grown
from assets.source.art.sheet import ASSETS, PALETTE, write_sheet
from assets.source.art.variations import baked, replace

SPRITES = sprites_of("high_contrast")
PLACES = ("rooftops", "harbour", "sandbox", "alley", "night", "bonus", "parlour")
# Dark plumage would vanish on black.
BRIGHT_FEATHERS = {
    "night": "sky",
    "dusk": "aqua",
    "slate": "aqua",
    "steel": "white",
    "plum": "blue",
    "violet": "blue",
}
BRIGHT_YARN = {"pink": "blush", "red": "pink", "wine": "red"}
HALOED = {
    "": "cat crow crow+sleep crow_leader dog dog+sleep dog_wounded dog_wounded+sleep "
    "yarn nail churu fishbone milk matatabi koban treasure",
    "bomb_yarn": "bomb_yarn bomb_yarn_lit bomb_yarn_spent",
    "giant_crow": "giant_crow giant_crow_2 giant_crow_3 "
    "giant_crow+wings giant_crow_2+wings giant_crow_3+wings",
    "patrol": "patrol_toad patrol_daruma patrol_mole patrol_lantern patrol_wisp",
    "puzzles": "sleeping_crow sleeping_dog sleeping_dog_wounded",
    "raccoon": "raccoon",
}
DYES = dict.fromkeys(("crow", "crow_leader", "sleeping_crow", "giant_crow"), BRIGHT_FEATHERS) | {
    "yarn": BRIGHT_YARN,
    "patrol_mole": {"night": "sand_dark", "dusk": "sand"},
    "raccoon": {"steel": "mist", "slate": "mist", "dusk": "steel", "night": "dusk"},
}


def themed(art: Canvas) -> Canvas:
    """In the theme's colours, as a palette recolours only the pictures of the packs beneath it."""
    palette = tomllib.loads((SPRITES.parent / "palette.toml").read_text(encoding="utf-8"))
    before = np.array(art.image)
    after = before.copy()
    for name, value in palette.items():
        after[(before[..., :3] == ImageColor.getrgb(PALETTE[name])).all(2), :3] = ImageColor.getrgb(
            value
        )
    return Canvas.of(Image.fromarray(after))


def haloed(art: Canvas) -> Canvas:
    opaque = np.asarray(art.image)[..., 3] == 255
    art.fill(~opaque, "ink", 0)
    art.fill(grown(opaque) & ~opaque, "white")
    return art


def slab(joins: int, body: str, rim: str) -> Canvas:
    tile = Canvas(16, 16, body)
    edges = {
        output.NORTH: (0, 0, 16, 2),
        output.EAST: (14, 0, 2, 16),
        output.SOUTH: (0, 14, 16, 2),
        output.WEST: (0, 0, 2, 16),
    }
    for side, edge in edges.items():
        if not joins & side:
            tile.rect(*edge, rim)
    return tile


def sand() -> Canvas:
    """A dotted block, which reads as neither wall nor actor in grey too."""
    tile = Canvas(16, 16)
    tile.rect(2, 1, 12, 14, "brown")
    tile.rect(1, 2, 14, 12, "brown")
    for x, y in ((4, 4), (10, 4), (7, 7), (4, 10), (10, 10)):
        tile.rect(x, y, 2, 2, "sand")
    return tile


def write_scene(name: str, keeping: str = "") -> None:
    """Plain black, but for one prop of the usual scene."""
    usual = ASSETS / "scenes" / f"{name}.toml"
    props = tomllib.loads(usual.read_text(encoding="utf-8")) if keeping else {}
    text = ""
    for shape in ("portrait", "landscape"):
        places = [prop["at"] for prop in props.get(shape, ()) if prop["sprite"] == keeping]
        kept = "".join(f', {{ sprite = "{keeping}", at = {at} }}' for at in places)
        text += f'{shape} = [{{ sprite = "plain" }}{kept}]\n'
    (folder := SPRITES.parent / "scenes").mkdir(exist_ok=True)
    (folder / usual.name).write_text(text, encoding="utf-8", newline="\n")


def bake() -> None:
    for mod_id, names in HALOED.items():
        for name in names.split():
            sheet = baked(name, sprites_of(mod_id) if mod_id else ASSETS / "sprites")
            replace(
                name,
                themed(haloed(sheet.recoloured(DYES.get(name.partition("+")[0], {})))),
                SPRITES,
            )
    # One bold tree serves for every place, as one block of sand does.
    replace("tree", themed(baked("tree")), SPRITES)
    floor = Canvas(16, 16, "ink")
    floor.dots("0,0 15,0 0,15 15,15", "dusk")
    tiles = {
        "floor": output.clip([themed(floor)]),
        "wall": output.clip((themed(slab(n, "night", "mist")) for n in range(16)), pick="join"),
        "shade": output.clip([Canvas(16, 16)]),
    }
    write_sheet("sand", {"heap": output.clip([themed(sand())])}, folder=SPRITES)
    write_sheet("plain", {"still": output.clip([themed(Canvas(480, 480, "ink"))])}, folder=SPRITES)
    for place in PLACES:
        write_sheet(f"{place}_tiles", tiles, folder=SPRITES)
        write_scene(place)
    write_scene("title", keeping="title_nyango")
