"""The solver's answers to the grid's hooks."""

from collections.abc import Iterator

from nyango.engine.core.plugin import hookimpl
from nyango.engine.core.random import Random
from nyango.engine.grid.actors import Actor
from nyango.engine.grid.generation.draft import Draft
from nyango.engine.grid.geometry import Cell, Push
from nyango.engine.grid.world import World
from nyango.solver.fresh_cells import fresh_cell
from nyango.solver.position import Position
from nyango.solver.solve import next_push


@hookimpl
def draft_position(draft: Draft) -> Position:
    return Position.in_draft(draft)


@hookimpl
def find_fresh_cell(world: World, body: Actor, random: Random, lane: int) -> Cell | None:
    return fresh_cell(world, body, random, lane)


@hookimpl
def find_hint(world: World) -> Iterator[Push | None] | None:
    return next_push(world) if world.plan.board else None
