"""Runs and windows for the benchmarks to measure."""

import time
from collections.abc import Callable, Sequence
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


def rehearse(session: Session, is_done: Callable[[], object]) -> list[Command]:
    """Returns what the expert bot presses, so that its thinking stays out of what is timed."""
    pilot, commands = Autopilot("expert", "score"), list[Command]()
    while not (session.over or is_done()):
        commands.append(pilot.command(session))
        session.step(commands[-1])
    return commands


def play_back(game: Any, commands: Sequence[Command]) -> None:
    """Gives each run that is played these commands, in stages and in menus, as if from a player."""
    from nyango.app.steering.menu_input import MenuInput

    def command(_: object) -> Command:
        ticks: int = game.screen.session.ticks
        return commands[ticks] if ticks < len(commands) else Command()

    game.controls.input.command = MenuInput.command = command  # type: ignore[method-assign, assignment]


def timed_frame(host: Any, frame: Callable[[float], None], ticks: int = 1) -> list[float]:
    """Plays and shows a frame. Returns its main-thread CPU, process CPU and wall ms."""
    clocks = time.thread_time, time.process_time, time.perf_counter
    host.window.set_vsync(False)
    host.pacer.period = 0
    began = [clock() for clock in clocks]
    frame(ticks * 1000 / 60)
    host.show()
    return [(clock() - then) * 1000 for clock, then in zip(clocks, began, strict=True)]


def in_window(
    args: list[object],
    drive: Callable[[Any, Callable[[float], None], float], None],
    loads_at_once: bool = True,
) -> None:
    """Runs the real `nyango` command, with `drive(window, frame, ms)` in place of each frame.

    There is no lesson, and play never waits for a press nor, with `loads_at_once`, for a stage.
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
            if loads_at_once:
                game.screen.finish_loading()
        frame(window, ms)

    GameWindow.frame = lambda window, ms: drive(window, lambda ms: played(window, ms), ms)  # type: ignore[method-assign, assignment]
    assert not main(list(map(str, args)))
