"""Reads the JSON that Aseprite exports beside a sheet."""

from __future__ import annotations

import json
import re
from bisect import bisect_right
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import attrs

from nyango.engine.assets.sheets import (
    MAX_FRAMES,
    ClipRow,
    Size,
    check_size,
    read_image,
    scale_of,
    shrunk,
    too_many_frames,
)
from nyango.engine.files.documents import MAX_DOCUMENT_BYTES, read_bytes
from nyango.engine.files.errors import BadInput, Origin, unknown
from nyango.engine.files.messages import recognised, tr

if TYPE_CHECKING:
    from PIL.Image import Image

DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
USUAL_MS = ClipRow().ms
_NUMBERED = re.compile(r"(.*?)([0-9]+)([^0-9]*)")


@attrs.frozen(kw_only=True, cache_hash=True)
class TimedClip(ClipRow):
    """A clip whose frames show in any order, each for its own time."""

    order: tuple[int, ...]
    ends: tuple[int, ...]
    """The age at which each step of `order` ends."""

    @property
    def length_ms(self) -> int:
        return self.ends[-1]

    def frame_at(self, age_ms: float) -> int:
        step = bisect_right(self.ends, age_ms % self.ends[-1] if self.loop else age_ms)
        return self.order[min(step, len(self.order) - 1)]


class Frame(NamedTuple):
    box: tuple[int, int, int, int]
    """Its left, top, right and bottom in the picture."""
    offset: tuple[int, int]
    """Where that box lay before the frame was trimmed."""
    size: Size
    """Before it was trimmed."""
    ms: int


class Export(NamedTuple):
    """What the JSON says of its picture."""

    path: Path
    frames: list[Frame]
    tags: dict[str, TimedClip]
    size: Size | None
    """The picture's, as it was exported."""

    @property
    def frame(self) -> Size:
        widths, heights = zip(*(frame.size for frame in self.frames), strict=True)
        return max(widths), max(heights)

    @property
    def clips(self) -> dict[str, TimedClip]:
        """Its tags or, with none, one clip of every frame."""
        return self.tags or {"idle": _clip({"from": 0, "to": len(self.frames) - 1}, self.frames)}

    def column(self, picture: Path, frame: Size) -> Image:
        """Returns the frames untrimmed, shrunk to `frame`, and one beneath another."""
        from PIL.Image import new  # Commands that draw nothing never load Pillow.

        width, height = self.frame
        scale = width // frame[0]
        check_size(frame, self.path, len(self.frames))
        check_size(self.frame, self.path, len(self.frames), scale)
        image = self._picture(picture, scale)
        column = new("RGBA", (frame[0], frame[1] * len(self.frames)))
        for number, (box, (left, top), size, _) in enumerate(self.frames):
            if box[2] > image.width or box[3] > image.height:
                raise self._stale(picture, image.size)
            whole = new("RGBA", self.frame)
            # Frames from a smaller sprite stand in the middle of the bottom edge.
            whole.paste(image.crop(box), (left + (width - size[0]) // 2, top + height - size[1]))
            column.paste(shrunk(whole, frame), (0, number * frame[1]))
        return column

    def _picture(self, path: Path, scale: int) -> Image:
        image = read_image(path, self.size, scale)
        if self.size and not scale_of(image.size, self.size):
            raise self._stale(path, image.size)
        return image

    def _stale(self, picture: Path, size: Size) -> BadInput:
        message = tr(
            "is {size}, which is not the picture that {name} describes; export the two together",
            size="x".join(map(str, size)),
            name=self.path.name,
        )
        return BadInput(message, Origin(picture))


def read_export(path: Path) -> Export | None:
    """Reads a sheet's JSON. Returns None for JSON of another kind, which a mod's code may keep."""
    try:
        if len(raw := read_bytes(path)) > MAX_DOCUMENT_BYTES:
            raise BadInput(tr("is larger than 1 MB; split it into smaller files"), Origin(path))
        data = json.loads(raw)
        return _export(path, data) if isinstance(data, dict) and "frames" in data else None
    except KeyError as error:
        reason = tr("{key} is missing", key=error)
    except (TypeError, AttributeError, RecursionError):
        reason = tr("it is laid out in another way")
    except ValueError as error:
        reason = recognised(error)
    message = tr(
        "cannot be read as Aseprite's JSON ({reason}); export the sheet again", reason=reason
    )
    raise BadInput(message, Origin(path))


def _export(path: Path, data: dict[str, Any]) -> Export:
    written, meta = data["frames"], data.get("meta", {})
    frames = [
        _frame(each) for each in (_in_order(written) if isinstance(written, dict) else written)
    ]
    if not frames:
        raise ValueError(tr("it has no frames"))
    tags: dict[str, TimedClip] = {}
    shown = 0
    for tag in meta.get("frameTags", ()):
        clip = _clip(tag, frames)
        tags.setdefault(re.sub(r"[\s-]+", "_", tag["name"].strip().lower()), clip)
        if (shown := shown + len(clip.order)) > MAX_FRAMES:
            raise too_many_frames(path)
    if len(frames) > MAX_FRAMES:
        raise too_many_frames(path)
    return Export(path, frames, tags, _size(meta["size"]) if "size" in meta else None)


def _in_order(frames: dict[str, Any]) -> list[Any]:
    """Returns a hash's frames, by number if a formatter may have sorted `10` before `2`."""
    names = [_NUMBERED.fullmatch(name[-200:]) for name in frames]
    numbered = [name for name in names if name]
    if len(numbered) < len(frames) or len({name.group(1, 3) for name in numbered}) > 1:
        return list(frames.values())
    pairs = zip(numbered, frames.values(), strict=True)
    return [frame for _, frame in sorted(pairs, key=lambda pair: int(pair[0][2]))]


def _frame(written: dict[str, Any]) -> Frame:
    if written.get("rotated"):
        raise ValueError(tr("a frame is rotated; pack it with rotation off"))
    packed = written["frame"]
    trimmed = written.get("spriteSourceSize", packed | {"x": 0, "y": 0})
    x, y, width, height = (_whole(packed, key) for key in "xywh")
    left, top, inner_width, inner_height = (_whole(trimmed, key) for key in "xywh")
    # "Inner padding" widens the packed frame on every side.
    offset = left - (width - inner_width) // 2, top - (height - inner_height) // 2
    ms = _whole(written, "duration", 1) if "duration" in written else USUAL_MS
    size = _size(written.get("sourceSize", packed))
    return Frame((x, y, x + width, y + height), offset, size, ms)


def _clip(tag: dict[str, Any], frames: list[Frame]) -> TimedClip:
    first, last = _whole(tag, "from"), _whole(tag, "to")
    if not first <= last < len(frames):
        raise ValueError(
            tr(
                'the tag {name} names frames that it lacks; switch off "Ignore Empty"',
                name=repr(tag["name"]),
            )
        )
    if (direction := tag.get("direction", "forward")) not in DIRECTIONS:
        raise ValueError(unknown("direction", str(direction), DIRECTIONS))
    repeat = _whole({"repeat": _number(tag.get("repeat", 0))}, "repeat")
    count = last - first + 1
    order = _order(count, direction, repeat)
    ends = tuple(accumulate(frames[first + number].ms for number in order))
    return TimedClip(row=first, frames=count, loop=not repeat, order=tuple(order), ends=ends)


def _order(count: int, direction: str, repeat: int) -> list[int]:
    """Returns a tag's frames as they show: one lap or, with `repeat`, that many passes.

    A ping-pong makes one pass each way, and shows the frame at which it turns once.
    """
    lap = list(range(count))[:: -1 if direction.endswith("reverse") else 1]
    length = count * repeat
    if direction.startswith("pingpong") and count > 1:
        lap, length = lap + lap[-2:0:-1], 1 + (count - 1) * repeat
    return [lap[step % len(lap)] for step in range(min(length, MAX_FRAMES + 1))] if repeat else lap


def _size(written: dict[str, Any]) -> Size:
    return _whole(written, "w", 1), _whole(written, "h", 1)


def _number(value: object) -> object:
    return int(value) if isinstance(value, str) and re.fullmatch(r"[0-9]{1,9}", value) else value


def _whole(table: dict[str, Any], key: str, least: int = 0) -> int:
    if type(value := table[key]) is not int or not least <= value < 1 << 16:
        raise ValueError(
            tr(
                "{key} must be from {least} to {most}, not {value}",
                key=repr(key),
                least=least,
                most=(1 << 16) - 1,
                value=repr(value)[:40],
            )
        )
    return value
