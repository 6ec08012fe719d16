"""Ghost yarn flies like a ball, through enemies and real balls, and fades at a wall or at sand.

It fills no cell, so it can spoil no line. The powers of yarn work on it too.
"""

from collections.abc import Iterator

import attrs

from nyango import Actor, Cell, Direction, World, state

from ..board import enemy_in
from .blows import hurt
from .cascade import Act, Moment, power
from .rolling import seek, sweep
from .triggering import set_off, use

STEP_TICKS = 4
MOST_GHOSTS = 32
MOST_TURNS = 3


@attrs.define(eq=False)
class Ghost:
    cell: Cell
    direction: Direction
    damage: int
    act: Act
    since: int
    """The tick on which it left `cell`."""
    met: list[int] = attrs.Factory(list)
    defeats: int = 0
    turns: int = 0
    has_rebounded: bool = False


@state
class Ghosts:
    flying: list[Ghost] = attrs.Factory(list)


def throw(
    world: World, act: Act, cell: Cell, direction: Direction, damage: int, past: Actor | None
) -> None:
    """Sends ghost yarn from a cell. It spares the enemy `past`, from which it may have split."""
    flying = world.state(Ghosts).flying
    if len(flying) < MOST_GHOSTS and _is_open(world, cell.step(direction)):
        flying.append(Ghost(cell, direction, damage, act, world.tick, [past.id] if past else []))
        world.at(world.tick + STEP_TICKS, _fly, flying[-1])


def flight(world: World, cell: Cell, direction: Direction) -> Iterator[Cell]:
    """Yields the cells that ghost yarn would cross, if nothing turned it."""
    while _is_open(world, cell := cell.step(direction)):
        yield cell


def _is_open(world: World, cell: Cell) -> bool:
    return bool(world.grid.bit.get(cell, 0) & ~world.solid_tiles)


def _fly(world: World, ghost: Ghost) -> None:
    ghost.cell, ghost.since = ghost.cell.step(ghost.direction), world.tick
    if (enemy := enemy_in(world, ghost.cell)) and enemy.id not in ghost.met:
        ghost.met.append(enemy.id)
        hurt(world, ghost.act, enemy, ghost.damage, ghost.direction, "ghost", ghost.defeats + 1)
        ghost.defeats += enemy.gone
    sweep(world, ghost.act, ghost.cell, ghost.direction, ghost.met)
    _steer(world, ghost)
    if _is_open(world, ghost.cell.step(ghost.direction)):
        world.at(world.tick + STEP_TICKS, _fly, ghost)
    else:
        world.state(Ghosts).flying.remove(ghost)
        world.effect("fx.puff", ghost.cell)


def _steer(world: World, ghost: Ghost) -> None:
    cell, boomerang = ghost.cell, power(world, "rebound")
    if ghost.turns < MOST_TURNS and (way := seek(world, cell, ghost.direction, ghost.met)):
        worn, ghost.turns = power(world, "seek"), ghost.turns + 1
    elif boomerang and not ghost.has_rebounded and not _is_open(world, cell.step(ghost.direction)):
        worn, way, ghost.has_rebounded = boomerang, ghost.direction.opposite, True
        ghost.met, ghost.damage = [], max(ghost.damage, boomerang.number)
    else:
        return
    assert worn
    ghost.direction, ghost.act = way, use(world, worn, cell, ghost.act)
    set_off(world, Moment("turn", cell, way, ghost.act))
