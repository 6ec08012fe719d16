"""Tries routes on copies of the world: to confirm one, or to find one that nothing predicts."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from nyango.engine.core.command import Command
from nyango.engine.grid.geometry import USUAL_CELLS, Cell, Push
from nyango.engine.grid.kinds import FLOOR
from nyango.engine.grid.world import World
from nyango.solver.fewest import Slices
from nyango.solver.playing import come_to_rest, copy_of, make_push, walk_to

TICKS_A_SLICE = 60


class Trial(NamedTuple):
    """A world, and the play that has led to it."""

    world: World
    route: tuple[Push, ...] = ()
    commands: tuple[Command, ...] = ()

    @property
    def is_cleared(self) -> bool:
        return self.world.outcome == "cleared"

    def fork(self) -> "Trial":
        return self._replace(world=copy_of(self.world))

    def played(self, commands: Iterator[Command]) -> Slices["Trial"]:
        given = []
        for command in commands:
            self.world.step(command)
            given.append(command)
            if len(given) % TICKS_A_SLICE == 0:
                yield
        yield
        return self._replace(commands=(*self.commands, *given))

    def after(self, move: Push | Cell) -> Slices["Trial"]:
        """Makes a push, or walks to a cell. The route has only the pushes that were made."""
        world, before = self.world, self.world.cat.pushes
        if isinstance(move, Cell):
            walked = yield from self.played(walk_to(world, move))
            return (yield from walked.played(come_to_rest(world)))
        pushed = yield from self.played(make_push(world, move))
        return pushed._replace(route=self.route + (move,) * (world.cat.pushes > before))


def confirm(start: Trial, route: list[Push]) -> Slices[Trial | None]:
    """Returns the play of a route, if the real rules call it a clear."""
    trial = start.fork()
    for push in route:
        if trial.world.outcome == "playing":
            trial = yield from trial.after(push)
    return trial if trial.is_cleared else None


def find_by_playing(start: Trial, effort: int, under: float) -> Slices[Trial | None]:
    """Tries every push, and a walk to every item and special tile, the fewest pushes first.

    It knows nothing of what they do, so it suits any mod, and is a hundred times as slow.
    """
    queue, seen = deque([start]), {_situation(start.world)}
    # A copy takes a slice of its own, or several on a large board.
    copying = 1 + len(start.world.grid.cells) // (4 * USUAL_CELLS)
    while queue:
        trial, best = queue.popleft(), None
        for move in _moves(trial.world):
            if len(trial.route) + isinstance(move, Push) >= under:
                continue
            following = trial.fork()
            yield
            following = yield from following.after(move)
            effort -= 1 + copying + (following.world.tick - trial.world.tick) // TICKS_A_SLICE
            if following.is_cleared:
                best = following
            if best or effort <= 0:
                return best
            situation = _situation(following.world)
            if following.world.outcome == "playing" and situation not in seen:
                seen.add(situation)
                is_free = len(following.route) == len(trial.route)
                (queue.appendleft if is_free else queue.append)(following)
    return None


def _moves(world: World) -> Iterator[Cell | Push]:
    grid, reach = world.grid, world.reachable(world.cat.cell)
    special = ~(world.layers.get(FLOOR, 0) | world.mask("steering"))
    yield from grid.cells_of(reach & (special | grid.mask(world.items)))
    things = world.solid_bodies | world.solid_tiles & ~world.mask("wall")
    for way in grid.shifts:
        yield from (Push(cell, way) for cell in grid.cells_of(things & grid.shifted(reach, way)))


def _situation(world: World) -> object:
    return (
        frozenset(world.layers.items()),
        frozenset((a.kind, a.cell, a.hp, frozenset(a.statuses)) for a in world.actors),
        frozenset(world.items),
        frozenset(world.cat.statuses),
        world.reachable(world.cat.cell),
    )
