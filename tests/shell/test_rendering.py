"""The renderer's pixels, drawn with no window."""

import ctypes.util
import subprocess
import sys
import textwrap

import pytest
import repainting
from real_window import require

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs Mesa")

OPENING = """
import numpy
from nyango import Box, Sprite
from nyango.engine.assets.library import Library
from nyango.engine.modding.loading.catalogue import Catalogue
from nyango.engine.shell.render.canvas import LANDSCAPE, Layer
from nyango.engine.shell.render.offscreen import OffscreenTarget
from nyango.engine.view.sparks import Sparks, Spray

library = Library.of(Catalogue([]).rules({}))
target = OffscreenTarget(library, library.translator("en"), LANDSCAPE, 4)
renderer = target.renderer
from pyglet import gl

def picture(drawables, size=(1920, 1080), whole=False):
    renderer.draw([Layer(drawables)], LANDSCAPE, size, 0, whole)
    assert not gl.glGetError()
    return numpy.asarray(renderer.capture()).astype(int)
"""


def check(script):
    require(ctypes.util.find_library("EGL"), "libEGL is not installed")
    subprocess.run([sys.executable, "-c", OPENING + textwrap.dedent(script)], check=True)


@pytest.mark.parametrize("scene", ["play", "weather", "scrolling", "anything"])
def test_repainting_what_changes_gives_the_picture_of_a_full_repaint(scene):
    require(ctypes.util.find_library("EGL"), "libEGL is not installed")
    subprocess.run([sys.executable, repainting.__file__, scene], check=True)


def test_the_picture_fills_any_size_with_even_pixels_and_edges_of_one():
    check("""
        stripes = [Box(0, 0, 480, 270, "#0000ff")]
        stripes += [Box(x, 0, 1, 270, "#ff00ff") for x in range(1, 478, 3)]
        for size in ((1366, 768), (1728, 972), (800, 450)):
            shown, zoom = picture(stripes, size), size[1] / 270
            assert (shown[:, :, 2] == 255).all()
            row = shown[100, :, 0] / 255
            edges = numpy.flatnonzero(numpy.diff(row > 0, prepend=0, append=0))
            runs = [row[start:end] for start, end in edges.reshape(-1, 2)]
            assert len(runs) == 159
            assert all(abs(run.sum() - zoom) < 0.05 and (run[1:-1] == 1).all() for run in runs)
        assert (picture(stripes, (1366, 768), whole=True)[:, :, 2] == 255).sum() == 960 * 540
    """)


def test_a_layer_is_drawn_as_its_place_looks():
    check("""
        from nyango.engine.view.drawables import Ground

        def shown(drawable, place):
            return target.capture([Layer([drawable], place=place)]).tobytes()

        ground = Ground([Sprite("tree", 20, 20)], (64, 64), 16)
        for place, sheet in (("harbour", "tree@harbour"), ("bonus", "tree")) * 2:
            wanted = shown(Sprite(sheet, 20, 20), "")
            assert shown(Sprite("tree", 20, 20), place) == wanted
            flat = shown(Ground([Sprite(sheet, 20, 20)], (64, 64), 16), "")
            assert shown(ground, place) == flat
    """)


def test_a_frame_counts_on_no_state_from_the_last():
    check("""
        scene = [Sprite("cat", 40, 40), Box(30, 30, 20, 20, "red", 0.5)]
        for size in ((960, 540), (1000, 700)):
            wanted = picture(scene, size)
            picture([], size)
            for unbind in (gl.glUseProgram, gl.glBindVertexArray):
                unbind(0)
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, 0)
            gl.glBindTexture(gl.GL_TEXTURE_2D, 0)
            gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)
            gl.glViewport(0, 0, 1, 1), gl.glScissor(0, 0, 1, 1), gl.glClearColor(1, 0, 0, 0)
            gl.glDisable(gl.GL_BLEND)
            assert (picture(scene, size) == wanted).all()
    """)


def test_sparks_too_large_for_a_point_look_the_same():
    check("""
        sparks = [Sparks(Spray(count=12, size=6, trail=3, trail_size=16), 240, 135, 500)]
        dark, as_points = picture([]), picture(sparks)
        shapes, draw = set(), gl.glDrawArrays
        gl.glDrawArrays = lambda shape, *rest: (shapes.add(shape), draw(shape, *rest))
        renderer._painter._sparks.largest_point = 63
        renderer.forget()
        assert (as_points != dark).any(axis=2).sum() > 50_000
        assert abs(picture(sparks) - as_points).max() <= 2
        assert shapes == {gl.GL_TRIANGLES}
    """)
