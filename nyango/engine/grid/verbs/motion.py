"""Verbs that place actors, and keep them busy."""

from collections.abc import Callable

from nyango.engine.core.command import Direction
from nyango.engine.core.time import ticks
from nyango.engine.grid.actors import Actor, Attempt
from nyango.engine.grid.geometry import Cell
from nyango.engine.grid.kinds import Enemy
from nyango.engine.grid.settings import CatSettings
from nyango.engine.grid.state import WorldState
from nyango.engine.grid.verbs.refusals import is_refused

Then = Callable[..., object] | None
SETTLE_TICKS = 5
RETHINK_TICKS = 10
HOP_MS = 450


def can_enter(world: WorldState, actor: Actor, cell: Cell) -> bool:
    """Returns whether `actor` could step into `cell` now. Only solid things block the cat."""
    bit = world.grid.bit.get(cell)
    if bit is None or bit & world.solid_tiles:
        return False
    if actor is world.cat:
        return not bit & world.solid_bodies
    if world.claims.get(cell, actor) is not actor:
        return False
    return "solid" not in actor.tags or cell not in (world.cat.cell, world.cat.heading)


def speed(world: WorldState, actor: Actor) -> float:
    """Returns the walking speed of the cat or an enemy, in cells a second."""
    kind = actor.kind
    result: float = world.values[kind.stats if isinstance(kind, Enemy) else CatSettings].speed
    for factor in world.rules.direct["speed_factor"](world, actor):
        result *= factor
    return result


def occupy(world: WorldState, actor: Actor, ms: float, then: Then = None, *args: object) -> None:
    """Keeps an actor still, then calls `then(world, actor, *args)`, unless it is interrupted."""
    glide(world, actor, SETTLE_TICKS)
    cancel(world, actor)
    if not actor.gone:
        actor.plan = world.at(world.tick + ticks(ms), resume, actor, then, *args)


def halt(world: WorldState, actor: Actor) -> None:
    """Cancels what an actor is doing. It settles in the cell that it is in."""
    glide(world, actor, SETTLE_TICKS)
    cancel(world, actor)
    if actor.mind and not actor.gone:
        actor.plan = world.at(max(world.tick + 1, actor.stunned_until), resume, actor, None)


def place(world: WorldState, actor: Actor, cell: Cell, ms: float = 0) -> bool:
    """Puts an actor in a cell that it can enter, and draws it sliding there for `ms`.

    One that was about to enter another cell halts. Any other plan goes on.
    """
    if actor.gone or not can_enter(world, actor, cell):
        return False
    glide(world, actor, ticks(ms))
    if actor.heading:
        since, until = actor.since, actor.until
        halt(world, actor)
        actor.since, actor.until = since, until
    release(world, actor, actor.cell)
    claim(world, actor, cell)
    actor.cell = cell
    return True


def hop(world: WorldState, actor: Actor, cell: Cell) -> bool:
    """Leaps to a cell, which it fills at once. `on_rest` follows the landing."""
    if not can_enter(world, actor, cell):
        return False
    occupy(world, actor, HOP_MS, _land)
    actor.airborne = place(world, actor, cell, HOP_MS)
    return True


def push(world: WorldState, pusher: Actor, direction: Direction) -> bool:
    """Pushes the next cell, and says whether a plugin took the push."""
    pusher.facing = direction
    cell = world.grid.exits[pusher.cell].get(direction)
    if cell is None:
        return False
    kind = body.kind if (body := world.actor_at(cell)) else world.tiles[cell]
    if is_refused(world, Attempt("push", cell, kind, pusher)):
        return False
    pusher.pushes += 1
    world.emit("on_pushed", pusher=pusher, cell=cell, kind=kind)
    return bool(world.rules.direct["on_push"](world, pusher, cell, direction))


def resume(world: WorldState, actor: Actor, then: Then, *args: object) -> None:
    """Ends a plan. An enemy that is left with none thinks of the next."""
    actor.plan = None
    if then:
        then(world, actor, *args)
    if actor.mind and not actor.plan and not actor.gone:
        if not world.rules.direct["on_think"](world, actor):
            actor.mind(world, actor)
        if not actor.plan and not actor.gone:
            actor.plan = world.at(world.tick + RETHINK_TICKS, resume, actor, None)


def claim(world: WorldState, actor: Actor, cell: Cell) -> None:
    if actor is not world.cat:
        world.claims[cell] = actor
        if "solid" in actor.tags:
            world.solid_bodies |= world.grid.bit[cell]


def release(world: WorldState, actor: Actor, cell: Cell) -> None:
    if actor is not world.cat:
        del world.claims[cell]
        if "solid" in actor.tags:
            world.solid_bodies &= ~world.grid.bit[cell]


def _land(world: WorldState, actor: Actor) -> None:
    world.effect("fx.puff", actor.cell)
    world.emit("on_rest", actor=actor)


def glide(world: WorldState, actor: Actor, duration: int) -> None:
    """Draws the actor from where it is seen to wherever it now ends up."""
    actor.origin = actor.position(world.tick)
    actor.since, actor.until, actor.airborne = world.tick, world.tick + duration, False


def cancel(world: WorldState, actor: Actor) -> None:
    """Drops an actor's plan, and gives up the cell that it was heading for."""
    if actor.plan:
        actor.plan.clear()
    if actor.heading:
        release(world, actor, actor.heading)
    actor.plan = actor.heading = None
    actor.spare, actor.steerable, actor.gait = 0, False, ""
