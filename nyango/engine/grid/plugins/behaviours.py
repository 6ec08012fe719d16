"""The plain behaviours that any enemy can have, or build on."""

from nyango.engine.core.command import Direction
from nyango.engine.grid.actors import Actor, Behaviour
from nyango.engine.grid.geometry import Cell
from nyango.engine.grid.traits import Trait
from nyango.engine.grid.world import World


def roam(world: World, enemy: Actor) -> bool:
    """Wanders on, turning back only at a dead end. Returns whether it moved."""
    ways = _open_ways(world, enemy)
    if len(ways) > 1:
        # Going straight counts double, which reads as purpose rather than jitter.
        ways = [way for way in ways if way is not enemy.facing.opposite]
        if enemy.facing in ways:
            ways.append(enemy.facing)
    return _walk(world, enemy, ways)


def chase(world: World, enemy: Actor, goal: Cell | None = None) -> bool:
    """Takes a shortest path to the cat or to `goal`, or else roams. Says whether it acted."""
    through: list[str] = []
    for trait in world.rules.table(Trait).values():
        if trait.id in enemy.tags and trait.pushes_through:
            through += trait.pushes_through(world, enemy)
    way = world.direction_toward(enemy, goal or world.cat.cell, through)
    if way is None:
        return roam(world, enemy)
    if through and world.is_solid(enemy.cell.step(way)):
        return world.speed(enemy) > 0 and world.push(enemy, way)
    return _walk(world, enemy, [way])


def flee(world: World, enemy: Actor) -> bool:
    """Steps away from the cat where it can. Says whether it moved."""
    cat = world.cat.cell
    ways = _open_ways(world, enemy)
    away = [way for way in ways if enemy.cell.step(way).distance(cat) > enemy.cell.distance(cat)]
    return _walk(world, enemy, away or ways)


def stand(world: World, enemy: Actor) -> None:
    """Stays where it is, watching the cat."""
    enemy.facing = enemy.cell.facing(world.cat.cell)


def _open_ways(world: World, enemy: Actor) -> list[Direction]:
    exits = world.grid.exits[enemy.cell]
    return [way for way, cell in exits.items() if world.can_enter(enemy, cell)]


def _walk(world: World, enemy: Actor, ways: list[Direction]) -> bool:
    if not ways or (speed := world.speed(enemy)) <= 0:
        return False
    way = ways[0] if len(ways) == 1 else world.random(enemy.kind.id).choice(ways)
    return world.move(enemy, way, speed)


BEHAVIOURS = [Behaviour(think.__name__, think) for think in (roam, chase, flee, stand)]
