"""How the bot means to clear a stage, and so which errands and shots it considers."""

from collections.abc import Iterator

from nyango.bot import attacks, tasks
from nyango.bot.ambush import Posts
from nyango.bot.lines import Lines
from nyango.bot.observation import Scene
from nyango.bot.perception import Foe
from nyango.bot.tasks import Errand
from nyango.engine.core.command import Direction
from nyango.engine.core.mode import Goal
from nyango.engine.core.time import ticks
from nyango.engine.grid.world import World
from nyango.solver.position import SHORTEST_LINE

REVIEW_TICKS = ticks(1000)
HURRY_SECONDS = 25
LONGEST_STAY = ticks(150_000)
"""With no clock, a prize out of reach would keep it waiting for ever."""
LONG_LINE_TRIES = 4
STRAGGLERS = 2
CROWD = 3
SHORT_ROUTE = 4


class Strategy:
    """For score: thin the crowd, make a long line, take the prizes, then defeat the rest."""

    def __init__(self, world: World, goal: Goal) -> None:
        self._world = world
        self.lines, self._posts = Lines(world), Posts()
        balls, heard = len(world.tagged("alignable")), world.rules.heard
        self._lines_clear = "find_hint" in heard and balls >= SHORTEST_LINE
        self.rushing = goal == "rush" and self._lines_clear
        self._wants_long_line = not self.rushing and "claim_line" in heard and balls > SHORTEST_LINE
        self._hurried = self.rushing
        """Whether it has settled for a line of three."""
        self._next_review = 0
        self._reserved = 0
        """The balls that it keeps for its line, and does not shoot."""
        self.sparing = False
        """Whether it keeps the last enemies alive, as the stage would end with them."""

    def review(self, scene: Scene) -> None:
        world, lines = self._world, self.lines
        enemies, last_life = len(world.enemies), world.cat.hp == 1
        on_floor = {tag for pickup in world.items.values() for tag in pickup.kind.tags}
        if world.tick >= self._next_review and self._lines_clear and not self.rushing:
            self._next_review = world.tick + REVIEW_TICKS
            outnumbered = last_life and enemies > STRAGGLERS
            late = scene.seconds_left <= HURRY_SECONDS or world.tick >= LONGEST_STAY
            more_to_win = enemies or self._wants_long_line or "prize" in on_floor
            self._hurried = outnumbered or late or not more_to_win
        if "power" in on_floor or lines.failures >= LONG_LINE_TRIES:
            self._wants_long_line = False
        crowded = enemies > CROWD and not self._hurried
        lines.aim(scene, self._line_length(scene), thorough=not crowded)
        self._reserved = 0 if crowded and len(lines.route) > SHORT_ROUTE else lines.needed
        at_leisure = self._lines_clear and not (self._hurried or last_life or scene.pinned)
        self.sparing = at_leisure and (
            (self._wants_long_line and enemies <= STRAGGLERS)
            or ("prize" in on_floor and enemies == 1)
        )

    def errands(self, scene: Scene) -> Iterator[Errand]:
        route, posts = self.lines.route, self._posts.of(scene)
        if self._reserved and not scene.rolling:
            yield tasks.route_push(scene, route[0])
        single_minded = self._hurried and bool(route or self.lines.searching)
        yield from tasks.fetches(scene, essentials_only=single_minded or self.rushing)
        if self._world.plan.peaceful:
            yield from tasks.treasure_hunts(scene, posts)
        if self.sparing:
            return
        if scene.status_ticks("invincible") > 2 * scene.step_ticks:
            yield from tasks.chases(scene)
        if not single_minded:
            yield from tasks.ambushes(scene, (p for p in posts if not p.ball & self._reserved))
            if scene.armed:
                yield from tasks.stalks(scene)

    def may_shoot(self, scene: Scene, direction: Direction) -> bool:
        if self.sparing or scene.step(scene.cat, direction) & self._reserved:
            return False
        # A line of three would end the stage before its points are in.
        too_early = self._lines_clear and not self._hurried and not scene.pinned
        return not (too_early and attacks.line_made(scene, direction) == SHORTEST_LINE)

    def wants_down(self, scene: Scene, victims: list[Foe]) -> bool:
        """A rush with a line in view shoots only to defend itself."""
        if self.rushing and (self.lines.route or self.lines.searching):
            return any(foe.cell & scene.scent[-1] for foe in victims)
        return bool(victims)

    def _line_length(self, scene: Scene) -> int:
        if scene.pinned or not self._lines_clear:
            return 0
        if self._hurried:
            return SHORTEST_LINE
        return SHORTEST_LINE + 1 if self._wants_long_line else 0
