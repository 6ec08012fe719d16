"""Paints areas of a picture: all their rectangles in one call, with a break only for sparks."""

import struct
from array import array
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from typing import Any

from PIL import Image
from pyglet import gl

from nyango.engine.shell.render.atlas import ATLAS_SIDE
from nyango.engine.shell.render.damage import around, size_of, span
from nyango.engine.shell.render.gl_objects import new_name, new_program, scissor, size_texture
from nyango.engine.shell.render.picture import Picture
from nyango.engine.shell.render.pieces import QUAD, Area, Bounds, Bundle, PackedLayer, Piece
from nyango.engine.shell.render.sparks import SparkPainter
from nyango.engine.view.sparks import Sparks

# A vertex is a `QUAD` and then this: the layer's placement, and the area to stay within. Each
# corner gets the same record, and the shader tells them apart by their number.
SETTING = struct.Struct("<3f4f")
VERTEX_BYTES = QUAD.size + SETTING.size
LARGE_AREA = 50_000

VERTEX_SHADER = """#version 330 core
layout(location = 0) in vec4 rectangle;
layout(location = 1) in vec4 region;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec2 flash_angle;
layout(location = 4) in vec3 placement;
layout(location = 5) in vec4 area;
uniform vec2 picture;
flat out vec4 source;
flat out vec4 steps;  // texels to a pixel, along each side of the rectangle
flat out vec3 middle_flash;
flat out vec4 tint;

void main() {
    vec4 ends = vec4(rectangle.xy, rectangle.xy + rectangle.zw) * placement.z + placement.xyxy;
    float s = 0.0, c = 1.0;
    if (flash_angle.y == 0.0) {
        ends = floor(ends + 0.5);
    } else {
        s = sin(flash_angle.y);
        c = cos(flash_angle.y);
    }
    vec2 middle = 0.5 * (ends.xy + ends.zw), size = ends.zw - ends.xy;
    vec2 reach = 0.5 * (abs(c * size) + abs(s * size.yx));
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    vec2 point = clamp(mix(floor(middle - reach), ceil(middle + reach), corner), area.xy, area.zw);
    gl_Position = vec4(point / picture * 2.0 - 1.0, 0.0, 1.0);
    source = region;
    steps = vec4(c, s, -s, c) * (region.zw / size).xxyy;
    middle_flash = vec3(middle, flash_angle.x);
    tint = colour;
}
"""
# Nothing is interpolated, so a pixel comes out the same however the area cuts its rectangle.
FRAGMENT_SHADER = """#version 330 core
uniform sampler2D atlas;
flat in vec4 source;
flat in vec4 steps;
flat in vec3 middle_flash;
flat in vec4 tint;
out vec4 pixel;

void main() {
    vec2 away = gl_FragCoord.xy - middle_flash.xy;
    vec2 texel = floor(0.5 * source.zw + vec2(dot(steps.xy, away), dot(steps.zw, away)));
    vec2 inside = clamp(texel, vec2(0.0), source.zw - 1.0);
    vec4 found = texelFetch(atlas, ivec2(source.xy + inside), 0) * tint;
    pixel = vec4(mix(found.rgb, vec3(1.0), middle_flash.z), texel == inside ? found.a : 0.0);
}
"""


class Painter:
    """Paints from the atlas, whose texture it owns.

    It counts on no state from an earlier call, as pyglet changes some whenever a window is resized.
    """

    def __init__(self, colour: Callable[[str], tuple[int, int, int]]) -> None:
        self._colour = colour
        self._program, self._picture_size = new_program(VERTEX_SHADER, FRAGMENT_SHADER, b"picture")
        self._atlas = new_name(gl.glGenTextures)
        self._layout = new_name(gl.glGenVertexArrays)
        self._vertices = new_name(gl.glGenBuffers)
        self._indexed_quads = 0

        size_texture(self._atlas, (ATLAS_SIDE, ATLAS_SIDE))
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, gl.GL_NEAREST)
        gl.glBindVertexArray(self._layout)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._vertices)
        gl.glBindBuffer(gl.GL_ELEMENT_ARRAY_BUFFER, new_name(gl.glGenBuffers))
        offset = 0
        for location, size in enumerate((4, 4, 4, 2, 3, 4)):
            gl.glEnableVertexAttribArray(location)
            gl.glVertexAttribPointer(location, size, gl.GL_FLOAT, False, VERTEX_BYTES, offset)
            offset += 4 * size

    def upload(self, x: int, y: int, image: Image.Image) -> None:
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._atlas)
        pixels = image.tobytes("raw", "BGRA")
        gl.glTexSubImage2D(
            gl.GL_TEXTURE_2D, 0, x, y, *image.size, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, pixels
        )

    def copy(self, picture: Picture, area: Area, x: int, y: int) -> None:
        """Copies an area of a picture into the atlas, where the picture starts at (x, y)."""
        left, top, right, bottom = area
        picture.bind()
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._atlas)
        gl.glCopyTexSubImage2D(
            gl.GL_TEXTURE_2D, 0, x + left, y + top, left, top, right - left, bottom - top
        )

    def paint(self, picture: Picture, layers: Sequence[PackedLayer], areas: Sequence[Area]) -> None:
        """Paints the areas one after another. They may overlap if the lowest layer is opaque."""
        parts = [part for area in areas for part in _split(area, layers)]
        strokes = _strokes(layers, parts)
        # A burst costs as much for each area as for them all.
        if len(parts) > 1 and tuple in map(type, strokes):
            strokes = _strokes(layers, [span(areas)])
        picture.bind()
        for kind, run in groupby(strokes, type):
            if kind is bytes:
                self._draw_quads(b"".join(run), picture.size)
                continue
            if picture.is_coarse:  # The driver's threads can paint while this one places sparks.
                gl.glFlush()
            gl.glBindVertexArray(self._layout)
            for (placement, area), bursts in groupby(run, lambda stroke: stroke[1:]):
                scissor(area)
                shown = [sparks for sparks, _, _ in bursts]
                self._sparks.draw(shown, placement, picture, self._colour)
            scissor(None)

    @cached_property
    def _sparks(self) -> SparkPainter:
        """The spark painter, made on first use so that its shaders are compiled only then."""
        return SparkPainter()

    def _draw_quads(self, vertices: bytes, size: tuple[int, int]) -> None:
        quads = len(vertices) // (4 * VERTEX_BYTES)
        gl.glUseProgram(self._program.id)
        gl.glUniform2f(self._picture_size, *size)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._atlas)
        gl.glEnable(gl.GL_BLEND)
        # What is opaque stays so, or a compositor would show the desktop through the window.
        gl.glBlendFuncSeparate(
            gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA
        )
        gl.glBindVertexArray(self._layout)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._vertices)
        gl.glBufferData(gl.GL_ARRAY_BUFFER, len(vertices), vertices, gl.GL_STREAM_DRAW)
        if quads > self._indexed_quads:
            self._indexed_quads = 2 * quads
            corners = (0, 1, 2, 2, 1, 3)
            indices = array("I", [4 * quad + at for quad in range(2 * quads) for at in corners])
            gl.glBufferData(
                gl.GL_ELEMENT_ARRAY_BUFFER, 4 * len(indices), indices.tobytes(), gl.GL_STATIC_DRAW
            )
        gl.glDrawElements(gl.GL_TRIANGLES, 6 * quads, gl.GL_UNSIGNED_INT, 0)


def _strokes(layers: Sequence[PackedLayer], areas: Sequence[Area]) -> list[Any]:
    """Returns what shows in the areas, in the order to paint it in.

    A stroke is a quad's vertices, or sparks with their placement and area.
    """
    strokes: list[Any] = []
    from_the_top = [layer for layer in reversed(layers) if layer.pieces]
    for area in areas:
        left, top, right, bottom = area
        for pieces, placement, (x0, y0, x1, y1) in from_the_top:
            cut = area
            if left < x0 or top < y0 or right > x1 or bottom > y1:
                cut = max(left, x0), max(top, y0), min(right, x1), min(bottom, y1)
                if cut[0] >= cut[2] or cut[1] >= cut[3]:
                    continue
            x, y, scale = placement
            bounds = (
                (left - x) / scale,
                (top - y) / scale,
                (right - x) / scale,
                (bottom - y) / scale,
            )
            found: list[Any] = []
            is_covered = _find(pieces, bounds, found)
            if found:
                setting = SETTING.pack(*placement, *cut)
                for each in found:
                    is_quad = type(each) is bytes
                    strokes.append((each + setting) * 4 if is_quad else (each, placement, cut))
            if is_covered and cut is area:
                break
    strokes.reverse()
    return strokes


def _split(area: Area, layers: Sequence[PackedLayer]) -> list[Area]:
    """Cuts a large area around an opaque piece that fills much of it, and hides the rest."""
    if (size := size_of(area)) > LARGE_AREA:
        for layer in reversed(layers):
            if Sparks in map(type, map(itemgetter(4), layer.pieces)):
                break  # They would have to be drawn for each part.
            for piece in filter(itemgetter(5), layer.pieces):
                x0, y0, x1, y1 = layer._replace(clip=area).area(piece)
                inner = x0 + 1, y0 + 1, x1 - 1, y1 - 1
                if x0 < x1 and size_of(inner) > size / 4:
                    return [area] if (x0, y0, x1, y1) == area else [inner, *around(inner, area)]
    return [area]


def _find(pieces: Sequence[Piece], bounds: Bounds, found: list[Any]) -> bool:
    """Adds what shows within some bounds, from the top down. Returns whether it hides the rest."""
    left, top, right, bottom = bounds
    for x0, y0, x1, y1, content, opaque in reversed(pieces):
        if y0 < bottom and y1 > top and x0 < right and x1 > left:
            if type(content) is not Bundle:
                found.append(content)
                if opaque and x0 <= left and y0 <= top and x1 >= right and y1 >= bottom:
                    return True
            elif _find(content.pieces, bounds, found):
                return True
    return False
