"""Runs and windows for the benchmarks to measure."""

from collections.abc import Callable
from typing import Any

from nyango import Command
from nyango.bot.autoplay import Autopilot
from nyango.cli.arguments import parse
from nyango.cli.choices import Choices
from nyango.engine.replay.session import Session


def chosen(*args: object) -> Choices:
    return Choices(parse(["play", *map(str, args)]))


def bots_input(session: Session, most_ticks: int = 100_000) -> list[Command]:
    """Returns what the casual bot presses until its first stage ends."""
    pilot, stage, commands = Autopilot("casual", "score"), session.stage, list[Command]()
    while stage.outcome == "playing" and len(commands) < most_ticks:
        commands.append(pilot.command(session))
        session.step(commands[-1])
    return commands


def in_window(
    args: list[object], drive: Callable[[Any, Callable[[float], None], float], None]
) -> None:
    """Runs the real `nyango` command, with `drive(window, frame, ms)` in place of each frame.

    There is no lesson, and play never waits for a press.
    """
    from nyango.app.screens.play import PlayScreen
    from nyango.cli import main
    from nyango.engine.shell import display

    display.prepare()
    from nyango.engine.shell.window import GameWindow

    frame = GameWindow.frame

    def played(window: Any, ms: float) -> None:
        game = window.game
        game.routes.welcome.greets_newcomers = False
        if game.screens and isinstance(game.screen, PlayScreen):
            game.screen.standby.go_on()
        frame(window, ms)

    GameWindow.frame = lambda window, ms: drive(window, lambda ms: played(window, ms), ms)  # type: ignore[method-assign, assignment]
    main(list(map(str, args)))
