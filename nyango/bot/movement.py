"""Turns the cells that the cat should go to into commands."""

from nyango.bot.danger import likely
from nyango.bot.observation import Scene
from nyango.bot.pathfinding import Ways
from nyango.engine.core.command import IDLE, Command, Direction
from nyango.engine.grid.masks import singles
from nyango.engine.grid.plugins.cat import ACTION

CORNERED_STEPS = 3
BURST_CELLS = 3


def action(direction: Direction | None) -> Command:
    return Command(direction, (ACTION.id,))


def way_into(scene: Scene, cells: int) -> Direction | None:
    """A direction from the cat into one of these cells. Straight on is best, and back is worst."""
    facing = scene.world.cat.facing
    ways = [way for way in scene.shifts if scene.step(scene.cat, way) & cells]
    return min(ways, key=lambda way: (way is not facing, way is facing.opposite), default=None)


def go(scene: Scene, cells: int, piles: int) -> Command:
    """Stays if that will do, since a needless step looks like dithering."""
    if cells & scene.cat and not piles:
        return IDLE
    if way := way_into(scene, cells & scene.free):
        return Command(way)
    return action(way_into(scene, piles)) if piles else IDLE


def approach(scene: Scene, ways: Ways, cells: int, steps: int) -> Command:
    """A step toward `cells`, or a burst of speed where that lands right on one."""
    command = go(scene, *ways.first_steps(cells, steps))
    if command.direction and not command.pressed:
        lane = scene.lane(scene.cat, command.direction)[:BURST_CELLS]
        if len(lane) == BURST_CELLS and lane[-1] & cells and ways.is_clear(lane) and scene.burst:
            return Command(command.direction, (scene.burst,))
    return command


def flee(scene: Scene, danger: list[int]) -> Command:
    """No walk is sure to be safe, so it bolts, or trusts the enemies to do what they usually do."""
    if escape := _bolt(scene, danger):
        return escape
    hope = likely(scene, len(danger) - 1)
    ways = Ways(scene, hope, scene.piles)
    if ways.safe_steps < CORNERED_STEPS and (escape := _bolt(scene, hope)):
        return escape
    walks, digs = ways.roomiest()
    options = walks | digs if ways.safe_steps else scene.grid.around(scene.cat) | scene.cat

    def safety(cell: int) -> tuple[int, int, bool, bool]:
        likely_clear, surely_clear = (sum(not cell & c for c in each) for each in (hope, danger))
        return likely_clear, surely_clear, bool(cell & scene.free), cell == scene.cat

    best = max(singles(options & (scene.free | scene.piles)), key=safety, default=scene.cat)
    return go(scene, best, best & scene.piles)


def _bolt(scene: Scene, danger: list[int]) -> Command | None:
    for direction in scene.shifts:
        lane = scene.lane(scene.cat, direction)[:BURST_CELLS]
        clear = len(lane) > 1 and not lane[0] & danger[0] and not sum(lane[1:]) & danger[1]
        if clear and not lane[-1] & danger[2] and scene.burst:
            return Command(direction, (scene.burst,))
    return None
