"""What the bot takes in before one decision. Cells are masks."""

import re
from functools import cached_property

from nyango.bot.perception import Foe
from nyango.engine.core.command import Direction
from nyango.engine.core.plugin import Control
from nyango.engine.core.time import TICKS_PER_SECOND
from nyango.engine.grid.drawing import gathered
from nyango.engine.grid.masks import shifts
from nyango.engine.grid.world import World
from nyango.engine.view.drawables import HudItem, Sprite

ENDLESS = 10**9
SCENT_STEPS = 9
SLOWEST_SPEED = 0.1
"""A mod may root the cat. The bot then plans as if it crept."""
_CLOCK = re.compile(r"(\d+):(\d\d)")


class Scene:
    def __init__(self, world: World, foes: list[Foe]) -> None:
        self.world, self.foes = world, foes
        self.grid = grid = world.grid
        self.shifts = shifts(grid)
        self.cat = grid.bit[world.cat.cell]
        self.step_ticks = TICKS_PER_SECOND / max(world.speed(world.cat), SLOWEST_SPEED)
        self.free = grid.everywhere & ~(world.solid_tiles | world.solid_bodies)
        self.piles = world.mask("diggable") & world.solid_tiles
        self.armed = bool(self.status_ticks("armed"))
        """Whether the cat can scratch, and is willing to."""
        self.balls = self.pinned = 0
        """Balls are those that would roll if they were pushed now."""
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

    def step(self, cells: int, direction: Direction) -> int:
        up, down = self.shifts[direction]
        return cells << up >> down

    def lane(self, start: int, direction: Direction) -> list[int]:
        """The free cells in a straight line beyond `start`, nearest first."""
        up, down = self.shifts[direction]
        cells = []
        while start := start << up >> down & self.free:
            cells.append(start)
        return cells

    def status_ticks(self, tag: str) -> int:
        """How much longer the cat has a status with this tag, as the HUD shows."""
        for status, (_, ends) in self.world.cat.statuses.items():
            if tag in status.tags:
                return ENDLESS if ends is None else ends - self.world.tick
        return 0

    @cached_property
    def scent(self) -> list[int]:
        """All within 0, 1, 2... steps of the cat."""
        areas = [self.cat]
        for _ in range(SCENT_STEPS):
            areas.append(areas[-1] | self.grid.around(areas[-1]) & self.free)
        return areas

    def steps_from_cat(self, cell: int) -> int:
        return next((steps for steps, area in enumerate(self.scent) if cell & area), ENDLESS)

    def expected(self, foe: Foe, after: float) -> int:
        """Where an enemy will most likely be in `after` ticks: it keeps on, or keeps hunting."""
        cell, facing = foe.cell, foe.facing
        steps = int((after - foe.delay) / foe.pace + 0.5)
        if steps <= 0:
            return cell
        distance = self.steps_from_cat(cell)
        behind = self.step(cell, facing.opposite)
        hunting = distance < ENDLESS and not (foe.moving and behind & self.scent[distance])
        for _ in range(min(steps, SCENT_STEPS)):
            if foe.charging:
                options = self.step(cell, facing) & self.free
            elif hunting:
                distance -= 1
                options = self.scent[distance] if distance >= 0 else 0
            else:
                options = self.free & ~self.step(cell, facing.opposite)
            for way in (facing, *self.shifts):
                if ahead := self.step(cell, way) & options:
                    cell, facing = ahead, way
                    break
        return cell

    @cached_property
    def stunners(self) -> int:
        """The tiles that would stun if they were pushed now: one at rest looks different."""
        world = self.world
        ready = 0
        for tile, layer in world.layers.items():
            pose = world.tile_poses.get(tile)
            if "stunner" in tile.tags and not (pose and pose.until > world.tick):
                ready |= layer
        return ready

    @cached_property
    def burst(self) -> str | None:
        """The control that gives a burst of speed, unless its button shows that it is resting."""
        for control in self.world.rules.table(Control).values():
            if "burst" in control.tags and not any(
                item.control == control.id and item.fraction is not None for item in self._hud
            ):
                return control.id
        return None

    @cached_property
    def seconds_left(self) -> int:
        for item in self._hud:
            if isinstance(item.text, str) and (time := _CLOCK.fullmatch(item.text)):
                return int(time[1]) * 60 + int(time[2])
        return ENDLESS

    @cached_property
    def glints(self) -> int:
        """The piles that have something drawn over them."""
        world = self.world
        marked = {
            (drawn.x, drawn.y)
            for drawn in gathered(world.rules.hooks.draw_over(world=world, now=world.tick))
            if isinstance(drawn, Sprite)
        }
        return self.grid.mask(c for c in self.grid.cells_of(self.piles) if c.pixels in marked)

    @cached_property
    def _hud(self) -> list[HudItem]:
        return list(gathered(self.world.rules.hooks.hud(world=self.world)))
