"""A night patrol's signs for its streets, and its other cats."""

import shutil

from PIL import Image

from assets.source.art.mods import sprites_of
from assets.source.art.sheet import ASSETS, Clip, colour, picture, write_sheet
from nyango.engine.assets.library import Library
from nyango.engine.core.plugin import Pack

LEGEND = {
    "k": "ink",
    "w": "white",
    "c": "cream",
    "m": "mist",
    "s": "steel",
    "R": "red",
    "W": "wine",
    "p": "pink",
    "Y": "yellow",
    "o": "orange",
    "L": "orange_light",
    "B": "brown",
    "d": "sand",
    "G": "lime",
    "g": "green",
    "b": "blue",
    "i": "sky",
    "v": "violet",
    "P": "plum",
    "n": "navy",
}
SIGNS = {
    "charm rare upgrade purse": """
        .....kk..kk..... .w...kk..kk..... .......kk....... ....kk.kk.kk....
        ....kwwkkwwk.... wYw.kYYkkYYk.... ......kGGk...... ...kYYkYYkYYk...
        .....kkwwkk..... .w...kkYYkk..... .....kGwGGk..... ...kLYYYYYYLk...
        .....kRwwRk..... .....kvYYvk..... ....kGwGGGgk.... ....kkbbbbkk....
        ....kRpRRRRk.... ....kvivvvvk.... ...kGwGGGGGgk... ....kRRRRRRk....
        ...kRpRRRRRWk... ...kvivvvvvPk... ..kGwGGGGGGGgk.. ...kbibbbbbnk...
        ...kpRccccRWk... ...kivvYYvvPk... .kGGGGGGGGGGggk. ..kbibbbbbbbnk..
        ...kRRcBBcRWk... ...kvvvYYvvPk... .kkkkGGGGGgkkkk. .kbibbbYYbbbbnk.
        ...kRRccccRWk... ...kYYYwwYYYk... ....kGwGGGgk.... .kbibbYwYLbbbnk.
        ...kRRcBBcRWk... ...kvYYwYYYPk... ....kGwGGGgk.... .kbbbbYYYLbbbnk.
        ...kRRccccRWk... ...kvvYYYYvPk.w. ....kGGGGggk.... .kbbbbYYYLbbbnk.
        ...kRRcBBcRWk... ...kvYYvvYYPkwYw ....kkkkkkkk.... .kbbbbYYLLbbnnk.
        ...kRRccccRWk... ...kvYvvvvYPk.w. ....kGGGGggk.... .knbbbbLLbbbnnk.
        ...kRRRRRRWWk... ...kvvvvvvPPk... ....kkkkkkkk.... ..knnbbbbbnnnk..
        ...kWWWWWWWWk... ...kPPPPPPPPk... ....kGGGGggk.... ...kknnnnnnkk...
        ....kkkkkkkk.... ....kkkkkkkk.... ....kkkkkkkk.... .....kkkkkk.....
    """,
    "shop nap event dawn": """
        ..kkkkkkkkkkkk.. .........kkkkkk. ......kkkk...... ................
        .kRRwwRRwwRRwwk. .........kwwwwk. ....kkBBBBkk.... .......YY.......
        kRRRwwRRwwRRwwwk .........kkkwkk. ...kcccccccLk... ..Y....YY....Y..
        kRRwwwRRwwRRRwwk ....kkk...kwkkk. ..kcwcWWWWccLk.. ..YY........YY..
        kWWmmmWWmmWWWmmk ..kkYYk..kwwwwk. .kcwcWWccWWcLLk. ...Y..kkkk..Y...
        .kkkkkkkkkkkkkk. .kYYYk...kkkkkk. .kcwcWWccWWcLLk. ....kkYYYYkk....
        .kBk..kok...kBk. .kYwYk.......... .kcccccccWWcLLk. ...kYwYYYYYLk...
        .kBk.koYok..kBk. kYwYk........... .kccccccWWccLLk. YY.kwYYYYYYLk.YY
        .kBk.koYok..kBk. kYwYk........... .kcccccWWcccLLk. ..kYYYYYYYYLLk..
        .kBk..kkk...kBk. kYYYYk......kk.. .kcccccWWcccLLk. ..kYYYkkYYLLLk..
        kkkkkkkkkkkkkkkk kYYYYYk....kLk.. .kLcccccccccLLk. .kkkYknnkLLkkkk.
        kddddddddddddddk .kYYYYYkkkkYLk.. ..kLcccWWccLLk.. knnnknnnnkknnnnk
        kkkkkkkkkkkkkkkk .kLYYYYYYYYLk... ...kLLcWWLLLk... knYnnnnnnnnnYnnk
        .kBbbbwwwwbbbBk. ..kLLYYYYLLLk... ....kkBBBBkk.... knnnnnYnnnnnnnnk
        .kBbbbbwwbbbbBk. ...kkLLLLLkk.... ......kRRk...... knnnnnnnnnnnnnnk
        .kkkkkkkkkkkkkk. .....kkkkk...... .......kk....... kkkkkkkkkkkkkkkk
    """,
}
FUR = "orange_light", "orange", "rust"
COATS = {
    "kasumi": ("mist", "steel", "dusk"),
    "fuku": ("white", "white", "orange"),
    "goma": ("sand", "sand_dark", "brown_dark"),
}


def dyed(image: Image.Image, coat: tuple[str, ...]) -> Image.Image:
    swaps = {colour(old): colour(new) for old, new in zip(FUR, coat, strict=True)}
    image = image.convert("RGBA")
    for y in range(image.height):
        for x in range(image.width):
            if new := swaps.get(image.getpixel((x, y))):  # type: ignore[arg-type]
                image.putpixel((x, y), new)
    return image


def bake() -> None:
    folder, icons = sprites_of("patrol"), {}
    for names, drawn in SIGNS.items():
        for place, name in enumerate(each := names.split()):
            icons[name] = picture("\n".join(drawn.split()[place :: len(each)]), LEGEND)
    sheet = Library([Pack(ASSETS)]).sheet("icon")
    assert sheet
    x, y = sheet.corners(sheet.clip("cat"))[0]
    face = sheet.image.crop((x, y, x + 16, y + 16))
    icons |= {name: dyed(face, coat) for name, coat in COATS.items()}
    write_sheet("patrol_icon", {name: Clip([icon]) for name, icon in icons.items()}, folder=folder)
    for name, coat in COATS.items():
        with Image.open(ASSETS / "sprites/cat.png") as cat:
            dyed(cat, coat).save(folder / f"patrol_{name}.png", optimize=True)
        shutil.copyfile(ASSETS / "sprites/cat.toml", folder / f"patrol_{name}.toml")
