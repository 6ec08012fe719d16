"""Verbs for who is on the board, and the statuses that they carry."""

from nyango.engine.core.time import ticks
from nyango.engine.grid.actors import Actor, Behaviour
from nyango.engine.grid.geometry import Cell
from nyango.engine.grid.kinds import FLOOR, WALL, Body, Enemy, Status
from nyango.engine.grid.state import WorldState
from nyango.engine.grid.verbs import motion, terrain


def spawn(world: WorldState, kind: Body, cell: Cell) -> Actor | None:
    """Adds an enemy or another body, unless something fills the cell."""
    actor = Actor(world.spawned + 1, kind, cell, tags=kind.tags, sprite=kind.sprite)
    if not motion.can_enter(world, actor, cell):
        return None
    world.spawned += 1
    world.actors.append(actor)
    motion.claim(world, actor, cell)
    if isinstance(kind, Enemy):
        actor.tags |= {"enemy"}
        actor.hp = world.settings(kind.stats).hp
        # Its behaviour may belong to a plugin that is off.
        behaviours = world.rules.table(Behaviour)
        actor.mind = (behaviours.get(kind.behaviour) or behaviours["chase"]).think
        motion.halt(world, actor)
    world.emit("on_spawn", actor=actor)
    return actor


def remove(world: WorldState, actor: Actor) -> None:
    """Takes an actor other than the cat off the board, with no points and no `on_defeat`."""
    if not actor.gone:
        world.actors.remove(actor)
        actor.gone = True
        motion.halt(world, actor)
        motion.release(world, actor, actor.cell)


def give(world: WorldState, actor: Actor, status: Status, ms: float | None = None) -> None:
    """Starts a status, or restarts its time. With no `ms` it lasts until it is taken."""
    ends = None if ms is None else world.tick + max(1, ticks(ms))
    actor.statuses[status] = (world.tick, ends)
    if ends:
        world.at(ends, _expire, actor, status)


def take(world: WorldState, actor: Actor, status: Status) -> None:
    """Ends a status, if the actor has it."""
    if actor.statuses.pop(status, None):
        world.emit("on_status_end", actor=actor, status=status)


def remove_undeclared(world: WorldState) -> None:
    """Clears away whatever belongs to plugins that have been switched off in mid-stage."""
    kinds = world.rules.declared
    for cell, tile in list(world.tiles.items()):
        if tile not in kinds:
            terrain.set_tile(world, cell, WALL if "wall" in tile.tags else FLOOR)
    for cell in [cell for cell, pickup in world.items.items() if pickup.kind not in kinds]:
        del world.items[cell]
    for actor in (*world.actors, world.cat):
        actor.statuses = {
            status: span for status, span in actor.statuses.items() if status in kinds
        }
        if actor.kind not in kinds:
            remove(world, actor)
        elif actor.plan == []:
            motion.halt(world, actor)


def _expire(world: WorldState, actor: Actor, status: Status) -> None:
    if actor.statuses.get(status, (0, None))[1] == world.tick:
        take(world, actor, status)
