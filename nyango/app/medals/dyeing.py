"""Recolours the fur and the collar in a picture of the cat, whoever drew it."""

import colorsys
import re
import sys
from array import array
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from nyango.engine.assets.sheets import Colour, Sheet
from nyango.engine.shell.render.canvas import Rect

FUR = ("orange", "orange_light", "rust", "cream", "sand_light")
"""The palette's colours that a coat replaces, in the order of a coat's own."""
BAND, BAND_SHADE, BELL = "red", "wine", "yellow"
OPAQUE = 255
LEAST_FUR = 0.1
"""With a smaller share of the game's fur colour, a picture is taken to be drawn in others."""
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
    before = array("I", sheet.image.tobytes())
    fur = _fur(sheet.image, palette)
    dyes = {_packed(old): _packed(coat[tone]) for old, tone in fur.items() if tone < len(coat)}
    pixels = array("I", map(dyes.get, before, before)) if dyes else before[:]
    if collar:
        band = [*_band(sheet, figure, palette)]
        if not band and not figure.neck:
            furry = set(map(_packed, fur))
            band = [(at, False) for at in _neckline(sheet) if before[at] in furry]
        width, frame_width = sheet.image.width, sheet.layout.frame[0]
        stripe = max(1, frame_width // 32)
        for at, is_shaded in band:
            colour = collar[at % width % frame_width // stripe % len(collar)]
            pixels[at] = _packed(_shaded(colour) if is_shaded else colour)
    image = Image.frombytes("RGBA", sheet.image.size, pixels.tobytes())
    if figure.bell and palette(FUR[0]) in fur:
        for frame in _frames(sheet):
            x, y = frame.x + figure.bell.x, frame.y + figure.bell.y
            bell = x, y, x + figure.bell.width, y + figure.bell.height
            image.paste(
                sheet.image.crop(bell), bell, _within_outline(sheet.image.crop(bell), palette)
            )
    return image


def _within_outline(part: Image.Image, palette: Callable[[str], Colour]) -> Image.Image:
    """Returns a mask of all but the bib's colour, which lies round the bell."""
    bib = _packed(palette(FUR[3]))
    mask = bytes(OPAQUE * (pixel != bib) for pixel in array("I", part.tobytes()))
    return Image.frombytes("L", part.size, mask)


def _fur(image: Image.Image, palette: Callable[[str], Colour]) -> dict[Colour, int]:
    """Returns the fur's colours, each with the place in a coat of the colour that it takes."""
    found: list[tuple[int, tuple[int, int, int, int]]]
    found = image.getcolors(image.width * image.height)  # type: ignore[assignment]
    counts = {colour[:3]: count for count, colour in found if colour[3] == OPAQUE}
    if counts.get(palette(FUR[0]), 0) >= LEAST_FUR * sum(counts.values()):
        return {palette(name): tone for tone, name in reversed([*enumerate(FUR)])}
    # The commonest colour that is too light for an outline is the fur, with those of its hue.
    light = [colour for colour in counts if _hls(colour)[1] > DARKEST_FUR] or [*counts]
    main = max(light, key=counts.__getitem__)
    return {
        colour: 0 if abs(lighter) < 0.05 else 1 if lighter > 0 else 2
        for colour in light
        if _is_alike(colour, main)
        for lighter in [_hls(colour)[1] - _hls(main)[1]]
    }


def _is_alike(one: Colour, other: Colour) -> bool:
    (hue, lightness, _), (other_hue, other_lightness, _) = _hls(one), _hls(other)
    greys = [(max(colour) - min(colour)) / 255 < GREYEST_HUE for colour in (one, other)]
    same_hue = not any(greys) and abs((hue - other_hue + 0.5) % 1 - 0.5) < NEAREST_HUE
    return (same_hue or all(greys)) and abs(lightness - other_lightness) < 0.25


def _band(
    sheet: Sheet, figure: Figure, palette: Callable[[str], Colour]
) -> Iterator[tuple[int, bool]]:
    """Yields the place of each pixel of the collar's band, and whether it is in shade."""
    lit, shaded, bell = (bytes([*palette(name), OPAQUE]) for name in (BAND, BAND_SHADE, BELL))
    any_of = b"|".join(map(re.escape, (lit, shaded, bell)))
    raw, (width, height) = sheet.image.tobytes(), sheet.layout.frame
    for run in re.finditer(b"(?:%b){%d,}" % (any_of, figure.narrowest_band), raw):
        for start in range(run.start(), run.end(), 4) if run.start() % 4 == 0 else ():
            y, x = divmod(start // 4, sheet.image.width)
            pixel = raw[start : start + 4]
            if pixel != bell and (not figure.neck or figure.neck.holds(x % width, y % height)):
                yield start // 4, pixel == shaded


def _neckline(sheet: Sheet) -> Iterator[int]:
    """Yields the pixels across each frame at which a collar would lie."""
    solid = sheet.image.getchannel("A").point(lambda alpha: alpha == OPAQUE)
    for frame in _frames(sheet):
        if body := solid.crop((frame.x, frame.y, frame.right, frame.bottom)).getbbox():
            left, top, right, bottom = body
            row = (frame.y + top + int((bottom - top) * NECK_HEIGHT)) * sheet.image.width + frame.x
            yield from range(row + left, row + right)


def _frames(sheet: Sheet) -> list[Rect]:
    corners = {corner for clip in sheet.layout.clips.values() for corner in sheet.corners(clip)}
    return [Rect(*corner, *sheet.layout.frame) for corner in corners]


def _shaded(colour: Colour) -> Colour:
    red, green, blue = colour
    return red * 5 // 8, green * 5 // 8, min(255, blue * 5 // 8 + 24)


def _hls(colour: Colour) -> tuple[float, float, float]:
    return colorsys.rgb_to_hls(*(part / 255 for part in colour))


def _packed(colour: Colour) -> int:
    return int.from_bytes(bytes([*colour, OPAQUE]), sys.byteorder)
