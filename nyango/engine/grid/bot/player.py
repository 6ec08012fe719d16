"""Decides what to do each time that the cat is free, and holds that command in between."""

from collections.abc import Iterator

from nyango.engine.grid.bot import attacks, errands
from nyango.engine.grid.bot.ambush import Post, posts
from nyango.engine.grid.bot.danger import forecast, likely
from nyango.engine.grid.bot.errands import Errand
from nyango.engine.grid.bot.eyes import Eyes
from nyango.engine.grid.bot.lines import Lines
from nyango.engine.grid.bot.scene import Scene
from nyango.engine.grid.bot.skills import Knack
from nyango.engine.grid.bot.ways import Ways, way_into
from nyango.engine.grid.core.cat import ACTION
from nyango.engine.grid.pushes.masks import singles
from nyango.engine.grid.pushes.position import SHORTEST_LINE
from nyango.engine.grid.world import World
from nyango.engine.kernel.command import IDLE, Command, Direction
from nyango.engine.kernel.mode import Goal
from nyango.engine.kernel.random import Random
from nyango.engine.kernel.stage import Stage
from nyango.engine.kernel.time import ticks

WAIT_TICKS = 5
REVIEW_TICKS = ticks(1000)
PATIENCE_TICKS = ticks(2500)
BOREDOM_TICKS = ticks(6000)
HURRY_SECONDS = 25
FOUR_LINE_TRIES = 4
BURST_CELLS = 3
CROWD = 3
SHORT_ROUTE = 4
CORNERED_STEPS = 3
LOYALTY = 1.5
"""How much better another errand must be to take over. It keeps the cat from dithering."""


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
        self.eyes, self.lines = Eyes(knack, random), Lines(world)
        self.greedy = goal == "score"
        self.wants_four = self.greedy and "claim_line" in world.rules.heard
        self.held, self.next_decision, self.next_review = IDLE, 0, 0
        self.hurried = False
        self.posts: list[Post] = []
        self.surveyed: object = None
        self.errand: Errand | None = None
        self.waited = 0
        self.stale: dict[tuple[int, int], int] = {}
        """Errands that came to nothing, each with the tick until which it is left alone."""

    def command(self) -> Command:
        world, cat = self.world, self.world.cat
        self.eyes.watch(world)
        arriving = cat.steerable and cat.until <= world.tick + 1
        if world.lead_in or world.tick < self.next_decision or (cat.plan and not arriving):
            if self.lines.searching:
                self.lines.ponder()
            return self.held
        command = self._decide(Scene(world, self.eyes.foes(world)))
        self.held = IDLE if command.pressed else command
        if ACTION.id in command.pressed:
            self.next_decision = world.tick + ticks(self.knack.press_ms)
        elif not command.direction:
            self.next_decision = world.tick + WAIT_TICKS
        return command

    def _decide(self, scene: Scene) -> Command:
        self._review(scene)
        if scene.pinned and not self.greedy:
            return IDLE
        return self._attack(scene) or self._travel(scene)

    def _review(self, scene: Scene) -> None:
        """Settles which line to go for, if any, and looks again at the lanes."""
        world, lines = self.world, self.lines
        if world.tick >= self.next_review:
            self.next_review = world.tick + REVIEW_TICKS
            last_life = world.cat.hp == 1 and len(scene.foes) > 2
            self.hurried = last_life or scene.seconds_left <= HURRY_SECONDS
            self.surveyed = self.surveyed if self.surveyed == world.situation() else None
            if world.tick % (4 * REVIEW_TICKS) < REVIEW_TICKS:
                lines.retry()
        if (
            any("power" in pickup.kind.tags for pickup in world.items.values())
            or lines.failures >= FOUR_LINE_TRIES
        ):
            self.wants_four = False
        if scene.pinned or "find_hint" not in world.rules.heard:
            lines.aim(scene, 0)
        elif self.hurried or not self.greedy or not world.enemies:
            lines.aim(scene, SHORTEST_LINE)
        else:
            lines.aim(scene, SHORTEST_LINE + 1 if self.wants_four else 0)
        moved = not isinstance(self.surveyed, tuple) or self.surveyed[1] != world.solid_bodies
        if moved and not scene.rolling:
            self.posts, self.surveyed = posts(scene), world.situation()

    def _attack(self, scene: Scene) -> Command | None:
        error = ticks(self.knack.timing_ms) * (2 * self.random.fraction() - 1)
        if scene.status_ticks("armed") and attacks.can_scratch(scene, error):
            return _action(None)
        for direction in scene.shifts:
            ball = scene.step(scene.cat, direction) & scene.balls
            if ball and self._should_shoot(scene, ball, direction, error):
                return _action(direction)
        if scene.grid.around(scene.cat) & scene.stunners and not scene.status_ticks("invincible"):
            way = attacks.stunning_way(scene, error)
            return _action(way) if way else None
        return None

    def _should_shoot(self, scene: Scene, ball: int, direction: Direction, error: float) -> bool:
        if ball & self._reserved(scene) or self._spares_the_last(scene):
            return False
        # A line of three would end the stage before its points are in.
        early = self.greedy and not self.hurried and not scene.pinned
        if early and attacks.line_made(scene, direction) == SHORTEST_LINE:
            return False
        victims = attacks.victims(scene, direction, error)
        if not self.greedy and (self.lines.route or self.lines.searching):
            # With a line in view, it shoots only to defend itself.
            return any(foe.cell & scene.scent[-1] for foe in victims)
        return bool(victims)

    def _reserved(self, scene: Scene) -> int:
        """The balls that it keeps for its line. In a crowd, a long route is not worth that."""
        crowded = self.greedy and not self.hurried and len(scene.foes) > CROWD
        return 0 if crowded and len(self.lines.route) > SHORT_ROUTE else self.lines.needed

    def _spares_the_last(self, scene: Scene) -> bool:
        """Defeating the last enemy ends the stage, so what else there is to win comes first."""
        if len(scene.foes) != 1 or not self.greedy or self.hurried or scene.pinned:
            return False
        prizes = any("prize" in pickup.kind.tags for pickup in self.world.items.values())
        return self.world.cat.hp > 1 and (prizes or self.wants_four)

    def _travel(self, scene: Scene) -> Command:
        danger = forecast(scene, self.knack.foresight)
        refuges = scene.grid.around(scene.stunners)
        ways = Ways(scene, danger, scene.piles & ~self.lines.needed, refuges)
        if ways.safe_steps < self.knack.foresight:
            ways = Ways(scene, danger, scene.piles, refuges)
        if ways.safe_steps < CORNERED_STEPS:
            if escape := self._bolt(scene, danger):
                return escape
            hope = likely(scene, self.knack.foresight)
            ways = Ways(scene, hope, scene.piles)
            if ways.safe_steps < CORNERED_STEPS and (escape := self._bolt(scene, hope)):
                return escape
            return _flee(scene, ways, danger, hope)
        errand = self.errand
        if errand and errand.kind == "wait" and errand.stand & scene.cat and not ways.can_linger:
            self.stale[errand.stand, errand.target] = self.world.tick + REVIEW_TICKS
        chosen = self._choose(self._errands(scene), ways)
        if not chosen and not (scene.rolling or self.lines.searching):
            chosen = self._choose(errands.chores(scene, self.lines.needed), ways)
        if not chosen:
            self.errand = None
            return _go(scene, *ways.roomiest())
        errand, steps = chosen
        if not self.errand or errand[:3] != self.errand[:3]:
            self.waited = 0
        self.errand = errand
        if not steps:
            return self._arrive(scene, errand)
        command = _go(scene, *ways.first_steps(errand.stand, steps))
        return self._hasten(scene, command, ways, errand)

    def _errands(self, scene: Scene) -> Iterator[Errand]:
        route = self.lines.route
        reserved = self._reserved(scene)
        if route and reserved and not scene.rolling:
            yield errands.route_push(scene, route[0])
        pressed = (self.hurried or not self.greedy) and bool(route or self.lines.searching)
        lines_count = "find_hint" in self.world.rules.heard
        yield from errands.fetches(scene, greedy=not pressed and (self.greedy or not lines_count))
        if self.world.plan.peaceful:
            yield from errands.treasure_hunts(scene, self.posts)
        if self._spares_the_last(scene):
            return
        if scene.status_ticks("invincible") > 2 * scene.step_ticks:
            yield from errands.chases(scene)
        if not pressed:
            spare = [post for post in self.posts if not post.ball & reserved]
            yield from errands.ambushes(scene, spare)
            yield from errands.stalks(scene, 600 if scene.status_ticks("armed") else 0)

    def _choose(self, options: Iterator[Errand], ways: Ways) -> tuple[Errand, int] | None:
        """The errand that is worth the most for its distance, and that distance."""
        best, best_rate, now = None, 0.0, self.world.tick
        for errand in options:
            worth = errand.worth * (LOYALTY if self.errand and errand[:3] == self.errand[:3] else 1)
            if worth / 4 <= best_rate or self.stale.get((errand.stand, errand.target), 0) > now:
                continue
            steps = ways.steps_to(errand.stand)
            if steps == 0 and errand.kind == "wait" and not ways.can_linger:
                continue
            if steps is not None and worth / (steps + 4) > best_rate:
                best, best_rate = (errand, steps), worth / (steps + 4)
        return best

    def _arrive(self, scene: Scene, errand: Errand) -> Command:
        way = way_into(scene, errand.target)
        self.waited += WAIT_TICKS if errand.kind != "push" else PATIENCE_TICKS // 3
        if self.waited >= PATIENCE_TICKS:
            self.stale[errand.stand, errand.target] = self.world.tick + BOREDOM_TICKS
        if errand.kind == "push":
            return _action(way)
        return IDLE if way is self.world.cat.facing else Command(way)

    def _bolt(self, scene: Scene, danger: list[int]) -> Command | None:
        """A burst of speed that ends further from danger than a walk could."""
        for direction in scene.shifts:
            lane = scene.lane(scene.cat, direction)[:BURST_CELLS]
            clear = len(lane) > 1 and not lane[0] & danger[0] and not sum(lane[1:]) & danger[1]
            if clear and not lane[-1] & danger[2] and scene.burst:
                return Command(direction, (scene.burst,))
        return None

    def _hasten(self, scene: Scene, command: Command, ways: Ways, errand: Errand) -> Command:
        """Turns a step into a burst of speed, where that lands right on the errand."""
        if command.direction and not command.pressed:
            lane = scene.lane(scene.cat, command.direction)[:BURST_CELLS]
            if len(lane) == BURST_CELLS and lane[-1] & errand.stand and ways.is_clear(lane):
                return command._replace(pressed=(scene.burst,) if scene.burst else ())
        return command


def _flee(scene: Scene, ways: Ways, danger: list[int], hope: list[int]) -> Command:
    """Nothing is sure to be safe, so it takes the step that stays clear for longest."""
    walks, digs = ways.roomiest()
    options = (walks | digs) if ways.safe_steps else scene.grid.around(scene.cat) | scene.cat
    options &= scene.free | scene.piles

    def safety(cell: int) -> tuple[int, int, bool, bool]:
        clear = [sum(not cell & cells for cells in each) for each in (hope, danger)]
        return clear[0], clear[1], bool(cell & scene.free), cell == scene.cat

    best = max(singles(options), key=safety, default=scene.cat)
    return _go(scene, best, best & scene.piles)


def _action(direction: Direction | None) -> Command:
    return Command(direction, (ACTION.id,))


def _go(scene: Scene, cells: int, piles: int) -> Command:
    """Stays if that will do, since a needless step looks like dithering."""
    if cells & scene.cat and not piles:
        return IDLE
    if way := way_into(scene, cells & scene.free):
        return Command(way)
    return _action(way_into(scene, piles)) if piles else IDLE
