"""Where the swarm settles: together, by the rim, and out of the way of the yarn.

Sets of cells are masks.
"""

from functools import lru_cache

from nyango import Actor, Cell, Grid, World, in_sight
from nyango.plugins.swarm.config import Settings

SAFE_LANDING = 4
"""No bird lands nearer to the cat than this."""
NEAR = 2
"""The leader minds the lanes within this many cells each way."""
LANE_STEPS = 3
"""How much further from the leader a bird will settle, to keep out of a lane."""


def ground(world: World) -> int:
    """Returns the empty cells from which a bird could walk to the cat, and can safely land."""
    grid, cat = world.grid, world.cat.cell
    too_near = grid.near(grid.bit[cat], SAFE_LANDING - 1)
    return world.reachable(cat) & ~too_near & ~grid.mask(world.claims)


def exposed(world: World) -> int:
    """Returns the cells over which a ball could be rolled now."""
    grid = world.grid
    balls = grid.mask(ball.cell for ball in world.tagged("rollable"))
    free = grid.everywhere & ~(world.solid_tiles | world.solid_bodies)
    return in_sight(grid, balls, free) & free


def for_leader(world: World) -> Cell | None:
    grid, cat, distance = world.grid, world.cat.cell, world.settings(Settings).distance
    lanes = exposed(world)

    def fault(cell: Cell) -> int:
        from_rim, vicinity = _surroundings(grid, cell)
        near_lanes = (lanes & vicinity).bit_count()
        return 4 * max(0, distance - cell.distance(cat)) + 2 * from_rim + near_lanes

    return min(grid.cells_of(ground(world)), key=fault, default=None)


@lru_cache(maxsize=512)
def _surroundings(grid: Grid, cell: Cell) -> tuple[int, int]:
    """Returns how far a cell is from the rim, and the cells that are `NEAR` it."""
    from_rim = min(cell.x, cell.y, grid.width - 1 - cell.x, grid.height - 1 - cell.y)
    return from_rim, grid.square(cell, NEAR)


def beside(world: World, leader: Actor) -> Cell | None:
    grid, cells, lanes = world.grid, ground(world), exposed(world)
    # The last of these is the cells within so many steps of the leader.
    within = [0] * LANE_STEPS + [grid.bit[leader.cell]]
    while cells:
        if found := cells & (within[-1] & ~lanes | within[-1 - LANE_STEPS]):
            return next(grid.cells_of(found))
        within.append(within[-1] | grid.around(within[-1]))
    return None
