"""Opens the window and runs pyglet's event loop."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import pyglet

from nyango.engine.shell import display
from nyango.engine.shell.application import Application


def run(game: Application, start: Callable[[], None], finish: Callable[[], None]) -> None:
    """Runs `game` until it ends. Calls `start` once the window is open, and `finish` at the end."""
    with display.explained(), collector_paused():
        display.prepare()
        # Importing it loads OpenGL, which has to follow `prepare` and may fail.
        from nyango.engine.shell.window import GameWindow

        window = GameWindow(game)
    _before_cocoa_quits(finish)
    try:
        start()
        # All that is loaded by now stays, so the collector need never walk it in mid-play.
        gc.freeze()
        pyglet.app.run(0)
    finally:
        finish()
        window.window.close()


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pauses the garbage collector. Loading makes many objects that last, and little garbage."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _before_cocoa_quits(action: Callable[[], None]) -> None:
    """Arranges for `action` to run when Cmd+Q is pressed on macOS.

    That ends the process from inside `app.run`, so neither `finally` nor `atexit` is reached.
    pyglet sends no event for it, and only sets `has_exit` on the platform's loop.
    """
    loop: Any = type(pyglet.app.platform_event_loop)
    loop.has_exit = property(fset=lambda *_: action())
