"""Looks at the board, for charms and opponents alike. Nothing here changes it."""

from collections.abc import Iterator

from nyango import Actor, Cell, Direction, Enemy, World


def is_sand(world: World, cell: Cell) -> bool:
    return cell in world.tiles and "diggable" in world.tiles[cell].tags


def can_roll(ball: Actor | None) -> bool:
    return bool(ball and "rollable" in ball.tags and not ball.busy and not ball.is_under("pinned"))


def of_kind(world: World, kind: Enemy) -> list[Actor]:
    return [actor for actor in world.actors if actor.kind is kind]


def enemy_in(world: World, cell: Cell) -> Actor | None:
    """Returns the enemy that stands in a cell, or is stepping into it."""
    actor = world.claims.get(cell)
    return actor if actor and "enemy" in actor.tags else None


def enemies_near(world: World, cell: Cell, reach: int) -> list[Actor]:
    """Returns the enemies within `reach` cells on every side, the nearest first."""
    near = (enemy for enemy in world.enemies if cell.within(reach, enemy.cell))
    return sorted(near, key=lambda enemy: cell.distance(enemy.cell))


def floor_cells(world: World) -> list[Cell]:
    """Returns every cell but the walls, in reading order."""
    return list(world.grid.cells_of(world.grid.everywhere & ~world.mask("wall")))


def square(world: World, centre: Cell, reach: int) -> list[Cell]:
    """Returns the cells inside the rim that are within `reach` on every side."""
    grid = world.grid
    xs = range(max(1, centre.x - reach), min(grid.width - 1, centre.x + reach + 1))
    ys = range(max(1, centre.y - reach), min(grid.height - 1, centre.y + reach + 1))
    return [Cell(x, y) for y in ys for x in xs]


def lane(world: World, start: Cell, direction: Direction, longest: int = 999) -> Iterator[Cell]:
    """Yields the open cells in a straight line beyond `start`."""
    for count in range(1, longest + 1):
        if world.is_solid(cell := start.step(direction, count)):
            return
        yield cell


def has_enemy(world: World, start: Cell, direction: Direction, longest: int = 999) -> bool:
    return any(enemy_in(world, cell) for cell in lane(world, start, direction, longest))


def sides(direction: Direction) -> tuple[Direction, Direction]:
    return (Direction.UP, Direction.DOWN) if direction.dx else (Direction.LEFT, Direction.RIGHT)
