"""Where the enemies could be, step by step."""

from nyango.bot.observation import Scene
from nyango.bot.perception import NEVER, Foe

MARGIN_TICKS = 5


def forecast(scene: Scene, steps: int) -> list[int]:
    """For each of 0 to `steps` steps from now, the cells in which the cat could be caught."""
    stride, free = scene.grid.stride, scene.free
    # The cat counts as being in a cell until it is halfway to the next.
    leaves = [(step + 0.5) * scene.step_ticks + MARGIN_TICKS for step in range(steps + 1)]
    foes, guarded = _threats(scene)
    danger = [guarded] * (steps + 1)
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
    return _unless_immune(scene, danger)


def likely(scene: Scene, steps: int) -> list[int]:
    """Like `forecast`, but each enemy takes only the way that it is expected to."""
    foes, guarded = _threats(scene)
    danger = [guarded] * (steps + 1)
    for foe in foes:
        if not foe.cell & scene.scent[-1]:
            continue
        last = scene.expected(foe, 0)
        for step in range(steps + 1):
            time = (step + 0.5) * scene.step_ticks
            cell = scene.expected(foe, time)
            if not foe.stunned or foe.delay < time:
                danger[step] |= last | cell | scene.expected(foe, time - scene.step_ticks / 2)
            last = cell
    return _unless_immune(scene, danger)


def _threats(scene: Scene) -> tuple[list[Foe], int]:
    """An armed cat lets the nearest enemy come, and only keeps out of the cells around it."""
    if not scene.foes or not scene.armed:
        return scene.foes, 0
    quarry = min(scene.foes, key=lambda foe: scene.steps_from_cat(foe.cell))
    if quarry.charging or quarry.stunned:
        return scene.foes, 0
    cells = scene.expected(quarry, scene.step_ticks / 2)
    if quarry.pace < NEVER:
        cells |= scene.grid.around(cells) & scene.free
    return [foe for foe in scene.foes if foe is not quarry], cells & ~scene.cat


def _unless_immune(scene: Scene, danger: list[int]) -> list[int]:
    world = scene.world
    immune = max(scene.status_ticks("invincible"), world.grace_until - world.tick)
    return [cells * ((step + 1) * scene.step_ticks > immune) for step, cells in enumerate(danger)]
