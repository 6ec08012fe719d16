"""Passes the window's mouse events to the game, in canvas pixels."""

import math
from pathlib import Path
from typing import Any

from pyglet.window import mouse

from nyango.engine.shell.application import Application, Phase
from nyango.engine.shell.input.pointer import PointerWatch
from nyango.engine.shell.render.canvas import Viewport


class Mouse:
    """The mouse of a `SystemWindow`. Its `on_...` methods are pyglet's events."""

    def __init__(self, game: Application, window: Any) -> None:
        self._game, self._window = game, window
        self._watch = PointerWatch()
        self._scrolled = 0.0
        self._visible = True

    def follow_device(self) -> None:
        """Holds the mouse off while keys are down, and in full screen hides it until it moves."""
        if self._game.is_pressed:
            self._watch.interrupt()
        visible = self._game.device == "pointer" or not self._window.fullscreen
        if visible != self._visible:
            self._visible = visible
            self._window.set_mouse_visible(visible)

    def on_show(self, *_: float) -> None:
        self._watch.disturb()

    on_resize = on_move = on_activate = on_show

    def on_mouse_enter(self, x: int, y: int) -> None:
        self._watch.place(x, y)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if self._watch.has_moved(x, y) or self._game.device == "pointer":
            self._point("hover", x, y)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self._point("down", x, y)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self._watch.has_moved(x, y)
        if buttons & mouse.LEFT:
            self._point("drag", x, y)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self._point("up", x, y)

    def on_mouse_scroll(self, x: int, y: int, across: float, up: float) -> None:
        # A touchpad sends many small parts of a notch, and some of nothing at all.
        turned = self._scrolled + up * self._window.wheel_sign
        notches, self._scrolled = int(turned), math.fmod(turned, 1)
        if notches:
            self._game.scroll(-1 if notches > 0 else 1)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        for path in paths:
            self._game.install(Path(path))

    def _point(self, phase: Phase, x: int, y: int) -> None:
        game, (width, height) = self._game, self._window.get_framebuffer_size()
        ratio = width / self._window.width
        left, top, zoom = Viewport.fitting(game.canvas, width, height, game.options.whole_pixels)
        game.point(phase, (x * ratio - left) / zoom, (height - y * ratio - top) / zoom)
