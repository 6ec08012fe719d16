"""Walks the cat to a cell by giving the commands that a player would. It changes no rule."""

from functools import lru_cache

from nyango.engine.core.command import IDLE, Command, Direction
from nyango.engine.grid.controls import ACTION
from nyango.engine.grid.geometry import Cell, Grid
from nyango.engine.grid.world import World

PATIENCE = 40
"""Tries that bring the cat no nearer, before it gives up. A rolling ball passes sooner."""


def stand(world: World) -> Cell:
    """Returns the cell that the cat is in, or is stepping into."""
    return world.cat.heading or world.cat.cell


def is_pushable(world: World, cell: Cell) -> bool:
    """Returns whether the action button would act on this cell: to push, or to scratch."""
    actor = world.actor_at(cell)
    is_prey = actor is not None and "enemy" in actor.tags and world.cat.is_under("armed")
    return (world.is_solid(cell) or is_prey) and stand(world).distance(cell) == 1


def route(world: World, goal: Cell) -> list[Cell] | None:
    """Returns the steps of a shortest way to a cell, or to the side of a solid one, if any."""
    grid, here, facing = world.grid, stand(world), world.cat.facing
    free = grid.everywhere & ~(world.solid_tiles | world.solid_bodies) | grid.bit[here]
    ends = grid.bit[goal] & free or grid.around(grid.bit[goal]) & free
    rings = _rings(grid, ends, free)
    distance = next((n for n, ring in enumerate(rings) if ring & grid.bit[here]), None)
    if distance is None:
        return None
    steps = []
    for ring in reversed(rings[:distance]):
        exits = [(way, cell) for way, cell in grid.exits[here].items() if grid.bit[cell] & ring]
        # Of equal steps, it takes one that nobody stands on, and then one that is straight on.
        _, _, facing, here = min(
            (cell in world.claims, way is not facing, way, cell) for way, cell in exits
        )
        steps.append(here)
    return steps


@lru_cache(maxsize=4)
def _rings(grid: Grid, ends: int, free: int) -> list[int]:
    """Returns the cells that lie 0, 1, 2... steps from `ends`."""
    rings, ring, seen = [], ends, ends
    while ring:
        rings.append(ring)
        ring = grid.around(ring) & free & ~seen
        seen |= ring
    return rings


class Walker:
    """Walks the cat to a cell, or pushes the solid thing there. It plans afresh on every tick."""

    def __init__(self, goal: Cell, pushes: bool) -> None:
        self.goal, self._pushes = goal, pushes
        self.steps: list[Cell] = []
        self.is_done = False
        self.is_stuck = False
        self._nearest: tuple[object, int] = None, 0
        self._tries = 0

    def command(self, world: World) -> Command:
        """Returns the command for the world's next tick."""
        if world.lead_in:
            self.steps = route(world, self.goal) or []
            return IDLE
        if self._pushes:
            return self._push(world)
        steps = route(world, self.goal)
        self.steps = steps or []
        if not _is_free(world):
            return Command(self._mid_step(world))
        if steps == []:
            return self._arrive(world)
        self._count_try(world, steps)
        return Command(stand(world).facing(steps[0])) if steps else IDLE

    def _push(self, world: World) -> Command:
        if not _is_free(world):
            return IDLE
        self.is_done = True
        if not is_pushable(world, self.goal):
            return IDLE
        return Command(stand(world).facing(self.goal), (ACTION.id,))

    def _mid_step(self, world: World) -> Direction | None:
        """Returns what to hold during a step. The rules would take a turn as a late one."""
        cat = world.cat
        way = stand(world).facing(self.steps[0]) if self.steps and cat.steerable else None
        goes_on = way is cat.facing and way is world.pad.held
        return way if goes_on or way is cat.facing.opposite else None

    def _arrive(self, world: World) -> Command:
        # A direction that the rules still remember may carry the cat one cell further.
        self.is_done = not world.pad.tapped or world.tick >= world.pad.tapped_until
        return IDLE

    def _count_try(self, world: World, steps: list[Cell] | None) -> None:
        board, nearest = self._nearest
        if steps and (len(steps) < nearest or board != world.situation()):
            self._nearest, self._tries = (world.situation(), len(steps)), 0
        self._tries += 1
        self.is_done = self.is_stuck = self._tries > PATIENCE


def _is_free(world: World) -> bool:
    """Returns whether the cat will take a command on the next tick, once its timers have run."""
    cat = world.cat
    return not cat.plan or (cat.steerable and not cat.heading and cat.until <= world.tick + 1)
