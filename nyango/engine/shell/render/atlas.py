"""One texture that holds every clip and glyph, each added when it is first drawn."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from nyango.engine.assets.library import Library
from nyango.engine.assets.sheets import ClipRow, Sheet, SheetFile
from nyango.engine.assets.typeface import typeface
from nyango.engine.files.messages import tr

ATLAS_SIDE = 2048
Region = tuple[int, int, int, int]


def _blob_shape(joins: int) -> int:
    """Returns `joins` without the corners whose two sides are not both joined."""
    corners = ((16, 1 | 2), (32, 2 | 4), (64, 4 | 8), (128, 8 | 1))
    return joins & 15 | sum(bit for bit, sides in corners if joins & bit and joins & sides == sides)


_SHAPES = [_blob_shape(joins) for joins in range(256)]
_BLOB_ORDER = sorted(set(_SHAPES))


class AtlasFull(Exception):
    pass


class Frame(NamedTuple):
    region: Region
    """Where it lies in the atlas."""
    trimmed: tuple[int, int, Region]
    """What is left without its empty margins: where that starts in the frame, and its region."""
    opaque: bool
    """Whether what is left hides all that is behind it."""


class Clip(NamedTuple):
    frames: list[Frame]
    width: int
    height: int
    origin: tuple[int, int]
    row: ClipRow

    @property
    def animated(self) -> bool:
        return self.row.pick == "time" and len(self.frames) > 1

    @property
    def length_ms(self) -> int:
        return self.row.length_ms

    def frame(self, age_ms: float, variant: int, joins: int) -> Frame:
        row, count = self.row, len(self.frames)
        if row.pick == "time":
            number = row.frame_at(age_ms)
        elif row.pick == "cell":
            number = variant
        elif row.pick == "join":
            number = variant * 16 + (joins & 15)
        else:
            number = variant * len(_BLOB_ORDER) + _BLOB_ORDER.index(_SHAPES[joins & 255])
        return self.frames[number % count]


class Atlas:
    """Places clips and glyphs in the texture. `upload(x, y, image)` copies one into it."""

    def __init__(self, library: Library, upload: Callable[[int, int, Image.Image], None]) -> None:
        self.library = library
        self._upload = upload
        self._free: list[Region] = [(0, 0, ATLAS_SIDE, ATLAS_SIDE)]
        self._frames: dict[tuple[tuple[Path, ...] | str, ClipRow], list[Frame]] = {}
        self._glyphs: dict[tuple[str, str, bool], Region] = {}
        self._scratch: Region = 0, 0, 0, 0
        self.clips: defaultdict[str, dict[str, Clip]] = defaultdict(dict)
        """By place, and then by sprite."""
        self.white = self._add(Image.new("RGBA", (2, 2), "white"))

    @property
    def is_crowded(self) -> bool:
        return sum(width * height for _, _, width, height in self._free) < ATLAS_SIDE**2 / 3

    def clip(self, sprite_id: str, place: str = "") -> Clip:
        clips = self.clips[place]
        if sprite_id not in clips:
            sheet, row = self.library.sprite(sprite_id, place) or self._placeholder(sprite_id)
            key = sheet.sources or sprite_id, row  # A sheet that was made in code has no files.
            if key not in self._frames:
                self._frames[key] = list(self._add_frames(sheet, row))
            clips[sprite_id] = Clip(
                self._frames[key], *sheet.layout.frame, sheet.layout.origin, row
            )
        return clips[sprite_id]

    def glyph(self, font: str, letter: str, outline: bool) -> Region:
        key = font, letter, outline
        if key not in self._glyphs:
            mask = typeface(font).glyph(letter)
            image = Image.new("RGBA", mask.size, (255, 255, 255, 0))
            spread = (-1, 0, 1) if outline else (0,)
            for offset in [(x, y) for x in spread for y in spread]:
                image.paste((255, 255, 255, 255), offset, mask)
            self._glyphs[key] = self._add(image)
        return self._glyphs[key]

    def scratch(self, width: int, height: int) -> Region:
        """Returns a region to paint in. It is the same one each time, unless that is too small."""
        if width > self._scratch[2] or height > self._scratch[3]:
            self._scratch = self._reserve(
                max(width, self._scratch[2]), max(height, self._scratch[3])
            )
        return self._scratch[0], self._scratch[1], width, height

    def _add_frames(self, sheet: Sheet, clip: ClipRow) -> Iterator[Frame]:
        """Adds a clip's frames to the texture a row at a time, as low strips pack tightly."""
        width, height = sheet.layout.frame
        for y, row in groupby(sheet.corners(clip), key=lambda corner: corner[1]):
            lefts = [x for x, _ in row]
            strip = sheet.image.crop((0, y, lefts[-1] + width, y + height))
            (u, v, _, _), alphas = self._add(strip), strip.getchannel("A")
            columns = alphas.transpose(Image.Transpose.TRANSPOSE).tobytes()
            for x in lefts:
                left, top, right, bottom = 0, 0, width, height
                if clip.pick in ("time", "cell"):  # Joined tiles are many, with little to trim.
                    bounds = alphas.crop((x, 0, x + width, height)).getbbox()
                    left, top, right, bottom = bounds or (0, 0, 0, 0)
                drawn = u + x + left, v + top, right - left, bottom - top
                opaque = columns.count(255, x * height, (x + width) * height) == drawn[2] * drawn[3]
                yield Frame((u + x, v, width, height), (left, top, drawn), opaque)

    def _placeholder(self, sprite_id: str) -> tuple[Sheet, ClipRow]:
        name = sprite_id.partition(".")[0]
        self.library.report(
            tr(
                "there is no picture for the sprite {sprite}; add sprites/{name}.png",
                sprite=repr(name),
                name=name,
            )
        )
        image = Image.new("RGBA", (16, 16))
        image.paste("black", (1, 1, 15, 15))
        image.paste("magenta", (2, 2, 14, 14))
        return Sheet(image, SheetFile((16, 16), {"idle": ClipRow()})), ClipRow()

    def _add(self, image: Image.Image) -> Region:
        region = self._reserve(*image.size)
        self._upload(region[0], region[1], image)
        return region

    def _reserve(self, width: int, height: int) -> Region:
        """Takes the corner of the lowest free region that suits, and frees the rest as two."""
        suitable = [free for free in self._free if width <= free[2] and height <= free[3]]
        if not suitable:
            raise AtlasFull
        x, y, across, down = free = min(suitable, key=lambda free: (free[3], free[2]))
        self._free.remove(free)
        if down < 2 * height:  # It is a shelf that suits this height, so it stays that high.
            rest = (x + width, y, across - width, down), (x, y + height, width, down - height)
        else:
            rest = (x + width, y, across - width, height), (x, y + height, across, down - height)
        self._free += [region for region in rest if min(region[2:]) >= 6]
        return x, y, width, height
