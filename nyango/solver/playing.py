"""Plays pushes through the real rules, with the commands that a player would give."""

import copy
from collections import deque
from collections.abc import Iterable, Iterator

from nyango.engine.core.command import IDLE, Command, Direction
from nyango.engine.core.time import ticks
from nyango.engine.grid.actors import Actor
from nyango.engine.grid.controls import ACTION
from nyango.engine.grid.geometry import Cell, Push
from nyango.engine.grid.masks import lined_up
from nyango.engine.grid.world import World
from nyango.solver.position import SHORTEST_LINE, is_still

LONGEST_WAIT = ticks(120_000)
"""For one walk, or for the board to come to rest."""
SHORT_STATUS = ticks(3000)
"""A body's status that ends this soon is waited for, as it may be a fuse."""
PRESSES = 3


def copy_of(world: World) -> World:
    """Returns a world to play on, which is past its lead-in and shows nothing."""
    shortcuts = {id(world.tiles): dict(world.tiles), id(world.drawn): {}, id(world.cues): deque()}
    if world.log is not None:
        shortcuts[id(world.log)] = []
    copied = copy.deepcopy(world, shortcuts)
    copied.lead_in, copied.log, copied.cues = 0, None, deque(maxlen=0)
    return copied


def set_aside(world: World) -> int:
    """Takes the moving enemies off the board, and returns how many.

    One that is tagged `boss` stays, as its stage would be another without it.
    """
    moving = [e for e in world.enemies if not is_still(world, e) and "boss" not in e.tags]
    for enemy in moving:
        world.remove(enemy)
    return len(moving)


def play_route(world: World, route: Iterable[Push]) -> Iterator[Command]:
    """Yields the commands that make these pushes. Step the world with each before the next.

    It waits for the board to come to rest after each push, and stops at one that cannot be made.
    """
    yield from come_to_rest(world)
    for push in route:
        if world.outcome != "playing":
            return
        before = world.cat.pushes
        yield from make_push(world, push)
        if world.cat.pushes == before:
            return


def make_push(world: World, push: Push) -> Iterator[Command]:
    cat, stand = world.cat, push.at.step(push.direction.opposite)
    yield from walk_to(world, stand)
    before = cat.pushes
    # A plugin may take the press for something else.
    for _ in range(PRESSES):
        if cat.pushes == before and cat.cell == stand and world.is_solid(push.at):
            if world.outcome == "playing":
                yield Command(push.direction, (ACTION.id,))
            yield from come_to_rest(world)


def walk_to(world: World, goal: Cell) -> Iterator[Command]:
    cat = world.cat
    for _ in range(LONGEST_WAIT):
        if world.outcome != "playing":
            return
        # The next step is asked for on the tick on which this one ends, so that there is no pause.
        arriving = cat.steerable and not cat.heading and cat.until == world.tick + 1
        if cat.plan and not (arriving and cat.cell != goal):
            yield IDLE
        elif cat.cell != goal and world.speed(cat) > 0 and (way := _way_to(world, goal)):
            yield Command(way)
        else:
            return


def _way_to(world: World, goal: Cell) -> Direction | None:
    """Returns the first step of a walk that goes round enemies and items where it can."""
    grid, cat = world.grid, world.cat
    if goal not in grid.bit or world.is_solid(goal):
        return None
    free = grid.everywhere & ~(world.solid_tiles | world.solid_bodies)
    safe = free & ~grid.mask(e.cell for e in world.enemies if "harmless" not in e.tags)
    for passable in (safe & ~grid.mask(world.items), safe, free):
        near, before = grid.bit[goal], 0
        while near != before:
            for way, cell in grid.exits[cat.cell].items():
                if grid.bit[cell] & near:
                    return way
            near, before = near | grid.around(near) & passable, near
    return None


def come_to_rest(world: World) -> Iterator[Command]:
    """Waits until nothing but enemies moves, and any line has done what it does."""
    for _ in range(LONGEST_WAIT):
        bodies = [actor for actor in world.actors if "enemy" not in actor.tags]
        if world.outcome != "playing" or not (
            world.cat.plan or any(_is_restless(world, body) for body in bodies)
        ):
            return
        yield IDLE


def _is_restless(world: World, body: Actor) -> bool:
    if body.plan or not body.statuses:
        return bool(body.plan)
    if body.is_under("pinned"):
        balls = world.grid.mask(ball.cell for ball in world.tagged("alignable"))
        return bool(lined_up(world.grid, balls, SHORTEST_LINE))
    return any(ends and ends - world.tick <= SHORT_STATUS for _, ends in body.statuses.values())
