"""A mode made of grid stages."""

from collections.abc import Sequence

import attrs

from nyango.engine.grid.actors import Actor
from nyango.engine.grid.core import board, cat
from nyango.engine.grid.generation import generate
from nyango.engine.grid.kinds import CAT
from nyango.engine.grid.layout import Layout, parse_board
from nyango.engine.grid.plan import Setup, StagePlan
from nyango.engine.grid.world import World
from nyango.engine.kernel.mode import Mode
from nyango.engine.kernel.plugin import Control, Plugin
from nyango.engine.kernel.random import derive_seed
from nyango.engine.kernel.rules import Rules
from nyango.engine.kernel.stage import Run, Stage
from nyango.engine.kernel.time import ticks
from nyango.engine.kernel.view import Words, words


@attrs.frozen(eq=False, repr=False)
class Campaign(Mode):
    stages: tuple[StagePlan, ...]
    endless: bool = False
    """After the last stage it starts on the first plan again, and the numbers go on rising."""

    def length(self, rules: Rules) -> int | None:
        return None if self.endless else len(self.stages)

    def setup(self, run: Run) -> Setup:
        interlude = run.rules.hooks.interlude(run=run)
        plan = interlude or self.stages[(run.stage - 1) % len(self.stages)]
        return Setup.of(run.stage, plan, run.rules)

    def begin(self, run: Run) -> World:
        setup = self.setup(run)
        world = build_world(run, setup, lay_out(run, setup))
        world.lead_in = ticks(setup.settings(board.Settings).ready_ms)
        return world

    def advance(self, run: Run, finished: Stage) -> None:
        if finished.outcome == "lost" or not run.rules.hooks.interlude(run=run):
            super().advance(run, finished)

    def controls(self, rules: Rules) -> Sequence[Control]:
        return [control for control in rules.table(Control).values() if not control.mode]

    def switches(self, rules: Rules) -> Sequence[Plugin]:
        return [plugin for plugin in rules.known if plugin.kind == "mechanic"]

    def warnings(self, rules: Rules) -> Sequence[Words]:
        setups = (Setup.of(number, plan, rules) for number, plan in enumerate(self.stages, 1))
        stuck = [
            setup.number for setup in setups if not any(setup.rules.hooks.can_clear(setup=setup))
        ]
        if len(stuck) == len(self.stages):
            return [words("notice.no_way")]
        return [words("notice.no_way_on", stages=", ".join(map(str, stuck)))] if stuck else []


def stage_seed(run: Run, setup: Setup) -> int:
    """It depends on nothing that happened before, so any stage of a run can be begun alone."""
    return derive_seed(run.seed, setup.number, setup.plan.interlude)


def lay_out(run: Run, setup: Setup) -> Layout:
    if setup.plan.board:
        return parse_board(setup.plan.board, setup.rules, setup.plan.board_origin)
    return generate(setup, stage_seed(run, setup))


def build_world(run: Run, setup: Setup, layout: Layout) -> World:
    world = World(
        rules=setup.rules,
        seed=stage_seed(run, setup),
        run=run,
        number=setup.number,
        values=setup.values,
        plan=setup.plan,
        layout=layout,
        grid=layout.grid,
        tiles=dict(layout.tiles),
    )
    for cell in world.grid.cells:
        tile = layout.tiles[cell]
        world.layers[tile] = world.layers.get(tile, 0) | world.grid.bit[cell]
    world.solid_tiles = world.mask("solid")
    start = next(cell for cell, kind in layout.bodies.items() if kind is CAT)
    lives = run.state(cat.Lives).left or world.settings(cat.Settings).lives
    world.cat = Actor(0, CAT, start, lives, tags=CAT.tags, sprite=CAT.sprite)
    for cell in world.grid.cells:
        if (body := layout.bodies.get(cell, CAT)) is not CAT:
            world.spawn(body, cell)
        if item := layout.items.get(cell):
            world.drop(item, cell, lasting=True)
    world.emit("on_stage_start")
    world.deliver()
    return world
