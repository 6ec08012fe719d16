"""Finds the cells from which the cat can roll yarn at something."""

from collections.abc import Iterator

from nyango import DIRECTIONS, Actor, Cell, Direction, Hit, World

from ..board import lane


def shots(world: World) -> Iterator[tuple[Cell, Actor, Direction]]:
    """Yields each place to stand behind a resting ball, with that ball and the way it would go."""
    for ball in world.tagged("rollable"):
        for way in () if ball.busy else DIRECTIONS:
            if not world.is_solid(stand := ball.cell.step(way, -1)):
                yield stand, ball, way


def stands_for(world: World, target: Actor) -> Iterator[Cell]:
    """Yields the cells from which a push would hurt `target` as it stands."""
    for stand, ball, way in shots(world):
        is_aimed = ball.cell.x == target.cell.x or ball.cell.y == target.cell.y
        if is_aimed and target.cell in lane(world, ball.cell, way):
            hit = Hit(target, 1, ball.kind.id, ball, direction=way)
            if not any(world.rules.hooks.veto_damage(world=world, hit=hit)):
                yield stand
