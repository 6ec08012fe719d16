"""The powers of balls at rest: lines of other shapes, and the ropes between two balls."""

from collections.abc import Collection, Iterator

from nyango import DIRECTIONS, SHORTEST_LINE, Actor, Cell, Direction, World, ticks

from ..board import lane
from .blows import hurt, stun
from .cascade import Worn, fresh_act, power
from .triggering import is_ready, use

AXES = (Direction.RIGHT, Direction.DOWN)
ROPE_REST_MS = 1500
ROPE_STUN_MS = 1000


def shaped_line(
    world: World, balls: Collection[Cell], cell: Cell
) -> tuple[Worn, list[Cell]] | None:
    """Returns a line through `cell` that only a charm makes one, and that charm."""
    if (corner := power(world, "corner")) and len(group := _joined(balls, cell)) >= SHORTEST_LINE:
        return corner, group
    if bridge := power(world, "gap"):
        for axis in AXES:
            for first in range(-SHORTEST_LINE, 1):
                span = (cell.step(axis, first + count) for count in range(SHORTEST_LINE + 1))
                if len(group := [each for each in span if each in balls]) >= SHORTEST_LINE:
                    return bridge, group
    return None


def _joined(balls: Collection[Cell], cell: Cell) -> list[Cell]:
    group = [cell]
    for each in group:
        group += [n for way in DIRECTIONS if (n := each.step(way)) in balls and n not in group]
    return sorted(group, key=lambda each: (each.y, each.x))


def resting_balls(world: World) -> dict[Cell, Actor]:
    return {ball.cell: ball for ball in world.tagged("alignable") if not ball.busy}


def ropes(world: World) -> Iterator[tuple[Cell, Direction]]:
    """Yields each cell that a rope crosses, with its axis."""
    if rope := power(world, "wire"):
        balls = resting_balls(world)
        for start in balls:
            for axis in AXES:
                between = list(lane(world, start, axis, rope.number))
                if between and between[-1].step(axis) in balls:
                    yield from ((cell, axis) for cell in between)


def trip(world: World, enemy: Actor, cell: Cell) -> None:
    """Hurts an enemy that has walked into a rope. The ropes then go slack for a while."""
    rope = power(world, "wire")
    if rope and is_ready(world, rope) and any(cell == crossed for crossed, _ in ropes(world)):
        rope.rests_until = world.tick + ticks(ROPE_REST_MS)
        act = use(world, rope, cell, fresh_act())
        world.sound("patrol_charm_trap")
        hurt(world, act, enemy, 1)
        if not enemy.gone:
            stun(world, act, enemy, ROPE_STUN_MS)
