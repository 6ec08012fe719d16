"""Enlarges a frame by a factor that is not whole, and keeps its pixels crisp and even.

Repeating pixels would make some wider than others, and plain filtering would blur them all. Here
only a window pixel that straddles an edge is a blend, by how much of it lies on each side.
"""

from collections.abc import Sequence

from pyglet import gl

from nyango.engine.shell.render.canvas import Viewport
from nyango.engine.shell.render.damage import MOST_AREAS
from nyango.engine.shell.render.gl_objects import new_name, new_program
from nyango.engine.shell.render.picture import Picture
from nyango.engine.shell.render.pieces import Area

GIVEN = f"""#version 330 core
uniform vec4 given[{2 + MOST_AREAS}];
#define FRAME given[0].xy
#define WINDOW given[0].zw
#define BORDER given[1].xy
#define FACTOR given[1].zw
#define AREA(number) given[2 + number]
"""
VERTEX_SHADER = """
void main() {
    int corner = gl_VertexID % 6 - gl_VertexID % 6 / 3 * 2;
    // A texel has a part in the pixels of its neighbours.
    vec4 area = (AREA(gl_VertexID / 6) + vec4(-1.0, -1.0, 1.0, 1.0)) * FACTOR.xyxy + BORDER.xyxy;
    vec2 point = mix(floor(area.xy), ceil(area.zw), vec2(corner & 1, corner >> 1));
    gl_Position = vec4(clamp(point, BORDER, WINDOW - BORDER) / WINDOW * 2.0 - 1.0, 0.0, 1.0);
}
"""
FRAGMENT_SHADER = """
uniform sampler2D picture;
out vec4 pixel;

void main() {
    vec2 texel = (gl_FragCoord.xy - BORDER) / FACTOR;
    vec2 edge = floor(texel + 0.5);
    vec2 across = clamp((texel - edge) * max(FACTOR.x, 1.0), -0.5, 0.5);
    pixel = textureLod(picture, (edge + across) / FRAME, 0.0);
}
"""


class Scaler:
    """Keeps `picture` as an enlarged copy of a frame."""

    def __init__(self, frame: Picture) -> None:
        self._frame, self.picture = frame, Picture()
        self._program, self._given = new_program(
            GIVEN + VERTEX_SHADER, GIVEN + FRAGMENT_SHADER, b"given"
        )
        self._layout = new_name(gl.glGenVertexArrays)
        self._sizes: tuple[float, ...] = ()

    def reset(self, size: tuple[int, int], view: Viewport, border: Sequence[int]) -> None:
        """Starts on a blank picture, once the frame has its size."""
        self.picture.reset(size, border)
        width, height = self._frame.size
        factors = (size[0] - 2 * view.x) / width, (size[1] - 2 * view.y) / height
        self._sizes = width, height, *size, view.x, view.y, *factors

    def enlarge(self, areas: Sequence[Area]) -> None:
        """Copies these areas of the frame."""
        given = [*self._sizes, *(edge for area in areas for edge in area)]
        self.picture.bind()
        gl.glDisable(gl.GL_BLEND)
        gl.glUseProgram(self._program.id)
        gl.glUniform4fv(self._given, len(given) // 4, (gl.GLfloat * len(given))(*given))
        gl.glBindVertexArray(self._layout)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._frame.texture)
        gl.glDrawArrays(gl.GL_TRIANGLES, 0, 6 * len(areas))
