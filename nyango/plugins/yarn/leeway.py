"""The most that pushing balls could ever do, for proofs that a stage is impossible."""

from nyango import Leeway, Outlook, World
from nyango.plugins.yarn.config import Settings


def widen(world: World, outlook: Outlook) -> None:
    """A ball may stop anywhere in its lane, as something could be in its way."""
    config, grid = world.settings(Settings), world.grid
    for ball in world.tagged("rollable"):
        if not outlook.places[ball] & grid.around(outlook.cat):
            continue
        if config.hop_after:
            outlook.let_hop([ball])
        for way in grid.shifts:
            front = outlook.places[ball] & grid.shifted(outlook.cat, way)
            while front := grid.shifted(front, way) & outlook.ground:
                outlook.places[ball] |= front
                outlook.harm |= front if config.damage else 0
        # Nothing overtakes a straight roll, unless the cat is the faster. So pushes that overlap
        # in time come to the same as pushes that wait for each other.
        is_steered = outlook.places[ball] & world.mask("steering")
        outlook.luck |= bool(is_steered) or outlook.cat_speed > config.speed
        outlook.unpredicted |= not {"solid", "alignable"} <= ball.tags or "enemy" in ball.tags


LEEWAY = Leeway("yarn", widen)
