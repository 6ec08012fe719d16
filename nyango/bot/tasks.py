"""Lists the tasks that the bot could take on, each with roughly its worth in points."""

from collections.abc import Iterable, Iterator
from typing import Literal

import attrs

from nyango.bot.ambush import Ambush
from nyango.bot.observation import Observation
from nyango.bot.perception import NEVER
from nyango.engine.grid.geometry import Push
from nyango.engine.grid.masks import singles

ROUTE_WORTH = 2500
CHASE_WORTH = 5000
MELEE_WORTH = 600
SHELTER_WORTH = 8000


@attrs.define
class Task:
    """Going to one of the cells `stand`, to do something there."""

    kind: Literal["fetch", "push", "wait"]
    """On arrival, a fetch is done, a push pushes `target`, and a wait faces it."""
    stand: int
    target: int
    worth: float

    @property
    def place(self) -> tuple[int, int]:
        return self.stand, self.target


def fetches(seen: Observation, essentials_only: bool) -> Iterator[Task]:
    """Yields a walk to each item that is worth having."""
    for cell, worth in seen.items:
        if cell != seen.cat and (worth.essential or not essentials_only):
            yield Task("fetch", cell, cell, worth.points)


def visits(seen: Observation, essentials_only: bool) -> Iterator[Task]:
    """Yields a step onto each cell that a plugin values, or a push where the cell is solid."""
    for push, worth in seen.pushes:
        if worth.essential or not essentials_only:
            yield route_push(seen, push, worth.points)
    for cell, worth in seen.targets:
        if cell != seen.cat and (worth.essential or not essentials_only):
            if cell & seen.free:
                yield Task("fetch", cell, cell, worth.points)
            else:
                yield Task("push", seen.grid.around(cell), cell, worth.points)


def route_push(seen: Observation, push: Push, worth: float = ROUTE_WORTH) -> Task:
    """Returns the task that makes the next push of a route to a line."""
    target = seen.grid.bit[push.at]
    if target & seen.piles:
        return Task("push", seen.grid.around(target), target, worth)
    return Task("push", seen.step(target, push.direction.opposite), target, worth)


def waits(seen: Observation, ambushes: Iterable[Ambush], spare: int) -> Iterator[Task]:
    """Yields a wait at each ambush toward which enemies are coming, unless its ball is `spare`."""
    enemies = 0
    for enemy in seen.enemies:
        enemies |= enemy.cell
    balls = seen.balls & ~spare
    for ambush in ambushes if enemies else ():
        if not ambush.ball & balls:
            continue
        approaches, vicinity = ambush.catchment
        if coming := (enemies & approaches).bit_count() + 0.5 * (enemies & vicinity).bit_count():
            worth = (coming if coming < 3 else 3) * ambush.worth
            yield Task("wait", ambush.stand, ambush.ball, worth)


def shelters(seen: Observation) -> Iterator[Task]:
    """Yields a wait beside each tile that would stun."""
    for tile in singles(seen.stunners):
        if stand := seen.grid.around(tile) & (seen.free | seen.piles):
            yield Task("wait", stand, tile, SHELTER_WORTH)


def chases(seen: Observation) -> Iterator[Task]:
    """Yields a run at each enemy, for a cat that defeats them by touch."""
    for enemy in seen.enemies:
        if cell := seen.expected(enemy, seen.step_ticks) & ~seen.cat:
            yield Task("fetch", cell, 0, CHASE_WORTH)


def melee_approaches(seen: Observation) -> Iterator[Task]:
    """Yields a wait near each enemy, for it to come within reach of a melee attack."""
    for enemy in seen.enemies:
        near = enemy.cell
        for _ in range(1 if enemy.stunned or enemy.pace == NEVER else 3):
            near |= seen.grid.around(near) & seen.free
        yield Task("wait", near, 0, MELEE_WORTH)


def collecting_rolls(seen: Observation, ambushes: Iterable[Ambush]) -> Iterator[Task]:
    """Yields each push that would roll a ball over several items that it collects."""
    rolled = {cell: worth.points for cell, worth in seen.items if worth.rolled}
    anywhere = sum(rolled)
    for ambush in ambushes:
        cells = ambush.lane & anywhere
        if ambush.ball & seen.balls and cells.bit_count() > 1:
            points = sum(rolled[cell] for cell in singles(cells))
            yield Task("push", ambush.stand, ambush.ball, points)


def idle_tasks(seen: Observation, spare: int) -> Iterator[Task]:
    """Yields pushes and digs that leave `spare` alone, for when there is nothing better to do.

    Moving a ball may bring a chance, and a pile may hide one.
    """
    ground = seen.free | seen.piles
    for ball in singles(seen.balls & ~spare):
        for direction in seen.shifts:
            if stand := seen.step(ball, direction.opposite) & ground:
                yield Task("push", stand, ball, 20 if seen.step(ball, direction) & ground else 8)
    if piles := seen.piles & ~spare:
        yield Task("fetch", piles, 0, 2)
