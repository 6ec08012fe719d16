"""Finding ways and places on the board."""

from collections.abc import Iterable
from functools import lru_cache

from nyango.engine.core.command import Direction
from nyango.engine.grid.actors import Actor
from nyango.engine.grid.geometry import Cell, Grid
from nyango.engine.grid.state import WorldState
from nyango.engine.grid.verbs import terrain


def direction_toward(
    world: WorldState, actor: Actor, goal: Cell, through: Iterable[str] = ()
) -> Direction | None:
    """Returns the first step of a shortest path.

    It is None where there is none, or somebody is in the way. The path may cross solid tiles with a
    tag in `through`, though an open step is preferred.
    """
    grid = world.grid
    blocked = world.solid_tiles
    for tag in through:
        blocked &= ~terrain.mask(world, tag)
    nearer = _nearer_than(grid, grid.bit[actor.cell], goal, blocked | world.solid_bodies)
    best = None
    for direction, cell in grid.exits[actor.cell].items():
        bit = grid.bit[cell]
        if bit & nearer and cell not in world.claims:
            if bit & world.solid_tiles:
                best = best or direction
            elif direction is actor.facing:
                return direction
            else:
                best = direction
    return best


def reachable(world: WorldState, start: Cell) -> int:
    """Returns the cells that can be walked to from `start` without pushing, as a mask."""
    bit = world.grid.bit[start]
    areas, passable = _areas(world.grid, (world.solid_tiles | world.solid_bodies) & ~bit)
    for area in areas:
        if area & bit:
            return area
    areas.append(area := world.grid.flood(bit, passable))
    return area


@lru_cache(maxsize=8)
def _areas(grid: Grid, blocked: int) -> tuple[list[int], int]:
    """Returns the joined areas that have been found so far, and the cells that are passable."""
    return [], grid.everywhere & ~blocked


def _nearer_than(grid: Grid, start: int, goal: Cell, blocked: int) -> int:
    """Returns the cells that are fewer steps from `goal` than `start` is; none if it is cut off."""
    rings, passable = _rings(grid, goal, blocked)
    nearer = 0
    for ring in rings:
        if ring & start:
            return nearer
        nearer = ring
    stride = grid.stride
    while True:
        ring = nearer | (nearer << 1 | nearer >> 1 | nearer << stride | nearer >> stride) & passable
        if ring == nearer:
            return 0
        rings.append(ring)
        if ring & start:
            return nearer
        nearer = ring


@lru_cache(maxsize=8)
def _rings(grid: Grid, goal: Cell, blocked: int) -> tuple[list[int], int]:
    """Returns the cells within 0, 1, 2... steps of `goal`, and those that are passable.

    Hunters share the list, and extend it as they need.
    """
    return [grid.bit[goal]], grid.everywhere & ~blocked
