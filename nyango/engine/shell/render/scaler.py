"""Enlarges a frame by a factor that is not whole, and keeps its pixels crisp and even.

Repeating pixels would make some wider than others, and plain filtering would blur them all. Here
only a window pixel that straddles an edge is a blend, by how much of it lies on each side.
"""

from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

from nyango.engine.shell.render.gl_objects import new_name

VERTEX_SHADER = """#version 330 core
uniform vec3 frame;  // its size, and the factor that it is enlarged by
noperspective out vec2 texel;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
    texel = corner * frame.xy;
}
"""
FRAGMENT_SHADER = """#version 330 core
uniform sampler2D picture;
uniform vec3 frame;
noperspective in vec2 texel;
out vec4 pixel;

void main() {
    vec2 edge = floor(texel + 0.5);
    vec2 across = clamp((texel - edge) * max(frame.z, 1.0), -0.5, 0.5);
    pixel = textureLod(picture, (edge + across) / frame.xy, 0.0);
}
"""


class Scaler:
    """A texture to draw a frame in, and the pass that shows it. A vertex array must be bound."""

    def __init__(self) -> None:
        self._program = ShaderProgram(
            Shader(VERTEX_SHADER, "vertex"), Shader(FRAGMENT_SHADER, "fragment")
        )
        self._frame = gl.glGetUniformLocation(self._program.id, b"frame")
        self._texture = new_name(gl.glGenTextures)
        self._framebuffer = new_name(gl.glGenFramebuffers)
        self._size = 0, 0

    def catch(self, size: tuple[int, int]) -> None:
        """Sends what is drawn next into the texture, at this size."""
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._framebuffer)
        if size == self._size:
            return
        self._size = size
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._texture)
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, 0, gl.GL_RGBA8, *size, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, None
        )
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR)
        for axis in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, axis, gl.GL_CLAMP_TO_EDGE)
        gl.glFramebufferTexture2D(
            gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self._texture, 0
        )

    def show(self, x: int, y: int, width: int, height: int) -> None:
        """Draws the texture over a part of the framebuffer that is bound."""
        gl.glViewport(x, y, width, height)
        gl.glDisable(gl.GL_BLEND)
        gl.glUseProgram(self._program.id)
        gl.glUniform3f(self._frame, *self._size, width / self._size[0])
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._texture)
        gl.glDrawArrays(gl.GL_TRIANGLE_STRIP, 0, 4)
