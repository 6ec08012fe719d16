"""Chooses how to clear a stage, and so which tasks and shots the bot considers."""

from collections.abc import Iterator

from nyango.bot import attacks, tasks
from nyango.bot.ambush import AmbushFinder
from nyango.bot.lines import LinePlanner
from nyango.bot.observation import ENDLESS, Observation
from nyango.bot.perception import SeenEnemy
from nyango.bot.tasks import Task
from nyango.engine.core.command import Direction
from nyango.engine.core.plugin import GAME
from nyango.engine.core.stage import Goal
from nyango.engine.core.time import ticks
from nyango.engine.grid.world import World
from nyango.solver.position import SHORTEST_LINE

REVIEW_TICKS = ticks(1000)
HURRY_TICKS = ticks(25_000)
LONGEST_STAY = ticks(150_000)
"""With no clock, a prize out of reach would keep it waiting for ever."""
LONG_LINE_TRIES = 4
FEW_ENEMIES = 2
CROWD = 3
SHORT_ROUTE = 4


class Strategy:
    """The plan for one stage.

    For score it is to thin the crowd, make a long line, take the prizes, then defeat the rest.
    """

    def __init__(self, world: World, goal: Goal) -> None:
        self._world = world
        self.lines, self._ambushes = LinePlanner(world), AmbushFinder()
        balls, heard = len(world.tagged("alignable")), world.rules.heard
        # The game itself hints on any drawn board. A plugin that does so is one that wants lines.
        hinting = {
            each.plugin_name.partition(":")[0] for each in heard["find_hint"].get_hookimpls()
        }
        self._lines_clear = hinting != {GAME} and balls >= SHORTEST_LINE
        self.rushing = goal == "rush" and self._lines_clear
        self._wants_long_line = not self.rushing and "claim_line" in heard and balls > SHORTEST_LINE
        self._hurried = self.rushing
        """Whether it has settled for a line of three."""
        self._next_review = 0
        self._reserved = 0
        """The balls that it keeps for its line, and does not shoot."""
        self.sparing = False
        """Whether it keeps the last enemies alive, as the stage would end with them."""

    def review(self, seen: Observation) -> None:
        """Brings the plan up to date. It comes before each decision."""
        world, lines = self._world, self.lines
        if "fight" in seen.advice:
            self._lines_clear = self._wants_long_line = self._hurried = self.rushing = False
        enemies, last_life = len(world.enemies), world.cat.hp == 1
        if world.tick >= self._next_review and self._lines_clear and not self.rushing:
            self._next_review = world.tick + REVIEW_TICKS
            outnumbered = last_life and enemies > FEW_ENEMIES
            time_left = min(world.rules.direct["bot_time_left"](world), default=ENDLESS)
            late = time_left <= HURRY_TICKS or world.tick >= LONGEST_STAY
            more_to_win = enemies or self._wants_long_line or seen.has_prize
            self._hurried = outnumbered or late or not more_to_win
        if lines.failures >= LONG_LINE_TRIES or seen.has_line_reward:
            self._wants_long_line = False
        crowded = enemies > CROWD and not self._hurried and not seen.advice
        lines.update(seen, self._line_length(seen), thorough=not crowded)
        self._reserved = 0 if crowded and len(lines.route) > SHORT_ROUTE else lines.needed
        unhurried = self._lines_clear and not (self._hurried or last_life or seen.pinned)
        self.sparing = unhurried and (
            (self._wants_long_line and enemies <= FEW_ENEMIES) or (seen.has_prize and enemies == 1)
        )

    def candidates(self, seen: Observation) -> Iterator[Task]:
        """Yields the tasks that suit the plan."""
        route, ambushes = self.lines.route, self._ambushes.find(seen)
        invincible = seen.status_ticks("invincible")
        if "shelter" in seen.advice and not (invincible or seen.has_line_reward):
            yield from tasks.shelters(seen)
        if self._reserved and not seen.rolling:
            yield tasks.route_push(seen, route[0])
        line_only = self._hurried and bool(route or self.lines.searching)
        essentials_only = line_only or self.rushing
        yield from tasks.fetches(seen, essentials_only)
        if self._world.plan.peaceful:
            yield from tasks.collecting_rolls(seen, ambushes)
        yield from tasks.visits(seen, essentials_only)
        if self.sparing:
            return
        if invincible > 2 * seen.step_ticks:
            yield from tasks.chases(seen)
        if not line_only:
            yield from tasks.waits(seen, ambushes, self._reserved)
            if "melee" in seen.controls:
                yield from tasks.melee_approaches(seen)

    def may_shoot(self, seen: Observation, direction: Direction) -> bool:
        """Returns whether the plan can spare the ball on this side of the cat."""
        if self.sparing or seen.step(seen.cat, direction) & self._reserved:
            return False
        # A line of three would end the stage before its points are in.
        too_early = self._lines_clear and not self._hurried and not seen.pinned
        return not (too_early and attacks.line_made(seen, direction) == SHORTEST_LINE)

    def should_shoot(self, seen: Observation, victims: list[SeenEnemy]) -> bool:
        """Returns whether these enemies are worth a shot."""
        # A rush with a line in view shoots only to defend itself.
        if self.rushing and (self.lines.route or self.lines.searching):
            return any(enemy.cell & seen.within[-1] for enemy in victims)
        return bool(victims)

    def _line_length(self, seen: Observation) -> int:
        if seen.pinned or not self._lines_clear:
            return 0
        if self._hurried:
            return SHORTEST_LINE
        return SHORTEST_LINE + 1 if self._wants_long_line else 0
