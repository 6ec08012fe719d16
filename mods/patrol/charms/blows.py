"""Hurts, stuns and pushes for a charm. Each step gives it the credit, and may set off others."""

from nyango import Actor, Cell, Direction, Hit, World, ticks

from ..board import is_sand
from .cascade import Act, Moment, note_cause
from .triggering import set_off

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
    set_off(world, hit)
    if enemy.gone:
        set_off(world, hit._replace(event="defeat"))


def stun(world: World, act: Act, enemy: Actor, ms: int) -> None:
    """Stuns an enemy. It never shortens a stun, and only a new one sets off charms."""
    was_stunned, until = world.is_stunned(enemy), enemy.stunned_until
    if until < world.tick + ticks(ms):
        world.stun(enemy, ms, cause=CAUSE)
    if world.is_stunned(enemy) and not was_stunned:
        tell_stun(world, act, enemy)


def tell_stun(world: World, act: Act, enemy: Actor) -> None:
    act.credit("stuns")
    set_off(world, Moment("stun", enemy.cell, world.cat.cell.facing(enemy.cell), act, enemy))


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


def is_exposed(world: World, enemy: Actor) -> bool:
    return not any(world.rules.hooks.veto_damage(world=world, hit=Hit(enemy, 1, CAUSE)))
