"""Turns the cells that the cat should go to into commands."""

from nyango.bot.danger import likely
from nyango.bot.observation import Observation
from nyango.bot.pathfinding import Paths
from nyango.engine.core.command import DIRECTIONS, IDLE, Command, Direction
from nyango.engine.grid.controls import ACTION
from nyango.engine.grid.masks import singles

CORNERED_STEPS = 3
PREFERRED_WAYS = {
    facing: (
        facing,
        *(way for way in DIRECTIONS if bool(way.dx) != bool(facing.dx)),
        facing.opposite,
    )
    for facing in DIRECTIONS
}


def action(direction: Direction | None) -> Command:
    """Returns the command that pushes in this direction."""
    return Command(direction, (ACTION.id,))


def way_into(seen: Observation, cells: int) -> Direction | None:
    """Returns a direction from the cat into these cells, straight on if it can and back last."""
    for way in PREFERRED_WAYS[seen.world.cat.facing]:
        if seen.step(seen.cat, way) & cells:
            return way
    return None


def go(seen: Observation, cells: int, piles: int) -> Command:
    """Returns a step into one of `cells`, or a push at one of `piles`.

    The cat stays if that will do, since a needless step looks like dithering.
    """
    if cells & seen.cat and not piles:
        return IDLE
    if way := way_into(seen, cells & seen.free):
        return Command(way)
    return action(way_into(seen, piles)) if piles else IDLE


def approach(seen: Observation, paths: Paths, cells: int, steps: int) -> Command:
    """Returns a step toward `cells`, or a burst of speed where that lands right on one."""
    command = go(seen, *paths.first_steps(cells, steps))
    if command.direction and not command.pressed and "burst" in seen.controls:
        control, reach = seen.controls["burst"]
        lane = seen.lane(seen.cat, command.direction)
        if 0 < reach <= len(lane) and lane[reach - 1] & cells and paths.is_clear(lane[:reach]):
            return Command(command.direction, (control,))
    return command


def flee(seen: Observation, danger: list[int]) -> Command:
    """Returns the best escape when no walk is sure to be safe.

    That is a burst of speed, or else a step that trusts the enemies to do what they usually do.
    """
    if escape := _burst_away(seen, danger):
        return escape
    probable = likely(seen, len(danger) - 1)
    paths = Paths(seen, probable, seen.piles)
    if paths.safe_steps < CORNERED_STEPS and (escape := _burst_away(seen, probable)):
        return escape
    walks, digs = paths.toward_safety()
    options = walks | digs if paths.safe_steps else seen.grid.around(seen.cat) | seen.cat

    def safety(cell: int) -> tuple[int, int, bool, bool]:
        likely_clear, surely_clear = (
            sum(not cell & c for c in each) for each in (probable, danger)
        )
        return likely_clear, surely_clear, bool(cell & seen.free), cell == seen.cat

    best = max(singles(options & (seen.free | seen.piles)), key=safety, default=seen.cat)
    return go(seen, best, best & seen.piles)


def _burst_away(seen: Observation, danger: list[int]) -> Command | None:
    if "burst" not in seen.controls:
        return None
    control, reach = seen.controls["burst"]
    for direction in seen.shifts:
        lane = seen.lane(seen.cat, direction)[:reach]
        clear = len(lane) > 1 and not lane[0] & danger[0] and not sum(lane[1:]) & danger[1]
        if clear and not lane[-1] & danger[2]:
            return Command(direction, (control,))
    return None
