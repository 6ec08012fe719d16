"""Spreads the building of a stage over frames, all on the thread that calls it."""

import copy
from collections.abc import Callable, Generator
from contextlib import suppress
from typing import TypeVar

from nyango.engine.core.faults import CONTAINED_IN_GENERATOR
from nyango.engine.core.mode import begin_stage
from nyango.engine.grid.generation import generating, stand_in
from nyango.engine.grid.layout import Layout
from nyango.engine.grid.plan import Setup
from nyango.engine.replay.session import Session

T = TypeVar("T")
MOST_BOARDS = 64


class _BoardWanted(BaseException):
    """Breaks off the building of a stage. `except Exception` does not catch it."""


def stepwise(build: Callable[[], T]) -> Generator[None, None, T]:
    """Returns what `build` does, and yields between the steps of each board that it generates.

    Where `build` asks for a new board it is broken off, to be called again once that is ready. So
    it must be able to start afresh. After `MOST_BOARDS` it is left to generate its own.
    """
    boards: dict[object, Layout] = {}
    wanted: list[tuple[Setup, int]] = []

    def supply(setup: Setup, seed: int) -> Layout:
        if board := boards.get(_key(setup, seed)):
            return board
        wanted.append((setup, seed))
        raise _BoardWanted

    for _ in range(MOST_BOARDS):
        wanted.clear()
        token = stand_in.set(supply)
        try:
            with suppress(_BoardWanted):
                built = build()
        finally:
            stand_in.reset(token)
        if not wanted:  # A bare `except:` may have hidden that it was broken off.
            return built
        yield
        boards[_key(*wanted[0])] = yield from generating(*wanted[0])
        yield
    return build()


def _key(setup: Setup, seed: int) -> object:
    """Returns what a board follows from. Each call of `build` may make its own set-up and rules."""
    rules, stage = setup.rules, (setup.number, setup.plan.place, setup.plan.interlude)
    return seed, stage, *rules.plugins, *map(setup.values.value, rules.schema)


def beginning(session: Session) -> Generator[None, None, None]:
    """Begins a session's next stage in steps.

    It reports no error, as that comes again when the session begins the stage by itself.
    """
    with suppress(*CONTAINED_IN_GENERATOR):
        stage = yield from stepwise(lambda: begin_stage(session.mode, copy.deepcopy(session.run)))
        if session.between_stages:
            session.begin_stage(stage)
