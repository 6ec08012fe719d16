"""The enemies and dangers that the bot knows of: those that it saw a reaction time ago."""

from collections import deque
from collections.abc import Iterable
from math import inf
from typing import Any, NamedTuple

import attrs

from nyango.bot import tag_defaults
from nyango.bot.answers import Charge, Danger
from nyango.bot.skills import SkillLevel
from nyango.engine.core.command import Direction
from nyango.engine.core.random import Random
from nyango.engine.core.time import TICKS_PER_SECOND, ticks
from nyango.engine.grid.actors import Actor
from nyango.engine.grid.geometry import Cell
from nyango.engine.grid.kinds import Enemy
from nyango.engine.grid.world import World

SNAPSHOT_TICKS = 3
LAPSE_TICKS = ticks(500)
STILL_TICKS, STAYS_TICKS = ticks(400), ticks(800)
"""An enemy that has stood still for the first is expected to stay for the second."""
NEVER = 1e9


@attrs.define
class SeenEnemy:
    """What the bot believes about an enemy."""

    actor: Actor
    cell: int
    """Where it stood or was stepping to, as a mask."""
    facing: Direction
    delay: float
    """Ticks from now until it leaves that cell. It is negative if it may have left already."""
    pace: float
    """Ticks a cell."""
    moving: bool = False
    charging: bool = False
    """Whether it is charging, or winding up to."""
    stunned: bool = False


class SeenDanger(NamedTuple):
    """A `Danger` with its cells as a mask."""

    cells: int
    start: int
    end: float


_Sighting = tuple[Actor, Cell, Direction, bool, int, int, int]
"""An enemy, its cell and facing, whether it stepped, from and until when, and until when it is in
an animation."""
_Snapshot = tuple[int, list[_Sighting], dict[Actor, Charge | None], list[SeenDanger], list[str]]
"""A tick and what was seen on it. These are plain tuples, as they are made so often."""


class Perception:
    """Takes snapshots of the stage, and answers from the one that is a reaction time old."""

    def __init__(self, skill: SkillLevel, random: Random) -> None:
        self._random, self._lapse_chance = random, skill.lapses * SNAPSHOT_TICKS / TICKS_PER_SECOND
        depth = ticks(skill.reaction_ms) // SNAPSHOT_TICKS + 1
        self._snapshots: deque[_Snapshot] = deque(maxlen=depth)
        self._overlooked: Actor | None = None
        self.next_snapshot = self._lapse_ends = 0

    def watch(self, world: World) -> None:
        """Takes a snapshot, and may lose track of an enemy for a moment."""
        enemies = [
            (a, a.heading or a.cell, a.facing, a.gait != "", a.since, a.until, a.pose.until)
            for a in world.actors
            if a.mind
        ]
        charges = ask_merged(world, "bot_charges") if enemies else {}
        tag_defaults.add_charges(world, charges)
        ask = world.rules.direct
        dangers = _as_masks(world, told) if any(told := ask["bot_dangers"](world)) else []
        advice = ask["bot_advice"](world)
        self._snapshots.append((world.tick, enemies, charges, dangers, advice))
        self.next_snapshot = world.tick + SNAPSHOT_TICKS
        if enemies and self._random.chance(self._lapse_chance):
            self._overlooked = self._random.choice(enemies)[0]
            self._lapse_ends = world.tick + LAPSE_TICKS

    def dangers(self) -> list[SeenDanger]:
        """Returns the dangers that plugins showed a reaction time ago."""
        *_, dangers, _ = self._snapshots[0]
        return dangers

    def advice(self) -> list[str]:
        """Returns what plugins advised a reaction time ago."""
        *_, advice = self._snapshots[0]
        return advice

    def enemies(self, world: World) -> list[SeenEnemy]:
        """Returns the enemies as they were a reaction time ago.

        Defeats and stuns are the bot's own doing, or easy to foresee, so it knows of them at once.
        """
        now, bit = world.tick, world.grid.bit
        then, enemies, charges, *_ = self._snapshots[0]
        overlooked = self._overlooked if now < self._lapse_ends else None
        seen = []
        for actor, cell, facing, stepped, since, until, animated_until in enemies:
            if actor.gone or actor is overlooked:
                continue
            charge = charges.get(actor)
            if actor.stunned_until > then:
                delay, pace = actor.stunned_until - now, _walking_pace(world, actor)
                where = bit[actor.cell if delay > 0 else cell]
                seen.append(SeenEnemy(actor, where, facing, delay, pace, stunned=delay > 0))
            elif stepped and until >= then:
                pace = max(1, until - since)
                delay = until - now
                seen.append(SeenEnemy(actor, bit[cell], facing, delay, pace, True, bool(charge)))
            elif charge and charge.start > then:
                # A step takes a whole number of ticks, either side of this.
                pace = TICKS_PER_SECOND // charge.speed + 0.5 if charge.speed > 0 else NEVER
                delay = charge.start - now
                seen.append(SeenEnemy(actor, bit[cell], facing, delay, pace, charging=True))
            else:
                waiting = then - max(until, animated_until) > STILL_TICKS
                leaves = now + STAYS_TICKS if waiting else max(then, animated_until)
                delay, pace = leaves - now, _walking_pace(world, actor)
                seen.append(SeenEnemy(actor, bit[cell], facing, delay, pace))
        return seen


def ask_merged(world: World, hook: str) -> dict[Any, Any]:
    """Returns the answers to a query as one dict, in which a later plugin's entry wins."""
    merged: dict[Any, Any] = {}
    for answer in reversed(world.rules.direct[hook](world)):
        merged.update(answer)
    return merged


def _as_masks(world: World, answers: list[Iterable[Danger]]) -> list[SeenDanger]:
    dangers, grid = [], world.grid
    for answer in answers:
        for cells, start, end in answer:
            on_board = grid.mask(cell for cell in cells if cell in grid.bit)
            dangers.append(SeenDanger(on_board, start, inf if end is None else end))
    return dangers


def _walking_pace(world: World, actor: Actor) -> float:
    speed = world.settings(actor.kind.stats).speed if isinstance(actor.kind, Enemy) else 0
    return TICKS_PER_SECOND / speed if speed > 0 else NEVER
