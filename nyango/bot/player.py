"""Decides what to do each time that the cat is free, and holds that command in between."""

from nyango.bot import attacks, tasks
from nyango.bot.agenda import Agenda
from nyango.bot.danger import forecast
from nyango.bot.movement import CORNERED_STEPS, action, approach, flee, go, way_into
from nyango.bot.observation import Scene
from nyango.bot.pathfinding import Ways
from nyango.bot.perception import Eyes
from nyango.bot.skills import Knack
from nyango.bot.strategy import Strategy
from nyango.bot.tasks import Errand
from nyango.engine.core.command import IDLE, Command
from nyango.engine.core.mode import Goal
from nyango.engine.core.random import Random
from nyango.engine.core.stage import Stage
from nyango.engine.core.time import ticks
from nyango.engine.grid.plugins.cat import ACTION
from nyango.engine.grid.world import World

WAIT_TICKS = 5


class Bot:
    """Plays a run, with a fresh mind for each stage."""

    def __init__(self, knack: Knack, goal: Goal, random: Random) -> None:
        self._knack, self._goal, self._random = knack, goal, random
        self._mind: Mind | None = None

    def __call__(self, stage: Stage) -> Command:
        if not self._mind or self._mind.world is not stage:
            assert isinstance(stage, World)
            self._mind = Mind(stage, self._knack, self._goal, self._random)
        return self._mind.command()


class Mind:
    def __init__(self, world: World, knack: Knack, goal: Goal, random: Random) -> None:
        self.world, self.knack, self.random = world, knack, random
        self.eyes, self.strategy, self.agenda = Eyes(knack, random), Strategy(world, goal), Agenda()
        self.held, self.next_decision = IDLE, 0

    def command(self) -> Command:
        world, cat = self.world, self.world.cat
        self.eyes.watch(world)
        arriving = cat.steerable and cat.until <= world.tick + 1
        if world.lead_in or world.tick < self.next_decision or (cat.plan and not arriving):
            # No tick has both a decision and a slice of the search, which keeps each one short.
            self.strategy.lines.ponder()
            return self.held
        command = self._decide(Scene(world, self.eyes.foes(world)))
        self.held = IDLE if command.pressed else command
        if ACTION.id in command.pressed:
            self.next_decision = world.tick + ticks(self.knack.press_ms)
        elif not command.direction:
            self.next_decision = world.tick + WAIT_TICKS
        return command

    def _decide(self, scene: Scene) -> Command:
        self.strategy.review(scene)
        if scene.pinned and self.strategy.rushing:
            return IDLE
        scene.armed &= not self.strategy.sparing
        error = ticks(self.knack.timing_ms) * (2 * self.random.fraction() - 1)
        return self._attack(scene, error) or self._travel(scene)

    def _attack(self, scene: Scene, error: float) -> Command | None:
        strategy = self.strategy
        if scene.armed and attacks.can_scratch(scene, error):
            return action(None)
        for way in scene.shifts:
            aimed = scene.step(scene.cat, way) & scene.balls and strategy.may_shoot(scene, way)
            if aimed and strategy.wants_down(scene, attacks.victims(scene, way, error)):
                return action(way)
        stunning = None if scene.status_ticks("invincible") else attacks.stunning_way(scene, error)
        return action(stunning) if stunning else None

    def _travel(self, scene: Scene) -> Command:
        lines, now = self.strategy.lines, self.world.tick
        danger = forecast(scene, self.knack.foresight)
        refuges = scene.grid.around(scene.stunners)
        ways = Ways(scene, danger, scene.piles & ~lines.needed, refuges)
        if ways.safe_steps < self.knack.foresight and scene.piles & lines.needed:
            ways = Ways(scene, danger, scene.piles, refuges)
        if ways.safe_steps < CORNERED_STEPS:
            return flee(scene, danger)
        chosen = self.agenda.choose(self.strategy.errands(scene), ways, now)
        if not chosen and not (scene.rolling or lines.searching):
            chosen = self.agenda.choose(tasks.chores(scene, lines.needed), ways, now)
        if not chosen:
            return go(scene, *ways.roomiest())
        errand, steps = chosen
        return approach(scene, ways, errand.stand, steps) if steps else self._arrive(scene, errand)

    def _arrive(self, scene: Scene, errand: Errand) -> Command:
        way = way_into(scene, errand.target)
        if errand.kind == "push" and way and not self._would_end_it(scene, errand):
            self.agenda.spend(0, self.world.tick)
            return action(way)
        self.agenda.spend(WAIT_TICKS, self.world.tick)
        return IDLE if way is self.world.cat.facing else Command(way)

    def _would_end_it(self, scene: Scene, errand: Errand) -> bool:
        """Whether a push would fell the last enemy while it is still being spared."""
        way = way_into(scene, errand.target & scene.balls)
        if not way or not self.strategy.sparing:
            return False
        return len(attacks.victims(scene, way, 0)) == len(self.world.enemies)
