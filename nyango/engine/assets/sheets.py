"""Sprite sheets: a PNG, and the clips that it is cut into."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import attrs

from nyango.engine.files.errors import BadInput, Origin
from nyango.engine.files.messages import recognised, tr

if TYPE_CHECKING:
    from PIL.Image import Image

Colour = tuple[int, int, int]
MAX_IMAGE_SIDE = 2048
MAX_IMAGE_PIXELS = 1 << 20
MAX_FRAMES = 4096


def _positive(_: object, field: Any, value: Any) -> None:
    if min(value if isinstance(value, tuple) else (value,)) < 1:
        raise ValueError(tr("needs a {name} of at least 1", name=field.name))


@attrs.frozen
class ClipRow:
    """One animation, or one set of variants."""

    row: int = 0
    """The row of frames where it starts, from 0."""
    frames: int = attrs.field(default=1, validator=_positive)
    """A clip that is longer than its row goes on in the next."""
    ms: int = attrs.field(default=120, validator=_positive)
    """How long each frame shows."""
    loop: bool = True
    """If false, it stops on its last frame."""
    pick: Literal["time", "cell", "join", "blob"] = "time"
    """What chooses the frame: time, the cell, or its 4 (`join`) or 8 (`blob`) neighbours."""


@attrs.frozen
class SheetFile:
    """How the PNG of the same name is cut up."""

    frame: tuple[int, int] = attrs.field(validator=_positive)
    """The width and height of a frame, in pixels."""
    clips: dict[str, ClipRow] = attrs.Factory(dict)
    """Clips by name. With none, the first row is the one clip."""
    origin: tuple[int, int] = (0, 0)
    """The pixel of a frame that lies on the top left corner of its cell."""


class Sheet(NamedTuple):
    image: Image
    layout: SheetFile

    def corners(self, clip: ClipRow) -> list[tuple[int, int]]:
        """Returns the top left pixel of each of a clip's frames."""
        width, height = self.layout.frame
        columns = self.image.width // width
        return [
            (number % columns * width, (clip.row + number // columns) * height)
            for number in range(clip.frames)
        ]

    def clip(self, name: str) -> ClipRow:
        """Returns the clip `walk_left`, else `walk`, else the first, so one can serve for all."""
        clips = self.layout.clips
        return clips.get(name) or clips.get(name.rpartition("_")[0]) or next(iter(clips.values()))


def read_sheet(path: Path, layout: SheetFile | None, recolouring: Mapping[Colour, Colour]) -> Sheet:
    """Reads a PNG and cuts it into clips.

    With no layout, the picture is a row of square frames that stand on their cell.
    """
    image = read_image(path)
    if layout is None:
        width = image.height if image.width % image.height == 0 else image.width
        layout = SheetFile((width, image.height), origin=((width - 16) // 2, image.height - 16))
    width, height = layout.frame
    columns, rows = image.width // width, image.height // height
    if not layout.clips:
        layout = attrs.evolve(layout, clips={"idle": ClipRow(frames=max(1, columns))})
    if sum(clip.frames for clip in layout.clips.values()) > MAX_FRAMES:
        raise BadInput(
            tr("is cut into over {most_frames} frames; use fewer", most_frames=MAX_FRAMES),
            Origin(path),
        )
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
    return Sheet(_recoloured(image, recolouring) if recolouring else image, layout)


def read_image(path: Path) -> Image:
    # Commands that draw nothing never load Pillow. The plugin spares loading its other formats.
    from PIL import PngImagePlugin

    try:
        with PngImagePlugin.PngImageFile(path) as image:
            if max(image.size) > MAX_IMAGE_SIDE or image.width * image.height > MAX_IMAGE_PIXELS:
                raise BadInput(
                    tr(
                        "is {width}x{height}; keep a sheet within {most_image_side} pixels a side "
                        "and {most_image_pixels} in all",
                        width=image.width,
                        height=image.height,
                        most_image_side=MAX_IMAGE_SIDE,
                        most_image_pixels=f"{MAX_IMAGE_PIXELS:,}",
                    ),
                    Origin(path),
                )
            if image.mode.startswith("I"):  # Pillow would clip 16-bit grey instead of scaling it.
                return image.point(lambda level: level / 257).convert("RGBA")
            return image.convert("RGBA")
    except (OSError, SyntaxError, ValueError) as error:
        raise BadInput(
            tr("is not a readable PNG ({reason}); export it again", reason=recognised(error)),
            Origin(path),
        ) from None


def _recoloured(image: Image, recolouring: Mapping[Colour, Colour]) -> Image:
    import numpy as np  # Slow to load, and only a theme with a palette needs it.
    from PIL.Image import fromarray

    pixels = np.array(image)
    packed = pixels.view("<u4")[..., 0] & 0xFFFFFF
    for old, new in recolouring.items():
        pixels[packed == int.from_bytes(bytes(old), "little"), :3] = new
    return fromarray(pixels)
