"""Recolours the fur and the collar in a picture of the cat, whoever drew it."""

import colorsys
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from PIL import Image, ImageChops

from nyango.engine.assets.sheets import Colour, Sheet
from nyango.engine.shell.render.canvas import Point, Rect

FUR = ("orange", "orange_light", "rust", "cream", "sand_light")
"""The palette's colours that a coat replaces, in the order of a coat's own."""
BIB, BAND, BAND_SHADE, BELL = "cream", "red", "wine", "yellow"
OPAQUE = 255
LEAST_FUR = 0.1
"""With a smaller share of the game's fur colour, a picture is taken to be drawn in others."""
MOST_TONES = 48
NECK_HEIGHT = 0.7
DARKEST_FUR, GREYEST_HUE, NEAREST_HUE = 0.22, 0.2, 0.07


class Figure(NamedTuple):
    """Where a collar lies within each frame of a sheet."""

    neck: Rect | None = None
    """With none, anywhere."""
    narrowest_band: int = 1
    bell: Rect | None = None
    """It has colours of the fur, and keeps them."""


def dyed(
    sheet: Sheet,
    figure: Figure,
    palette: Callable[[str], Colour],
    coat: Sequence[Colour],
    collar: Sequence[Colour],
) -> Image.Image:
    before, image = sheet.image, sheet.image.copy()
    fur = _fur(before, palette)
    for old, tone in fur.items():
        if tone < len(coat):
            image.paste((*coat[tone], OPAQUE), mask=_where(before, old))
    if figure.bell and palette(FUR[0]) in fur:
        for frame in _frames(sheet):
            x, y = frame.x + figure.bell.x, frame.y + figure.bell.y
            bell = before.crop((x, y, x + figure.bell.width, y + figure.bell.height))
            image.paste(bell, (x, y), ImageChops.invert(_where(bell, palette(BIB))))
    if collar:
        _dye_collar(image, sheet, figure, palette, collar, fur)
    return image


def _dye_collar(
    image: Image.Image,
    sheet: Sheet,
    figure: Figure,
    palette: Callable[[str], Colour],
    collar: Sequence[Colour],
    fur: Collection[Colour],
) -> None:
    before, frame_width = sheet.image, sheet.layout.frame[0]
    band = [*_band(sheet, figure, palette)]
    if not band and not figure.neck:
        furry = {(*colour, OPAQUE) for colour in fur}
        band = [at for at in _neckline(sheet) if before.getpixel(at) in furry]
    stripe = max(1, frame_width // 32)
    for x, y in band:
        colour, was = collar[x % frame_width // stripe % len(collar)], before.getpixel((x, y))
        if was != (*palette(BELL), OPAQUE):
            is_shaded = was == (*palette(BAND_SHADE), OPAQUE)
            image.putpixel((x, y), _shaded(colour) if is_shaded else colour)


def _where(image: Image.Image, colour: Colour) -> Image.Image:
    """Returns a mask of the opaque pixels of one colour."""
    table = [0] * 1024
    for channel, level in enumerate((*colour, OPAQUE)):
        table[256 * channel + level] = OPAQUE
    return reduce(ImageChops.darker, image.point(table).split())


def _fur(image: Image.Image, palette: Callable[[str], Colour]) -> dict[Colour, int]:
    """Returns the fur's colours, each with the place in a coat of the colour that it takes."""
    found: list[tuple[int, tuple[int, int, int, int]]]
    found = image.getcolors(image.width * image.height)  # type: ignore[assignment]
    counts = {colour[:3]: count for count, colour in found if colour[3] == OPAQUE}
    if counts.get(palette(FUR[0]), 0) >= LEAST_FUR * sum(counts.values()):
        return {palette(name): tone for tone, name in reversed([*enumerate(FUR)])}
    # The commonest colour that is too light for an outline is the fur, with those of its hue.
    light = [colour for colour in counts if _hls(colour)[1] > DARKEST_FUR] or [*counts]
    main, *others = sorted(light, key=counts.__getitem__, reverse=True)
    tones = [main, *(colour for colour in others if _is_alike(colour, main))][:MOST_TONES]
    lighter = {colour: _hls(colour)[1] - _hls(main)[1] for colour in tones}
    return {colour: 0 if abs(by) < 0.05 else 1 if by > 0 else 2 for colour, by in lighter.items()}


def _is_alike(one: Colour, other: Colour) -> bool:
    (hue, lightness, _), (other_hue, other_lightness, _) = _hls(one), _hls(other)
    greys = [(max(colour) - min(colour)) / 255 < GREYEST_HUE for colour in (one, other)]
    same_hue = not any(greys) and abs((hue - other_hue + 0.5) % 1 - 0.5) < NEAREST_HUE
    return (same_hue or all(greys)) and abs(lightness - other_lightness) < 0.25


def _band(sheet: Sheet, figure: Figure, palette: Callable[[str], Colour]) -> Iterator[Point]:
    """Yields the pixels of the collar, its bell included."""
    areas = [Rect(0, 0, *sheet.image.size)]
    if neck := figure.neck:
        areas = [neck._replace(x=at.x + neck.x, y=at.y + neck.y) for at in _frames(sheet)]
    for left, top, width, height in areas:
        part = sheet.image.crop((left, top, left + width, top + height))
        masks = (_where(part, palette(name)) for name in (BAND, BAND_SHADE, BELL))
        mask = reduce(ImageChops.lighter, masks).tobytes()
        for run in re.finditer(b"\xff" * figure.narrowest_band + b"+", mask):
            yield from ((left + at % width, top + at // width) for at in range(*run.span()))


def _neckline(sheet: Sheet) -> Iterator[Point]:
    """Yields the pixels across each frame at which a collar would lie."""
    solid = sheet.image.getchannel("A").point(lambda alpha: alpha == OPAQUE)
    for frame in _frames(sheet):
        if body := solid.crop((frame.x, frame.y, frame.right, frame.bottom)).getbbox():
            left, top, right, bottom = body
            y = frame.y + top + int((bottom - top) * NECK_HEIGHT)
            yield from ((frame.x + x, y) for x in range(left, right))


def _frames(sheet: Sheet) -> list[Rect]:
    corners = {corner for clip in sheet.layout.clips.values() for corner in sheet.corners(clip)}
    return [Rect(*corner, *sheet.layout.frame) for corner in corners]


def _shaded(colour: Colour) -> Colour:
    red, green, blue = colour
    return red * 5 // 8, green * 5 // 8, min(255, blue * 5 // 8 + 24)


def _hls(colour: Colour) -> tuple[float, float, float]:
    return colorsys.rgb_to_hls(*(part / 255 for part in colour))
