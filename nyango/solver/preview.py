"""A copy of a world that can be set to any position, so that its hooks can be asked about that."""

import copy
from collections import deque

from nyango.engine.core.stage import Run
from nyango.engine.grid.actors import Actor
from nyango.engine.grid.generation.draft import Draft
from nyango.engine.grid.geometry import Cell
from nyango.engine.grid.kinds import FLOOR
from nyango.engine.grid.masks import singles
from nyango.engine.grid.world import World

_BLOCKING = {"solid", "alignable"}


class Preview:
    """The copy has the tiles, the solid bodies and the cat, and shares the plugins' state."""

    def __init__(self, world: World, is_draft: bool = False) -> None:
        self.is_draft = is_draft
        self.answers: dict[object, tuple[Cell, object]] = {}
        """What `steer` has answered on `steady` tiles, by the cell, the way and what is beside."""
        self.unsolid = world.grid.mask(e.cell for e in world.enemies if "solid" not in e.tags)
        self._world = world = copy.copy(world)
        world.tiles, world.layers = dict(world.tiles), dict(world.layers)
        world.timers, world.cues = {}, deque(maxlen=0)
        world.cat = copy.copy(world.cat)
        world.actors = [copy.copy(actor) for actor in world.actors if actor.tags & _BLOCKING]
        for actor in (world.cat, *world.actors):
            actor.plan = actor.heading = None
        self._balls = {world.grid.bit[ball.cell]: ball for ball in world.tagged("alignable")}
        solid = [actor for actor in world.actors if "alignable" not in actor.tags]
        self._others = {world.grid.bit[actor.cell]: actor for actor in solid}
        self._actors = world.actors
        self._piles = world.mask("diggable") & world.solid_tiles
        self._pile_tiles = {cell: world.tiles[cell] for cell in world.grid.cells_of(self._piles)}

    @classmethod
    def of_draft(cls, draft: Draft) -> "Preview":
        """Returns the preview of a stage that has not begun, and so has no state."""
        layout = draft.layout()
        world = World.of(Run(rules=draft.setup.rules, seed=0), draft.setup, layout, seed=0)
        for cell, body in layout.bodies.items():
            if body.tags & _BLOCKING:
                world.spawn(body, cell)
        return cls(world, is_draft=True)

    def at(
        self, piles: int, resting: int, rolling: int, cat: int, opened: int
    ) -> tuple[World, Actor]:
        """Returns the world with its piles, balls and cat there, and the ball that rolls.

        Any other body that stood on a cell of `opened` has been felled.
        """
        world, grid = self._world, self._world.grid
        moved = [ball for start, ball in self._balls.items() if not start & resting]
        places = {start: ball for start, ball in self._balls.items() if start & resting}
        places |= zip([rolling, *singles(resting & ~sum(places))], moved, strict=False)
        for bit, actor in (*places.items(), (cat, world.cat)):
            actor.cell = next(grid.cells_of(bit))
        felled = [actor for bit, actor in self._others.items() if bit & opened]
        world.actors = [actor for actor in self._actors if actor not in felled]
        world.claims = {actor.cell: actor for actor in world.actors}
        world.solid_bodies = grid.mask(actor.cell for actor in world.tagged("solid"))
        for cell in grid.cells_of(piles ^ self._piles):
            world.set_tile(cell, self._pile_tiles[cell] if grid.bit[cell] & piles else FLOOR)
        self._piles = piles
        return world, moved[0]
