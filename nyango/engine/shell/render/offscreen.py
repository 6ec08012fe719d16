"""Draws frames into pictures, with no window on the screen. On Linux it needs no display."""

import sys
from collections.abc import Sequence

from PIL import Image

from nyango.engine.assets.library import Library
from nyango.engine.assets.text import Translator
from nyango.engine.modding.containment import watchdog
from nyango.engine.shell import display
from nyango.engine.shell.render.canvas import Canvas, Layer


class OffscreenTarget:
    """A hidden window with its own renderer."""

    def __init__(self, library: Library, translator: Translator, canvas: Canvas, zoom: int) -> None:
        self._canvas = canvas
        self._size = canvas.whole.width * zoom, canvas.whole.height * zoom
        with display.explained():
            if "pyglet.window" not in sys.modules:
                display.prepare(headless=sys.platform == "linux")
            # Importing these loads OpenGL, which has to follow `prepare` and may fail.
            import pyglet.window

            from nyango.engine.shell.render.renderer import Renderer

            self._window = pyglet.window.Window(16, 16, visible=False, config=display.config())
            self.renderer = Renderer(library, translator)
        watchdog.keep_signal()  # On macOS, pyglet has just made SIGINT end the process.

    def capture(self, layers: Sequence[Layer], clock_ms: float = 0) -> Image.Image:
        self._window.switch_to()
        self.renderer.draw(layers, self._canvas, self._size, clock_ms)
        return self.renderer.capture()
