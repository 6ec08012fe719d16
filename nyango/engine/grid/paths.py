"""Finding ways and places on the board."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from nyango.engine.core.command import DIRECTIONS
from nyango.engine.grid.geometry import line_through

if TYPE_CHECKING:
    from nyango.engine.core.command import Direction
    from nyango.engine.core.random import Random
    from nyango.engine.grid.actors import Actor
    from nyango.engine.grid.geometry import Cell, Grid
    from nyango.engine.grid.world import World


def direction_toward(
    world: World, actor: Actor, goal: Cell, through: Iterable[str] = ()
) -> Direction | None:
    """The first step of a shortest path, or None where there is none or somebody is in the way.

    The path may cross solid tiles with a tag in `through`, though an open step is preferred.
    """
    grid = world.grid
    blocked = world.solid_tiles
    for tag in through:
        blocked &= ~world.mask(tag)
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


def reachable(world: World, start: Cell) -> int:
    """The cells that can be walked to from `start` without pushing, as a mask."""
    grid = world.grid
    return grid.flood(grid.bit[start], grid.everywhere & ~(world.solid_tiles | world.solid_bodies))


def fresh_cell(world: World, body: Actor, random: Random, lane: int = 3) -> Cell | None:
    """An empty cell where `body` forms no line, and from which it can best be pushed again."""
    grid, cat = world.grid, world.cat
    others = {other.cell for other in world.tagged("alignable") if other is not body}
    free = grid.everywhere & ~(world.solid_tiles | world.solid_bodies)
    empty = free & ~grid.mask([*world.claims, *world.items, cat.cell, cat.heading or cat.cell])
    walkable = reachable(world, cat.cell)

    def with_lane(length: int, behind: int) -> int:
        cells = 0
        for direction in DIRECTIONS:
            ahead = free
            for _ in range(length):
                ahead = free & grid.shifted(ahead, direction.opposite)
            cells |= ahead & grid.shifted(behind, direction)
        return cells

    def preferences() -> Iterator[int]:
        apart = ~grid.around(grid.mask([*others, cat.cell]))
        yield with_lane(lane, walkable) & apart
        for length in range(lane, 0, -1):
            yield with_lane(length, walkable)
            yield with_lane(length, grid.inside)
        yield free

    for preferred in preferences():
        cells = grid.cells_of(preferred & empty)
        if options := [cell for cell in cells if len(line_through(others, cell)) < 3]:
            return random.choice(options)
    return None


def _nearer_than(grid: Grid, start: int, goal: Cell, blocked: int) -> int:
    """The cells that are fewer steps from `goal` than `start` is; none if it is cut off."""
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
    """All within 0, 1, 2... steps of `goal`. Hunters share the list, and extend it as they need."""
    return [grid.bit[goal]], grid.everywhere & ~blocked
