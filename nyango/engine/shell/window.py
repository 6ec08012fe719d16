"""The window: it feeds the game time and input, and draws its frames."""

import time
from collections.abc import Callable
from typing import Any

import pyglet

from nyango.engine.core.collector import put_off_full_collections
from nyango.engine.shell import display
from nyango.engine.shell.application import Application
from nyango.engine.shell.desktop import Desktop
from nyango.engine.shell.input.pad_finder import PadFinder
from nyango.engine.shell.keyboard import Keyboard
from nyango.engine.shell.memory import release_freed_memory
from nyango.engine.shell.mouse import Mouse
from nyango.engine.shell.pacing import LEAST_WAIT, Pacer
from nyango.engine.shell.placement import SMALLEST, fresh_place, opening_place, remembered
from nyango.engine.shell.render.atlas import Clip
from nyango.engine.shell.render.canvas import LANDSCAPE, PORTRAIT, Canvas, Layer, Rect
from nyango.engine.shell.render.renderer import Renderer
from nyango.engine.shell.strain import Strain
from nyango.engine.shell.systems import SystemWindow
from nyango.engine.storage.options import Options

LONGEST_FRAME_MS = 100
LOOK_SECONDS = 0.5
"""How often the keyboard's layout, the pads and the window's place are looked at."""
MINIMISED_SECONDS = 0.2
RELEASE_SECONDS = 5
"""How often freed memory is given back, which takes about a millisecond."""


class GameWindow:
    """The window that an `Application` runs in. Its `on_...` methods are pyglet's events."""

    def __init__(self, game: Application) -> None:
        self.game = game
        self._desktop = Desktop()
        place = opening_place(game.options, self._desktop.monitors)
        self.window: Any = SystemWindow(
            place.width,
            place.height,
            caption="Nyango",
            resizable=True,
            visible=False,
            file_drops=True,
            screen=self._desktop.screen_under(place),
            config=display.config(),
        )
        self.window.set_minimum_size(*SMALLEST)
        self.window.set_location(place.x, place.y)
        self._keyboard, self._mouse = Keyboard(game, self.window), Mouse(game, self.window)
        for handlers in (self, self._keyboard, self._mouse):
            self.window.push_handlers(handlers)
        self.renderer = Renderer(game.library, game.say)
        self.get_clipboard_text = self.window.get_clipboard_text
        self.set_clipboard_text = self.window.set_clipboard_text
        self.pacer, self.strain = Pacer(), Strain()
        self._pads: PadFinder | None = None
        self._layout = game.options.layout
        self._place = self._seen_place = place
        self._minimised = False
        self._is_stale = False
        """Whether the window may show something other than the last frame."""
        self._frames = 0
        self._last_frame = self._last_draw = time.perf_counter()
        self._last_look = self._last_release = self._last_frame
        game.attach(self)
        self._keyboard.read_layout()
        self._follow_monitor(place)
        self.apply(game.options)
        self.window.set_visible()
        self.window.activate()
        self.window.call_after(0, self._tick)

    def clip(self, sprite_id: str) -> Clip:
        return self.renderer.clip(sprite_id)

    def make_room(self, always: bool = False) -> bool:
        return self.renderer.make_room(always)

    def apply(self, options: Options) -> None:
        window = self.window
        if options.fullscreen != window.fullscreen:
            self.remember_place()
            self._desktop = Desktop()
            screen = self._desktop.screen_under(self._place)
            window.set_fullscreen(options.fullscreen, screen)
            if not options.fullscreen and not self._desktop.shows(self._place):
                self._move_to(opening_place(options, self._desktop.monitors))
            window.activate()
            self._keyboard.forget()
            self._minimised, self.game.gamepads.focused = False, True
        if options.layout != self._layout and not options.fullscreen:
            self._layout = options.layout
            self._move_to(fresh_place(options, self._desktop.monitor_under(self._place)))

    def remember_place(self) -> None:
        """Stores the window's size, place and monitor, if they have changed."""
        if self._frames and (place := self._windowed_place()) != self._place:
            self._place = place
            self._desktop = Desktop()
            self._follow_monitor(place)
            self.game.change_options(**remembered(place, self._desktop.monitor_under(place)))

    def frame(self, ms: float) -> None:
        self.game.resize(self._shape())
        put_off_full_collections(self.game.is_playing)
        self.game.update(ms)
        self.game.render(self._draw)
        self._frames += 1
        if self._frames == 2:  # None of this should hold up the first picture.
            self._pads = PadFinder(self.game.gamepads)
            if icon := self.game.library.sheet("app_icon"):
                self.window.use_icon(icon.image)
            self.game.audio.preload(self.game.library.ids("sounds"))

    def show(self) -> None:
        """Puts the last frame on the screen, unless it is there already."""
        if self._is_stale:
            self._is_stale = False
            self.renderer.show()
            self.window.flip()
            self.strain.note(time.perf_counter() - self._last_draw, self.pacer.period)

    def on_expose(self) -> None:
        self._is_stale = True

    def on_resize(self, *_size: int) -> None:
        self.strain.forget()

    def on_close(self) -> bool:
        self.game.quit()
        pyglet.app.exit()
        return True

    def on_activate(self) -> None:
        self.game.gamepads.focused = True
        self.strain.forget()  # A system may hold back the frames of a window that is covered.

    def on_deactivate(self) -> None:
        self.game.gamepads.focused = False
        self._keyboard.forget()
        self.game.lose_focus()

    def on_hide(self) -> None:
        self._minimised = True
        self.on_deactivate()

    def on_show(self) -> None:
        self._minimised, self._is_stale = False, True

    def _tick(self, _: float) -> None:
        now = time.perf_counter()
        passed_ms, self._last_frame = (now - self._last_frame) * 1000, now
        self.game.audio.hold(self._minimised)
        if self._minimised:
            self.game.audio.update()
            wait = MINIMISED_SECONDS
        else:
            self.window.switch_to()
            self.frame(min(passed_ms, LONGEST_FRAME_MS))
            self.show()
            self._keyboard.follow_typing()
            self._mouse.follow_device()
            if now - self._last_look > LOOK_SECONDS:
                self._last_look = now
                self._look_around()
            wait = LEAST_WAIT if self.game.is_loading else self.pacer.wait(time.perf_counter())
        if self.game.running:
            self.window.call_after(wait, self._tick)
        else:
            pyglet.app.exit()

    def _look_around(self) -> None:
        self._is_stale = True  # Not every system says so when it loses a window's pixels.
        if self._last_look - self._last_release > RELEASE_SECONDS:
            self._last_release = self._last_look
            release_freed_memory()
        self._keyboard.read_layout()
        if self._pads:
            self._pads.look()
        before, self._seen_place = self._seen_place, self._windowed_place()
        if before == self._seen_place:  # It is not being dragged.
            self.remember_place()

    def _move_to(self, place: Rect) -> None:
        self.window.set_size(place.width, place.height)
        self.window.set_location(place.x, place.y)

    def _windowed_place(self) -> Rect:
        if self.window.fullscreen or self._minimised:
            return self._place
        return Rect(*self.window.get_location(), *self.window.get_size())

    def _follow_monitor(self, place: Rect) -> None:
        mode = self._desktop.screen_under(place).get_mode()
        self.pacer.set_rate(mode.rate if mode else 0)

    def _shape(self) -> Canvas:
        width, height = self.window.get_framebuffer_size()
        if self.window.fullscreen and self.game.options.layout != "auto":
            return PORTRAIT if self.game.options.layout == "portrait" else LANDSCAPE
        return LANDSCAPE if width > height else PORTRAIT

    def _draw(self, layers: Callable[[], list[Layer]]) -> None:
        game, size = self.game, self.window.get_framebuffer_size()
        self.renderer.use(game.library, game.say)
        drawn, whole = layers(), game.options.whole_pixels
        coarse = self.strain.calls_for_coarse(drawn, game.canvas)
        self._last_draw = time.perf_counter()
        self._is_stale |= self.renderer.draw(drawn, game.canvas, size, game.clock_ms, whole, coarse)
