"""When a window gives up detail to keep up."""

from nyango import Box, Sparks, Spray
from nyango.engine.shell.render.canvas import PORTRAIT, Layer, Rect
from nyango.engine.shell.strain import Strain

PLAIN = [Layer([Box(0, 0, 9, 9, "red")])]
SPARKS = [*PLAIN, Layer([Sparks(Spray(), 9, 9, 100)])]
BLEEDING = [Layer([], clip=Rect(-50, 0, 370, 480))]


def after(layers, frame_ms, hertz=60):
    strain = Strain()
    for ms in frame_ms:
        strain.calls_for_coarse(layers, PORTRAIT)
        strain.note(ms / 1000, 1 / hertz)
    return strain


def test_a_run_of_late_frames_makes_only_sparks_and_bleeding_fields_coarse():
    strain = after(SPARKS, [40] * 6 + [10] * 100)
    shrunk = [*SPARKS, Layer([], scale=0.5)]
    scenes = SPARKS, BLEEDING, PLAIN, shrunk
    assert [strain.calls_for_coarse(each, PORTRAIT) for each in scenes] == [1, 1, 0, 0]
    strain.forget()
    assert not strain.calls_for_coarse(SPARKS, PORTRAIT)


def test_a_computer_that_keeps_up_loses_nothing():
    for strain in (
        after(SPARKS, [16.7] * 100),
        after(SPARKS, [16.7] * 100, hertz=240),
        after(SPARKS, [33.4] * 100, hertz=30),
        after(SPARKS, [90, 90, 90, 16.7] * 25),
        after(PLAIN, [90] * 100),
    ):
        assert not strain.calls_for_coarse(SPARKS, PORTRAIT)
