"""Picks a task, sticks to it, and gives up on one that comes to nothing."""

from collections.abc import Iterable

from nyango.bot.pathfinding import LONGEST_PATH, Paths
from nyango.bot.tasks import Task
from nyango.engine.core.time import ticks

PATIENCE_TICKS = ticks(2500)
GIVE_UP_TICKS = ticks(6000)
UNSAFE_TICKS = ticks(1000)
MOST_PUSHES = 3
"""How often the bot pushes at one place before it gives up."""
OVERHEAD_STEPS = 4
SWITCH_FACTOR = 1.5
"""How much better another task must be to take over. It keeps the cat from dithering."""


class TaskPicker:
    """The task in hand, and those that the bot has given up for now."""

    def __init__(self) -> None:
        self.task: Task | None = None
        self._spent = 0
        self._ignored_until: dict[tuple[int, int], int] = {}
        """Tasks by place, each with the tick until which it is left alone."""

    def choose(self, options: Iterable[Task], paths: Paths, now: int) -> tuple[Task, int] | None:
        """Returns the task that is worth the most for its distance, and that distance."""
        current = self.task and self.task.place
        best, best_rate = None, 0.0
        for task in options:
            place = task.stand, task.target
            worth = task.worth * (SWITCH_FACTOR if place == current else 1)
            if worth / OVERHEAD_STEPS <= best_rate or self._ignored_until.get(place, 0) > now:
                continue
            limit = worth / best_rate - OVERHEAD_STEPS + 1 if best else LONGEST_PATH
            steps = paths.steps_to(task.stand, limit)
            if task.kind == "wait" and task.stand & paths.start and not paths.can_wait:
                # Or it would step aside and come straight back.
                self._ignored_until[place] = now + UNSAFE_TICKS
            elif steps is not None and worth / (steps + OVERHEAD_STEPS) > best_rate:
                best, best_rate = (task, steps), worth / (steps + OVERHEAD_STEPS)
        if best:
            self._spent *= best[0].place == current
            self.task = best[0]
        return best

    def spend(self, waited: int, now: int) -> None:
        """Counts a push at the task's place or, where there was none, the ticks waited there."""
        assert self.task
        self._spent += waited or PATIENCE_TICKS // MOST_PUSHES
        if self._spent >= PATIENCE_TICKS:
            self._ignored_until[self.task.place] = now + GIVE_UP_TICKS
            self._spent = 0
