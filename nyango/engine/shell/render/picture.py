"""A texture that is painted in, and that keeps its pixels from one frame to the next."""

import ctypes
from collections.abc import Sequence

from PIL import Image
from pyglet import gl

from nyango.engine.shell.render.damage import damage
from nyango.engine.shell.render.gl_objects import new_name, scissor, size_texture
from nyango.engine.shell.render.pieces import Area, PackedLayer


class Picture:
    """Its first row is the top one, as in the atlas. To OpenGL it is upside down."""

    def __init__(self) -> None:
        self.texture = new_name(gl.glGenTextures)
        self._framebuffer = new_name(gl.glGenFramebuffers)
        self.size, self.is_coarse = (0, 0), False
        self.layers: Sequence[PackedLayer] = ()

    def reset(
        self, size: tuple[int, int], colour: Sequence[int] = (0, 0, 0, 0), coarse: bool = False
    ) -> None:
        """Makes it blank, at this size. A `coarse` one puts speed before detail."""
        self.layers = ()
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._framebuffer)
        if (size, coarse) != (self.size, self.is_coarse):
            self.size, self.is_coarse = size, coarse
            # On Arm, Mesa's software driver blends 16 bits a channel twice as fast as 8.
            size_texture(self.texture, size, deep=coarse)
            gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR)
            for axis in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
                gl.glTexParameteri(gl.GL_TEXTURE_2D, axis, gl.GL_CLAMP_TO_EDGE)
            gl.glFramebufferTexture2D(
                gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self.texture, 0
            )
        self.clear(colour)

    def change_to(self, layers: Sequence[PackedLayer]) -> list[Area]:
        """Takes these as what it shows, and returns the areas that must be repainted for that."""
        before, self.layers = self.layers, layers
        return damage(before, layers)

    def bind(self) -> None:
        """Sends what is drawn next into it."""
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._framebuffer)
        gl.glViewport(0, 0, *self.size)
        scissor(None)

    def clear(self, colour: Sequence[int] = (0, 0, 0, 0)) -> None:
        self.bind()
        gl.glClearColor(*(level / 255 for level in colour))
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def show(self) -> None:
        """Copies all of it to the window's back buffer, of which a swap leaves nothing certain."""
        width, height = self.size
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._framebuffer)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, 0)
        scissor(None)
        gl.glBlitFramebuffer(
            0, 0, width, height, 0, height, width, 0, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST
        )
        # On macOS a swap shows nothing while another framebuffer is bound.
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)

    def capture(self) -> Image.Image:
        pixels = ctypes.create_string_buffer(4 * self.size[0] * self.size[1])
        self.bind()
        gl.glReadPixels(0, 0, *self.size, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, pixels)
        return Image.frombytes("RGB", self.size, pixels.raw, "raw", "BGRX")
