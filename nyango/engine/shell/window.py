"""The window: it feeds the game time and input, and draws its frames."""

import math
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pyglet
from PIL.Image import Resampling
from pyglet.window import key, mouse

from nyango.engine.shell import display
from nyango.engine.shell.application import Application, Phase
from nyango.engine.shell.input.gamepads import Gamepads
from nyango.engine.shell.render.atlas import Clip
from nyango.engine.shell.render.canvas import (
    LANDSCAPE,
    PORTRAIT,
    Canvas,
    Layer,
    Viewport,
    opening_size,
)
from nyango.engine.shell.render.renderer import Renderer
from nyango.engine.storage.options import Options

LONGEST_FRAME_MS = 100


class GameWindow:
    """The window that an `Application` runs in. Its `on_...` methods are pyglet's events."""

    def __init__(self, game: Application) -> None:
        self.game = game
        screen = pyglet.display.get_display().get_default_screen()
        self._desktop = screen.width, screen.height
        self.window: Any = pyglet.window.Window(
            *opening_size(game.options.layout, *self._desktop),
            caption="Nyango",
            resizable=True,
            file_drops=True,
            config=display.config(),
        )
        self.window.set_minimum_size(PORTRAIT.whole.width, LANDSCAPE.whole.height)
        self.window.push_handlers(self)
        self.renderer = Renderer(game.library, game.say)
        self.gamepads = Gamepads(game)
        self.get_clipboard_text = self.window.get_clipboard_text
        self.set_clipboard_text = self.window.set_clipboard_text
        self._layout = game.options.layout
        self._frames = 0
        self._scrolled = 0.0
        # Without a display's rhythm to wait for, frames would come as fast as the cores allow.
        software = "llvmpipe" in pyglet.gl.gl_info.get_renderer()
        self._shortest_frame = 1 / (60 if software else 250)
        self._last_frame = time.perf_counter() - self._shortest_frame  # The first is due at once.
        game.attach(self)
        self.apply(game.options)

    def clip(self, sprite_id: str) -> Clip:
        return self.renderer.clip(sprite_id)

    def apply(self, options: Options) -> None:
        if options.fullscreen != self.window.fullscreen:
            self.window.set_fullscreen(options.fullscreen)
        if options.layout != self._layout and not options.fullscreen:
            self._layout = options.layout
            self.window.set_size(*opening_size(options.layout, *self._desktop))

    def on_draw(self) -> None:
        time.sleep(max(0, self._last_frame + self._shortest_frame - time.perf_counter()))
        now = time.perf_counter()
        passed_ms, self._last_frame = (now - self._last_frame) * 1000, now
        self.frame(min(passed_ms, LONGEST_FRAME_MS))
        if not self.game.running:
            pyglet.app.exit()

    def frame(self, ms: float) -> None:
        self.game.resize(self._shape())
        self.game.update(ms)
        self.game.render(self._draw)
        self._frames += 1
        if self._frames == 2:  # None of this should hold up the first picture.
            self.gamepads.listen()
            self._set_icon()
            self.game.audio.preload(self.game.library.ids("sounds"))

    def on_resize(self, width: int, height: int) -> bool:
        return True

    def on_close(self) -> bool:
        self.game.quit()
        pyglet.app.exit()
        return True

    def on_deactivate(self) -> None:
        self.game.lose_focus()

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        if symbol == key.F11 or (symbol == key.ENTER and modifiers & key.MOD_ALT):
            self.game.change_options(fullscreen=not self.game.options.fullscreen)
        elif symbol == key.V and modifiers & key.MOD_ACCEL:
            self.game.type_text(self.get_clipboard_text())
        elif symbol is not None:  # macOS has no symbol for some keys, such as Kana.
            self.game.press("keyboard", _key_name(symbol))
        return True  # Or else Esc would close the window.

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if symbol is not None:
            self.game.release("keyboard", _key_name(symbol))

    def on_text(self, text: str) -> None:
        self.game.type_text(text)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._point("hover", x, y)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self._point("down", x, y)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        if buttons & mouse.LEFT:
            self._point("drag", x, y)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self._point("up", x, y)

    def on_mouse_scroll(self, x: int, y: int, across: float, up: float) -> None:
        # A touchpad sends many small parts of a notch, and some of nothing at all.
        notches, self._scrolled = int(self._scrolled + up), math.fmod(self._scrolled + up, 1)
        if notches:
            self.game.scroll(-1 if notches > 0 else 1)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        for path in paths:
            self.game.install(Path(path))

    def _shape(self) -> Canvas:
        width, height = self.window.get_framebuffer_size()
        if self.window.fullscreen and self.game.options.layout != "auto":
            return PORTRAIT if self.game.options.layout == "portrait" else LANDSCAPE
        return LANDSCAPE if width > height else PORTRAIT

    def _draw(self, layers: Callable[[], list[Layer]]) -> None:
        game = self.game
        self.renderer.use(game.library, game.say)
        self.renderer.draw(layers(), game.canvas, self.window.get_framebuffer_size(), game.clock_ms)

    def _point(self, phase: Phase, x: int, y: int) -> None:
        width, height = self.window.get_framebuffer_size()
        ratio = width / self.window.width
        left, top, zoom = Viewport.fitting(self.game.canvas, width, height)
        self.game.point(phase, (x * ratio - left) / zoom, (height - y * ratio - top) / zoom)

    def _set_icon(self) -> None:
        if sheet := self.game.library.sheet("app_icon"):
            sizes = (sheet.image.resize((side, side), Resampling.NEAREST) for side in (32, 64, 128))
            self.window.set_icon(
                *(
                    pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes("raw", "RGBA", 0, -1))
                    for icon in sizes
                )
            )


def _key_name(symbol: int) -> str:
    """Returns a key's name. Of pyglet's two names for Enter, it is always `ENTER`."""
    return "ENTER" if symbol == key.ENTER else key.symbol_string(symbol)
