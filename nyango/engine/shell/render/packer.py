"""Turns drawables into pieces: rectangles of the atlas, and bursts of sparks."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import groupby, product
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

from nyango.engine.assets.typeface import typeface
from nyango.engine.shell.render.atlas import Atlas
from nyango.engine.shell.render.pieces import UNTINTED, Piece, bundle, burst, quad
from nyango.engine.view.drawables import Box, Drawable, Ground, Group, Panel, Sprite, Text
from nyango.engine.view.sparks import Sparks

DIGITS = "0123456789+-x:,"
MOST_CACHED = 4096
_ALIGNMENT = {"left": 0, "centre": 1, "right": 2}
Parts = list[Any]
"""A group's pieces, among which each animated sprite is still a `Sprite`."""


class Packer:
    """Packs drawables into pieces, and caches those that stay still.

    `translate` turns words into text. Call `forget_text` when its answers change.
    """

    def __init__(self, atlas: Atlas, translate: Callable[[object], str]) -> None:
        self.atlas = atlas
        self.translate = translate
        self._groups: defaultdict[str, WeakKeyDictionary[Group, Parts]]
        self._groups = defaultdict(WeakKeyDictionary)
        self._worded: WeakSet[Group] = WeakSet()
        """The groups that have text in them."""
        self._cache: dict[tuple[type, Drawable, str], Piece] = {}
        self._colours: dict[str, tuple[float, ...]] = {"": UNTINTED}
        self._place, self._clips = "", atlas.clips[""]

    def forget_text(self) -> None:
        for known, group in product(self._groups.values(), [*self._worded]):
            known.pop(group, None)
        self._cache.clear()

    def pack(self, drawables: Iterable[Drawable], clock_ms: float, place: str = "") -> list[Piece]:
        """Packs drawables as they look in a place. All that is still in a ground is one piece."""
        self._place, self._clips = place, self.atlas.clips[place]
        pieces: list[Piece] = []
        for drawable in drawables:
            if type(drawable) is Sprite:
                pieces.append(self._sprite(drawable, clock_ms))
            elif isinstance(drawable, Group):
                for part in self._parts(drawable):
                    pieces.append(self._sprite(part, clock_ms) if type(part) is Sprite else part)
            elif type(drawable) is Sparks:
                pieces.append(burst(drawable))
            else:
                pieces.append(self._still(drawable))
        return pieces

    def _parts(self, group: Group) -> Parts:
        """Packs what is still once, and leaves what is animated for each frame."""
        known = self._groups[self._place]
        if (parts := known.get(group)) is not None:
            return parts
        loose: Parts = []
        for member in group.members:
            if isinstance(member, Group):
                loose += self._parts(member)
                if member in self._worded:
                    self._worded.add(group)
            elif type(member) is Sprite:
                moves = member.age_ms is None and self.atlas.clip(member.id, self._place).animated
                loose.append(member if moves else self._sprite(member, 0))
            elif type(member) is not Sparks:
                loose.append(self._still(member))
                if isinstance(member, Text):
                    self._worded.add(group)
        if isinstance(group, Ground):
            parts = [bundle([part for part in loose if type(part) is not Sprite])]
            parts += [part for part in loose if type(part) is Sprite]
        else:
            parts = []
            for kind, run in groupby(loose, type):
                alike = list(run)
                parts += alike if kind is Sprite else [bundle(alike)]
        known[group] = parts
        return parts

    def _sprite(self, sprite: Sprite, clock_ms: float) -> Piece:
        sprite_id, x, y, age_ms, alpha, tint, flash, scale, angle, variant, joins = sprite
        clip = self._clips.get(sprite_id) or self.atlas.clip(sprite_id, self._place)
        frames, width, height, (origin_x, origin_y), _ = clip
        if len(frames) == 1:
            frame = frames[0]
        else:
            frame = clip.frame(clock_ms if age_ms is None else age_ms, variant, joins)
        region, (left, top, drawn), opaque = frame
        if angle or scale != 1:  # Its middle and its rounding are those of the whole frame.
            left = top = 0
        else:
            _, _, width, height = region = drawn
        x, y = x + (left - origin_x) * scale, y + (top - origin_y) * scale
        colour = self._colours.get(tint) or self._colour(tint)
        return quad(
            x, y, width * scale, height * scale, region, colour, alpha, flash, angle, opaque
        )

    def _still(self, drawable: Drawable) -> Piece:
        key = type(drawable), drawable, self._place
        piece = self._cache.get(key)
        if piece is None:
            if len(self._cache) > MOST_CACHED:
                del self._cache[next(iter(self._cache))]
            if isinstance(drawable, Box):
                piece = self._box(drawable)
            elif isinstance(drawable, Panel):
                piece = bundle(self._panel(drawable))
            elif isinstance(drawable, Text):
                piece = bundle(self._text(drawable))
            else:
                raise TypeError(f"cannot draw {drawable!r}")
            self._cache[key] = piece
        return piece

    def _box(self, box: Box) -> Piece:
        colour = self._colour(box.colour)
        return quad(*box[:4], self.atlas.white, colour, box.alpha, angle=box.angle, opaque=True)

    def _panel(self, panel: Panel) -> list[Piece]:
        clip, colour = self.atlas.clip(panel.id, self._place), self._colour(panel.tint)
        u, v, _, _ = clip.frames[0].region
        return [
            quad(x, y, width, height, (part_u, part_v, across, down), colour, panel.alpha)
            for y, height, part_v, down in _thirds(panel.y, panel.height, v, clip.height)
            for x, width, part_u, across in _thirds(panel.x, panel.width, u, clip.width)
            if width and height
        ]

    def _text(self, text: Text) -> list[Piece]:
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
            look = self._colour(colour), text.alpha
            for number, line in enumerate(lines):
                x = text.x - face.measure(line) * _ALIGNMENT[text.align] // 2 * scale - scale
                y = text.y + (number * face.line_height - 1) * scale
                for letter in line:
                    if letter != " ":
                        region = self.atlas.glyph(text.font, letter, outline)
                        size = region[2] * scale, region[3] * scale
                        quads += [quad(x + dx, y, *size, region, *look) for dx in strokes]
                    x += face.advance(letter) * scale
        return quads

    def _digits(self, text: Text, shown: str) -> list[Piece]:
        clip, scale = self.atlas.clip(text.font, self._place), text.scale
        advance, look = clip.width - 1, (self._colour(text.colour), text.alpha)
        left = text.x - (len(shown) * advance + 1) * _ALIGNMENT[text.align] // 2 * scale
        size = clip.width * scale, clip.height * scale
        frames = (clip.frames[DIGITS.index(letter) % len(clip.frames)] for letter in shown)
        return [
            quad(left + place * advance * scale, text.y, *size, frame.region, *look)
            for place, frame in enumerate(frames)
        ]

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
