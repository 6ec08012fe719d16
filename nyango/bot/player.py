"""Decides what to do each time that the cat is free, and holds that command in between."""

from nyango.bot import attacks, tasks
from nyango.bot.danger import forecast, must_leave
from nyango.bot.movement import CORNERED_STEPS, action, approach, flee, go, way_into
from nyango.bot.observation import Observation
from nyango.bot.pathfinding import Paths
from nyango.bot.perception import Perception
from nyango.bot.skills import SkillLevel
from nyango.bot.strategy import Strategy
from nyango.bot.task_picker import TaskPicker
from nyango.bot.tasks import Task
from nyango.engine.core.command import IDLE, Command
from nyango.engine.core.random import Random
from nyango.engine.core.stage import Goal, Stage
from nyango.engine.core.time import ticks
from nyango.engine.grid.controls import ACTION
from nyango.engine.grid.world import World

WAIT_TICKS = 5


class Bot:
    """Plays a run, with a new `StageBot` for each stage."""

    def __init__(self, skill: SkillLevel, goal: Goal, random: Random) -> None:
        self._skill, self._goal, self._random = skill, goal, random
        self._stage_bot: StageBot | None = None

    def command(self, stage: Stage) -> Command:
        if not self._stage_bot or self._stage_bot.world is not stage:
            assert isinstance(stage, World)
            self._stage_bot = StageBot(stage, self._skill, self._goal, self._random)
        return self._stage_bot.command()


class StageBot:
    """Plays one stage."""

    def __init__(self, world: World, skill: SkillLevel, goal: Goal, random: Random) -> None:
        self.world, self.skill, self.random = world, skill, random
        self.perception = Perception(skill, random)
        self.strategy, self.picker = Strategy(world, goal), TaskPicker()
        self.held, self.next_decision = IDLE, 0

    def command(self) -> Command:
        """Returns the command for this tick."""
        world, cat = self.world, self.world.cat
        if world.tick >= self.perception.next_snapshot:
            self.perception.watch(world)
        arriving = cat.steerable and cat.until <= world.tick + 1
        if world.lead_in or world.tick < self.next_decision or (cat.plan and not arriving):
            # No tick has both a decision and a slice of the search, which keeps each one short.
            self.strategy.lines.search_slice()
            return self.held
        command = self._decide(Observation(world, self.perception))
        self.held = IDLE if command.pressed else command
        if ACTION.id in command.pressed:
            self.next_decision = world.tick + ticks(self.skill.press_ms)
        elif not command.direction:
            self.next_decision = world.tick + WAIT_TICKS
        return command

    def _decide(self, seen: Observation) -> Command:
        self.strategy.review(seen)
        if seen.pinned and self.strategy.rushing and not seen.dangers:
            return IDLE
        if self.strategy.sparing:
            seen.controls.pop("melee", None)
        error = ticks(self.skill.timing_ms) * (2 * self.random.fraction() - 1)
        attack = None if must_leave(seen) else self._attack(seen, error)
        return attack or self._travel(seen)

    def _attack(self, seen: Observation, error: float) -> Command | None:
        strategy = self.strategy
        if melee := attacks.melee(seen, error):
            return melee
        for way in seen.shifts if seen.grid.around(seen.cat) & seen.balls else ():
            aimed = seen.step(seen.cat, way) & seen.balls and strategy.may_shoot(seen, way)
            if aimed and strategy.should_shoot(seen, attacks.victims(seen, way, error)):
                return action(way)
        if not strategy.sparing and (strike := attacks.strike(seen, error)):
            return strike
        return None if seen.status_ticks("invincible") else attacks.stun(seen, error)

    def _travel(self, seen: Observation) -> Command:
        lines, now = self.strategy.lines, self.world.tick
        danger = forecast(seen, self.skill.foresight)
        refuges = seen.grid.around(seen.stunners)
        paths = Paths(seen, danger, seen.piles & ~lines.needed, refuges)
        if paths.safe_steps < self.skill.foresight and seen.piles & lines.needed:
            paths = Paths(seen, danger, seen.piles, refuges)
        if paths.safe_steps < CORNERED_STEPS:
            return flee(seen, danger)
        chosen = self.picker.choose(self.strategy.candidates(seen), paths, now)
        if not chosen and not (seen.rolling or lines.searching):
            chosen = self.picker.choose(tasks.idle_tasks(seen, lines.needed), paths, now)
        if not chosen:
            return go(seen, *paths.toward_safety())
        task, steps = chosen
        return approach(seen, paths, task.stand, steps) if steps else self._arrive(seen, task)

    def _arrive(self, seen: Observation, task: Task) -> Command:
        way = way_into(seen, task.target)
        if task.kind == "push" and way and not self._would_clear_stage(seen, task):
            self.picker.spend(0, self.world.tick)
            return action(way)
        if not task.target & seen.stunners:
            self.picker.spend(WAIT_TICKS, self.world.tick)
        return IDLE if way is self.world.cat.facing else Command(way)

    def _would_clear_stage(self, seen: Observation, task: Task) -> bool:
        """Returns whether a push would defeat the last enemy while it is still being spared."""
        way = way_into(seen, task.target & seen.balls)
        if not way or not self.strategy.sparing:
            return False
        return len(attacks.victims(seen, way, 0)) == len(self.world.enemies)
