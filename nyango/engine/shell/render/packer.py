"""Turns drawables into the vertices of textured rectangles."""

import math
import struct
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import groupby
from weakref import WeakKeyDictionary

from nyango.engine.assets.typeface import typeface
from nyango.engine.shell.render.atlas import Atlas, Region
from nyango.engine.view.drawables import Box, Drawable, Ground, Group, Panel, Sprite, Text
from nyango.engine.view.sparks import Sparks

# Rectangle, atlas region, colour, flash and angle. Each corner gets the same record, and the
# shader tells them apart by their number.
VERTEX = struct.Struct("<4f4f4f2f")
QUAD_BYTES = 4 * VERTEX.size
DIGITS = "0123456789+-x:,"
MOST_CACHED = 4096
LARGEST_FLAT = 1100
_pack = VERTEX.pack
_ALIGNMENT = {"left": 0, "centre": 1, "right": 2}
Prepared = WeakKeyDictionary[Group, list[bytes | Sprite]]


class Packer:
    """Packs drawables into vertex bytes, and caches those that stay still.

    `translate` turns words into text. Call `forget_text` when its answers change.

    `flatten(quads, bounds, region)` paints what lies within `bounds` into a region of the atlas.
    """

    def __init__(
        self,
        atlas: Atlas,
        translate: Callable[[object], str],
        flatten: Callable[[bytes, Region, Region], None] | None = None,
    ) -> None:
        self._flatten = flatten
        self.atlas = atlas
        self.translate = translate
        self._groups_by_place: defaultdict[str, Prepared] = defaultdict(WeakKeyDictionary)
        self._cache: dict[tuple[type, Drawable, str], bytes] = {}
        self._colours: dict[str, tuple[float, ...]] = {"": (1.0, 1.0, 1.0)}
        self.enter("")

    def enter(self, place: str) -> None:
        """Packs sprites as they look in this place from now on."""
        self._place = place
        self._clips = self.atlas.clips[place]
        self._groups = self._groups_by_place[place]

    def forget_text(self) -> None:
        for groups in self._groups_by_place.values():
            groups.clear()
        self._cache.clear()

    def pack(self, drawables: Iterable[Drawable], clock_ms: float, into: list[bytes]) -> None:
        for drawable in drawables:
            if type(drawable) is Sprite:
                into.append(self._sprite(drawable, clock_ms))
            elif isinstance(drawable, Group):
                for part in self._groups.get(drawable) or self._prepare(drawable):
                    into.append(part if isinstance(part, bytes) else self._sprite(part, clock_ms))
            elif type(drawable) is not Sparks:  # They have a painter of their own.
                into.append(self._still(drawable))

    def _prepare(self, group: Group) -> list[bytes | Sprite]:
        """Packs what is still once, and leaves what is animated for each frame."""
        loose: list[bytes | Sprite] = []
        for member in group.members:
            if isinstance(member, Group):
                loose += self._groups.get(member) or self._prepare(member)
            elif type(member) is not Sprite:
                self.pack((member,), 0, loose)  # type: ignore[arg-type]
            elif member.age_ms is None and self.atlas.clip(member.id, self._place).animated:
                loose.append(member)
            else:
                loose.append(self._sprite(member, 0))
        if isinstance(group, Ground) and self._flatten:
            loose.sort(key=lambda part: type(part) is not bytes)
        parts: list[bytes | Sprite] = []
        for is_still, run in groupby(loose, lambda part: type(part) is bytes):
            members = list(run)
            parts += [b"".join(members)] if is_still else members  # type: ignore[arg-type]
        if isinstance(group, Ground) and self._flatten and parts and type(parts[0]) is bytes:
            parts[0] = self._flattened(group, parts[0])
        self._groups[group] = parts
        return parts

    def _flattened(self, ground: Ground, quads: bytes) -> bytes:
        """Paints a ground into the atlas, over the last one, and returns its one rectangle."""
        assert self._flatten
        if max(ground.bounds[2:]) > LARGEST_FLAT:
            return quads
        for groups in self._groups_by_place.values():
            for other in [group for group in groups if isinstance(group, Ground)]:
                del groups[other]
        region = self.atlas.scratch(*ground.bounds[2:])
        self._flatten(quads, ground.bounds, region)
        return _pack(*ground.bounds, *region, 1, 1, 1, 1, 0, 0) * 4

    def _sprite(self, sprite: Sprite, clock_ms: float) -> bytes:
        sprite_id, x, y, age_ms, alpha, tint, flash, scale, angle, variant, joins = sprite
        clip = self._clips.get(sprite_id) or self.atlas.clip(sprite_id, self._place)
        corners, width, height, (left, top), _ = clip
        if len(corners) == 1:
            u, v = corners[0]
        else:
            u, v = clip.corner(clock_ms if age_ms is None else age_ms, variant, joins)
        red, green, blue = self._colours.get(tint) or self._colour(tint)
        x, y = x - left * scale, y - top * scale
        across, down, turn = width * scale, height * scale, angle and math.radians(angle)
        return (
            _pack(x, y, across, down, u, v, width, height, red, green, blue, alpha, flash, turn) * 4
        )

    def _still(self, drawable: Drawable) -> bytes:
        key = type(drawable), drawable, self._place
        packed = self._cache.get(key)
        if packed is None:
            if len(self._cache) > MOST_CACHED:
                self._cache.clear()
            if isinstance(drawable, Box):
                packed = self._box(drawable)
            elif isinstance(drawable, Panel):
                packed = self._panel(drawable)
            elif isinstance(drawable, Text):
                packed = self._text(drawable)
            else:
                raise TypeError(f"cannot draw {drawable!r}")
            self._cache[key] = packed
        return packed

    def _box(self, box: Box) -> bytes:
        colour = self._colour(box.colour)
        return (
            _pack(*box[:4], *self.atlas.white, *colour, box.alpha, 0, math.radians(box.angle)) * 4
        )

    def _panel(self, panel: Panel) -> bytes:
        clip = self.atlas.clip(panel.id, self._place)
        look = (*self._colour(panel.tint), panel.alpha, 0, 0)
        u, v = clip.corners[0]
        return b"".join(
            _pack(x, y, width, height, part_u, part_v, part_width, part_height, *look) * 4
            for y, height, part_v, part_height in _thirds(panel.y, panel.height, v, clip.height)
            for x, width, part_u, part_width in _thirds(panel.x, panel.width, u, clip.width)
            if width and height
        )

    def _text(self, text: Text) -> bytes:
        shown = self.translate(text.text)
        if text.font.startswith("digits"):
            if all(letter in DIGITS for letter in shown):
                return self._digits(text, shown)
            text = text._replace(font="small", outline="ink")
        face, scale, quads = typeface(text.font), text.scale, []
        lines = face.wrap(shown, text.width // scale, text.lines, text.align == "centre").lines
        # Enlarged, the thin fonts look spindly, so their strokes are drawn twice.
        strokes = range(1 if text.font == "bold" else min(scale, 2))
        for colour, outline in [(text.outline, True)] * bool(text.outline) + [(text.colour, False)]:
            look = (*self._colour(colour), text.alpha, 0, 0)
            for number, line in enumerate(lines):
                x = text.x - face.measure(line) * _ALIGNMENT[text.align] // 2 * scale - scale
                y = text.y + (number * face.line_height - 1) * scale
                for letter in line:
                    if letter != " ":
                        region = self.atlas.glyph(text.font, letter, outline)
                        size = region[2] * scale, region[3] * scale
                        quads += [_pack(x + dx, y, *size, *region, *look) * 4 for dx in strokes]
                    x += face.advance(letter) * scale
        return b"".join(quads)

    def _digits(self, text: Text, shown: str) -> bytes:
        clip, scale = self.atlas.clip(text.font, self._place), text.scale
        advance, look = clip.width - 1, (*self._colour(text.colour), text.alpha, 0, 0)
        left = text.x - (len(shown) * advance + 1) * _ALIGNMENT[text.align] // 2 * scale
        return b"".join(
            _pack(
                *(left + place * advance * scale, text.y, clip.width * scale, clip.height * scale),
                *clip.corners[DIGITS.index(letter) % len(clip.corners)],
                *(clip.width, clip.height, *look),
            )
            * 4
            for place, letter in enumerate(shown)
        )

    def _colour(self, name: str) -> tuple[float, ...]:
        if name not in self._colours:
            if len(self._colours) > MOST_CACHED:
                self._colours = {"": self._colours[""]}
            self._colours[name] = tuple(level / 255 for level in self.atlas.library.colour(name))
        return self._colours[name]


def _thirds(start: float, length: int, source: int, size: int) -> list[tuple[float, int, int, int]]:
    """Returns one axis of a panel: each part's place and length on screen and in the atlas."""
    edge = min(size // 3, length // 2)
    return [
        (start, edge, source, edge),
        (start + edge, length - 2 * edge, source + size // 3, size - 2 * (size // 3)),
        (start + length - edge, edge, source + size - edge, edge),
    ]
