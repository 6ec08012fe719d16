"""Runs the game in a window."""

from collections.abc import Callable, Sequence
from functools import partial

from nyango.app.game import Game
from nyango.app.warm_up import read_title, warm_up
from nyango.engine.core.rules import Rules
from nyango.engine.modding.containment import watchdog
from nyango.engine.shell import event_loop
from nyango.launcher.launcher import Launcher


def run_in_window(
    launcher: Launcher,
    rules: Rules,
    language: str | None,
    open_screens: Callable[[Game], None],
    make_game: Callable[[Launcher, Rules, str | None], Game] = Game,
    modules: Sequence[str] = (),
) -> None:
    """Runs the game. `modules` are imported while the title rests."""
    game = make_game(launcher, rules, language)
    game.warm_up = warm_up(launcher, modules)

    def start() -> None:
        watchdog.keep_signal()  # On macOS, pyglet has just made SIGINT end the process.
        open_screens(game)

    def finish() -> None:
        game.quit()
        game.audio.close()
        launcher.data_folder.flush()

    event_loop.run(game, partial(read_title, game.library, game.ui.language), start, finish)
