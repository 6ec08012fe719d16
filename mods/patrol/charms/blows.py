"""The steps that results and powers share. Each gives credit, and lets other charms follow."""

from collections.abc import Iterator

from nyango import Actor, Cell, Direction, Hit, World, ticks

from .cascade import Act, Moment, note_cause
from .triggering import happen

CAUSE = "charm"
SHOVED_MS = 700
SWIPE_MS = 100


def hurt(
    world: World,
    act: Act,
    enemy: Actor,
    amount: int,
    direction: Direction | None = None,
    cause: str = CAUSE,
    streak: int = 1,
) -> None:
    """Damages an enemy. `cause` is what triggers see; the game's own hooks see "charm"."""
    if world.damage(enemy, amount, CAUSE, streak=streak, direction=direction):
        tell_hit(world, act, enemy, direction, cause, streak)


def tell_hit(
    world: World, act: Act, enemy: Actor, direction: Direction | None, cause: str, streak: int
) -> None:
    act.credit("felled" if enemy.gone else "hits")
    way = direction or world.cat.cell.facing(enemy.cell)
    hit = Moment("hit", enemy.cell, way, act, enemy, cause, streak)
    happen(world, hit)
    if enemy.gone:
        happen(world, hit._replace(event="defeat"))


def stun(world: World, act: Act, enemy: Actor, ms: int) -> None:
    """Stuns an enemy. It never shortens a stun, and only a new one sets off charms."""
    was_stunned, until = world.is_stunned(enemy), enemy.stunned_until
    if until < world.tick + ticks(ms):
        world.stun(enemy, ms, cause=CAUSE)
    if world.is_stunned(enemy) and not was_stunned:
        tell_stun(world, act, enemy)


def tell_stun(world: World, act: Act, enemy: Actor) -> None:
    act.credit("stuns")
    happen(world, Moment("stun", enemy.cell, world.cat.cell.facing(enemy.cell), act, enemy))


def shove(world: World, act: Act, enemy: Actor, direction: Direction, cells: int) -> None:
    """Knocks an enemy along, and dazes it. A boss stays where it is."""
    if "boss" not in enemy.tags and is_exposed(world, enemy):
        for _ in range(cells):
            ahead = enemy.cell.step(direction)
            if ahead in (world.cat.cell, world.cat.heading) or not world.place(
                enemy, ahead, ms=150
            ):
                break
    stun(world, act, enemy, SHOVED_MS)


def crumble(world: World, act: Act, cell: Cell) -> None:
    if is_sand(world, cell):
        note_cause(world, cell, act)
        act.credit("sand")
        world.break_tile(cell, world.cat)


def push(world: World, act: Act, cell: Cell, direction: Direction) -> None:
    """Pushes a ball or a tree as the cat would, from any distance."""
    body = world.actor_at(cell)
    note_cause(world, cell, act)
    world.emit(
        "on_pushed", pusher=world.cat, cell=cell, kind=body.kind if body else world.tiles[cell]
    )
    world.rules.hooks.on_push(world=world, pusher=world.cat, cell=cell, direction=direction)


def swipe(world: World, direction: Direction) -> None:
    """Has the cat paw the air. Whoever turns to do that does not mean to walk on."""
    world.occupy(world.cat, SWIPE_MS)
    world.cat.facing, world.pad.tapped = direction, None
    world.pose(world.cat, "push", 2 * SWIPE_MS)


def is_sand(world: World, cell: Cell) -> bool:
    return cell in world.tiles and "diggable" in world.tiles[cell].tags


def is_exposed(world: World, enemy: Actor) -> bool:
    return not any(world.rules.hooks.veto_damage(world=world, hit=Hit(enemy, 1, CAUSE)))


def can_roll(ball: Actor | None) -> bool:
    return bool(ball and "rollable" in ball.tags and not ball.busy and not ball.is_under("pinned"))


def enemy_in(world: World, cell: Cell) -> Actor | None:
    """Returns the enemy that stands in a cell, or is stepping into it."""
    actor = world.claims.get(cell)
    return actor if actor and "enemy" in actor.tags else None


def enemies_near(world: World, cell: Cell, reach: int) -> list[Actor]:
    """Returns the enemies within `reach` cells on every side, the nearest first."""
    near = (enemy for enemy in world.enemies if cell.within(reach, enemy.cell))
    return sorted(near, key=lambda enemy: cell.distance(enemy.cell))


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
