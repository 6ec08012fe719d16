"""Verbs that walk actors from cell to cell.

A step claims its target cell at once, enters it halfway, and is complete on arrival. As actors
enter cells one at a time, two that swap cells always meet.
"""

from nyango.engine.core.command import Direction
from nyango.engine.core.time import TICKS_PER_SECOND
from nyango.engine.grid.actors import Actor
from nyango.engine.grid.state import WorldState
from nyango.engine.grid.verbs import combat, pickups
from nyango.engine.grid.verbs.motion import Then, can_enter, cancel, claim, glide, release, resume

TICK_PARTS = 256
SHORTEST_STEP = 2


def move(
    world: WorldState,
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
        cancel(world, actor)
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


def turn_back(world: WorldState, actor: Actor, step_ticks: int) -> bool:
    """Retraces what an actor has walked of a step that takes `step_ticks`, at the same pace."""
    now, direction, gait = world.tick, actor.facing.opposite, actor.gait
    target = None if actor.heading else actor.cell.step(direction)
    if target and not can_enter(world, actor, target):
        return False
    duration = max(step_ticks - (actor.until - now), SHORTEST_STEP if target else 1)
    glide(world, actor, duration)
    cancel(world, actor)
    actor.facing, actor.heading, actor.gait = direction, target, gait
    if target:
        claim(world, actor, target)
        actor.plan = world.at(now + max(1, duration - step_ticks // 2), _cross, actor, None)
    else:
        actor.plan = world.at(actor.until, resume, actor, None)
    return True


def _cross(world: WorldState, actor: Actor, then: Then, *args: object) -> None:
    assert actor.heading
    release(world, actor, actor.cell)
    cell = actor.cell = actor.heading
    actor.heading = None
    actor.plan = world.at(actor.until, resume, actor, then, *args)
    if "on_enter" in world.rules.heard or world.log is not None:
        world.emit("on_enter", actor=actor, cell=cell)
    if cell in world.items:
        pickups.collect(world, actor)
        # What the item gives counts against an enemy that stands on it.
        world.deliver()
    if cell == world.cat.cell and cell in world.claims:
        combat.touch(world)
