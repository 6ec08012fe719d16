"""Opens the window, and runs the game in it until it ends."""

import gc
from collections.abc import Callable

import pyglet

from nyango.engine.kernel.rules import Rules
from nyango.engine.modding.launcher import Launcher
from nyango.engine.shell import display
from nyango.engine.shell.game import Game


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
    try:
        open_screens(game)
        # All that is loaded by now stays, so the collector need never walk it in mid-play.
        gc.freeze()
        pyglet.app.run(0)
    finally:
        game.quit()
        game.audio.close()
        launcher.vault.flush()
        window.window.close()
