"""Forecasts where the cat could be hurt, step by step."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate
from operator import or_

from nyango.bot.observation import ENDLESS, Observation
from nyango.bot.perception import NEVER, SeenEnemy

MARGIN_TICKS = 5
EARLY_TICKS = 12
"""How long before a `Danger` starts the bot means to be out of it."""


def forecast(seen: Observation, steps: int) -> list[int]:
    """Returns the cells in which the cat could be hurt, for each of 0 to `steps` steps from now."""
    stride, free = seen.grid.stride, seen.free
    enemies, avoided = _threats(seen)
    leaves = _leaving_times(steps, seen.step_ticks)
    horizon = leaves[-1]
    # Danger only spreads, so each cell is noted at the first step in which it is unsafe.
    newly = [avoided] + [0] * steps
    for enemy in enemies:
        area, passable, pace = enemy.cell, free, enemy.pace
        step = bisect_right(leaves, enemy.delay) if enemy.stunned else 0
        if step > steps:
            continue
        newly[step] |= area
        if enemy.charging:
            passable = sum(seen.lane(area, enemy.facing))
        elif enemy.moving:
            # Few turn back, and allowing for it would leave no way past anybody.
            trail = seen.step(area, enemy.facing.opposite)
            newly[step] |= trail
            passable &= ~trail
        enters = enemy.delay + pace / 2
        while enters < horizon:
            area |= (area << 1 | area >> 1 | area << stride | area >> stride) & passable
            while leaves[step] <= enters:
                step += 1
            newly[step] |= area
            enters += pace
    danger = list(accumulate(newly, or_))
    # A pile keeps enemies out only until the cat has dug it.
    for step in range(steps, 0, -1):
        area = danger[step - 1]
        danger[step] |= (area << 1 | area >> 1 | area << stride | area >> stride) & seen.piles
    _add_told_dangers(seen, danger, EARLY_TICKS)
    return _unless_immune(seen, danger)


@lru_cache(maxsize=8)
def _leaving_times(steps: int, step_ticks: float) -> list[float]:
    """Returns until when the cat counts as being in each cell, which is halfway to the next."""
    return [(step + 0.5) * step_ticks + MARGIN_TICKS for step in range(steps + 1)]


def likely(seen: Observation, steps: int) -> list[int]:
    """Returns a `forecast` in which each enemy takes only the way that it is expected to."""
    enemies, avoided = _threats(seen)
    danger = [avoided] * (steps + 1)
    for enemy in enemies:
        if not enemy.cell & seen.within[-1]:
            continue
        last = seen.expected(enemy, 0)
        for step in range(steps + 1):
            time = (step + 0.5) * seen.step_ticks
            cell = seen.expected(enemy, time)
            if not enemy.stunned or enemy.delay < time:
                danger[step] |= last | cell | seen.expected(enemy, time - seen.step_ticks / 2)
            last = cell
    _add_told_dangers(seen, danger, 0)
    return _unless_immune(seen, danger)


def must_leave(seen: Observation) -> bool:
    """Returns whether the cat stands in a `Danger` and has no time to spare for getting out."""
    now = seen.world.tick
    for cells, start, end in seen.dangers:
        if cells & seen.cat and end >= now + _immune_ticks(seen):
            way_out = seen.steps_from_cat(~cells)
            if way_out < ENDLESS and start - now <= (way_out + 1) * seen.step_ticks + EARLY_TICKS:
                return True
    return False


def _add_told_dangers(seen: Observation, danger: list[int], early: int) -> None:
    """Adds each `Danger` to the steps that overlap it, as if it started `early` ticks sooner."""
    half = seen.step_ticks / 2
    for cells, start, end in seen.dangers:
        for step in range(len(danger)):
            middle = seen.world.tick + step * seen.step_ticks
            if start - early <= middle + half and middle - half <= end + MARGIN_TICKS:
                danger[step] |= cells


def _threats(seen: Observation) -> tuple[list[SeenEnemy], int]:
    """Returns the enemies to avoid, and further cells to keep out of.

    A cat with a melee attack lets the nearest enemy come, and keeps out of the cells around it.
    """
    if not seen.enemies or "melee" not in seen.controls:
        return seen.enemies, 0
    target = min(seen.enemies, key=lambda enemy: seen.steps_from_cat(enemy.cell))
    if target.charging or target.stunned:
        return seen.enemies, 0
    cells = seen.expected(target, seen.step_ticks / 2)
    if target.pace < NEVER:
        cells |= seen.grid.around(cells) & seen.free
    return [enemy for enemy in seen.enemies if enemy is not target], cells & ~seen.cat


def _unless_immune(seen: Observation, danger: list[int]) -> list[int]:
    immune = _immune_ticks(seen)
    if immune <= 0:
        return danger
    return [cells * ((step + 1) * seen.step_ticks > immune) for step, cells in enumerate(danger)]


def _immune_ticks(seen: Observation) -> int:
    return max(seen.status_ticks("invincible"), seen.world.grace_until - seen.world.tick)
