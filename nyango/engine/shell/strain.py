"""Notices when a computer cannot draw a lavish scene in time, so that it may be drawn coarsely."""

from collections.abc import Sequence

from nyango.engine.shell.pacing import USUAL_HERTZ
from nyango.engine.shell.render.canvas import Canvas, Layer
from nyango.engine.view.sparks import Sparks

LATE_BY = 1.5
"""A frame is late if drawing and showing it takes this many of the display's frames."""
LATE_FRAMES = 6


class Strain:
    """Goes by how long frames take, so a computer that keeps up never loses any detail."""

    def __init__(self) -> None:
        self._frame: tuple[Sequence[Layer], Canvas] | None = None
        self.forget()

    def forget(self) -> None:
        self._late_frames = 0

    def calls_for_coarse(self, layers: Sequence[Layer], canvas: Canvas) -> bool:
        """Returns whether to draw the next frame at the canvas's own size."""
        self._frame = layers, canvas
        return self._late_frames >= LATE_FRAMES and _is_lavish(layers, canvas)

    def note(self, seconds: float, period: float) -> None:
        """Takes the time from starting to draw that frame until it was on the screen."""
        if self._frame and self._late_frames < LATE_FRAMES:
            is_late = seconds > LATE_BY * max(period, 1 / USUAL_HERTZ) and _is_lavish(*self._frame)
            self._late_frames = self._late_frames + 1 if is_late else 0


def _is_lavish(layers: Sequence[Layer], canvas: Canvas) -> bool:
    """Returns whether a frame has sparks or bleeds, and nothing in it is shrunk to fit."""
    return any(
        (layer.clip and layer.clip.width > canvas.whole.width)
        or Sparks in map(type, layer.drawables)
        for layer in layers
    ) and all(layer.scale >= 1 for layer in layers)
