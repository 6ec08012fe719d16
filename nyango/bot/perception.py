"""Where the bot believes the enemies to be: as they were a reaction time ago."""

from collections import deque
from typing import NamedTuple

from nyango.bot.skills import Knack
from nyango.engine.core.command import Direction
from nyango.engine.core.random import Random
from nyango.engine.core.time import TICKS_PER_SECOND, ticks
from nyango.engine.grid.actors import Actor
from nyango.engine.grid.geometry import Cell
from nyango.engine.grid.kinds import Enemy
from nyango.engine.grid.world import World

GLANCE_TICKS = 3
LAPSE_TICKS = ticks(500)
CHARGE_TICKS = 6.5
"""Its guess at how long a charge takes over one cell."""
NEVER = 1e9

_Glimpse = tuple[Actor, Cell, Direction, str, int, int, int]


class Foe(NamedTuple):
    actor: Actor
    cell: int
    """Where it stood or was stepping to, as a mask."""
    facing: Direction
    moving: bool
    charging: bool
    """Whether it is charging, or winding up to."""
    delay: float
    """Ticks from now until it leaves that cell. It is negative if it may have left already."""
    pace: float
    """Ticks a cell."""
    stunned: bool


class Eyes:
    def __init__(self, knack: Knack, random: Random) -> None:
        self._knack, self._random = knack, random
        depth = ticks(knack.reaction_ms) // GLANCE_TICKS + 1
        self._glances: deque[tuple[int, list[_Glimpse]]] = deque(maxlen=depth)
        self._overlooked: Actor | None = None
        self._lapse_ends = 0

    def watch(self, world: World) -> None:
        if self._glances and world.tick - self._glances[-1][0] < GLANCE_TICKS:
            return
        glimpses = [
            (a, a.heading or a.cell, a.facing, a.gait, a.since, a.until, a.pose.until)
            for a in world.actors
            if a.mind
        ]
        self._glances.append((world.tick, glimpses))
        if glimpses and self._random.chance(self._knack.lapses * GLANCE_TICKS / TICKS_PER_SECOND):
            self._overlooked = self._random.choice(glimpses)[0]
            self._lapse_ends = world.tick + LAPSE_TICKS

    def foes(self, world: World) -> list[Foe]:
        """Defeats and stuns are its own doing, or easy to foresee, so it knows of them at once."""
        now, bit = world.tick, world.grid.bit
        then, glimpses = self._glances[0]
        overlooked = self._overlooked if now < self._lapse_ends else None
        foes = []
        for actor, cell, facing, gait, since, until, posed_until in glimpses:
            if actor.gone or actor is overlooked:
                continue
            if actor.stunned_until > then:
                delay, pace = actor.stunned_until - now, _walking_pace(world, actor)
                where = bit[actor.cell if delay > 0 else cell]
                foes.append(Foe(actor, where, facing, False, False, delay, pace, delay > 0))
            elif gait and until >= then:
                charging = gait != "walk" and "charger" in actor.tags
                pace = max(1, until - since)
                foes.append(Foe(actor, bit[cell], facing, True, charging, until - now, pace, False))
            elif posed_until > then and "charger" in actor.tags:
                delay = posed_until - now
                foes.append(Foe(actor, bit[cell], facing, False, True, delay, CHARGE_TICKS, False))
            else:
                delay, pace = max(then, posed_until) - now, _walking_pace(world, actor)
                foes.append(Foe(actor, bit[cell], facing, False, False, delay, pace, False))
        return foes


def _walking_pace(world: World, actor: Actor) -> float:
    speed = world.settings(actor.kind.stats).speed if isinstance(actor.kind, Enemy) else 0
    return TICKS_PER_SECOND / speed if speed > 0 else NEVER
