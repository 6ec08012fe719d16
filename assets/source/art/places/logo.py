"""The game's name in English and Japanese, and its icon."""

from collections.abc import Sequence

import numpy as np

from assets.source.art.places import cast, output
from assets.source.art.places.canvas import Canvas, Mask, Ramp, grown, shifted
from assets.source.art.sheet import write_sheet

WIDTH, HEIGHT = 232, 84
# Each letter is a brush radius and its strokes, which "|" separates.
LATIN = (
    (6, "14,62 13,24 | 13,24 36,60 | 36,60 37,21"),
    (5.5, "51,28 62,47 | 74,27 62,47 | 62,47 62,64"),
    (5.5, "81,62 94,25 | 94,25 106,62 | 86,54 102,54"),
    (5.5, "120,64 120,29 | 120,29 139,62 | 139,62 140,27"),
    (5.5, "176,29 165,26 155,35 154,52 164,62 176,58 178,47 | 178,47 169,47"),
)
KANA = (
    (5.5, "21,28 35,27 50,27 | 14,62 35,60 57,61"),
    (4, "70,48 98,42 | 98,42 91,54 | 78,36 82,52 86,68"),
    (5.5, "113,26 120,29 126,34 | 114,63 136,56 149,32"),
    (5.5, "166,30 195,29 | 195,29 194,62 | 165,63 194,62"),
)


def _brushed(art: Canvas, letter: tuple[float, str]) -> Mask:
    radius, strokes = letter
    first, *rest = (art.stroke_mask(stroke, radius) for stroke in strokes.split("|"))
    for stroke in rest:
        first |= stroke
    return first


def _letters(letters: Sequence[tuple[float, str]]) -> Canvas:
    """Tabby orange that fades up into cream, with a shine along the top."""
    art = Canvas(WIDTH, HEIGHT)
    for letter in letters:
        shape = _brushed(art, letter)
        paint = Canvas(WIDTH, HEIGHT)
        paint.bands({0: "yellow", 40: "orange_light", 56: "orange"})
        paint.fill(~shifted(shape, -1, -2), "rust")
        paint.fill(~shifted(shape, 1, 1), "cream")
        shine = shifted(shape, 2, 2) & ~shifted(shape, 3, 4) & shifted(shape, -3, -2)
        paint.fill(shine & art.rect_mask(0, 0, WIDTH, 36), "white")
        paint.fill(~shape, "ink", 0)
        art.fill(grown(shape, 2), "ink")
        art.put(paint)
    return art


def _ears(art: Canvas, x: int, y: int, apart: int) -> None:
    face = cast.Face(art, (x, y), 6)
    ears = face.pair(f"{apart},4 {apart + 1},-7 {apart - 1},-16 {apart - 8},-12 {apart - 14},-3")
    art.fill(grown(ears, 2), "ink")
    art.form(ears, cast.FUR, 2)
    art.fill(face.pair(f"{apart - 3},-1 {apart - 3},-11 {apart - 9},-5"), "blush")


def _paw_print(art: Canvas, x: int, y: int) -> None:
    pads = art.oval_mask(x, y + 2, 4, 3)
    for dx, dy in ((-6, -3), (0, -6), (6, -3)):
        pads |= art.oval_mask(x + dx, y + dy, 1.8, 2)
    art.fill(grown(pads, 2), "ink")
    art.form(pads, Ramp("blush", "pink", "red"), 1)


def _sticker(art: Canvas) -> Canvas:
    """Gives the lettering depth and a white border, so that it reads against any sky."""
    result = Canvas(WIDTH, HEIGHT)
    deep = art.solid | shifted(art.solid, 0, 2) | shifted(art.solid, 0, 3)
    # Growing and then shrinking rounds off the notches between letters.
    border = ~grown(~grown(np.pad(deep, 8), 7), 5)[8:-8, 8:-8] | grown(deep, 2)
    # No sky shows through the counters.
    border |= (border.cumsum(axis=0) > 0) & (border[::-1].cumsum(axis=0)[::-1] > 0)
    result.fill(shifted(border, 0, 2), "navy")
    result.fill(border, "white")
    result.fill(deep | ~grown(~grown(deep, 2), 2) & border, "ink")
    result.put(art)
    return result


def english() -> Canvas:
    art = Canvas(WIDTH, HEIGHT)
    art.put(_letters(LATIN))
    _ears(art, 205, 30, 18)
    art.put(cast.yarn(19).outlined(), 184, 25)
    art = _sticker(art)
    cast.thread(art, "211,66 206,76 194,79 180,75 166,79 152,76")
    return art


def japanese() -> Canvas:
    art = Canvas(WIDTH, HEIGHT)
    _ears(art, 180, 25, 16)
    art.put(_letters(KANA))
    for x, y in ((208, 24), (218, 20)):
        mark = art.stroke_mask([(x, y), (x + 3, y + 8)], 2.6)
        art.fill(grown(mark, 2), "ink")
        art.form(mark, Ramp("blush", "pink", "red"), 1)
    art.put(cast.yarn(9).outlined(), 205, 46)
    _paw_print(art, 84, 17)
    art = _sticker(art)
    cast.thread(art, "217,67 210,77 196,79 182,76 168,79 154,76")
    return art


def icon() -> Canvas:
    left_half = """
        ................
        ...kk...........
        ..kllk..........
        ..klllk.........
        ..klpllk........
        ..klppllk.......
        ..klpppllkkkkkkk
        ..klpbpplllrrllr
        ..klpbblooorroor
        ..klpploooooroor
        ..kllooooooooooo
        .klloooooooooooo
        .klooooooooooooo
        .krrrooooooooooo
        kloooooooooooooo
        krrroooooooooooc
        kloooooooooooooc
        kloooooooooooocc
        kooooooooooooccw
        kcccooooooooccpp
        kcbbbbcccccwwwwp
        kcbbbbccccwdwwwd
        .kccccccccwwdddw
        .ksccccccccwwdpp
        ..kssccccccwwwdd
        ...kkssssccccccc
        .....kkkkkkkkkkk
        .......keeeeekyy
        ........kkkkkkyy
        .............kyd
        ..............kk
        ................
    """
    eye = """
        .kkkk.
        kwwkkk
        kwwkkk
        kkkkkk
        kkkkwk
        knnnnk
        .kkkk.
    """
    fur = {"l": "orange_light", "o": "orange", "r": "rust", "c": "cream", "s": "sand_light"}
    face = {"k": "ink", "p": "pink", "b": "blush", "w": "white", "n": "brown", "d": "brown_dark"}
    half = Canvas.drawn(left_half, e="red", y="yellow", **fur, **face)
    art = Canvas(32, 32)
    art.put(half)
    art.put(half.flipped().recoloured({"orange_light": "orange"}), 16, 0)
    # The eyes are not mirrored, because both catch the light on the same side.
    for x in (6, 20):
        art.put(Canvas.drawn(eye, **face), x, 13)
    return art


def bake() -> None:
    names = {"en": output.clip([english()]), "ja": output.clip([japanese()])}
    write_sheet("logo", names, origin=(WIDTH // 2, HEIGHT // 2))
    write_sheet("app_icon", {"face": output.clip([icon()])})
