"""A mode made of grid stages."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

import attrs

from nyango.engine.core.command import IDLE, Command
from nyango.engine.core.mode import USUAL_DIFFICULTY, Mode
from nyango.engine.core.plugin import Control, Plugin, owner_of
from nyango.engine.core.random import Random, derive_seed
from nyango.engine.core.ranks import Rank, rank_of
from nyango.engine.core.rules import Rules
from nyango.engine.core.settings import Change
from nyango.engine.core.stage import Goal, Player, Run, Skill, Stage
from nyango.engine.core.state import state
from nyango.engine.core.time import ticks
from nyango.engine.core.type_checks import wrong_return
from nyango.engine.files.messages import tr
from nyango.engine.grid.controls import ACTION
from nyango.engine.grid.generation import generate
from nyango.engine.grid.kinds import CAT
from nyango.engine.grid.layout import Layout, parse_board
from nyango.engine.grid.plan import AddedStage, Difficulty, Interlude, Setup, StagePlan, Twist
from nyango.engine.grid.plugins.cat import Lives
from nyango.engine.grid.settings import BoardSettings, CatSettings
from nyango.engine.grid.world import World
from nyango.engine.view.drawables import Words, words

MOST_LAPS = 1000
BOT_PRESS_TICKS = ticks(500)


@state
class DueInterludes:
    ids: list[str] = attrs.Factory(list)


@attrs.frozen(eq=False, repr=False)
class Campaign(Mode):
    """A mode of grid stages. One in code with no `stages` takes those of `campaigns/ID.toml`."""

    stages: tuple[StagePlan, ...] = ()
    endless: bool = False
    """After the last stage it starts on the first plan again, and the numbers go on rising."""
    each_lap: tuple[Change, ...] = ()
    """Made once more to every stage's row each time that an endless campaign starts again."""
    levels: tuple[Difficulty, ...] = ()
    """Its difficulties, the easiest first."""
    ranks: tuple[tuple[str, int], ...] = ()
    """The score that each rank of a whole run takes."""
    ranks_ignore: tuple[str, ...] = ()
    """Reasons for points that do not count toward a stage's rank."""

    def plans(self, rules: Rules) -> list[StagePlan]:
        """Returns its own stages, with those that other plugins add."""
        own = dict(enumerate(self.stages, 1))
        following: dict[int, list[StagePlan]] = {number: [] for number in (0, *own)}
        for added in rules.table(AddedStage).values():
            if added.campaign == self.id and added.replaces in own:
                own[added.replaces] = added.plan
            elif added.campaign == self.id:
                after = added.after if added.after in following else len(own)
                following[after or 0].append(added.plan)
        plans = following[0] + [plan for n in own for plan in (own[n], *following[n])]
        return [plan for plan in plans if set(plan.needs) <= rules.plugins.keys()] or plans

    def length(self, rules: Rules) -> int | None:
        return None if self.endless else len(self.plans(rules))

    def difficulties(self) -> Sequence[str]:
        ids = [level.id for level in self.levels]
        return [USUAL_DIFFICULTY, *ids] if ids and USUAL_DIFFICULTY not in ids else ids

    def level(self, rules: Rules) -> Difficulty:
        """Returns what the chosen difficulty changes."""
        chosen = self.difficulty(rules)
        return next((each for each in self.levels if each.id == chosen), Difficulty(id=chosen))

    def run_rank(self, rules: Rules, score: int) -> Rank | None:
        return rank_of(score, self.level(rules).scaled(self.ranks))

    def stage_rank(self, stage: Stage) -> Rank | None:
        if not isinstance(stage, World) or stage.outcome != "cleared":
            return None
        counted = (points for why, points in stage.tally.items() if why not in self.ranks_ignore)
        return rank_of(sum(counted), stage.plan.ranks)

    def points_left(self, stage: Stage) -> dict[str, int]:
        left = Counter[str]()
        if isinstance(stage, World) and stage.outcome == "cleared":
            for answer in stage.rules.hooks.points_left(world=stage):
                left.update(answer)
        return dict(+left)

    def plan_for(self, rules: Rules, number: int) -> StagePlan:
        """Returns a stage's row, with the changes of earlier laps and of the difficulty."""
        plans = self.plans(rules)
        lap, place = divmod(number - 1, len(plans))
        changes = plans[place].changes + self.each_lap * min(lap, MOST_LAPS)
        return self.level(rules).over(attrs.evolve(plans[place], changes=changes))

    def setup(self, run: Run) -> Setup:
        """Returns the set-up of the stage that the run has reached, whatever comes before it."""
        plan = self.plan_for(run.rules, run.stage)
        plan = attrs.evolve(plan, twist=None if plan.board else _draw_twist(run))
        return Setup.of(run.stage, plan, run.rules)

    def begin(self, run: Run) -> Stage:
        between = run.rules.hooks.interlude(run=run) or _take_interlude(run)
        if isinstance(between, Stage):
            return between
        if between:
            setup = Setup.of(run.stage, self.level(run.rules).over(between), run.rules)
        else:
            setup = self.setup(run)
        return self.world_for(run, setup)

    def world_for(self, run: Run, setup: Setup) -> World:
        """Builds a stage on the grid, ready for its lead-in."""
        world = build_world(run, setup, lay_out(run, setup))
        # A note takes time to read.
        world.lead_in = ticks(setup.settings(BoardSettings).ready_ms * (2 if world.note else 1))
        return world

    def advance(self, run: Run, finished: Stage) -> None:
        is_own = isinstance(finished, World) and not finished.plan.interlude
        if is_own and finished.outcome == "cleared" and run.stage != self.length(run.rules):
            interludes = run.rules.table(Interlude).values()
            due = [each.id for each in interludes if not each.when or each.when(run)]
            run.state(DueInterludes).ids = due
        if finished.outcome == "lost" or not (run.rules.hooks.interlude(run=run) or _due(run)):
            run.state(DueInterludes).ids = []
            super().advance(run, finished)

    def controls(self, rules: Rules) -> Sequence[Control]:
        return [each for each in rules.table(Control).values() if each.mode in ("", self.id)]

    def switches(self, rules: Rules) -> Sequence[Plugin]:
        others = {
            p.id
            for mode in rules.table(Mode).values()
            if not isinstance(mode, Campaign)
            for p in mode.switches(rules)
        }
        return [p for p in rules.known if p.kind == "mechanic" and p.id not in others]

    def warnings(self, rules: Rules) -> Sequence[Words]:
        plans = [self.level(rules).over(plan) for plan in self.plans(rules)]
        setups = (Setup.of(number, plan, rules) for number, plan in enumerate(plans, 1))
        stuck = [
            setup.number for setup in setups if not any(setup.rules.hooks.can_clear(setup=setup))
        ]
        if len(stuck) == len(plans):
            return [words("notice.no_way")]
        return [words("notice.no_way_on", stages=", ".join(map(str, stuck)))] if stuck else []

    def bot(self, skill: Skill, goal: Goal, seed: int) -> Player:
        grid_player: Player | None = None
        other: tuple[Stage, Player] | None = None
        # With one seed, a bot that chooses at random could go round the same menus for ever.
        seeds = count(seed)

        def play(stage: Stage) -> Command:
            nonlocal grid_player, other
            if isinstance(stage, World):
                if not grid_player:
                    grid_player = stage.run.rules.hooks.make_bot(skill=skill, goal=goal, seed=seed)
                return grid_player(stage)
            if not other or other[0] is not stage:
                other = stage, stage.bot(skill, goal, next(seeds)) or _press_action
            return other[1](stage)

        return play


def _press_action(stage: Stage) -> Command:
    return IDLE if (stage.tick + 1) % BOT_PRESS_TICKS else Command(pressed=(ACTION.id,))


def _due(run: Run) -> list[Interlude]:
    declared = run.rules.table(Interlude)
    return [declared[name] for name in run.state(DueInterludes).ids if name in declared]


def _take_interlude(run: Run) -> Stage | StagePlan | None:
    """Builds the next declared interlude that is due, if any."""
    waiting = run.state(DueInterludes)
    if not waiting.ids:
        return None
    due = _due(run)
    waiting.ids = [each.id for each in due[1:]]
    if not due:  # Its mod has failed since, and the stage before it has been played.
        run.stage += 1
        return None
    first = due[0]
    begun = first.begin(run)
    if isinstance(begun, StagePlan):
        return attrs.evolve(begun, interlude=begun.interlude or first.id)
    if not isinstance(begun, Stage):
        raise wrong_return(owner_of(first.begin), first.begin, begun, tr("a Stage or a StagePlan"))
    return begun


def _draw_twist(run: Run) -> Twist | None:
    """Deals from one shuffle for the whole run, so that none repeats before it has to."""
    deck = Random(derive_seed(run.seed, "twists")).shuffled(run.rules.table(Twist).values())
    playable = [twist for twist in deck if set(twist.needs) <= run.rules.plugins.keys()]
    left: list[Twist] = []
    drawn = None
    for number in range(1, run.stage + 1):
        suited = [twist for twist in playable if not twist.stages or number in twist.stages]
        if not any(twist in suited for twist in left):
            left = playable[:]
        if drawn := next((twist for twist in left if twist in suited), None):
            left.remove(drawn)
    return drawn


def stage_seed(run: Run, setup: Setup) -> int:
    """Returns a stage's seed.

    It depends on nothing that happened before, so any stage of a run can be begun alone.
    """
    return derive_seed(run.seed, setup.number, setup.plan.interlude)


def lay_out(run: Run, setup: Setup) -> Layout:
    if setup.plan.board:
        return parse_board(setup.plan.board, setup.rules, setup.plan.board_origin, setup.plan.by)
    return generate(setup, stage_seed(run, setup))


def build_world(run: Run, setup: Setup, layout: Layout) -> World:
    """Returns the stage with all that its layout holds, once `on_stage_start` has run."""
    kind: type[World] = setup.plan.world or World
    world = kind.of(run, setup, layout, stage_seed(run, setup))
    run.playing = world
    world.cat.hp = run.state(Lives).left or world.settings(CatSettings).lives
    for cell in sorted({*layout.bodies, *layout.items}, key=world.grid.bit.__getitem__):
        if (body := layout.bodies.get(cell, CAT)) is not CAT:
            world.spawn(body, cell)
        if item := layout.items.get(cell):
            world.drop(item, cell, lasting=True)
    world.emit("on_stage_start")
    world.deliver()
    world.apply_switches()
    world.deliver()
    return world
