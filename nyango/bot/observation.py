"""What the bot knows as it makes one decision. Cells are masks."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from nyango.bot import tag_defaults
from nyango.bot.answers import Ability, Worth
from nyango.bot.perception import Perception, SeenEnemy, ask_merged
from nyango.engine.core.command import Direction
from nyango.engine.core.plugin import Control
from nyango.engine.core.time import TICKS_PER_SECOND
from nyango.engine.grid.actors import Actor
from nyango.engine.grid.geometry import Push
from nyango.engine.grid.kinds import Tile
from nyango.engine.grid.world import World

ENDLESS = 10**9
NEARBY_STEPS = 9
SLOWEST_SPEED = 0.1
"""A mod may root the cat. The bot then plans as if it crept."""


class Observation:
    """The board as it is, the enemies and dangers as they were, and what the plugins tell."""

    def __init__(self, world: World, perception: Perception) -> None:
        self.world = world
        self.enemies, self.dangers = perception.enemies(world), perception.dangers()
        self.advice = perception.advice()
        self.grid = grid = world.grid
        self.shifts = grid.shifts
        self.cat = grid.bit[world.cat.cell]
        self.step_ticks = TICKS_PER_SECOND / max(world.speed(world.cat), SLOWEST_SPEED)
        self.free = grid.everywhere & ~(world.solid_tiles | world.solid_bodies)
        self.piles = world.mask("diggable") & world.solid_tiles
        self.balls = self.pinned = 0
        """The bodies that would roll if they were pushed now, and those that are pinned."""
        self.rolling = False
        for body in world.actors:
            if "rollable" not in body.tags:
                continue
            if body.plan:
                self.rolling = True
            elif body.statuses and body.is_under("pinned"):
                self.pinned |= grid.bit[body.cell]
            else:
                self.balls |= grid.bit[body.cell]
        self._tracks: dict[Actor, tuple[list[int], Iterator[int]]] = {}
        self._read_abilities()
        self._read_worth()

    def _read_abilities(self) -> None:
        world = self.world
        abilities: dict[Control | Tile, Ability | None] = ask_merged(world, "bot_abilities")
        abilities.update(tag_defaults.abilities(world, abilities))
        self.controls: dict[str, tuple[str, int]] = {}
        """For each effect that the cat can have now, the id of a control and its reach."""
        self.resting: set[str] = set()
        """The ids of the controls that would do nothing now."""
        self.stun_reach: dict[Tile, int] = {}
        self.stunners = 0
        """The tiles that would stun if they were pushed now."""
        for source, ability in abilities.items():
            if isinstance(source, Control):
                if ability:
                    self.controls[ability.effect] = source.id, ability.reach
                else:
                    self.resting.add(source.id)
            elif ability and isinstance(source, Tile) and ability.effect == "stun":
                self.stun_reach[source] = ability.reach
                self.stunners |= world.layers.get(source, 0)

    def _read_worth(self) -> None:
        world, bit = self.world, self.grid.bit
        told = ask_merged(world, "bot_worth")
        self.items: list[tuple[int, Worth]] = []
        """Where each item that is worth anything lies."""
        for cell, pickup in world.items.items():
            worth = told.get(pickup.kind) or tag_defaults.worth(world, pickup.kind)
            if worth.points > 0:
                self.items.append((bit[cell], worth))
        self.targets: list[tuple[int, Worth]] = []
        """The cells that are worth pushing or stepping on, in reading order."""
        self.pushes: list[tuple[Push, Worth]] = []
        for at, worth in told.items():
            if not isinstance(at, tuple) or worth.points <= 0:
                continue
            if at in bit:
                self.targets.append((bit[at], worth))
            elif isinstance(at, Push) and at.at in bit:
                self.pushes.append((at, worth))
        self.targets.sort()
        self.has_prize = self.has_line_reward = False
        for _, worth in self.items:
            self.has_line_reward |= worth.line_reward
            self.has_prize |= worth.prize
        for _, worth in self.targets:
            self.has_prize |= worth.prize

    def step(self, cells: int, direction: Direction) -> int:
        """Returns these cells, moved by one."""
        up, down = self.shifts[direction]
        return cells << up >> down

    def lane(self, start: int, direction: Direction) -> list[int]:
        """Returns the free cells in a straight line beyond `start`, nearest first."""
        up, down = self.shifts[direction]
        cells = []
        while start := start << up >> down & self.free:
            cells.append(start)
        return cells

    def status_ticks(self, tag: str) -> int:
        """Returns how much longer the cat has a status with this tag, as the HUD shows."""
        for status, (_, ends) in self.world.cat.statuses.items():
            if tag in status.tags:
                return ENDLESS if ends is None else ends - self.world.tick
        return 0

    @cached_property
    def within(self) -> list[int]:
        """The areas within 0, 1, 2... steps of the cat."""
        area, stride, areas = self.cat, self.grid.stride, [self.cat]
        for _ in range(NEARBY_STEPS):
            area |= (area << 1 | area >> 1 | area << stride | area >> stride) & self.free
            areas.append(area)
        return areas

    def steps_from_cat(self, cells: int) -> int:
        """Returns the steps to the nearest of these cells, or `ENDLESS` if none is nearby."""
        for steps, area in enumerate(self.within):
            if cells & area:
                return steps
        return ENDLESS

    def expected(self, enemy: SeenEnemy, after: float) -> int:
        """Returns where an enemy will likely be in `after` ticks, if it keeps on or hunts on."""
        steps = int((after - enemy.delay) / enemy.pace + 0.5)
        if steps <= 0:
            return enemy.cell
        if enemy.actor not in self._tracks:
            self._tracks[enemy.actor] = [], self._track(enemy)
        track, further = self._tracks[enemy.actor]
        if steps > len(track):
            track += islice(further, steps - len(track))
        return track[steps - 1] if steps < NEARBY_STEPS else track[-1]

    def _track(self, enemy: SeenEnemy) -> Iterator[int]:
        """Yields where an enemy will likely be after each of its next few steps."""
        cell, facing, shifts = enemy.cell, enemy.facing, self.shifts
        distance = self.steps_from_cat(cell)
        behind = self.step(cell, facing.opposite)
        hunting = distance < ENDLESS and not (enemy.moving and behind & self.within[distance])
        for _ in range(NEARBY_STEPS):
            if enemy.charging:
                options = self.step(cell, facing) & self.free
            elif hunting:
                distance -= 1
                options = self.within[distance] if distance >= 0 else 0
            else:
                options = self.free & ~self.step(cell, facing.opposite)
            for way in (facing, *shifts) if options else ():
                up, down = shifts[way]
                if ahead := cell << up >> down & options:
                    cell, facing = ahead, way
                    break
            yield cell
