"""Finds a cell for a ball to hop to."""

from collections.abc import Iterator

from nyango.engine.core.command import DIRECTIONS
from nyango.engine.core.random import Random
from nyango.engine.grid.actors import Actor
from nyango.engine.grid.geometry import Cell, line_through
from nyango.engine.grid.world import World
from nyango.solver.position import SHORTEST_LINE


def fresh_cell(world: World, body: Actor, random: Random, lane: int) -> Cell | None:
    """Returns an empty cell where `body` forms no line, and can best be pushed again."""
    grid, cat = world.grid, world.cat
    others = {other.cell for other in world.tagged("alignable") if other is not body}
    free = grid.everywhere & ~(world.solid_tiles | world.solid_bodies)
    empty = free & ~grid.mask([*world.claims, *world.items, cat.cell, cat.heading or cat.cell])
    walkable = world.reachable(cat.cell)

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
        if options := [cell for cell in cells if len(line_through(others, cell)) < SHORTEST_LINE]:
            return random.choice(options)
    return None
