"""Plays a room by the solver's route."""

from collections.abc import Iterator

from nyango import Command, Player, Solver, Stage, play_route

from .config import RESET
from .room import Room

SLICES_A_TICK = 10


class Bot:
    """Solves each room at par. It leaves menus, and rooms that it cannot solve, to `usual`."""

    def __init__(self, usual: Player) -> None:
        self._usual = usual
        self._room: Room | None = None
        self._commands: Iterator[Command] = iter(())

    def __call__(self, stage: Stage) -> Command:
        if not isinstance(stage, Room):
            return self._usual(stage)
        if stage.lead_in or stage.is_decided:
            return Command()
        if stage is not self._room:
            self._room, self._commands = stage, _solving(stage)
        command = next(self._commands, None)
        return self._usual(stage) if command is None else command


def _solving(room: Room) -> Iterator[Command]:
    if room.pushes:
        yield Command(pressed=(RESET.id,))
    solver = Solver(room)
    while (answer := solver.step(SLICES_A_TICK)) is None:
        yield Command()
    yield from play_route(room, answer.route or [])
