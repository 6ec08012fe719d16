"""Opens the window, and runs the game in it until it ends."""

import gc
from collections.abc import Callable
from typing import Any

import pyglet

from nyango.app.game import Game
from nyango.engine.core.rules import Rules
from nyango.engine.modding.containment import watchdog
from nyango.engine.modding.launcher import Launcher
from nyango.engine.shell import display


def run_in_window(
    launcher: Launcher,
    rules: Rules,
    language: str | None,
    open_screens: Callable[[Game], None],
    make_game: Callable[[Launcher, Rules, str | None], Game] = Game,
) -> None:
    game = make_game(launcher, rules, language)
    with display.explained():
        display.prepare()
        from nyango.engine.shell.window import GameWindow

        window = GameWindow(game)
    watchdog.keep_signal()  # On macOS, pyglet has just made SIGINT end the process.

    def finish() -> None:
        game.quit()
        game.audio.close()
        launcher.data_folder.flush()

    _before_cocoa_quits(finish)
    try:
        open_screens(game)
        # All that is loaded by now stays, so the collector need never walk it in mid-play.
        gc.freeze()
        pyglet.app.run(0)
    finally:
        finish()
        window.window.close()


def _before_cocoa_quits(action: Callable[[], None]) -> None:
    """Cmd+Q ends the process from inside `app.run`, so neither `finally` nor `atexit` is reached.

    pyglet sends no event for it, and only sets `has_exit` on the platform's loop.
    """
    loop: Any = type(pyglet.app.platform_event_loop)
    loop.has_exit = property(fset=lambda *_: action())
