"""A grid stage in play."""

from collections.abc import Iterator
from itertools import groupby

import attrs

from nyango.engine.core.command import Command
from nyango.engine.core.random import Random
from nyango.engine.core.rules import Rules
from nyango.engine.core.stage import Run
from nyango.engine.grid import controls, drawing
from nyango.engine.grid.actors import Actor
from nyango.engine.grid.geometry import Cell
from nyango.engine.grid.kinds import CAT
from nyango.engine.grid.layout import Layout
from nyango.engine.grid.plan import Setup
from nyango.engine.grid.state import WorldState
from nyango.engine.grid.verbs import combat, motion, paths, pickups, spawning, stepping, terrain
from nyango.engine.view.drawables import Drawable, View, Words, words


@attrs.define(eq=False, kw_only=True, on_setattr=attrs.setters.NO_OP)
class World(WorldState):
    """A grid stage in play. Every hook can ask for it, and changes it through its verbs."""

    spawn = spawning.spawn
    remove = spawning.remove
    give = spawning.give
    take = spawning.take

    can_enter = motion.can_enter
    speed = motion.speed
    move = stepping.move
    occupy = motion.occupy
    halt = motion.halt
    place = motion.place
    hop = motion.hop
    push = motion.push

    direction_toward = paths.direction_toward
    reachable = paths.reachable

    damage = combat.damage
    heal = combat.heal
    stun = combat.stun

    mask = terrain.mask
    set_tile = terrain.set_tile
    break_tile = terrain.break_tile

    drop = pickups.drop

    postpone_input = controls.postpone_input
    drop_input = controls.drop_input

    @classmethod
    def of(cls, run: Run, setup: Setup, layout: Layout, seed: int) -> "World":
        """Returns a world with a layout's tiles and its cat, and nothing else yet."""
        grid = layout.grid
        world = cls(
            rules=setup.rules,
            seed=seed,
            run=run,
            number=setup.number,
            values=setup.values,
            plan=setup.plan,
            layout=layout,
            grid=grid,
            tiles=dict(layout.tiles),
        )
        for tile, stretch in groupby(grid.cells, layout.tiles.__getitem__):
            cells = list(stretch)
            between = (grid.bit[cells[-1]] << 1) - grid.bit[cells[0]]
            world.layers[tile] = world.layers.get(tile, 0) | between & grid.everywhere
        world.solid_tiles = world.mask("solid")
        start = next((cell for cell, kind in layout.bodies.items() if kind is CAT), grid.cells[0])
        world.cat = Actor(0, CAT, start, tags=CAT.tags, sprite=CAT.sprite)
        return world

    def fresh_cell(self, body: Actor, random: Random, lane: int = 3) -> Cell | None:
        """Returns an empty cell where `body` forms no line, and can best be pushed again."""
        cell: Cell | None = self.rules.hooks.find_fresh_cell(
            world=self, body=body, random=random, lane=lane
        )
        return cell

    def update(self, command: Command) -> None:
        controls.drive(self, command)
        cell = self.cat.cell
        if self.touching or cell in self.claims:
            combat.touch(self)
        if cell in self.items:
            pickups.collect(self, self.cat)

    def view(self, now: float) -> View:
        return drawing.view(self, now)

    @property
    def title(self) -> str | Words:
        if self.plan.interlude:
            return words(f"stage.{self.plan.interlude}")
        return words("stage.number", number=self.number)

    @property
    def subtitle(self) -> str | Words:
        return self.plan.name or words(f"place.{self.plan.place}")

    @property
    def note(self) -> str | Words:
        own = self.plan.twist.note if self.plan.twist else self.plan.note
        return own or self.rules.hooks.stage_note(world=self) or ""

    def tips(self) -> list[Words]:
        return list(reversed(self.rules.hooks.tip(world=self)))

    def hint(self) -> Iterator[list[Drawable] | None]:
        for push in self.rules.hooks.find_hint(world=self) or ():
            yield drawing.hint(push) if push else None

    def situation(self) -> object:
        # On a drawn board a hit may move nothing, and still change what to do next.
        hit_points = sum(actor.hp for actor in self.actors) if self.plan.board else 0
        return self.solid_tiles, self.solid_bodies, hit_points

    def hashed_state(self) -> object:
        # Only what a player could see. Recordings store its hash, so it must never change.
        name, tick = self.rules.first_name, self.tick
        actors = [
            (
                *(name(actor.kind.id), actor.cell, actor.heading, actor.facing, actor.hp),
                max(actor.stunned_until, tick),
                {(name(status.id), span) for status, span in actor.statuses.items()},
            )
            for actor in (self.cat, *self.actors)
        ]
        items = sorted((cell, name(p.kind.id), p.vanishes) for cell, p in self.items.items())
        tiles = sorted((cells, name(tile.id)) for tile, cells in self.layers.items() if cells)
        return actors, items, tiles, self.elapsed, max(self.grace_until, tick)

    def switch_rules(self, rules: Rules) -> None:
        before = self.rules.plugins
        super().switch_rules(rules)
        spawning.remove_undeclared(self)
        self.drawn.clear()
        # For a plugin that comes on, the stage starts now.
        for listener in reversed(rules.hooks.on_stage_start.get_hookimpls()):
            if listener.plugin_name.partition(":")[0] not in before:
                listener.function(*(self for _ in listener.argnames))
