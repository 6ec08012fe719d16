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


def test_a_field_bleeds_into_a_wide_window_at_any_zoom_unless_the_frame_is_coarse():
    check("""
        from nyango.engine.shell.render.canvas import PORTRAIT, Rect

        def red_and_green(layers, size, coarse=False):
            renderer.draw(layers, PORTRAIT, size, 0, coarse=coarse)
            row = numpy.asarray(renderer.capture())[100]
            return (row[:, 0] > 140).sum(), numpy.flatnonzero(row[:, 1] > 140)

        wide = Rect(-345, 0, 960, 480)
        field = [Layer([Box(*wide, "#ff0000"), Box(0, 0, 270, 480, "#ffff00")], clip=wide)]
        for size in ((800, 480), (1280, 720), (1001, 613)):
            red, green = red_and_green(field, size)
            assert red == size[0]
            assert abs(len(green) - 270 * size[1] / 480) <= 1
            assert abs(green.mean() - size[0] / 2) <= 1
            assert red_and_green([], size)[0] == 0
            red, coarse_green = red_and_green(field, size, coarse=True)
            assert red == len(green) and (coarse_green == green).all()
    """)


def test_a_trail_keeps_its_light_with_fewer_grains():
    check("""
        from unittest import mock
        from nyango.engine.shell.render import grains

        spray = Spray(count=40, form="ring", reach=90, fall=5, size=0, life_ms=(2000, 2000),
                      trail=200, trail_ms=1900, trail_light=0.5)

        def light_and_points(age_ms, coarse=False):
            night = Box(0, 0, 480, 270, "#000000")
            sparks = Sparks(spray, 240, 135, age_ms, alpha=0.3)
            renderer.forget()
            with mock.patch.object(gl, "glDrawArrays", wraps=gl.glDrawArrays) as draw:
                renderer.draw([Layer([night, sparks])], LANDSCAPE, (480, 270), 0, coarse=coarse)
            return numpy.asarray(renderer.capture()).sum(), draw.call_args_list[0].args[2]

        for age_ms in (900, 1900):
            with mock.patch.object(grains, "LONGEST_STRETCH", 1):
                wanted, every_grain = light_and_points(age_ms)
            assert abs(every_grain - 40 * age_ms / 9.5) <= 40
            for coarse, most in ((False, 0.8), (True, 0.3)):
                light, points = light_and_points(age_ms, coarse)
                assert 0.9 < light / wanted < 1.1 and points < most * every_grain
    """)
