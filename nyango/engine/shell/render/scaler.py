"""Enlarges a frame by a factor that is not whole, and keeps its pixels crisp and even.

Repeating pixels would make some wider than others, and plain filtering would blur them all. Here
only a window pixel that straddles an edge is a blend, by how much of it lies on each side.
"""

from collections.abc import Sequence

from pyglet import gl

from nyango.engine.shell.render.damage import MOST_AREAS
from nyango.engine.shell.render.gl_objects import new_name, new_program
from nyango.engine.shell.render.picture import Picture
from nyango.engine.shell.render.pieces import Area

GIVEN = f"""#version 330 core
uniform vec4 given[{3 + MOST_AREAS}];
#define PER_FRAME given[0].xy
#define WINDOW given[0].zw
#define BORDER given[1].xy
#define FACTOR given[1].zw
#define PER_FACTOR given[2].xy
#define AREA(number) given[3 + number]
"""
VERTEX_SHADER = """
void main() {
    int corner = gl_VertexID % 6 - gl_VertexID % 6 / 3 * 2;
    // A texel has a part in the pixels of its neighbours.
    vec4 area = (AREA(gl_VertexID / 6) + vec4(-1.0, -1.0, 1.0, 1.0)) * FACTOR.xyxy + BORDER.xyxy;
    vec2 point = mix(floor(area.xy), ceil(area.zw), vec2(corner & 1, corner >> 1));
    vec2 border = max(BORDER, 0.0);
    gl_Position = vec4(clamp(point, border, WINDOW - border) / WINDOW * 2.0 - 1.0, 0.0, 1.0);
}
"""
FRAGMENT_SHADER = """
uniform sampler2D picture;
out vec4 pixel;

void main() {
    vec2 texel = (gl_FragCoord.xy - BORDER) * PER_FACTOR;
    vec2 edge = floor(texel + 0.5);
    vec2 across = clamp((texel - edge) * max(FACTOR.x, 1.0), -0.5, 0.5);
    pixel = textureLod(picture, (edge + across) * PER_FRAME, 0.0);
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

    def reset(self, size: tuple[int, int], corner: tuple[float, float], ink: Sequence[int]) -> None:
        """Starts on a blank picture, once the frame has its size. It is centred, from `corner`."""
        self.picture.reset(size, ink)
        (width, height), (x, y) = self._frame.size, corner
        factors = max(1, size[0] - 2 * x) / width, max(1, size[1] - 2 * y) / height
        inverses = 1 / factors[0], 1 / factors[1]  # A software driver is slow to divide.
        self._sizes = 1 / width, 1 / height, *size, x, y, *factors, *inverses, 0, 0
        # At a whole factor no pixel straddles an edge, and it is quicker not to filter.
        self._filter = gl.GL_LINEAR if factors[0] % 1 or factors[1] % 1 else gl.GL_NEAREST

    def enlarge(self, areas: Sequence[Area]) -> None:
        """Copies these areas of the frame."""
        given = [*self._sizes, *(edge for area in areas for edge in area)]
        self.picture.bind()
        gl.glDisable(gl.GL_BLEND)
        gl.glUseProgram(self._program.id)
        gl.glUniform4fv(self._given, len(given) // 4, (gl.GLfloat * len(given))(*given))
        gl.glBindVertexArray(self._layout)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._frame.texture)
        for direction in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, direction, self._filter)
        gl.glDrawArrays(gl.GL_TRIANGLES, 0, 6 * len(areas))
