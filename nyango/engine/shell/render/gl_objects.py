"""Small helpers for OpenGL."""

import ctypes
from collections.abc import Callable

from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

from nyango.engine.shell.render.pieces import Area


def new_name(generate: Callable[..., None]) -> int:
    """Returns the name of one new object, given its `glGen...` function."""
    name = gl.GLuint()
    generate(1, ctypes.byref(name))
    return int(name.value)


def new_program(vertex: str, fragment: str, uniform: bytes) -> tuple[ShaderProgram, int]:
    """Returns a program, and the location of its one uniform."""
    program = ShaderProgram(Shader(vertex, "vertex"), Shader(fragment, "fragment"))
    return program, gl.glGetUniformLocation(program.id, uniform)


def is_software() -> bool:
    return "llvmpipe" in gl.gl_info.get_renderer()


def size_texture(texture: int, size: tuple[int, int], deep: bool = False) -> None:
    """Binds a texture, and gives it room for this many pixels, of 16 bits a channel if `deep`."""
    gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
    # Left to choose, Mesa stores it as the window is stored, so copying takes no shader.
    stored = gl.GL_RGBA16 if deep else gl.GL_RGBA if is_software() else gl.GL_RGBA8
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, stored, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)


def scissor(area: Area | None) -> None:
    """Keeps drawing within an area, or with None lets it go anywhere."""
    if area:
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glScissor(area[0], area[1], area[2] - area[0], area[3] - area[1])
    else:
        gl.glDisable(gl.GL_SCISSOR_TEST)
