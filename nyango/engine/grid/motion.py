"""Verbs that move actors and keep them busy.

A step claims its target cell at once, enters it halfway, and is complete on arrival. As actors
enter cells one at a time, two that swap cells always meet.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from nyango.engine.core.time import TICKS_PER_SECOND, ticks
from nyango.engine.grid import combat, pickups
from nyango.engine.grid.kinds import Enemy
from nyango.engine.grid.plugins import cat

if TYPE_CHECKING:
    from nyango.engine.core.command import Direction
    from nyango.engine.grid.actors import Actor
    from nyango.engine.grid.geometry import Cell
    from nyango.engine.grid.world import World

Then = Callable[..., object] | None
TICK_PARTS = 256
SHORTEST_STEP = 2
SETTLE_TICKS = 5
RETHINK_TICKS = 10
HOP_MS = 450


def can_enter(world: World, actor: Actor, cell: Cell) -> bool:
    """Whether `actor` could step into `cell` now. Only solid things block the cat."""
    bit = world.grid.bit.get(cell)
    if bit is None or bit & world.solid_tiles:
        return False
    if actor is world.cat:
        return not bit & world.solid_bodies
    if world.claims.get(cell, actor) is not actor:
        return False
    return "solid" not in actor.tags or cell not in (world.cat.cell, world.cat.heading)


def speed(world: World, actor: Actor) -> float:
    """The walking speed of the cat or an enemy, in cells a second."""
    kind = actor.kind
    result: float = world.values[kind.stats if isinstance(kind, Enemy) else cat.Settings].speed
    if hook := world.rules.heard.get("speed_factor"):
        for factor in hook(world=world, actor=actor):
            result *= factor
    return result


def move(
    world: World,
    actor: Actor,
    direction: Direction,
    speed: float,
    then: Then = None,
    *args: object,
    gait: str = "walk",
) -> bool:
    """Turns, and steps one cell if it can. On arrival it calls `then(world, actor, *args)`.

    `speed` is in cells a second, 30 at most, and `gait` names the clip.
    """
    actor.facing = direction
    target = world.grid.exits[actor.cell].get(direction)
    if target is None or speed <= 0 or actor.gone or not can_enter(world, actor, target):
        return False
    now = world.tick
    origin = actor.cell if now >= actor.until else actor.position(now)
    if actor.plan:
        _cancel(world, actor)
    # What is left of the last tick carries over, so any speed is exact on average.
    parts = int(TICK_PARTS * TICKS_PER_SECOND / speed) - actor.spare
    duration = -(-parts // TICK_PARTS)
    actor.spare = duration * TICK_PARTS - parts
    if duration < SHORTEST_STEP:
        duration = SHORTEST_STEP
    actor.origin, actor.since, actor.until = origin, now, now + duration
    actor.heading, actor.gait, actor.airborne, actor.steerable = target, gait, False, False
    claim(world, actor, target)
    actor.plan = world.at(now + (duration + 1) // 2, _cross, actor, then, *args)
    return True


def turn_back(world: World, actor: Actor, step_ticks: int) -> bool:
    """Retraces what an actor has walked of a step that takes `step_ticks`, at the same pace."""
    now, direction, gait = world.tick, actor.facing.opposite, actor.gait
    target = None if actor.heading else actor.cell.step(direction)
    if target and not can_enter(world, actor, target):
        return False
    duration = max(step_ticks - (actor.until - now), SHORTEST_STEP if target else 1)
    _glide(world, actor, duration)
    _cancel(world, actor)
    actor.facing, actor.heading, actor.gait = direction, target, gait
    if target:
        claim(world, actor, target)
        actor.plan = world.at(now + max(1, duration - step_ticks // 2), _cross, actor, None)
    else:
        actor.plan = world.at(actor.until, resume, actor, None)
    return True


def occupy(world: World, actor: Actor, ms: float, then: Then = None, *args: object) -> None:
    """Keeps an actor still, then calls `then(world, actor, *args)`, unless it is interrupted."""
    _glide(world, actor, SETTLE_TICKS)
    _cancel(world, actor)
    if not actor.gone:
        actor.plan = world.after(ms, resume, actor, then, *args)


def halt(world: World, actor: Actor) -> None:
    """Cancels what an actor is doing. It settles in the cell that it is in."""
    _glide(world, actor, SETTLE_TICKS)
    _cancel(world, actor)
    if actor.mind and not actor.gone:
        actor.plan = world.at(max(world.tick + 1, actor.stunned_until), resume, actor, None)


def place(world: World, actor: Actor, cell: Cell, ms: float = 0) -> bool:
    """Puts an actor in a cell that it can enter, and draws it sliding there for `ms`.

    One that was about to enter another cell halts. Any other plan goes on.
    """
    if actor.gone or not can_enter(world, actor, cell):
        return False
    _glide(world, actor, ticks(ms))
    if actor.heading:
        since, until = actor.since, actor.until
        halt(world, actor)
        actor.since, actor.until = since, until
    release(world, actor, actor.cell)
    claim(world, actor, cell)
    actor.cell = cell
    return True


def hop(world: World, actor: Actor, cell: Cell) -> bool:
    """Leaps to a cell, which it fills at once. `on_rest` follows the landing."""
    if not can_enter(world, actor, cell):
        return False
    occupy(world, actor, HOP_MS, _land)
    actor.airborne = place(world, actor, cell, HOP_MS)
    return True


def push(world: World, pusher: Actor, direction: Direction) -> bool:
    """Pushes the next cell, and says whether a plugin took the push."""
    pusher.facing = direction
    cell = world.grid.exits[pusher.cell].get(direction)
    if cell is None:
        return False
    pusher.pushes += 1
    body = world.actor_at(cell)
    world.emit("on_pushed", pusher=pusher, cell=cell, kind=body.kind if body else world.tiles[cell])
    return bool(
        world.rules.hooks.on_push(world=world, pusher=pusher, cell=cell, direction=direction)
    )


def resume(world: World, actor: Actor, then: Then, *args: object) -> None:
    """Ends a plan. An enemy that is left with none thinks of the next."""
    actor.plan = None
    if then:
        then(world, actor, *args)
    if actor.mind and not actor.plan and not actor.gone:
        actor.mind(world, actor)
        if not actor.plan and not actor.gone:
            actor.plan = world.at(world.tick + RETHINK_TICKS, resume, actor, None)


def claim(world: World, actor: Actor, cell: Cell) -> None:
    if actor is not world.cat:
        world.claims[cell] = actor
        if "solid" in actor.tags:
            world.solid_bodies |= world.grid.bit[cell]


def release(world: World, actor: Actor, cell: Cell) -> None:
    if actor is not world.cat:
        del world.claims[cell]
        if "solid" in actor.tags:
            world.solid_bodies &= ~world.grid.bit[cell]


def _cross(world: World, actor: Actor, then: Then, *args: object) -> None:
    assert actor.heading
    release(world, actor, actor.cell)
    cell = actor.cell = actor.heading
    actor.heading = None
    actor.plan = world.at(actor.until, resume, actor, then, *args)
    if "on_enter" in world.rules.heard:
        world.emit("on_enter", actor=actor, cell=cell)
    if cell in world.items:
        pickups.collect(world, actor)
        # What the item gives counts against an enemy that stands on it.
        world.deliver()
    if cell == world.cat.cell and cell in world.claims:
        combat.touch(world)


def _land(world: World, actor: Actor) -> None:
    world.effect("fx.puff", actor.cell)
    world.emit("on_rest", actor=actor)


def _glide(world: World, actor: Actor, duration: int) -> None:
    """Draws the actor from where it is seen to wherever it now ends up."""
    actor.origin = actor.position(world.tick)
    actor.since, actor.until, actor.airborne = world.tick, world.tick + duration, False


def _cancel(world: World, actor: Actor) -> None:
    if actor.plan:
        actor.plan.clear()
    if actor.heading:
        release(world, actor, actor.heading)
    actor.plan = actor.heading = None
    actor.spare, actor.steerable, actor.gait = 0, False, ""
