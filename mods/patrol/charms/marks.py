"""What charms leave on the floor for a while: spikes, sticky thread and a decoy. None is solid."""

from typing import Literal, NamedTuple

import attrs

from nyango import Actor, Cell, World, chase, state, ticks

from .blows import hurt, stun
from .cascade import Act

MOST_SPIKES = 5
SPIKES_MS = 12_000
THREAD_MS = 6000


class Mark(NamedTuple):
    kind: Literal["spikes", "thread", "decoy"]
    until: int
    act: Act
    amount: int = 0
    """The damage of spikes, or the seconds for which thread holds."""


@state
class Floor:
    marks: dict[Cell, Mark] = attrs.Factory(dict)
    decoy: tuple[Cell, Mark] | None = None


def lay_spikes(world: World, act: Act, cell: Cell, damage: int) -> None:
    """Lays spikes. Beyond `MOST_SPIKES`, the oldest go."""
    marks = world.state(Floor).marks
    marks.pop(cell, None)
    marks[cell] = Mark("spikes", world.tick + ticks(SPIKES_MS), act, damage)
    for oldest in [at for at, mark in marks.items() if mark.kind == "spikes"][:-MOST_SPIKES]:
        del marks[oldest]


def lay_thread(world: World, act: Act, cell: Cell, seconds: int) -> None:
    marks = world.state(Floor).marks
    if cell not in marks or marks[cell].kind == "thread" or marks[cell].until <= world.tick:
        marks[cell] = Mark("thread", world.tick + ticks(THREAD_MS), act, seconds)


def set_decoy(world: World, act: Act, cell: Cell, seconds: int) -> None:
    world.state(Floor).decoy = cell, Mark("decoy", world.tick + ticks(1000 * seconds), act)
    act.credit("seconds", seconds)


def shown_marks(world: World) -> list[tuple[Cell, Mark]]:
    floor = world.state(Floor)
    placed = [*floor.marks.items(), *([floor.decoy] if floor.decoy else [])]
    return [(cell, mark) for cell, mark in placed if world.tick < mark.until]


def tread(world: World, enemy: Actor, cell: Cell) -> None:
    """Springs whatever lies in the cell that an enemy has entered."""
    mark = world.state(Floor).marks.pop(cell, None)
    if mark and world.tick < mark.until:
        world.sound("patrol_charm_trap")
        if mark.kind == "spikes":
            hurt(world, mark.act, enemy, mark.amount)
        else:
            stun(world, mark.act, enemy, 1000 * mark.amount)


def lure(world: World, enemy: Actor) -> bool:
    """Leads a crow or a dog to the decoy, if there is one. Others keep to their own ways."""
    decoy = world.state(Floor).decoy
    if not decoy or decoy[1].until <= world.tick or "gang" not in enemy.tags:
        return False
    if enemy.cell.distance(decoy[0]) > 1:
        chase(world, enemy, decoy[0])
    else:
        enemy.facing = enemy.cell.facing(decoy[0])
    return True
