"""The picker's picture of each mode, staged from the baked sprites, and the daily run's marks."""

import math
from collections.abc import Callable

from PIL import Image, ImageDraw

from assets.source.art.sheet import ASSETS, Clip, blank, colour, picture, write_sheet
from nyango.engine.assets.library import Library
from nyango.engine.core.plugin import Pack

WIDTH, HEIGHT, FRAMES = 112, 36, 8
FLAME = """
    .......k........ ........k.......
    ......kRk....... .......kRk......
    ......kRRk...... ......kRRk......
    .....kRRRk...... ......kRRRk.....
    .....kRRRRk..... .....kRRRRk.....
    ....kRRoRRk..k.. ..k..kRRoRRk....
    ....kRRooRRkkRk. .kRkkRRooRRk....
    .k.kRRoooRRRRRk. .kRRRRRoooRRk.k.
    kRkkRRooooRRRRk. .kRRRRooooRRkkRk
    kRRRRooYooRRRRRk kRRRRRooYooRRRRk
    kRRRoooYYoooRRRk kRRRoooYYoooRRRk
    kRRRooYYYooooRRk kRRooooYYYooRRRk
    kRRoooYYYYoooRRk kRRoooYYYYoooRRk
    kRRooYYwwYYooRRk kRRooYYwwYYooRRk
    kRRooYYwwwYooRRk kRRooYwwwYYooRRk
    .kRRoYwwwwYoRRk. .kRRoYwwwwYoRRk.
    .kRRoYYwwYYoRRk. .kRRoYYwwYYoRRk.
    ..kRRoYYYYoRRk.. ..kRRoYYYYoRRk..
    ...kkRRooRRkk... ...kkRRooRRkk...
    .....kkkkkk..... .....kkkkkk.....
"""
TICK = """
    ........kk.
    .......kGGk
    .kk...kGGgk
    kGGk.kGGgk.
    kgGGkGGgk..
    .kgGGGgk...
    ..kgGgk....
    ...kkk.....
"""
LIT = {"k": "ink", "R": "red", "o": "orange", "Y": "yellow", "w": "white"}
OUT = {"k": "ink", "R": "dusk", "o": "slate", "Y": "steel", "w": "mist"}

MODS = (ASSETS.parent / "mods" / name for name in ("hanabi", "puzzles", "giant_crow", "patrol"))
LIBRARY = Library([Pack(ASSETS), *map(Pack, MODS)])


def frame_of(sprite: str, number: int) -> Image.Image:
    name, _, clip_name = sprite.partition(".")
    sheet = LIBRARY.sheet(name)
    assert sheet
    clips, (width, height) = sheet.layout.clips, sheet.layout.frame
    clip = clips[clip_name] if clip_name else next(iter(clips.values()))
    row, column = divmod(number % clip.frames, sheet.image.width // width)
    x, y = column * width, (clip.row + row) * height
    return sheet.image.convert("RGBA").crop((x, y, x + width, y + height))


def scenery(sprite: str, x: int, y: int) -> Image.Image:
    return frame_of(sprite, 0).crop((x, y, x + WIDTH, y + HEIGHT))


def stand(image: Image.Image, sprite: str, x: int, foot: int = 33, number: int = 0) -> None:
    """Puts a figure with the middle of its feet at a point."""
    box, figure = frame_of(sprite, 0).getbbox(), frame_of(sprite, number)
    assert box
    layer = blank(WIDTH, HEIGHT)
    layer.paste(figure, (x - (box[0] + box[2]) // 2, foot - box[3]))
    image.alpha_composite(layer)


def town(n: int) -> Image.Image:
    image = scenery("rooftops_landscape", 4, 74)
    stand(image, "cat.push_right", 16, number=n // 2)
    stand(image, "yarn.roll_right", 36 + 5 * n, number=n)
    stand(image, "crow.caw_left", 96, number=n // 2)
    return image


def endless(n: int) -> Image.Image:
    image = scenery("harbour_landscape", 150, 176)
    for place, sprite in enumerate(("crow", "dog", "crow")):
        stand(image, f"{sprite}.walk_right", 14 + 23 * place, number=n + place)
    stand(image, "cat.walk_right", 94, number=n)
    return image


def puzzles(n: int) -> Image.Image:
    image = scenery("parlour_landscape", 110, 76)
    stand(image, "cat.idle_right", 14, number=n // 2)
    for x in (34, 60, 75):
        stand(image, "yarn.idle", x)
    stand(image, "sleeping_crow.idle", 98, number=n // 4)
    return image


def giant_crow(n: int) -> Image.Image:
    image = scenery("night_landscape", 366, 74)
    stand(image, "cat.idle_right", 14, number=n // 2)
    king = frame_of("giant_crow.spread", n // 2)
    box = frame_of("giant_crow.spread", 0).getbbox()
    assert box
    stand(image, "giant_crow.spread", 76, min(box[3] - box[1], king.height) + 1, n // 2)
    return image


def patrol(n: int) -> Image.Image:
    image = scenery("night_landscape", 150, 50)
    for place, cat in enumerate(("patrol_goma", "patrol_kasumi", "cat")):
        stand(image, f"{cat}.walk_right", 14 + 22 * place, number=n + place)
    for place, charm in enumerate(("charm", "rare")):
        stand(image, f"patrol_icon.{charm}", 82 + 17 * place, 25 + (n // 2 + 2 * place) % 4 // 2)
    return image


def hanabi(n: int) -> Image.Image:
    image = Image.new("RGBA", (WIDTH, HEIGHT), colour("ink"))
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 24, WIDTH, HEIGHT), colour("night"))
    bursts = (20, 15, 14, "pink", 0), (56, 13, 18, "yellow", 6), (93, 14, 14, "aqua", 3)
    for x, y, size, ink, late in bursts:
        radius = size * (1 - 0.62 ** ((n + late + 4) % FRAMES + 1))
        for ray in range(16):
            across, down = math.sin(math.tau * ray / 16), math.cos(math.tau * ray / 16)
            inner, outer = (0.55, 1) if ray % 2 else (0.3, 0.72)
            ends = [(x + across * radius * at, y + down * radius * at) for at in (inner, outer)]
            draw.line([(round(a), round(b)) for a, b in ends], colour(ink))
            draw.point((round(ends[1][0]), round(ends[1][1])), colour("white"))
    stand(image, "cat.idle_up", 38, 39, n // 2)
    return image


def any_mode(n: int) -> Image.Image:
    image = scenery("rooftops_landscape", 200, 84)
    stand(image, "cat.idle_down", 48, number=n // 2)
    stand(image, "yarn.idle", 68)
    return image


def bake() -> None:
    stagings: dict[str, Callable[[int], Image.Image]] = {
        each.__name__: each for each in (town, endless, puzzles, giant_crow, hanabi, patrol)
    }
    for name, staging in (stagings | {"picture": any_mode}).items():
        write_sheet(f"mode_{name}", {"loop": Clip([staging(n) for n in range(FRAMES)], ms=130)})
    flames = ["\n".join(FLAME.split()[side::2]) for side in (0, 1)]
    lit = Clip([picture(flame, LIT) for flame in flames], ms=220)
    write_sheet("daily_flame", {"lit": lit, "out": Clip([picture(flames[0], OUT)])})
    done = frame_of("icon.calendar", 0)
    done.alpha_composite(picture(TICK, {"k": "ink", "G": "lime", "g": "green"}), (5, 7))
    write_sheet("daily_icon", {"done": Clip([done])})
