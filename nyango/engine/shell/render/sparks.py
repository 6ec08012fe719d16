"""Draws `Sparks`. The shader works out each point from its number, so there are no buffers."""

import ctypes
from collections.abc import Callable, Iterable
from itertools import groupby

from pyglet import gl
from pyglet.graphics.shader import ShaderProgram

from nyango.engine.shell.render.gl_objects import new_program
from nyango.engine.shell.render.grains import Grains, grains_of
from nyango.engine.shell.render.picture import Picture
from nyango.engine.shell.render.pieces import HALO
from nyango.engine.view.sparks import MOST_COLOURS, Sparks

FORMS = ("ring", "sphere", "disc")
VECTORS = 12 + MOST_COLOURS
MARGIN = 1024
"""The viewport reaches this far past the picture, and unseen sparks are left at its edge.

To clip one point, a software driver takes all those of its batch by a path that is twice as slow.
"""
GL_POINT_SPRITE = 0x8861
Batch = tuple[ctypes.Array[ctypes.c_float], int, bool]
"""Uniforms, a number of sparks, and whether they are too large for points."""

# A spark is a point, or else two triangles where the driver has no point that large.
POINTS = """#version 330 core
#define NUMBER float(gl_VertexID)
#define SPOT gl_PointCoord
"""
SQUARES = """#version 330 core
#define SQUARES
#define NUMBER float(gl_VertexID / 6)
#define SPOT spot
"""
FLIGHT = f"""
uniform vec4 given[{VECTORS}];
#define ORIGIN given[0].xy
#define WINDOW given[0].zw
#define ZOOM given[1].x
#define SCALE given[1].y
#define AGE given[1].z
#define SEED given[1].w
#define COUNT given[2].x
#define FORM given[2].y
#define REACH given[2].z
#define SCATTER given[2].w
#define SQUASH given[3].x
#define OPEN given[3].y
#define RISE given[3].z
#define FALL given[3].w
#define DELAY given[4].x
#define LIFE given[4].yz
#define ALPHA given[4].w
#define SIZE given[5].x
#define GLOW given[5].y
#define TWINKLE given[5].z
#define COLOURS given[5].w
#define BEAT given[6].x
#define TRAIL_LIFE given[6].y
#define TRAIL_SPREAD given[6].z
#define TRAIL_LIGHT given[6].w
#define TILT given[7].xy
#define TRAIL_SIZE given[7].z
#define STRIDE given[7].w
#define TIP given[8]
#define EMBER given[9]
#define TAIL given[10]
#define GRAINS given[11].x
#define NEWEST given[11].y
#define SLOWING given[11].z
#define STRETCH given[11].w
#define MARGIN {MARGIN:.1f}
#define HALO {HALO:.1f}
flat out vec4 light;
#ifdef SQUARES
out vec2 spot;
#endif

vec4 dice(float a, float b) {{
    vec4 p = fract(vec4(a, b, a, b) * vec4(0.1031, 0.1030, 0.0973, 0.1099) + SEED);
    p += dot(p, p.wzxy + 33.33);
    return fract((p.xxyz + p.yzzw) * p.zywx);
}}

// Where a spark is at a time. Turning by the golden angle spreads them evenly.
vec2 flight(float spark, vec4 luck, float time) {{
    float share = (spark + 0.5) / COUNT;
    float turn = 6.2831853 * fract(SEED + (FORM == 0.0 ? share : spark * 0.381966));
    float height = 1.0 - 2.0 * share;
    float radius = FORM == 0.0 ? 1.0 : sqrt(FORM == 1.0 ? 1.0 - height * height : share);
    vec2 way = radius * vec2(cos(turn), sin(turn));
    if (FORM == 1.0) way.y = dot(TILT, vec2(way.y, height));
    way = (way + (luck.xy - 0.5) * 2.0 * SCATTER) * vec2(1.0, SQUASH);
    float opened = 1.0 - exp(-time / OPEN);
    return way * REACH * opened + vec2(0.0, FALL * (time - OPEN * opened) - RISE * opened);
}}

vec3 own_colour(float spark) {{
    float pick = floor(fract(spark * 0.7548777) * COLOURS);
    vec3 colour = given[12].rgb;
    for (int i = 1; i < {MOST_COLOURS}; i++) colour = pick == float(i) ? given[12 + i].rgb : colour;
    return colour;
}}

void place(vec2 at, float pixels, bool lit) {{
    vec2 point = lit ? floor(ORIGIN + at * SCALE * ZOOM) : vec2(-MARGIN);
    point = clamp(point, vec2(2.0 - MARGIN), WINDOW + MARGIN - 2.0) + 0.5 * mod(pixels, 2.0);
#ifdef SQUARES
    int corner = gl_VertexID % 6 - gl_VertexID % 6 / 3 * 2;
    spot = vec2(corner & 1, corner >> 1);
    point += (spot - 0.5) * pixels;
#endif
    gl_Position = vec4((2.0 * point - WINDOW) / (WINDOW + 2.0 * MARGIN), 0.0, 1.0);
    gl_PointSize = pixels;
}}
"""
HEADS = (
    FLIGHT
    + """
void main() {
    float spark = NUMBER;
    vec4 luck = dice(spark, 7.0);
    float burnt = AGE / mix(LIFE.x, LIFE.y, luck.z);
    float glitter = step(0.5, fract(AGE * (7.0 + 6.0 * luck.w) + luck.x * 9.0));
    float strength = ALPHA * min(1.0, 4.0 * (1.0 - burnt)) * min(1.0, 0.15 + AGE / OPEN);
    strength *= 1.0 - TWINKLE * glitter * smoothstep(0.35, 0.6, burnt);
    light = vec4(mix(own_colour(spark), TIP.rgb, TIP.a) * strength, GLOW);
    float pixels = max(1.0, floor(SIZE * ZOOM * (GLOW > 0.0 ? HALO : 1.0) + 0.5));
    place(flight(spark, luck, AGE), pixels, burnt < 1.0);
}
""",
    """
flat in vec4 light;
#ifdef SQUARES
in vec2 spot;
#endif
out vec4 pixel;

void main() {
    float away = 2.0 * length(SPOT - 0.5);
    float core = 1.0 - smoothstep(0.14, 0.32, away);
    float halo = max(0.0, 1.0 - away);
    float heat = max(light.r, max(light.g, light.b));
    vec3 glowing = light.rgb * (core + light.a * halo * halo) + 0.18 * core * heat * heat;
    pixel = vec4(light.a > 0.0 ? glowing : light.rgb, 1.0);
}
""",
)
TRAILS = (
    FLIGHT
    + """
// When a grain is shed. It is the inverse of `shed_by` in grains.py.
float shed_at(float grain) {
    float steady = grain * STRIDE * BEAT;
    float slowing = clamp(steady - SLOWING, 0.0, OPEN - OPEN / STRETCH);
    float slowed = max(0.0, steady - SLOWING - slowing);
    return min(steady, SLOWING) - OPEN * log(1.0 - slowing / OPEN) + slowed * STRETCH;
}

void main() {
    float spark = floor((NUMBER + 0.5) / GRAINS);
    vec4 luck = dice(spark, 7.0);
    // Grains are shed at set times, so each stays where the spark left it.
    float grain = floor(NEWEST - luck.w) - (NUMBER - spark * GRAINS);
    float shed = shed_at(grain + luck.w);
    float beats = STRIDE * clamp(exp((shed - SLOWING) / OPEN), 1.0, STRETCH);
    float cooled = (AGE - shed) / TRAIL_LIFE;
    float burnt = shed / mix(LIFE.x, LIFE.y, luck.z);
    vec4 drift = dice(spark, grain);

    // A slow spark piles its grains up, which would burn the picture out.
    vec2 at = flight(spark, luck, shed);
    float gap = distance(at, flight(spark, luck, shed + BEAT)) * SCALE;
    float strength = ALPHA * TRAIL_LIGHT * beats * clamp(gap * 1.3, 0.12, 1.0) * (1.0 - cooled);
    strength *= min(1.0, 4.0 * (1.0 - burnt)) * min(1.0, 0.1 + 1.6 * shed / OPEN);
    float glint = step(0.88, fract(drift.z + AGE * 2.5));
    strength *= mix(1.0, 0.6 + 4.0 * glint, TWINKLE);

    float pixels = max(1.0, floor(TRAIL_SIZE * ZOOM + 0.5));
    vec3 colour = mix(own_colour(spark), TAIL.rgb, TAIL.a);
    colour = mix(colour, EMBER.rgb, EMBER.a * smoothstep(0.05, 0.55, cooled));
    light = vec4(colour * strength, 0.0);
    at += (drift.xy - vec2(0.5, 0.2)) * 2.0 * TRAIL_SPREAD * cooled;
    place(at, pixels, shed >= DELAY && burnt < 1.0 && cooled < 1.0);
}
""",
    """
flat in vec4 light;
out vec4 pixel;

void main() { pixel = vec4(light.rgb, 1.0); }
""",
)


class SparkPainter:
    """Draws sparks into the current OpenGL context, which must have a vertex array bound."""

    def __init__(self) -> None:
        sizes = (gl.GLfloat * 2)()
        gl.glGetFloatv(gl.GL_POINT_SIZE_RANGE, sizes)
        self.largest_point: float = sizes[1]  # 64 pixels on Apple's GPUs
        self._heads, self._trails = _Pass(*HEADS), _Pass(*TRAILS)
        # A software driver takes and frees megabytes for each frame of sparks, and glibc would
        # fault them in afresh each time. It keeps up to twice the largest block that it has freed.
        bytes(8 << 20)
        profile = gl.GLint()
        gl.glGetIntegerv(gl.GL_CONTEXT_PROFILE_MASK, profile)
        self._is_core = profile.value & gl.GL_CONTEXT_CORE_PROFILE_BIT

    def draw(
        self,
        bursts: Iterable[Sparks],
        placement: tuple[float, float, float],
        picture: Picture,
        colour: Callable[[str], tuple[int, int, int]],
    ) -> None:
        """Draws the bursts.

        `placement` is the offset and scale from the view's units to the picture's pixels.
        """
        gl.glEnable(gl.GL_PROGRAM_POINT_SIZE)
        # On Windows we get a compatibility context, which has no gl_PointCoord until it is asked.
        if not self._is_core:
            gl.glEnable(GL_POINT_SPRITE)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_ONE, gl.GL_ONE, gl.GL_ZERO, gl.GL_ONE)
        window = picture.size
        gl.glViewport(-MARGIN, -MARGIN, window[0] + 2 * MARGIN, window[1] + 2 * MARGIN)
        zoom, trails, heads = placement[2], list[Batch](), list[Batch]()
        largest = self.largest_point / zoom
        for sparks in bursts:
            spray, age_ms = sparks.spray, sparks.age_ms
            if not spray.delay_ms <= age_ms < spray.length_ms:
                continue
            grains = grains_of(sparks, zoom, picture.is_coarse)
            given = _uniforms(sparks, grains, placement, window, colour)
            if grains.glowing:
                trails.append((given, spray.count * grains.glowing, spray.trail_size > largest))
            if spray.size and age_ms < spray.life_ms[1]:
                width = spray.size * (HALO if spray.glow else 1)
                heads.append((given, spray.count, width > largest))
        self._trails.draw(trails)
        self._heads.draw(heads)
        gl.glViewport(0, 0, *window)


class _Pass:
    def __init__(self, vertex: str, fragment: str) -> None:
        self._sources = vertex, fragment
        self._programs: dict[str, tuple[ShaderProgram, int]] = {}
        self._program(POINTS)

    def draw(self, batches: Iterable[Batch]) -> None:
        for large, alike in groupby(batches, lambda batch: batch[2]):
            program, location = self._program(SQUARES if large else POINTS)
            gl.glUseProgram(program.id)
            shape, corners = (gl.GL_TRIANGLES, 6) if large else (gl.GL_POINTS, 1)
            for given, count, _ in alike:
                gl.glUniform4fv(location, VECTORS, given)
                gl.glDrawArrays(shape, 0, corners * count)

    def _program(self, header: str) -> tuple[ShaderProgram, int]:
        if header not in self._programs:
            vertex, fragment = (header + source for source in self._sources)
            self._programs[header] = new_program(vertex, fragment, b"given")
        return self._programs[header]


def _uniforms(
    sparks: Sparks,
    grains: Grains,
    placement: tuple[float, float, float],
    window: tuple[int, int],
    colour: Callable[[str], tuple[int, int, int]],
) -> ctypes.Array[ctypes.c_float]:
    """Returns the uniforms, ordered as the shader's `#define` lines. Times are in seconds."""

    def vector(name: str) -> tuple[float, ...]:
        return (*(level / 255 for level in colour(name)), 1) if name else (0, 0, 0, 0)

    spray, (left, top, zoom) = sparks.spray, placement
    colours = (*sparks.colours, *spray.colours)[:MOST_COLOURS] or ("white",)
    seed = sparks.seed % 4096 * 0.618034 % 1
    lean = 0.35 + 0.5 * seed
    return (ctypes.c_float * (4 * VECTORS))(
        *(left + sparks.x * zoom, top + sparks.y * zoom, *window),
        *(zoom, sparks.scale, sparks.age_ms / 1000, seed),
        *(spray.count, FORMS.index(spray.form), spray.reach, spray.scatter),
        *(spray.squash, spray.open_ms / 1000, spray.rise, spray.fall),
        *(spray.delay_ms / 1000, spray.life_ms[0] / 1000, spray.life_ms[1] / 1000, sparks.alpha),
        *(spray.size, spray.glow, spray.twinkle, len(colours)),
        *(grains.beat_ms / 1000, spray.trail_ms / 1000, spray.trail_spread, spray.trail_light),
        *(lean, (1 - lean * lean) ** 0.5, spray.trail_size, grains.stride),
        *(level for name in (spray.tip, spray.ember, spray.tail) for level in vector(name)),
        *(grains.glowing, grains.newest, grains.slowing_ms / 1000, grains.stretch),
        *(level for name in colours for level in vector(name)),
    )
