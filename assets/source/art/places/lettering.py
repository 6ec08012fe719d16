"""The few characters that appear on signs, flags and lanterns."""

from assets.source.art.places.canvas import Canvas

# Rows are separated by spaces.
GLYPHS = {
    "ゆ": "....x... x..xxxx. x.x.x..x xx..x..x x...x..x x.x.xxx. ....x... ...x....",
    "ラ": ".xxxxx. ....... xxxxxxx ......x .....x. ....x.. ..xx...",
    "｜": "...x... ...x... ...x... ...x... ...x... ...x... .......",
    "メ": ".....x. .....x. .xx.x.. ...xx.. ...x.x. ..x...x xx.....",
    "ン": "xx..... ..x...x ......x .....x. ....x.. ...x... xxx....",
    "お": "..x.... xxxx.x. ..x...x ..xxxx. .xx...x x.x...x .xx.xx.",
    "で": "xxxxxx. ...x... ..x.x.x ..x.x.x ..x.... ...x... ....xx.",
    "ん": "...x... ..x.... ..x.... .xxx... .x..x.. x...x.x x....x.",
    "や": "....x.. .x.xxx. xxx...x .x..xx. ..x.... ..x.... ...x...",
    "ね": ".x..... .x.xxx. xxx...x .x....x xx..xxx .x.x.xx .x.xx.x",
    "こ": ".xxxxx. ....x.. ....... ....... x...... x...... .xxxxxx",
    "大": "...x... ...x... xxxxxxx ...x... ..x.x.. .x...x. x.....x",
    "吉": "...x... xxxxxxx ...x... .xxxxx. ....... .xxxxx. .x...x. .xxxxx.",
    "魚": "..xxx.. .x..x.. xxxxxx. .x.x.x. .xxxxx. .x.x.x. .xxxxx. ....... x.x.x.x",
    "酒": "x.xxxxxxx ....x.x.. x.xxxxxxx ..x.x.x.x ..xx..xxx .xx.....x x.xxxxxxx x.x.....x "
    "..xxxxxxx",
    "祭": ".xxx.xxx. x.x...x.x .x.....x. x.xxxxx.x ......... xxxxxxxxx ..x.x.x.. .x..x..x. "
    "x..xx...x",
}


def glyph(character: str, name: str) -> Canvas:
    return Canvas.drawn(GLYPHS[character].replace(" ", "\n"), x=name)


def signboard(text: str, ground: str, letters: str, frame: str) -> Canvas:
    """An upright sign, read from the top down."""
    art = Canvas(13, len(text) * 9 + 5, frame)
    art.rect(1, 1, 11, art.height - 2, ground)
    for index, character in enumerate(text):
        shape = glyph(character, letters)
        art.put(shape, (13 - shape.width) // 2, 3 + index * 9)
    return art.outlined()
