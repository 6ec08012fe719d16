"""`nyango play`: opens the game in a window."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial

from nyango.app.game import Game
from nyango.app.launch import run_in_window
from nyango.app.screen import Screen
from nyango.cli.choices import Choices
from nyango.cli.output import warn
from nyango.engine.core.collector import collector_paused
from nyango.engine.core.rules import Rules
from nyango.engine.shell import display
from nyango.launcher.launcher import Launcher, dropout_notices

EDITOR = "nyango.workbench.editor.screens.home"


def game_maker(args: Namespace) -> Callable[..., Game]:
    build: Callable[..., Game] = Game
    if getattr(args, "dev", False):
        from nyango.workbench.dev.game import DevGame  # Players never need it.

        build = partial(DevGame, warn=warn)

    def make(launcher: Launcher, rules: Rules, language: str | None) -> Game:
        game = build(launcher, rules, language)
        game.routes.editor = partial(_editor, game)
        return game

    return make


def _editor(game: Game) -> Screen:
    # These would slow the launch.
    from nyango.workbench.editor.context import Context
    from nyango.workbench.editor.screens.home import EditorScreen

    return EditorScreen(Context(game))


def run(args: Namespace) -> int:
    with collector_paused(), display.loading_driver():
        choices = Choices(args)
        mode = choices.mode
    session = choices.session(args.stage) if args.stage else None
    # From the title, a run that cannot be won is asked about when it is started.
    warnings = choices.warnings() if session else ()
    notices = choices.launcher.notices
    notices += [*dropout_notices(choices.rules), *warnings]
    for notice in notices:
        warn(choices.say(notice))

    def open_screens(game: Game) -> None:
        routes, push = game.routes, game.screens.push
        routes.starter.seed = choices.seed if args.seed is not None or args.code else None
        push(routes.title())
        if session:
            push(routes.play(session))
        elif mode.id != game.mods.main_mode.id:
            push(routes.mode(mode.id))

    run_in_window(
        choices.launcher, choices.rules, args.lang, open_screens, game_maker(args), [EDITOR]
    )
    choices.tell()
    return 0
