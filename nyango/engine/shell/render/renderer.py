"""Draws a frame's layers with OpenGL 3.3: one texture, one buffer, one call a layer."""

import ctypes
from array import array
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import cast

from PIL import Image
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

from nyango.engine.assets.library import Library
from nyango.engine.assets.text import Translator
from nyango.engine.files.messages import tr
from nyango.engine.shell.render.atlas import ATLAS_SIDE, Atlas, AtlasFull, Clip, Region
from nyango.engine.shell.render.canvas import Canvas, Layer, Viewport
from nyango.engine.shell.render.gl_objects import new_name
from nyango.engine.shell.render.packer import QUAD_BYTES, VERTEX, Packer
from nyango.engine.shell.render.scaler import Scaler
from nyango.engine.shell.render.sparks import SparkPainter, split_sparks
from nyango.engine.view.sparks import Sparks

VERTEX_SHADER = """#version 330 core
layout(location = 0) in vec4 rectangle;
layout(location = 1) in vec4 region;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec2 flash_angle;
uniform vec3 placement;  // the layer's offset and scale, in window pixels
uniform vec2 window;
noperspective out vec2 texel;
flat out vec4 bounds;
flat out vec4 tint;
flat out float flash;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    vec2 point = floor((rectangle.xy + corner * rectangle.zw) * placement.z + placement.xy + 0.5);
    if (flash_angle.y != 0.0) {
        vec2 middle = (rectangle.xy + 0.5 * rectangle.zw) * placement.z + placement.xy;
        float s = sin(flash_angle.y), c = cos(flash_angle.y);
        point = middle + mat2(c, s, -s, c) * ((corner - 0.5) * rectangle.zw * placement.z);
    }
    gl_Position = vec4((point / window * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    texel = region.xy + corner * region.zw;
    bounds = vec4(region.xy, region.xy + region.zw - 1.0);
    tint = colour;
    flash = flash_angle.x;
}
"""
FRAGMENT_SHADER = """#version 330 core
uniform sampler2D atlas;
noperspective in vec2 texel;
flat in vec4 bounds;
flat in vec4 tint;
flat in float flash;
out vec4 pixel;

void main() {
    vec4 found = texelFetch(atlas, ivec2(clamp(texel, bounds.xy, bounds.zw)), 0) * tint;
    pixel = vec4(mix(found.rgb, vec3(1.0), flash), found.a);
}
"""


class Renderer:
    """Draws layers into the current OpenGL context.

    It counts on no state from an earlier call, as pyglet changes some whenever a window is resized.
    """

    def __init__(self, library: Library, translator: Translator, target: int = 0) -> None:
        """`target` is the framebuffer to draw in, which is the window's unless given."""
        self._target = target
        self._program = ShaderProgram(
            Shader(VERTEX_SHADER, "vertex"), Shader(FRAGMENT_SHADER, "fragment")
        )
        self._placement = gl.glGetUniformLocation(self._program.id, b"placement")
        self._window = gl.glGetUniformLocation(self._program.id, b"window")
        self._texture = new_name(gl.glGenTextures)
        self._layout = new_name(gl.glGenVertexArrays)
        self._vertices = new_name(gl.glGenBuffers)
        self._indexed_quads = 0
        # A frame that will be rescaled gains only finer motion from being drawn large, and a
        # software driver pays for every pixel.
        self._finest_zoom = 2 if "llvmpipe" in gl.gl_info.get_renderer() else 8

        gl.glBindTexture(gl.GL_TEXTURE_2D, self._texture)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, gl.GL_NEAREST)
        gl.glTexImage2D(
            *(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA8, ATLAS_SIDE, ATLAS_SIDE, 0),
            *(gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, None),
        )
        gl.glBindVertexArray(self._layout)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._vertices)
        gl.glBindBuffer(gl.GL_ELEMENT_ARRAY_BUFFER, new_name(gl.glGenBuffers))
        for location, size in enumerate((4, 4, 4, 2)):
            gl.glEnableVertexAttribArray(location)
            gl.glVertexAttribPointer(location, size, gl.GL_FLOAT, False, VERTEX.size, 16 * location)
        self._scissor: object = None

        self.packer = self._new_packer(library, translator)
        self._text_key: object = None

    def use(self, library: Library, translator: Translator) -> None:
        """Draws with these assets and this text from now on."""
        if library is not self.packer.atlas.library:
            self.packer = self._new_packer(library, translator)
        if self._text_key != (translator, translator.common):
            self._text_key = translator, dict(translator.common)
            self.packer.translate = translator
            self.packer.forget_text()

    def clip(self, sprite_id: str) -> Clip:
        try:
            return self.packer.atlas.clip(sprite_id)
        except AtlasFull:
            self._reset_atlas()
            return self.packer.atlas.clip(sprite_id)

    def draw(
        self,
        layers: Sequence[Layer],
        canvas: Canvas,
        size: tuple[int, int],
        clock_ms: float,
        whole: bool = False,
    ) -> None:
        """Draws a frame as large as fits `size`, or with `whole` at the largest whole zoom."""
        layers = list(split_sparks(layers))
        packed = self._pack(layers, clock_ms)
        view = Viewport.fitting(canvas, *size, whole)
        ink = (*self.packer.atlas.library.colour("ink"), 255)
        if view.zoom % 1:
            zoom = max(1, min(int(view.zoom), self._finest_zoom))
            drawn = canvas.whole.width * zoom, canvas.whole.height * zoom
            self._scaler.catch(drawn)
            self._begin(drawn, ink)
            self._draw_layers(layers, packed, canvas, drawn, (0, 0, zoom))
            gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._target)
            self._begin(size, ink)
            self._scaler.show(view.x, view.y, size[0] - 2 * view.x, size[1] - 2 * view.y)
        else:
            gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._target)
            self._begin(size, ink)
            self._draw_layers(layers, packed, canvas, size, (view.x, view.y, int(view.zoom)))

    def capture(self, size: tuple[int, int]) -> Image.Image:
        """Returns what has just been drawn."""
        pixels = ctypes.create_string_buffer(4 * size[0] * size[1])
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._target)
        gl.glReadPixels(0, 0, *size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
        return Image.frombytes("RGB", size, pixels.raw, "raw", "RGBX", 0, -1)

    @cached_property
    def _sparks(self) -> SparkPainter:
        """The spark painter, made on first use so that its shaders are compiled only then."""
        return SparkPainter()

    @cached_property
    def _scaler(self) -> Scaler:
        return Scaler()

    def _new_packer(self, library: Library, translate: Callable[[object], str]) -> Packer:
        return Packer(Atlas(library, self._upload), translate, self._flatten)

    def _draw_layers(
        self,
        layers: Sequence[Layer],
        packed: Sequence[bytes],
        canvas: Canvas,
        size: tuple[int, int],
        view: tuple[int, int, int],
    ) -> None:
        left, top, zoom = view
        self._send(b"".join(packed))
        first = 0
        for layer, part in zip(layers, packed, strict=True):
            x, y, width, height = layer.clip or canvas.whole
            self._set_scissor(
                (left + x * zoom, size[1] - top - (y + height) * zoom, width * zoom, height * zoom)
            )
            x_offset, y_offset = layer.offset
            placement = left + x_offset * zoom, top + y_offset * zoom, layer.scale * zoom
            if part:
                self._paint(first, len(part), placement)
                first += len(part)
            elif layer.drawables and type(layer.drawables[0]) is Sparks:
                bursts = cast("Sequence[Sparks]", layer.drawables)
                self._sparks.draw(bursts, placement, size, self.packer.atlas.library.colour)
                self._bind()

    def _begin(self, size: tuple[int, int], background: tuple[int, int, int, int]) -> None:
        """Sets all the state that drawing needs, and clears the framebuffer that is bound."""
        self._bind()
        gl.glViewport(0, 0, *size)
        gl.glUniform2f(self._window, *size)
        self._scissor = None
        self._set_scissor((0, 0, *size))
        red, green, blue, alpha = (level / 255 for level in background)
        gl.glClearColor(red, green, blue, alpha)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def _set_scissor(self, scissor: tuple[int, int, int, int]) -> None:
        if scissor != self._scissor:
            self._scissor = scissor
            gl.glScissor(*scissor)

    def _send(self, vertices: bytes) -> None:
        gl.glBufferData(gl.GL_ARRAY_BUFFER, len(vertices), vertices, gl.GL_STREAM_DRAW)
        self._index(len(vertices) // QUAD_BYTES)

    def _paint(self, start: int, length: int, placement: tuple[float, float, float]) -> None:
        """Draws a stretch of the bytes that were sent."""
        gl.glUniform3f(self._placement, *placement)
        count, offset = 6 * length // QUAD_BYTES, 24 * start // QUAD_BYTES
        gl.glDrawElements(gl.GL_TRIANGLES, count, gl.GL_UNSIGNED_INT, offset)

    def _flatten(self, quads: bytes, bounds: Region, region: Region) -> None:
        """Paints quads into a region of the atlas.

        They go through a framebuffer first, as no texture may be read and drawn on at once.
        """
        x, y, width, height = bounds
        framebuffer, renderbuffer = self._scratch
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, framebuffer)
        gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, renderbuffer)
        gl.glRenderbufferStorage(gl.GL_RENDERBUFFER, gl.GL_RGBA8, width, height)
        self._begin((width, height), (0, 0, 0, 0))
        # Upside down, since a texture's first row is a framebuffer's bottom one.
        gl.glUniform2f(self._window, width, -height)
        self._send(quads)
        self._paint(0, len(quads), (-x, -y - height, 1))
        gl.glCopyTexSubImage2D(gl.GL_TEXTURE_2D, 0, *region[:2], 0, 0, width, height)

    @cached_property
    def _scratch(self) -> tuple[int, int]:
        """A framebuffer for `_flatten`, and its renderbuffer."""
        framebuffer, renderbuffer = new_name(gl.glGenFramebuffers), new_name(gl.glGenRenderbuffers)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, framebuffer)
        gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, renderbuffer)
        gl.glFramebufferRenderbuffer(
            gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_RENDERBUFFER, renderbuffer
        )
        return framebuffer, renderbuffer

    def _bind(self) -> None:
        gl.glUseProgram(self._program.id)
        gl.glBindVertexArray(self._layout)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._vertices)
        gl.glActiveTexture(gl.GL_TEXTURE0)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._texture)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glEnable(gl.GL_BLEND)
        # What is opaque stays so, or a compositor would show the desktop through the window.
        gl.glBlendFuncSeparate(
            gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA
        )

    def _pack(self, layers: Sequence[Layer], clock_ms: float) -> list[bytes]:
        packed: list[bytes] = []
        for afresh in (False, True):
            packed = []
            try:
                for layer in layers:
                    parts: list[bytes] = []
                    self.packer.enter(layer.place)
                    self.packer.pack(layer.drawables, clock_ms, parts)
                    packed.append(b"".join(parts))
                break
            except AtlasFull:
                self._reset_atlas()
                if afresh:
                    problem = tr("the sprite sheets in use are too large together; shrink some")
                    self.packer.atlas.library.report(problem)
        return packed + [b""] * (len(layers) - len(packed))

    def _reset_atlas(self) -> None:
        """Empties the atlas of all that earlier screens left in it."""
        self.packer = self._new_packer(self.packer.atlas.library, self.packer.translate)

    def _index(self, quads: int) -> None:
        if quads > self._indexed_quads:
            self._indexed_quads = 2 * quads
            corners = (0, 1, 2, 2, 1, 3)
            indices = array("I", [4 * quad + at for quad in range(2 * quads) for at in corners])
            gl.glBufferData(
                gl.GL_ELEMENT_ARRAY_BUFFER, 4 * len(indices), indices.tobytes(), gl.GL_STATIC_DRAW
            )

    def _upload(self, x: int, y: int, image: Image.Image) -> None:
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._texture)
        gl.glTexSubImage2D(
            gl.GL_TEXTURE_2D, 0, x, y, *image.size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, image.tobytes()
        )
