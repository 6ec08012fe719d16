"""Sprite sheets: a PNG, and the clips that it is cut into."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple
from weakref import WeakValueDictionary

import attrs

from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import recognised, tr
from nyango.engine.files.structure import at_least_one

if TYPE_CHECKING:
    from PIL.Image import Image

Colour = tuple[int, int, int]
Size = tuple[int, int]
MAX_IMAGE_SIDE = 2048
MAX_IMAGE_PIXELS = 1 << 20
MAX_ENLARGED_PIXELS = 16 * MAX_IMAGE_PIXELS
"""For a picture that is shrunk as it is read, so that any sheet may come at four times its size."""
MAX_FRAMES = 4096
_pictures_in_use: WeakValueDictionary[object, Image] = WeakValueDictionary()
"""Each change of mods makes a new library, which shares the pictures of those that are left."""


@attrs.frozen
class ClipRow:
    """One animation, or one set of variants."""

    row: int = 0
    """The row of frames where it starts, from 0."""
    frames: int = attrs.field(default=1, validator=at_least_one)
    """A clip that is longer than its row goes on in the next."""
    ms: int = attrs.field(default=120, validator=at_least_one)
    """How long each frame shows."""
    loop: bool = True
    """If false, it stops on its last frame."""
    pick: Literal["time", "cell", "join", "blob"] = "time"
    """What chooses the frame: time, the cell, or its 4 (`join`) or 8 (`blob`) neighbours."""

    @property
    def length_ms(self) -> int:
        return self.frames * self.ms

    def frame_at(self, age_ms: float) -> int:
        number = int(age_ms // self.ms)
        return number % self.frames if self.loop else max(0, min(number, self.frames - 1))


@attrs.frozen
class SheetFile:
    """How the PNG of the same name is cut up."""

    frame: tuple[int, int] = attrs.field(validator=at_least_one)
    """The width and height of a frame, in pixels."""
    clips: dict[str, ClipRow] = attrs.Factory(dict)
    """Clips by name. With none, the first row is the one clip."""
    origin: tuple[int, int] = (0, 0)
    """The pixel of a frame that lies on the top left corner of its cell."""


class Sheet(NamedTuple):
    image: Image
    layout: SheetFile
    sources: tuple[Path, ...] = ()
    """The files that it was made of."""

    def corners(self, clip: ClipRow) -> list[tuple[int, int]]:
        """Returns the top left pixel of each of a clip's frames."""
        width, height = self.layout.frame
        columns = self.image.width // width
        return [
            (number % columns * width, (clip.row + number // columns) * height)
            for number in range(clip.frames)
        ]

    def has(self, name: str) -> bool:
        """Returns whether it has the clip `walk_left`, or else `walk`."""
        return name in self.layout.clips or name.rpartition("_")[0] in self.layout.clips

    def clip(self, name: str) -> ClipRow:
        """Returns the clip `walk_left`, else `walk`, else the first, so one can serve for all."""
        clips = self.layout.clips
        return clips.get(name) or clips.get(name.rpartition("_")[0]) or next(iter(clips.values()))


def standing(frame: Size) -> SheetFile:
    """Returns the layout of frames that stand in the middle of their cell."""
    return SheetFile(frame, origin=((frame[0] - 16) // 2, frame[1] - 16))


def cut(image: Image, layout: SheetFile | None, path: Path) -> Sheet:
    """Cuts the picture from `path` into clips. With no layout, it is a row of square frames."""
    if layout is None:
        width = image.height if image.width % image.height == 0 else image.width
        layout = standing((width, image.height))
    width, height = layout.frame
    columns, rows = image.width // width, image.height // height
    if not layout.clips:
        layout = attrs.evolve(layout, clips={"idle": ClipRow(frames=max(1, columns))})
    if sum(clip.frames for clip in layout.clips.values()) > MAX_FRAMES:
        raise too_many_frames(path)
    for name, clip in layout.clips.items():
        if clip.row < 0 or clip.row * columns + clip.frames > rows * columns:
            raise BadInput(
                tr(
                    "is {width}x{height}, which leaves no room for the clip {clip} ({frames} "
                    "frames of {frame_width}x{frame_height} from row {row}); "
                    "rows count from 0, so draw it at a size that has them, or describe it in "
                    "{stem}.toml",
                    width=image.width,
                    height=image.height,
                    clip=repr(name),
                    frames=clip.frames,
                    frame_width=width,
                    frame_height=height,
                    row=clip.row,
                    stem=path.stem,
                ),
                Origin(path),
            )
    return Sheet(image, layout, (path,))


def too_many_frames(path: Path) -> BadInput:
    message = tr("is cut into over {most_frames} frames; use fewer", most_frames=MAX_FRAMES)
    return BadInput(message, Origin(path))


def scale_of(size: Size, original: Size) -> int:
    """Returns how many times `original` a size is, or 0 if that is no whole number."""
    scale = size[0] // original[0]
    return scale if size == (original[0] * scale, original[1] * scale) else 0


def shrunk(image: Image, size: Size) -> Image:
    """Keeps one pixel of each block, so that edges stay crisp and a palette still applies."""
    from PIL.Image import Resampling

    return image if image.size == size else image.resize(size, Resampling.NEAREST)


def check_size(size: Size, path: Path, count: int = 1, scale: int = 1) -> None:
    """Refuses `count` pictures of this size if they are too large, once shrunk `scale` times."""
    most_pixels = min(MAX_IMAGE_PIXELS * scale**2, MAX_ENLARGED_PIXELS)
    if max(size) > MAX_IMAGE_SIDE * scale or size[0] * size[1] * count > most_pixels:
        message = tr(
            "is {width}x{height}; keep a sheet within {most_image_side} pixels a side "
            "and {most_image_pixels} in all",
            width=size[0],
            height=size[1] * count,
            most_image_side=MAX_IMAGE_SIDE * scale,
            most_image_pixels=f"{most_pixels:,}",
        )
        raise BadInput(message, Origin(path))


def size_of(path: Path) -> Size:
    with _opened(path) as image:
        return image.size


def read_image(path: Path, original: Size | None = None, scale: int = 1) -> Image:
    """Reads a PNG, and shrinks it to `original` if it is a whole multiple of that.

    `scale` is how many times the caller will shrink it further. The picture must not be changed.
    """
    with _opened(path) as image:
        enlarged = scale_of(image.size, original) if original else 0
        check_size(image.size, path, scale=scale * (enlarged or 1))
        size, file = original if original and enlarged else image.size, path.stat()
        key = path, file.st_mtime_ns, file.st_ctime_ns, file.st_size, size
        if not (picture := _pictures_in_use.get(key)):
            picture = _pictures_in_use[key] = _as_rgba(shrunk(image, size))
        return picture


def _as_rgba(image: Image) -> Image:
    if image.mode.startswith("I"):  # Pillow would clip 16-bit grey instead of scaling it.
        image = image.point(lambda level: level / 257)
    return image.convert("RGBA")


@contextmanager
def _opened(path: Path) -> Iterator[Image]:
    # Commands that draw nothing never load Pillow. The plugin spares loading its other formats.
    from PIL import PngImagePlugin

    try:
        with PngImagePlugin.PngImageFile(path) as image:
            yield image
    except (OSError, SyntaxError, ValueError) as error:
        raise BadInput(
            tr("is not a readable PNG ({reason}); export it again", reason=recognised(error)),
            Origin(path),
        ) from None


def recoloured(image: Image, recolouring: Mapping[Colour, Colour]) -> Image:
    import numpy as np  # Slow to load, and only a theme with a palette needs it.
    from PIL.Image import fromarray

    pixels = np.array(image)
    packed = pixels.view("<u4")[..., 0] & 0xFFFFFF
    for old, new in recolouring.items():
        pixels[packed == int.from_bytes(bytes(old), "little"), :3] = new
    return fromarray(pixels)
