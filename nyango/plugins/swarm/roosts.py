"""Where the swarm settles: together, by the rim, and out of the way of the yarn."""

from collections import Counter

from nyango import DIRECTIONS, Actor, Cell, World
from nyango.plugins.swarm.config import Settings

SAFE_LANDING = 4
"""No bird lands nearer to the cat than this."""
NEAR = range(-2, 3)


def ground(world: World) -> list[Cell]:
    """Returns the empty cells from which a bird could walk to the cat, and can safely land."""
    cat = world.cat.cell
    cells = world.grid.cells_of(world.reachable(cat))
    return [c for c in cells if c not in world.claims and c.distance(cat) >= SAFE_LANDING]


def exposed(world: World) -> set[Cell]:
    """Returns the cells over which a ball could be rolled now."""
    cells = set()
    for ball in world.tagged("rollable"):
        for way in DIRECTIONS:
            cell = ball.cell.step(way)
            while not world.is_solid(cell):
                cells.add(cell)
                cell = cell.step(way)
    return cells


def for_leader(world: World) -> Cell | None:
    grid, cat, distance = world.grid, world.cat.cell, world.settings(Settings).distance
    near_lanes = Counter((x + dx, y + dy) for x, y in exposed(world) for dx in NEAR for dy in NEAR)

    def fault(cell: Cell) -> int:
        from_rim = min(cell.x, cell.y, grid.width - 1 - cell.x, grid.height - 1 - cell.y)
        return 4 * max(0, distance - cell.distance(cat)) + 2 * from_rim + near_lanes[cell]

    return min(ground(world), key=fault, default=None)


def beside(world: World, leader: Actor) -> Cell | None:
    lanes = exposed(world)
    return min(
        ground(world), key=lambda c: c.distance(leader.cell) + 3 * (c in lanes), default=None
    )
