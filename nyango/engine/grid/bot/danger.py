"""Where the enemies could be, step by step."""

from collections.abc import Iterable

from nyango.engine.grid.bot.eyes import Foe
from nyango.engine.grid.bot.scene import Scene

MARGIN_TICKS = 2


def forecast(scene: Scene, foes: Iterable[Foe], steps: int) -> list[int]:
    """For each of 0 to `steps` steps from now, the cells in which the cat could be caught."""
    world, stride, free = scene.world, scene.grid.stride, scene.free
    # The cat counts as being in a cell until it is halfway to the next.
    leaves = [(step + 0.5) * scene.step_ticks + MARGIN_TICKS for step in range(steps + 1)]
    danger = [0] * (steps + 1)
    for foe in foes:
        area, passable, trail = foe.cell, free, 0
        if foe.charging:
            passable = sum(scene.lane(area, foe.facing))
        elif foe.moving:
            # Few turn back, and allowing for it would leave no way past anybody.
            trail = scene.step(area, foe.facing.opposite)
            passable &= ~trail
        enters, pace = foe.delay + foe.pace / 2, foe.pace
        wakes = foe.delay if foe.stunned else 0
        for step, time in enumerate(leaves):
            while enters < time:
                area |= (area << 1 | area >> 1 | area << stride | area >> stride) & passable
                enters += pace
            if wakes < time:
                danger[step] |= area | trail
    # A pile keeps enemies out only until the cat has dug it.
    for step in range(steps, 0, -1):
        danger[step] |= scene.grid.around(danger[step - 1]) & scene.piles
    immune = max(scene.status_ticks("invincible"), world.grace_until - world.tick)
    return [0 if time < immune else cells for time, cells in zip(leaves, danger, strict=True)]
