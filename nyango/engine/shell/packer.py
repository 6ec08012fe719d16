"""Turns drawables into the vertices of textured rectangles."""

import math
import struct
from collections.abc import Callable, Iterable
from weakref import WeakKeyDictionary

from nyango.engine.assets.typeface import typeface
from nyango.engine.kernel.sparks import Sparks
from nyango.engine.kernel.view import Box, Drawable, Group, Panel, Sprite, Text
from nyango.engine.shell.atlas import Atlas

# Rectangle, atlas region, colour, flash and angle. Each corner gets the same record, and the
# shader tells them apart by their number.
VERTEX = struct.Struct("<4f4f4f2f")
QUAD_BYTES = 4 * VERTEX.size
DIGITS = "0123456789+-x:,"
MOST_REMEMBERED = 4096
_pack = VERTEX.pack
_ALIGNMENT = {"left": 0, "centre": 1, "right": 2}


class Packer:
    """`translate` turns words into text. Call `forget_text` when its answers change."""

    def __init__(self, atlas: Atlas, translate: Callable[[object], str]) -> None:
        self.atlas = atlas
        self.translate = translate
        self._groups: WeakKeyDictionary[Group, list[bytes | Drawable]] = WeakKeyDictionary()
        self._remembered: dict[tuple[type, Drawable], bytes] = {}
        self._colours: dict[str, tuple[float, ...]] = {"": (1.0, 1.0, 1.0)}

    def forget_text(self) -> None:
        self._groups.clear()
        self._remembered.clear()

    def pack(self, drawables: Iterable[Drawable], clock_ms: float, into: list[bytes]) -> None:
        for drawable in drawables:
            if type(drawable) is Sprite:
                into.append(self._sprite(drawable, clock_ms))
            elif type(drawable) is Group:
                for part in self._groups.get(drawable) or self._prepare(drawable):
                    if type(part) is bytes:
                        into.append(part)
                    else:
                        self.pack((part,), clock_ms, into)  # type: ignore[arg-type]
            elif type(drawable) is not Sparks:  # They have a painter of their own.
                into.append(self._still(drawable))

    def _prepare(self, group: Group) -> list[bytes | Drawable]:
        """Packs what is still once, and leaves what is animated for each frame."""
        parts: list[bytes | Drawable] = []
        still: list[bytes] = []
        for member in group.members:
            follows_clock = isinstance(member, Sprite) and member.age_ms is None
            if isinstance(member, Group) or (follows_clock and self.atlas.clip(member.id).animated):  # type: ignore[union-attr]
                parts += [b"".join(still), member]
                still = []
            else:
                self.pack((member,), 0, still)
        self._groups[group] = parts = [*parts, b"".join(still)]
        return parts

    def _sprite(self, sprite: Sprite, clock_ms: float) -> bytes:
        sprite_id, x, y, age_ms, alpha, tint, flash, scale, angle, variant, joins = sprite
        clip = self.atlas.clips.get(sprite_id) or self.atlas.clip(sprite_id)
        corners, width, height, (left, top), _ = clip
        if len(corners) == 1:
            u, v = corners[0]
        else:
            u, v = clip.corner(clock_ms if age_ms is None else age_ms, variant, joins)
        red, green, blue = self._colours.get(tint) or self._colour(tint)
        x, y = x - left * scale, y - top * scale
        quad = _pack(
            *(x, y, width * scale, height * scale, u, v, width, height),
            *(red, green, blue, alpha, flash, angle and math.radians(angle)),
        )
        return quad * 4

    def _still(self, drawable: Drawable) -> bytes:
        key = type(drawable), drawable
        packed = self._remembered.get(key)
        if packed is None:
            if len(self._remembered) > MOST_REMEMBERED:
                self._remembered.clear()
            if isinstance(drawable, Box):
                packed = self._box(drawable)
            elif isinstance(drawable, Panel):
                packed = self._panel(drawable)
            elif isinstance(drawable, Text):
                packed = self._text(drawable)
            else:
                raise TypeError(f"cannot draw {drawable!r}")
            self._remembered[key] = packed
        return packed

    def _box(self, box: Box) -> bytes:
        colour = self._colour(box.colour)
        return (
            _pack(*box[:4], *self.atlas.white, *colour, box.alpha, 0, math.radians(box.angle)) * 4
        )

    def _panel(self, panel: Panel) -> bytes:
        clip, look = self.atlas.clip(panel.id), (*self._colour(panel.tint), panel.alpha, 0, 0)
        u, v = clip.corners[0]
        return b"".join(
            _pack(x, y, width, height, part_u, part_v, part_width, part_height, *look) * 4
            for y, height, part_v, part_height in _thirds(panel.y, panel.height, v, clip.height)
            for x, width, part_u, part_width in _thirds(panel.x, panel.width, u, clip.width)
        )

    def _text(self, text: Text) -> bytes:
        shown = self.translate(text.text)
        if text.font.startswith("digits"):
            if all(letter in DIGITS for letter in shown):
                return self._digits(text, shown)
            text = text._replace(font="small", outline="ink")
        face, scale, quads = typeface(text.font), text.scale, []
        lines = face.wrap(shown, text.width // scale, text.lines, text.align == "centre").lines
        # Enlarged, the font's strokes look spindly, so they are drawn twice.
        strokes = range(min(scale, 2))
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
        clip, scale = self.atlas.clip(text.font), text.scale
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
            if len(self._colours) > MOST_REMEMBERED:
                self._colours = {"": self._colours[""]}
            self._colours[name] = tuple(level / 255 for level in self.atlas.library.colour(name))
        return self._colours[name]


def _thirds(start: float, length: int, source: int, size: int) -> list[tuple[float, int, int, int]]:
    """One axis of a panel: each part's place and length on screen, then in the atlas."""
    edge = min(size // 3, length // 2)
    return [
        (start, edge, source, edge),
        (start + edge, length - 2 * edge, source + size // 3, size - 2 * (size // 3)),
        (start + length - edge, edge, source + size - edge, edge),
    ]
