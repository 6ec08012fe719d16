"""Opens the window and runs pyglet's event loop."""

import gc
from collections.abc import Callable
from typing import Any

import pyglet

from nyango.engine.core.background import meanwhile
from nyango.engine.core.collector import collector_paused
from nyango.engine.shell import display
from nyango.engine.shell.application import Application


def run(
    game: Application,
    read_ahead: Callable[[], None],
    start: Callable[[], None],
    finish: Callable[[], None],
) -> None:
    """Runs `game` until it ends.

    Calls `read_ahead` on another thread while the driver opens the window, then `start`, and
    `finish` at the end.
    """
    with display.explained(), collector_paused():
        display.prepare()
        # Importing it loads OpenGL, which has to follow `prepare` and may fail.
        from nyango.engine.shell.window import GameWindow

        with meanwhile(read_ahead):
            window = GameWindow(game)

    def end() -> None:
        window.remember_place()
        finish()

    _before_cocoa_quits(end)
    try:
        start()
        # All that is loaded by now stays, so the collector need never walk it in mid-play.
        gc.freeze()
        pyglet.app.run(None)  # The window schedules its own frames.
    finally:
        end()
        window.window.close()


def _before_cocoa_quits(action: Callable[[], None]) -> None:
    """Arranges for `action` to run when Cmd+Q is pressed on macOS.

    That ends the process from inside `app.run`, so neither `finally` nor `atexit` is reached.
    pyglet sends no event for it, and only sets `has_exit` on the platform's loop.
    """
    loop: Any = type(pyglet.app.platform_event_loop)
    loop.has_exit = property(fset=lambda *_: action())
